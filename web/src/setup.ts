// A game and its row, as the server has read them from the address.

import type { Address, Option } from "./address";
import { api } from "./api";
import { promised } from "./calls";
import type { Game, GameInfo, ListGamesResponse, Move, Presentation, ProblemInfo } from "./proto";

export type Written = Pick<Address, "game" | "options" | "row">;

export interface Setup {
  written: Written;
  info: GameInfo;
  game: Game;
  presentation: Presentation;
  values: bigint[];
  /** The largest absolute value. */
  heaviest: bigint;
  /** The written moves that the server has read so far. */
  knownMoves: Map<string, Move>;
}

export const absolute = (value: bigint): bigint => (value < 0n ? -value : value);

/** The API's `max_take` as the address and the command line spell it. */
export const hyphenated = (name: string): string => name.replaceAll("_", "-");

export function valuesOf(game: Game | undefined): bigint[] {
  return game?.kind.value?.values ?? [];
}

function infoOf(catalogue: ListGamesResponse, game: Game | undefined): GameInfo {
  return promised(catalogue.games.find((each) => each.example?.kind.case === game?.kind.case));
}

export function optionsOf(problem: ProblemInfo | undefined): Option[] {
  return problem?.options.map(({ name, value }) => ({ name: hyphenated(name), value })) ?? [];
}

/** What an address leaves out: the game is its problem's or the first, and the row is an example. */
export async function fillIn(catalogue: ListGamesResponse, given: Address, signal: AbortSignal): Promise<Written> {
  const problem = given.game ? undefined : catalogue.problems.find(({ name }) => name === given.problem);
  const game = given.game || hyphenated(promised(problem ?? catalogue.games[0]).kind);
  const reply = await api.readGame({ name: game }, { signal });
  const example = problem?.example ?? valuesOf(infoOf(catalogue, reply.game).example);
  return { game, options: problem ? optionsOf(problem) : given.options, row: given.row ?? example.join(",") };
}

export async function readSetup(catalogue: ListGamesResponse, written: Written, signal: AbortSignal): Promise<Setup> {
  // In the address a comma always parts two values, and never groups digits.
  const row = written.row?.replaceAll(",", " ") || undefined;
  const reply = await api.readGame({ name: written.game, options: written.options, row }, { signal });
  const game = promised(reply.game);
  const values = valuesOf(game);
  return {
    written,
    info: infoOf(catalogue, game),
    game,
    presentation: promised(reply.presentation),
    values,
    heaviest: values.reduce((most, value) => (absolute(value) > most ? absolute(value) : most), 0n),
    knownMoves: new Map(),
  };
}

export async function readMoves(setup: Setup, written: string[], signal: AbortSignal): Promise<Move[]> {
  if (written.some((word) => !setup.knownMoves.has(word))) {
    const { game: name, options } = setup.written;
    const { moves } = await api.readGame({ name, options, moves: written.join(" ") }, { signal });
    written.forEach((word, index) => setup.knownMoves.set(word, promised(moves[index])));
  }
  return written.map((word) => promised(setup.knownMoves.get(word)));
}

export function isSolitaire(setup: Setup): boolean {
  return setup.info.playerCount === 1;
}
