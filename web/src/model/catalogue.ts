// What the server offers, as one list: its games, its game files and the public problems.

import { promised } from "../calls";
import type { Game, InputInfo, ListGamesResponse, OptionInfo } from "../proto";
import { type Address, hyphenated, NO_GAME, type Written, writeRows } from "./address";

export const GROUPS = ["Games", "Game files", "Public problems"] as const;

export interface Entry {
  group: (typeof GROUPS)[number];
  /** As the address spells it. */
  name: string;
  title: string;
  example: Written;
  options: OptionInfo[];
  /** A game file's. Any other game has one row, and a problem has one text. */
  inputs: InputInfo[];
  /** The field of Game that holds a game of this entry. Unset for a problem, whose input decides. */
  kind?: Game["kind"]["case"];
  /** What a problem asks for. */
  answer?: string;
}

export interface Catalogue {
  listed: ListGamesResponse;
  entries: Entry[];
}

/** A fault in an address that the page finds without the server. */
export class Refusal extends Error {}

export function rowsOf(game: Game | undefined): bigint[][] {
  const kind = game?.kind;
  return kind?.case === "scripted" ? kind.value.rows.map(({ values }) => values) : [kind?.value?.values ?? []];
}

export function catalogueOf(listed: ListGamesResponse): Catalogue {
  const gameEntry = (name: string, title: string, example: Game | undefined) => ({
    name,
    title,
    kind: example?.kind.case,
    example: { ...NO_GAME, game: name, row: writeRows(rowsOf(example)) },
  });
  const games = listed.games.map(({ kind, title, example, options }): Entry => {
    return { ...gameEntry(hyphenated(kind), title, example), group: "Games", options, inputs: [] };
  });
  const files = listed.scripts.map(({ name, title, example, inputs }): Entry => {
    return { ...gameEntry(name, title, example), group: "Game files", options: [], inputs };
  });
  const problems = [...listed.problems, ...listed.scripts]
    .filter(({ exampleInput }) => exampleInput)
    .map(({ name, title, answer, exampleInput }): Entry => {
      const example = { ...NO_GAME, problem: name, input: exampleInput.trimEnd() };
      return { group: "Public problems", name, title, answer, example, options: [], inputs: [] };
    });
  return { listed, entries: [...games, ...files, ...problems] };
}

export function findEntry({ entries }: Catalogue, { game, problem }: Pick<Written, "game" | "problem">) {
  return entries.find(({ example }) => example.game === hyphenated(game) && example.problem === problem);
}

/** The entry of a game that the server has read, perhaps from an alias. */
export function entryOfGame({ entries }: Catalogue, { kind }: Game): Entry {
  const isOwn = (entry: Entry) => kind.case !== "scripted" || entry.name === kind.value.name;
  return promised(entries.find((entry) => entry.kind === kind.case && isOwn(entry)));
}

/**
 * What an address names, with the game or the problem's input filled in if it is left out. Addresses that give a
 * problem a row in place of an input stay valid: they name the problem's rules, played on that row.
 */
export function named(catalogue: Catalogue, { game, options, row, problem, input, moves }: Address): Written {
  if (!problem) return { ...NO_GAME, game: game || promised(catalogue.entries[0]).name, options, row };
  const entry = findEntry(catalogue, { game: "", problem });
  if (!entry) throw new Refusal(`This server has no problem named “${problem}”. Choose one from the list under Game.`);
  if (input !== undefined) return { ...entry.example, input };
  if (game) return { ...NO_GAME, game, options, row };

  const rules = catalogue.listed.problems.find(({ name }) => name === problem);
  if (row === undefined && !(rules && moves.length > 0)) return entry.example;
  if (!rules) return { ...NO_GAME, game: problem, row };
  return {
    ...NO_GAME,
    game: hyphenated(rules.kind),
    options: rules.options.map(({ name, value }) => ({ name: hyphenated(name), value })),
    row: row ?? writeRows([rules.example]),
  };
}
