import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { assertAccessible, BINARY, choose, click, DESKTOP, open, setUp, shows, visit } from "./harness";

const env = { ...process.env, PATH: `${dirname(resolve(BINARY))}:${process.env.PATH}` };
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
  ["piles", "game=piles&counts=2,5&row=9,0,14&moves=2@0"],
  ["a game file", "game=shelves&row=4,1,9/6,2/2&moves=top"],
] as const) {
  test(`the copied calls give the position's answer: ${name}`, async (t) => {
    const page = await open(t, WITH_CLIPBOARD);
    await visit(page, hash);
    await shows(page, ".prose", /best play/i);
    const summary = await page.locator(".prose").innerText();
    await click(page, "Share");
    assert.equal(await copied(page, "Link"), page.url());
    for (const program of ["Command line", "curl", "grpcurl"]) {
      const output = execFileSync("sh", [], {
        input: await copied(page, program),
        env,
        cwd: "tests/games",
        encoding: "utf8",
        stdio: "pipe",
      });
      assert.ok(output.replace(/\s+/g, " ").includes(summary), `${program}: ${output.slice(0, 500)}`);
    }
  });
}

test("a problem's copied command prints what the page says that the judge does", async (t) => {
  const page = await open(t, WITH_CLIPBOARD);
  await choose(page, "spoj-twends");
  await click(page, "Share");
  const output = execFileSync("sh", [], { input: await copied(page, "Command line"), env, encoding: "utf8" });
  assert.equal(output.trim(), await page.locator(".judge samp").textContent());
});

async function savedFigure(page: Page): Promise<{ markup: string; text: string }> {
  await click(page, "Share");
  await assertAccessible(page);
  const [download] = await Promise.all([page.waitForEvent("download"), click(page, "Save the figure")]);
  await click(page, "Close");
  const markup = readFileSync(await download.path(), "utf8");
  return { markup, text: markup.replace(/<[^>]*>/g, "") };
}

test("the saved figure stands alone, with the rules, the totals and what it leaves out", async (t) => {
  const page = await open(t);
  await click(page, /^3L /);
  await shows(page, ".trail", "3L");
  const { markup, text } = await savedFigure(page);
  assert.match(markup, /^<svg xmlns="http:\/\/www.w3.org\/2000\/svg"/);
  assert.match(markup, /class="body"[^>]* fill="rgb\(23, 112, 106\)"/);
  assert.match(
    text,
    /One player cuts the row.*1\. Cut after 3 stones.*total is 14.*3\. Cut after 1 stone.*total is 24/,
  );
  assert.doesNotMatch(text, /The figure/);

  await setUp(page, "take-ends", "1 ".repeat(41));
  assert.match((await savedFigure(page)).text, /The totals are 21 to 20.*stops after move 16, and the game goes on/);
  await setUp(page, "piles", "3 5");
  assert.match(
    (await savedFigure(page)).text,
    /starts from 3 5.*take 2 stones from pile 1\. That leaves: 3pile 03pile 1/,
  );
});
