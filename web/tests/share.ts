import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { assertAccessible, BINARY, click, DESKTOP, open, shows } from "./harness";

const WITH_CLIPBOARD = { ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] };

async function copied(page: Page, name: string): Promise<string> {
  await click(page, `Copy: ${name}`);
  await page
    .locator(".copyable")
    .filter({ has: page.getByLabel(`Copy: ${name}`), hasText: "Copied." })
    .waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

const longRow = Array.from({ length: 8000 }, (_, index) => 100 + (index % 7)).join();
for (const [name, hash] of [
  ["house rules", "game=house-rules&ring=true&next-max=2*k+%2B+1&counts=1,2&row=-3,9007199254740993,1,7&moves=2@3"],
  ["a long row", `game=take-left&max-take=3&row=${longRow}&moves=3,1`],
] as const) {
  test(`the copied calls give the position's answer: ${name}`, async (t) => {
    const page = await open(t, hash, WITH_CLIPBOARD);
    await shows(page, ".prose", "best play");
    const summary = await page.locator(".prose").innerText();
    await click(page, "Share");
    assert.equal(await copied(page, "Link"), page.url());
    const env = { ...process.env, PATH: `${dirname(resolve(BINARY))}:${process.env.PATH}` };
    for (const program of ["Command line", "curl", "grpcurl"]) {
      const output = execFileSync("sh", [], {
        input: await copied(page, program),
        env,
        encoding: "utf8",
        stdio: "pipe",
      });
      assert.ok(output.replace(/\s+/g, " ").includes(summary), `${program}: ${output.slice(0, 500)}`);
    }
  });
}

test("the saved figure stands alone", async (t) => {
  const page = await open(t, "game=split-row&row=7,3,4,5,6,6&moves=3L");
  await shows(page, ".trail", "3L");
  await click(page, "Share");
  await assertAccessible(page);
  const [download] = await Promise.all([page.waitForEvent("download"), click(page, "Save the figure")]);
  const figure = readFileSync(await download.path(), "utf8");
  assert.match(figure, /^<svg xmlns="http:\/\/www.w3.org\/2000\/svg"/);
  assert.match(figure, /1\. Cut after 3 stones.*2\. Cut after 1 stone.*3\. Cut after 1 stone/);
  assert.match(figure, /class="body"[^>]* fill="rgb\(23, 112, 106\)"/);
});
