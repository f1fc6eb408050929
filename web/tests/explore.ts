import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, click, enter, field, open, PHONE, shows, stonesField } from "./harness";

test("it opens on a solved example, and the address follows each move", async (t) => {
  const page = await open(t, "");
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
  await page.locator(".board [data-index='5']").click();
  assert.equal(field(page, "moves"), "3L");
});

test("best play is watched from the Replay stream, and Back undoes it", async (t) => {
  const page = await open(t, "");
  await Promise.all([page.waitForRequest(/Replay$/), click(page, "Watch best play")]);
  await shows(page, ".headline", "The game is over");
  assert.equal(field(page, "moves"), "3L,1R,1L");
  await page.goBack();
  await shows(page, ".headline", "With best play The score is 24");
});

test("it works by keyboard alone", async (t) => {
  const page = await open(t, "game=take-ends&row=3,9,1,2");
  const tabTo = async (text: RegExp) => {
    for (let presses = 0; presses < 40; presses++) {
      await page.keyboard.press("Tab");
      if (text.test(await page.evaluate(() => document.activeElement?.textContent ?? ""))) return;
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
  await tabTo(/^Table$/);
  await page.keyboard.press("Enter");
  await shows(page, ".headline", "Cell i=0, j=4");
  await tabTo(/^i=0, j=4: 7, best move R/);
  await page.keyboard.press("ArrowDown");
  await shows(page, ".headline", "Cell i=1, j=4");
});

test("a problem, house rules, a paste and a deal set up a game", async (t) => {
  const page = await open(t, "problem=leetcode-1406", PHONE);
  await shows(page, ".rules", /1 to 3 of the stones.*"Alice"/);
  await enter(page, "stoneValue = [1, 2, 3, 7]");
  await shows(page, ".headline", "The second player wins by 1");

  await page.getByRole("combobox", { name: "Game" }).selectOption("house_rules");
  await page.getByRole("combobox", { name: "Ends" }).selectOption("either");
  await page.getByRole("textbox", { name: "Max take" }).fill("1");
  await page.keyboard.press("Enter");
  await shows(page, ".headline", "The first player wins by 5");
  assert.equal(new URL(page.url()).hash, "#game=house-rules&ends=either&max-take=1&row=1,2,3,7");
  await assertAccessible(page);

  await page.getByLabel("The first number is a count").check();
  await enter(page, "2\n10 4");
  await shows(page, ".headline", "The first player wins by 6");

  await page.getByLabel("How many stones").fill("3");
  await page.getByLabel("Smallest value").fill("9");
  await click(page, "Deal");
  await shows(page, ".headline", "The first player wins by 9");
  assert.equal(await stonesField(page).inputValue(), "9 9 9");
});

test("values are exact up to 10^18", async (t) => {
  const page = await open(t, "game=take-ends", PHONE);
  await shows(page, ".headline", "wins");
  await enter(page, "999999999999999997 -1 2");
  await shows(page, ".headline", "The first player wins by 999999999999999994");
  await shows(page, ".board .stone", "999999999999999997");
  await assertAccessible(page);
  await click(page, "Table");
  await shows(page, ".headline", "999999999999999997 − 3 = 999999999999999994");
  await assertAccessible(page);
});

test("a row too long for a link survives a reload", async (t) => {
  const page = await open(t, "game=take-left");
  await shows(page, ".headline", "wins");
  await enter(page, `${"1000000000000 ".repeat(80_000)}5`);
  await shows(page, ".board", "80000");
  await page.reload();
  await shows(page, ".board", "80000");
  await click(page, "Share");
  await page.getByText("This row is too long for a link.").waitFor();
});

test("a row of 100,000 stones is abbreviated, and any of its moves can be made", async (t) => {
  const row = Array.from({ length: 100_000 }, (_, index) => 1 + ((index * index) % 997));
  const page = await open(t, "game=merge-left");
  await shows(page, ".headline", "wins");
  await enter(page, row.join(" "));
  await shows(page, ".headline", `The first player wins by ${row.reduce((sum, value) => sum + value)}`);
  assert.ok((await page.locator("*").count()) < 2000);
  await page.getByLabel("Type any move").fill("50000");
  await page.keyboard.press("Enter");
  await shows(page, "#moves", "50,000 moves for the second player");
  await page.reload();
  await shows(page, "#moves", "50,000 moves for the second player");
  await click(page, "Table");
  await shows(page, ".failure", "a table is given for at most 100");
});
