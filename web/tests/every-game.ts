// Every view of every game, against the command line's answers, with an accessibility check.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, call, choose, click, DESKTOP, explain, open, PHONE, shows, visit } from "./harness";

interface Listed {
  games: { kind: string; example: Record<string, { values: string[] }> }[];
}

const { games } = await call<Listed>("ListGames", {});

const houseRules = (...flags: string[]) => ({ game: "house-rules", row: ["3", "9", "1", "7", "8", "4", "2"], flags });
const gameFile = (game: string, row: string) => ({ game, row: row.split(" "), flags: [], isFile: true });
const cases: { game: string; row: string[]; flags: string[]; isFile?: boolean }[] = [
  ...games.map(({ kind, example }) => ({
    game: kind.replaceAll("_", "-"),
    row: Object.values(example)[0]?.values ?? [],
    flags: [] as string[],
  })),
  houseRules("ring", "ends=either", "max-take=1", "greedy-second"),
  houseRules("counts=1,3,4", "scoring=last-move"),
  houseRules("ends=own", "max-take=2", "next-min=k", "next-max=k+1", "misere"),
  { game: "piles", row: ["9", "0", "14"], flags: ["counts=2,5"] },
  gameFile("shelves", "4 1 9 / 6 2 / 2"),
  gameFile("breaks", "7 4"),
];

for (const [index, { game, row, flags, isFile }] of cases.entries()) {
  const screen = { ...(index % 2 ? PHONE : DESKTOP), colorScheme: index % 4 < 2 ? "light" : "dark" } as const;
  test(`${[game, ...flags].join(" ")}, ${screen.colorScheme}, ${screen.viewport?.width} pixels wide`, async (t) => {
    const expected = explain([
      isFile ? `tests/games/${game}.lua` : game,
      ...row,
      ...flags.map((flag) => `--${flag}`),
      "--max-moves=100",
    ]);
    const options = flags.map((flag) => (flag.includes("=") ? flag.replace("+", "%2B") : `${flag}=true`));
    const page = await open(t, screen);
    if (flags.length === 0) await choose(page, game);
    else await visit(page, [`game=${game}`, `row=${row.join()}`, ...options].join("&"));
    const isPiles = expected.nimSum !== undefined;
    const margin = expected.outcome.value.replace("-", "");
    const countsPoints = !isPiles && !flags.includes("scoring=last-move");

    await shows(page, ".prose", expected.summary);
    await shows(page, ".ending", isPiles ? /wins/ : /Greed/);
    assert.equal(await page.locator("[aria-labelledby=moves] .move").count(), Math.min(8, expected.moves?.length ?? 0));
    await assertAccessible(page);

    await click(page, "Table");
    const net = countsPoints
      ? `= ${expected.outcome.value.replace("-", "−")}`
      : expected.outcome.value === "1"
        ? "win"
        : "loss";
    await shows(page, ".headline", isPiles ? /^Cell size/ : new RegExp(`${net}$`));
    await assertAccessible(page);

    // Following every hint against a perfect opponent is best play.
    await click(page, "Play");
    if (expected.outcome.winner) await page.getByLabel("strength").selectOption("100");
    for (;;) {
      await shows(page, ".headline", /Your move|The game is over/);
      const headline = await page.locator(".headline").innerText();
      if (headline.includes("The game is over")) break;
      await click(page, "Hint");
      const hint = /^Hint: (.*?)(, for .*)?\.$/.exec(await page.getByText(/^Hint: /).innerText())?.[1];
      const address = page.url();
      await page
        .locator(".move")
        .filter({ has: page.getByText(new RegExp(`^${hint}(, leaving .*)?$`, "i")) })
        .click();
      await page.waitForURL((url) => url.href !== address);
    }
    const by = countsPoints ? ` by ${margin}` : "";
    const endings: Record<string, string> = {
      WINNER_FIRST: `You win${by}`,
      WINNER_SECOND: `The computer wins${by}`,
      WINNER_DRAW: "It is a draw",
    };
    await shows(page, ".headline", endings[expected.outcome.winner ?? ""] ?? `You scored ${margin}, the most possible`);
    assert.deepEqual(new Set(await page.locator(".judged .badge").allInnerTexts()), new Set(["Best"]));
    await assertAccessible(page);
  });
}
