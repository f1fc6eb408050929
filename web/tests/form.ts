import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, choose, click, enter, field, open, PHONE, setUp, shows, stonesField } from "./harness";

test("house rules, a paste and a deal set up a game", async (t) => {
  const page = await open(t, PHONE);
  await enter(page, "stoneValue = [1, 2, 3, 7]");
  await choose(page, "house-rules");
  await page.getByRole("combobox", { name: "Ends" }).selectOption("either");
  await page.waitForURL(/either/);
  await page.getByRole("textbox", { name: "Max take" }).fill("1");
  await page.keyboard.press("Enter");
  await shows(page, ".headline", "The first player wins by 5");
  assert.equal(new URL(page.url()).hash, "#game=house-rules&ends=either&max-take=1&row=1,2,3,7");
  await assertAccessible(page);

  await page.getByLabel("The first number is a count").check();
  await enter(page, "2\n10 4");
  await shows(page, ".headline", "The first player wins by 6");
  await shows(page, ".notice", "The first number was read as the count");
  await enter(page, "2 10 4");
  assert.equal(field(page, "row"), "2,10,4");

  await page.getByLabel("How many").fill("3");
  await page.getByLabel("Smallest value").fill("9");
  await click(page, "Deal");
  await shows(page, ".headline", "The first player wins by 9");
  assert.equal(await stonesField(page).inputValue(), "9 9 9");
});

test("values are exact up to 10^18", async (t) => {
  const page = await open(t, PHONE);
  await setUp(page, "take-ends", "999999999999999997 -1 2");
  await shows(page, ".headline", "The first player wins by 999999999999999994");
  await shows(page, ".board .stone", "999999999999999997");
  await assertAccessible(page);
  await click(page, "Table");
  await shows(page, ".headline", "999999999999999997 − 3 = 999999999999999994");
  await assertAccessible(page);
});

test("a row too long for a link survives a reload", async (t) => {
  const page = await open(t);
  await setUp(page, "take-left", `${"1000000000000 ".repeat(80_000)}5`);
  await shows(page, ".board", "80000");
  await page.reload();
  await shows(page, ".board", "80000");
  await click(page, "Share");
  await page.getByText("This row is too long for a link.").waitFor();
});

test("a pasted column of 100,000 stones stays out of the field, is abbreviated, and any of its moves can be made", async (t) => {
  const row = Array.from({ length: 100_000 }, (_, index) => 1 + ((index * index) % 997));
  const page = await open(t);
  await choose(page, "merge-left");
  await stonesField(page).selectText();
  const isKeptOut = await stonesField(page).evaluate((box, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    return !box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
  }, row.join("\n"));
  assert.ok(isKeptOut);
  await page.getByText("type or paste to replace them").waitFor();
  await click(page, "Set up");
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

test("a deal keeps to a game file's limits", async (t) => {
  const page = await open(t);
  await choose(page, "prices");
  await click(page, "Deal");
  await page.waitForURL((url) => !url.hash.includes("200"));
  assert.match(field(page, "row") ?? "", /^10\d(,10\d){5}$/);
});
