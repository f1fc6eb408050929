import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { assertInView, choose, click, enter, explain, field, open, PHONE, setUp, shows, visit } from "./harness";

async function playPerfectOpponent(page: Page): Promise<void> {
  await click(page, "Play");
  await page.getByLabel("strength").selectOption("100");
}

test("a mistake is undone, made again and reviewed", async (t) => {
  const page = await open(t);
  await choose(page, "take-ends");
  await playPerfectOpponent(page);
  await click(page, /^L /);
  await shows(page, ".headline", /The computer chose.*for 9 points.*Your move/);
  await click(page, "Undo");
  await shows(page, ".headline", "A new game");
  await click(page, /^L /);
  await shows(page, ".headline", /The computer chose.*Your move/);
  await click(page, /^R /);
  await shows(page, ".headline", "The computer wins by 5");
  assert.deepEqual(await page.locator(".judged .badge").allInnerTexts(), ["Blunder", "Best", "Best", "Best"]);
  const swings = await page.locator(".chart > svg").getAttribute("aria-label");
  assert.equal(swings, "The result with best play: at the start, You ahead 7; after move 1, Computer ahead 5");
});

test("the computer opens when the visitor plays second", async (t) => {
  const page = await open(t);
  await choose(page, "take-ends");
  await playPerfectOpponent(page);
  await page.getByLabel("You play").selectOption("second");
  await shows(page, ".headline", /The computer chose.*Your move/);
  assert.equal(field(page, "moves"), "R");
});

test("the first puzzle stays in Play", async (t) => {
  const page = await open(t);
  await click(page, "Play");
  await click(page, "Deal a puzzle");
  await shows(page, ".puzzle", "A puzzle: find the best move");
  assert.equal(field(page, "view"), "play");
});

test("a puzzle keeps the strength, is lost by greed, and says whether it was solved", async (t) => {
  const page = await open(t);
  await choose(page, "take-ends");
  await playPerfectOpponent(page);
  await click(page, "Deal a puzzle");
  await shows(page, ".puzzle", "A puzzle: find a move that wins");
  assert.equal(field(page, "strength"), "100");
  const row = field(page, "row")?.split(",") ?? [];
  const [greedy, other] = Number(row[0]) > Number(row.at(-1)) ? [/^L /, /^R /] : [/^R /, /^L /];
  assert.equal(explain(["take-ends", ...row]).outcome.winner, "WINNER_FIRST");
  await click(page, greedy);
  await shows(page, ".puzzle", "Not solved");
  await shows(page, ".headline", "Your move");
  await click(page, "Start again");
  await shows(page, ".puzzle", "A puzzle");
  await click(page, other);
  await shows(page, ".puzzle", /^Solved/);
});

test("no puzzle is offered where a player has no choice", async (t) => {
  const page = await open(t);
  await visit(page, "view=play&game=house-rules&max-take=1&scoring=last-move&row=1,1,1");
  await shows(page, ".settings", "No puzzle was found for these rules");
  assert.equal(await page.getByRole("button", { name: "Deal a puzzle" }).count(), 0);
});

test("of many moves all can be listed, and only one can be typed", async (t) => {
  const page = await open(t);
  await setUp(page, "piles", "130 3");
  await playPerfectOpponent(page);
  await click(page, "Show more");
  assert.equal(await page.locator(".move").count(), 133);
  await page.getByLabel("Type any move").fill("2@0 2@0");
  await page.keyboard.press("Enter");
  await shows(page, ".typed-move .failure", "Type one move at a time");
  assert.equal(field(page, "moves"), null);
  await page.getByLabel("Type any move").fill("127@0");
  await page.keyboard.press("Enter");
  await shows(page, ".headline", /The computer chose.*Your move/);
  assert.match(field(page, "moves") ?? "", /^127@0,[^,]+$/);
});

test("a refused move holds up neither the watch nor the computer", async (t) => {
  const page = await open(t);
  const refuse = async () => {
    await page.getByLabel("Type any move").fill("999@0");
    await page.keyboard.press("Enter");
    await shows(page, ".typed-move .failure", "Could not play “999@0”");
  };
  await visit(page, "game=piles&row=130,3&moves=1@0");
  await refuse();
  await click(page, "Play");
  await shows(page, ".headline", /The computer chose.*Your move/);

  await visit(page, "game=piles&row=130,3");
  await refuse();
  await click(page, "Watch best play");
  await shows(page, ".headline", "The game is over");
});

test("on a phone the scores, the reply and an error are in view after a move far down the list", async (t) => {
  const page = await open(t, PHONE);
  await choose(page, "merge-left");
  await enter(page, "4 -6 5 -7 3 2 8 -9 1 -5 6 -3 2 -4 -8");
  await playPerfectOpponent(page);
  await page.route(/Explain$/, (route) => route.abort());
  await click(page, /^12 /);
  await shows(page, ".failure", "Could not play 12");
  await assertInView(page, ".failure");
  await page.unroute(/Explain$/);
  await click(page, "Try again");
  await shows(page, ".headline", /The computer chose|The game is over/);
  await assertInView(page, ".headline, .scores, .board");
});
