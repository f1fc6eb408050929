// A problem reads its own input, and shows what `judge` prints for it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import type { Page } from "playwright-core";
import {
  assertAccessible,
  BINARY,
  choose,
  click,
  enter,
  field,
  open,
  PHONE,
  Server,
  settled,
  shows,
  stonesField,
} from "./harness";

async function assertJudged(page: Page, problem: string): Promise<void> {
  await settled(page);
  // There is a notice for an error, and for an input that is outside the problem's limits.
  assert.deepEqual(await page.locator(".notice").allInnerTexts(), [], problem);
  const input = await stonesField(page).inputValue();
  assert.deepEqual([field(page, "problem"), field(page, "input")], [problem, input]);
  const printed = execFileSync(BINARY, ["judge", problem], { input, encoding: "utf8" });
  assert.equal(await page.locator(".judge samp").textContent(), printed.trimEnd(), `${problem}: ${input}`);
}

test("every problem's example and a deal of it get the judge's answer", async (t) => {
  const page = await open(t);
  await page.getByRole("combobox", { name: "Game" }).click();
  const names = await page
    .getByRole("group", { name: "Public problems" })
    .locator("[role=option] small")
    .allInnerTexts();
  await assertAccessible(page);
  assert.ok(names.length >= 68);
  for (const name of names) {
    await choose(page, name);
    await assertJudged(page, name);
    await click(page, "Deal");
    await assertJudged(page, name);
  }
});

test("a problem's count or pile is not taken for a stone", async (t) => {
  const page = await open(t, PHONE);
  for (const [problem, input, output, headline] of [
    ["leetcode-292", "n = 4", /^false$/, "The second player wins"],
    ["joi-2015-cake-2", "5\n2\n8\n1\n10\n9", /^18$/, "it ends 18 to 12"],
    ["spoj-twends", "4 3 2 10 4\n2 1 1\n0", /as many as 7 points.*\n.*as many as 0 points/, "wins by 7"],
  ] as const) {
    await choose(page, problem);
    await enter(page, input);
    await shows(page, ".judge samp", output);
    await shows(page, ".headline", headline);
  }
  await assertAccessible(page);
  await enter(page, "3 1 2");
  await shows(page, ".failure", "Input: ");
  await choose(page, "leetcode-292");
  await enter(page, "n = 0");
  await shows(page, ".notice", "outside the limits");
});

test("the judge's answer is shown where best play is beyond the server", async (t) => {
  const own = await Server.start(["--work-budget", "20000000"]);
  t.after(() => own.stop());
  const page = await open(t, PHONE, own);
  await choose(page, "cses-2207");
  await enter(page, "1\n1000000");
  await shows(page, ".failure", "Could not work out best play. This takes more work");
  await shows(page, ".judge samp", "first");
});

test("the picker finds a problem by its number or by words of its title", async (t) => {
  const page = await open(t);
  const picker = page.getByRole("combobox", { name: "Game" });
  await picker.fill("no such thing");
  await page.getByText("No game or problem has those words.").waitFor();
  await picker.fill("game REMOVAL");
  assert.deepEqual(await page.locator("[role=option] small").allInnerTexts(), ["cses-1097", "leetcode-3360"]);
  await picker.fill("1406");
  await picker.press("Enter");
  await shows(page, ".judge", '"Alice" if the first player wins');
  await click(page, "One move on");
  await shows(page, ".trail", "1.");
  await page.reload();
  await shows(page, ".trail", "1.");
  assert.equal(await picker.inputValue(), "Stone Game III (leetcode-1406)");
});
