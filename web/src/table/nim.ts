// The table of a game of piles: a nim-value for each size.

import { api } from "../api";
import type { Study } from "../model/study";
import type { NimEntry } from "../proto";
import type { Arranged } from "./model";

/** For each size, the sizes that one move can leave. The API tells them for piles, and not for a game file. */
async function sizesLeft({ setup: { game } }: Study, sizes: bigint[], signal: AbortSignal): Promise<bigint[][]> {
  if (game.kind.case !== "piles") return [];
  const { rules } = game.kind.value;
  const requests = sizes.map((size) => ({
    game: { kind: { case: "piles" as const, value: { values: [size], rules } } },
    maxMoves: Number(size),
    maxRounds: 0,
    omitText: true,
  }));
  const left: bigint[][] = [];
  for await (const { results } of api.batchExplain({ requests }, { signal })) {
    for (const { result } of results) {
      const [size = 0n, moves] = [sizes[left.length], result.case === "explanation" ? result.value.moves : []];
      left.push(moves.flatMap(({ move }) => (move?.kind.case === "reduce" ? size - move.kind.value.count : [])));
    }
  }
  return left;
}

export async function nimTable(study: Study, entries: NimEntry[], signal: AbortSignal): Promise<Arranged> {
  const sizes = entries.map(({ size = 0n }) => size);
  const left = await sizesLeft(study, sizes, signal);
  const cells = entries.map(({ size, value }, cell) => ({
    name: `size ${size}`,
    label: String(size),
    value: String(value),
    sources: left[cell]?.map((rest) => sizes.indexOf(rest)) ?? [],
  }));
  const order = [...cells.keys()];
  return { cells, sheets: [{ caption: "", lines: [order] }], order, bestLine: [] };
}
