import assert from "node:assert/strict";
import { test } from "node:test";
import { choose, click, field, open, shows } from "./harness";

test("the table shows totals, and prints filled or blank", async (t) => {
  const page = await open(t);
  await choose(page, "take-ends");
  await click(page, "Table");
  await page.getByLabel("Cells hold").selectOption("Totals");
  await shows(page, ".headline", "2 + 9 = 11");
  assert.equal(field(page, "cells"), "totals");

  const printed = await page.evaluateHandle(() => {
    const sheets: string[] = [];
    window.print = () =>
      sheets.push(
        [...document.querySelectorAll(".cell b")]
          .map((b) => b.textContent)
          .join(" ")
          .trim(),
      );
    return sheets;
  });
  await click(page, "Print filled");
  await click(page, "Print blank");
  assert.deepEqual(await printed.jsonValue(), ["3 9 4 11 9 9 10 1 2 2", ""]);
  await page.emulateMedia({ media: "print" });
  const text = (await page.locator("body").innerText()).replace(/\s+/g, " ");
  assert.match(text, /^Coins in a Line III Two players.* 3 0 9 1 1 2 2 3 A cell holds what the player to move scores/);
  assert.doesNotMatch(text, /Print|Share|11/);
});
