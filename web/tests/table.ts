import assert from "node:assert/strict";
import { test } from "node:test";
import { click, open, shows } from "./harness";

test("a cell shows its stones, its sources and its sum, and the best line is traced", async (t) => {
  const page = await open(t, "view=table");
  const cells = (selector: string) =>
    page.locator(`table ${selector}`).evaluateAll((all) => all.map((cell) => cell.textContent.split(":")[0]));
  await shows(page, ".headline", "14 + 10 = 24");
  assert.deepEqual(await cells(".on-line"), ["i=0, j=3", "i=0, j=6", "i=1, j=3"]);

  await click(page, /^i=1, j=5/);
  await shows(page, ".headline", "7 + 3 = 10");
  assert.deepEqual(await cells(".source"), ["i=1, j=3"]);
  assert.deepEqual(await page.locator(".terms .badge").allInnerTexts(), ["3 + 0 = 3", "7 + 3 = 10", "6 + 0 = 6"]);
  const spoken = await page.locator(".board svg").getAttribute("aria-label");
  assert.equal(spoken, "4 stones in play. 3, 4, kept, 7 in all. 5, 6, thrown, 11 in all");
});

test("the table is filled a cell at a time, each after those that it is made from", async (t) => {
  const page = await open(t, "view=table&game=take-ends&row=3,9,1,2");
  await click(page, "Empty the table");
  for (let empty = 10; empty > 0; empty--) {
    assert.equal(await page.locator("table .empty").count(), empty);
    await click(page, "Fill the next cell");
    assert.equal(await page.locator("table .empty.source").count(), 0);
  }
  await shows(page, ".headline", "2 − (−5) = 7");
});
