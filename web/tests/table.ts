import assert from "node:assert/strict";
import { test } from "node:test";
import { assertInView, choose, click, DESKTOP, open, PHONE, setUp, shows, visit } from "./harness";

test("a cell shows its stones, its sources and its sum, and the best line is traced", async (t) => {
  const page = await open(t);
  await click(page, "Table");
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
  const page = await open(t);
  await choose(page, "take-ends");
  await click(page, "Table");
  await click(page, "Empty the table");
  for (let empty = 10; empty > 0; empty--) {
    assert.equal(await page.locator("table .empty").count(), empty);
    await click(page, "Fill the next cell");
    assert.equal(await page.locator("table .empty.source").count(), 0);
  }
  await shows(page, ".headline", "2 − (−5) = 7");
});

for (const screen of [DESKTOP, PHONE]) {
  test(`a table of 15 stones is in view with its sum, ${screen.viewport?.width} pixels wide`, async (t) => {
    const page = await open(t, screen);
    await setUp(page, "take-ends", "7 3 4 5 6 6 9 2 8 14 5 7 3 19 4");
    await click(page, "Table");
    await shows(page, ".headline", "7 − 17 = −10");
    assert.equal(await page.locator(".cell").count(), 120);
    await assertInView(page, ".cell, .sheets th, .headline");
  });
}

test("a nim-value is shown with the sizes that it is made from", async (t) => {
  const page = await open(t);
  await visit(page, "view=table&game=piles&counts=1,3,4&row=9");
  await click(page, /^size 5:/);
  await shows(page, ".headline", "mex {0, 1, 2} = 3");
  assert.deepEqual(await page.locator(".cell.source .label").allInnerTexts(), ["1", "2", "4"]);
  await shows(page, ".table-card", "repeat every 7");
  await click(page, "Empty the table");
  assert.doesNotMatch(await page.locator(".table-card").innerText(), /repeat/);
});
