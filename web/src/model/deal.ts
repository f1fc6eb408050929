// Random starts and puzzles, from Generate.

import type { MessageInitShape } from "@bufbuild/protobuf";
import { api } from "../api";
import { promised } from "../calls";
import { type Bounds, ErrorReason, type Game, type GenerateRequestSchema } from "../proto";
import { reasonOf } from "../reason";
import { NO_GAME, type Written, writeRows } from "./address";
import { type Entry, rowsOf } from "./catalogue";
import type { Setup } from "./setup";

export type Wish = Omit<MessageInitShape<typeof GenerateRequestSchema>, "$typeName">;

export interface Size {
  length: number;
  minValue: bigint;
  maxValue: bigint;
}

export function randomSeed(): bigint {
  return crypto.getRandomValues(new BigUint64Array(1))[0] ?? 0n;
}

/** Enough to find a puzzle that is not rare, and few enough that rules with none cost the server little. */
const MAX_PUZZLE_ATTEMPTS = 1000;
/** The last is for a game file whose rows share no length or no value. */
const NO_PUZZLE = [ErrorReason.FILTER_UNMET, ErrorReason.WORK_LIMIT, ErrorReason.INVALID_OPTION];

function nearest(value: bigint, { least = value, most = value }: Partial<Bounds>): bigint {
  return value < least ? least : value > most ? most : value;
}

/** The size that is nearest to a wanted one among those that a game file's rows allow. */
function allowed(entry: Entry | undefined, wanted: Size): Size {
  return (entry?.inputs ?? []).reduce((size, { lengths, values = {} }) => {
    if (!lengths) return size;
    const width = size.maxValue - size.minValue;
    const maxValue = nearest(nearest(size.minValue, values) + width, values);
    const length = Number(nearest(BigInt(size.length), lengths));
    return { length, minValue: nearest(maxValue - width, values), maxValue };
  }, wanted);
}

/** Small enough to take in at a glance. A game whose example needs negative stones is dull without them. */
export function usualSize(entry: Entry | undefined, countsPoints: boolean): Size {
  if (entry?.kind === "piles") return { length: 3, minValue: 1n, maxValue: 9n };
  if (entry?.group === "Games" && !countsPoints) return { length: 8, minValue: 1n, maxValue: 1n };
  const length = entry?.group === "Game files" || !countsPoints ? 4 : 8;
  const hasNegatives = (entry?.example.row ?? entry?.example.input)?.includes("-");
  return allowed(entry, { length, minValue: hasNegatives ? -9n : 1n, maxValue: 9n });
}

/** The fields of a request that name a game's rules. */
async function rulesOf(entry: Entry, { game: name, options, problem }: Written, signal: AbortSignal): Promise<Wish> {
  if (problem) return { problem };
  if (entry.kind === "scripted") return { kind: "scripted", name: entry.name };
  const { kind }: Game = promised((await api.readGame({ name, options }, { signal })).game);
  return {
    kind: entry.name.replaceAll("-", "_"),
    maxTake: kind.case === "takeLeft" ? kind.value.maxTake : undefined,
    rules: kind.case === "houseRules" ? kind.value.rules : undefined,
    pileRules: kind.case === "piles" ? kind.value.rules : undefined,
  };
}

async function generate(entry: Entry, written: Written, wish: Wish, signal: AbortSignal) {
  const request = { ...(await rulesOf(entry, written, signal)), ...wish, seed: randomSeed() };
  const puzzle = promised((await api.generate(request, { signal })).puzzles[0]);
  const { game, options, problem } = written;
  const start = problem
    ? { problem, input: puzzle.input.trimEnd() }
    : { game, options, row: writeRows(rowsOf(puzzle.game)) };
  return { game: puzzle.game, written: { ...NO_GAME, ...start } };
}

/** Another start under the rules that `written` names. */
export async function deal(entry: Entry, written: Written, size: Size, signal: AbortSignal): Promise<Written> {
  return (await generate(entry, written, size, signal)).written;
}

/** Undefined if none is found. Some rules allow none of an odd length, or of an even one, so both are tried. */
export async function findPuzzle(setup: Setup, signal: AbortSignal): Promise<Written | undefined> {
  const { entry, isSolitaire, presentation } = setup;
  const size = usualSize(entry, presentation.countsPoints === true);
  const filter = isSolitaire ? "greedyFails" : presentation.countsPoints ? "greedyLoses" : "oneWinningMove";
  const shortest = Math.max(3, size.length - Number(randomSeed() % 3n));
  for (const length of [shortest, shortest + 1]) {
    try {
      const wish = { ...allowed(entry, { ...size, length }), [filter]: true, maxAttempts: MAX_PUZZLE_ATTEMPTS };
      const { game, written } = await generate(entry, setup.written, wish, signal);
      const { legalMoveCount = 0 } = await api.explain({ game, maxMoves: 0, maxRounds: 0, omitText: true }, { signal });
      if (legalMoveCount > 1) return written;
    } catch (error) {
      if (!NO_PUZZLE.some((reason) => reason === reasonOf(error))) throw error;
    }
  }
  return undefined;
}
