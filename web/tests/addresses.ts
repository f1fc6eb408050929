// Links that people have kept.

import assert from "node:assert/strict";
import { test } from "node:test";
import { field, open, shows, visit } from "./harness";

/** Addresses of release 9e97d08, each with the headline that it showed there. */
const RELEASED = [
  ["game=split-row&row=7,3,4,5,6,6&moves=4R", "The score is 18"],
  ["game=stone-game-iii&row=1,2,3,7", "it ends 6 to 7"],
  ["game=take-ends", "it ends 11 to 4"],
  ["game=take-ends&row=", "It is a draw"],
  ["row=6,2,3,4,5,5", "The score is 18"],
  ["view=table&game=take-ends&row=3,9,1,2&moves=L", "9 − 1 = 8"],
  [
    "view=play&game=house-rules&ends=either&max-take=2&you=second&strength=40&row=3,9,1,2&moves=1R",
    /for 2 points. Your move/,
  ],
  ["view=play&game=take-ends&puzzle=1&row=3,9,1,2", "Your move"],
  ["game=take-ends&problem=cses-1097&row=4,5,1,3", "it ends 8 to 5"],
  [
    "game=house-rules&problem=leetcode-292&max-take=3&scoring=last-move&row=1,1,1,1,1&moves=2",
    "The second player wins",
  ],
  [
    "game=house-rules&problem=joi-2015-cake-2&ring=true&ends=either&max-take=1&greedy-second=true&row=2,8,1,10,9",
    "it ends 18 to 12",
  ],
  ["problem=leetcode-1406&row=1,2,3,7", "it ends 6 to 7"],
  ["problem=leetcode-292&moves=3", "The second player wins"],
  ["problem=leetcode-1563", "The score is 24"],
] as const;

test("the addresses of release 9e97d08 open the same games", async (t) => {
  const page = await open(t);
  for (const [hash, headline] of RELEASED) {
    await visit(page, hash);
    await shows(page, ".headline", headline);
    for (const [name, value] of new URLSearchParams(hash)) {
      if (name !== "problem") assert.equal(field(page, name), value, hash);
    }
  }
});

test("an unknown game or problem in a link opens no other game", async (t) => {
  const page = await open(t);
  for (const [hash, message] of [
    ["problem=leetcode-0", "no problem named “leetcode-0”"],
    ["game=take-ends&problem=leetcode-0&row=1,2", "no problem named “leetcode-0”"],
    ["game=chess", "no game of this name"],
  ] as const) {
    await visit(page, hash);
    await shows(page, ".failure", message);
    assert.equal(await page.locator(".headline").count(), 0);
    assert.equal(new URL(page.url()).hash, `#${hash}`);
  }
});
