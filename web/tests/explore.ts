import assert from "node:assert/strict";
import { test } from "node:test";
import { choose, click, enter, field, open, setUp, shows } from "./harness";

test("it opens on a solved example, and the address follows each move", async (t) => {
  const page = await open(t);
  await shows(page, ".headline", "The score is 24");
  await shows(page, ".ending", "The score is 21. Greed costs 3.");
  await click(page, /^4R /);
  await shows(page, ".headline", "The score is 18");
  assert.equal(new URL(page.url()).hash, "#game=split-row&row=7,3,4,5,6,6&moves=4R");

  await page.reload();
  await shows(page, ".trail", "4R mistake");
  await page.goBack();
  await shows(page, ".headline", "The score is 24");
  await click(page, "One move on");
  await shows(page, ".headline", "The score is 18");
  await click(page, "To the start");
  await shows(page, ".headline", "The score is 24");
});

test("any filled stone of the best cut plays that cut", async (t) => {
  const page = await open(t);
  for (const [index, move] of ["3L", "3L", "3L", undefined, "4R", "5R"].entries()) {
    if (!move) continue;
    await page.locator(`.board [data-index='${index}']`).click();
    await shows(page, ".trail [aria-current]", move);
    await click(page, "To the start");
    await shows(page, ".caption", "cut after");
    await page.waitForURL((url) => !url.hash.includes("moves"));
  }
});

test("best play is watched, and Back undoes it", async (t) => {
  const page = await open(t);
  await click(page, "Watch best play");
  await shows(page, ".headline", "The game is over");
  assert.equal(field(page, "moves"), "3L,1R,1L");
  await page.goBack();
  await shows(page, ".headline", "With best play The score is 24");
});

test("it works by keyboard alone", async (t) => {
  const page = await open(t);
  await page.getByRole("combobox", { name: "Game" }).focus();
  await page.keyboard.type("line coins");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  const tabTo = async (text: RegExp, key = "Tab") => {
    for (let presses = 0; presses < 40; presses++) {
      await page.keyboard.press(key);
      const name = await page.evaluate(() => document.activeElement?.textContent);
      if (text.test(name ?? "")) return;
    }
    assert.fail(`Tab never reached ${text}`);
  };
  await shows(page, ".headline", "The first player wins by 7");
  await tabTo(/^L.*Loses by 5/);
  await shows(page, ".caption", "A weaker move");
  await page.keyboard.press("Enter");
  await shows(page, ".headline", "The second player wins by 5");
  await page.keyboard.press("ArrowLeft");
  await shows(page, ".headline", "The first player wins by 7");
  await tabTo(/^Table$/, "Shift+Tab");
  await page.keyboard.press("Enter");
  await shows(page, ".headline", "Cell i=0, j=4");
  await tabTo(/^i=0, j=4: 7.*best move R/);
  await page.keyboard.press("ArrowDown");
  await shows(page, ".headline", "Cell i=1, j=4");
});

test("piles show their sizes and nim-values, and a stone is taken with those above it", async (t) => {
  const page = await open(t);
  await setUp(page, "piles", "3 4 9");
  await page.getByRole("img", { name: "Piles: 3 4 9. Nim-values: 3 4 9" }).waitFor();
  await shows(page, ".nim-sum", "is 14.");
  await page.locator("[data-pile='2'][data-count='2']").click();
  await shows(page, ".nim-sum", "is 0.");
  assert.equal(field(page, "moves"), "2@2");

  await enter(page, "999999999999999999 1");
  await shows(page, ".caption", "take 999999999999999998 stones from pile 0");
  await shows(page, "#moves", "billions of moves");
});

test("a game file has a field for each input, and a fault is placed in its field", async (t) => {
  const page = await open(t);
  await choose(page, "shelves");
  await page.getByRole("textbox", { name: /^bottom/ }).fill("[8, x]");
  await click(page, "Set up");
  await shows(page, ".failure", "bottom: Line 1, column 5");
  await page.getByRole("textbox", { name: /^bottom/ }).fill("[8, 3]");
  await page.getByRole("textbox", { name: /^bonus \(1 to 3/ }).fill("3");
  await page.keyboard.press("Enter");
  await page.getByRole("img", { name: "The position: 4 1 9 / 8 3" }).waitFor();
  assert.equal(new URL(page.url()).hash, "#game=shelves&row=4,1,9/8,3/3");
  await shows(page, ".side .move", "Play bottom, for 9 points, leaving 4 1 9 / 8");

  await click(page, "Deal");
  await page.waitForURL((url) => !url.hash.includes("4,1,9/8,3/3"));
  assert.match(field(page, "row") ?? "", /^\d(,\d){3}\/\d(,\d){3}\/[123]$/);
});

test("Stone Game II shows M", async (t) => {
  const page = await open(t);
  await setUp(page, "take-growing", "1 2 3 4 5 6 7 8 9");
  await shows(page, ".to-move", "M=1: may take 1 to 2");
  await click(page, /^2 Take/);
  await shows(page, ".to-move", "M=2: may take 1 to 4");
});
