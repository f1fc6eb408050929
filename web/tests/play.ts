import assert from "node:assert/strict";
import { test } from "node:test";
import { click, explain, field, open, shows } from "./harness";

test("a mistake is undone, made again and reviewed", async (t) => {
  const page = await open(t, "view=play&game=take-ends&row=3,9,1,2&strength=100");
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
  const page = await open(t, "view=play&game=take-ends&row=3,9,1,2");
  await page.getByLabel("Strength").selectOption("100");
  await page.getByLabel("You play").selectOption("second");
  await shows(page, ".headline", /The computer chose.*Your move/);
  assert.equal(field(page, "moves"), "R");
});

test("greedy fails on a puzzle", async (t) => {
  const page = await open(t, "view=play&game=take-ends");
  await click(page, "Deal a puzzle");
  await shows(page, ".headline", "A puzzle");
  const { moves } = explain(["take-ends", ...(field(page, "row")?.split(",") ?? [])]);
  const [best, other] = moves as { gain: string; optimal: boolean }[];
  assert.ok(best && other && !other.optimal && BigInt(other.gain) > BigInt(best.gain));
});
