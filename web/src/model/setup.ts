// A game and its start, as the server has read them from the address.

import { api } from "../api";
import { promised } from "../calls";
import type { Game, Move, Presentation } from "../proto";
import type { Written } from "./address";
import { type Catalogue, type Entry, entryOfGame, findEntry, rowsOf } from "./catalogue";

export interface Setup {
  written: Written;
  entry: Entry;
  game: Game;
  presentation: Presentation;
  /** How a position is drawn: as part of one row of stones, or from the numbers that the server gives for it. */
  shape: "row" | "numbers";
  isSolitaire: boolean;
  /** The stones of a row, or the sizes of piles. */
  values: bigint[];
  /** The largest absolute value. */
  heaviest: bigint;
  /** What a problem's judge prints. */
  judgeOutput: string;
  /** What the server remarked on as it read a problem's input. */
  notes: string[];
  /** The moves that the server has read or listed so far, by their notation. */
  knownMoves: Map<string, Move>;
}

export const absolute = (value: bigint): bigint => (value < 0n ? -value : value);

export const largest = (values: bigint[]): bigint => values.reduce((most, value) => (value > most ? value : most), 0n);

/** In the address a comma always parts two values, and never groups digits. */
export function spacedRows(row: string): string[] {
  return row.split("/").map((values) => values.replaceAll(",", " "));
}

/** As ReadGame and the command line take them. */
export const joinedRows = (rows: string[]): string => rows.map((row) => row.trim() || "[]").join(" / ");

function requestOf({ game, options, row, problem, input }: Written) {
  if (problem) return { problem, row: input };
  return { name: game, options, row: row === undefined ? undefined : joinedRows(spacedRows(row)) };
}

/** A game with no row is given its example. */
export async function readSetup(catalogue: Catalogue, written: Written, signal: AbortSignal): Promise<Setup> {
  const entry = findEntry(catalogue, written);
  if (!written.problem && written.row === undefined) {
    const { example } =
      entry ?? entryOfGame(catalogue, promised((await api.readGame(requestOf(written), { signal })).game));
    return readSetup(catalogue, { ...written, row: example.row }, signal);
  }

  const reply = await api.readGame(requestOf(written), { signal });
  const game = promised(reply.game);
  const { kind } = game;
  const { playerCount } = promised(
    kind.case === "scripted"
      ? catalogue.listed.scripts.find(({ name }) => name === kind.value.name)
      : catalogue.listed.games.find(({ example }) => example?.kind.case === kind.case),
  );
  const values = kind.case === "scripted" ? [] : promised(rowsOf(game)[0]);
  return {
    written,
    entry: entry ?? entryOfGame(catalogue, game),
    game,
    presentation: promised(reply.presentation),
    shape: kind.case === "scripted" || kind.case === "piles" ? "numbers" : "row",
    isSolitaire: playerCount === 1,
    values,
    heaviest: largest(values.map(absolute)),
    judgeOutput: reply.judgeOutput.trimEnd(),
    notes: written.problem ? reply.notes : [],
    knownMoves: new Map(),
  };
}

export async function readMoves(setup: Setup, written: string[], signal: AbortSignal): Promise<Move[]> {
  if (written.some((word) => !setup.knownMoves.has(word))) {
    const request = { ...requestOf({ ...setup.written, row: undefined }), moves: written.join(" ") };
    const { moves } = await api.readGame(request, { signal });
    written.forEach((word, index) => setup.knownMoves.set(word, promised(moves[index])));
  }
  return written.map((word) => promised(setup.knownMoves.get(word)));
}
