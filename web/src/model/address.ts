// The address names all that is shown. It lies after the #, so no server or log sees it.

export const VIEWS = ["explore", "table", "play"] as const;
export type View = (typeof VIEWS)[number];

export interface Option {
  name: string;
  value: string;
}

/** A game with its options and row, or else a problem with its input. */
export interface Written {
  game: string;
  options: Option[];
  /** Values with commas between them, and a slash between two rows. */
  row: string | undefined;
  problem: string;
  /** As the problem's judge takes it. */
  input: string | undefined;
}

export interface Address extends Written {
  view: View;
  /** In the game's notation. */
  moves: string[];
  /** Whether the visitor plays second. */
  second: boolean;
  strength: number;
  /** Whether the start was dealt as a puzzle. */
  puzzle: boolean;
  /** Whether the table shows totals instead of margins. */
  totals: boolean;
}

export type HistoryStep = "pushState" | "replaceState";

export const NO_GAME: Written = { game: "", options: [], row: undefined, problem: "", input: undefined };

const DEFAULT_STRENGTH = 70;
const OWN_KEYS = ["view", "game", "problem", "row", "input", "moves", "you", "strength", "puzzle", "cells"];
/** Browsers refuse addresses of a megabyte or two. A longer one is kept in the tab's history alone. */
const MAX_LINK_LENGTH = 1_000_000;

export const splitMoves = (text: string): string[] => text.split(/[\s,;]+/).filter(Boolean);

/** The API's `max_take` as the address and the command line spell it. */
export const hyphenated = (name: string): string => name.replaceAll("_", "-");

export const writeRows = (rows: bigint[][]): string => rows.map((values) => values.join(",")).join("/");

export function readAddress(): Address {
  const fields = new URLSearchParams((typeof history.state === "string" ? history.state : location.hash).slice(1));
  const strength = fields.get("strength") ?? "";
  return {
    view: VIEWS.find((view) => view === fields.get("view")) ?? "explore",
    game: fields.get("game") ?? "",
    problem: fields.get("problem") ?? "",
    options: [...fields].filter(([name]) => !OWN_KEYS.includes(name)).map(([name, value]) => ({ name, value })),
    row: fields.get("row") ?? undefined,
    input: fields.get("input") ?? undefined,
    moves: splitMoves(fields.get("moves") ?? ""),
    second: fields.get("you") === "second",
    strength: /^(100|\d\d?)$/.test(strength) ? Number(strength) : DEFAULT_STRENGTH,
    puzzle: fields.has("puzzle"),
    totals: fields.get("cells") === "totals",
  };
}

function textOf(address: Address): string {
  const fields = new URLSearchParams();
  if (address.view !== "explore") fields.set("view", address.view);
  if (address.game) fields.set("game", address.game);
  if (address.problem) fields.set("problem", address.problem);
  for (const { name, value } of address.options) fields.append(name, value);
  if (address.second) fields.set("you", "second");
  if (address.strength !== DEFAULT_STRENGTH) fields.set("strength", String(address.strength));
  if (address.puzzle) fields.set("puzzle", "1");
  if (address.totals) fields.set("cells", "totals");
  if (address.row !== undefined) fields.set("row", address.row);
  if (address.input !== undefined) fields.set("input", address.input);
  if (address.moves.length > 0) fields.set("moves", address.moves.join(","));
  return `#${fields.toString().replace(/%(2C|2F|40)/g, decodeURIComponent)}`;
}

/** Back undoes a push, and passes over a replacement. */
export function writeAddress(address: Address, step: HistoryStep): void {
  const text = textOf(address);
  const method = text === (history.state ?? location.hash) ? "replaceState" : step;
  if (text.length <= MAX_LINK_LENGTH) history[method](null, "", text);
  else history[method](text, "", "#");
}

/** Undefined if the address is too long for a link. */
export function link(): string | undefined {
  return typeof history.state === "string" ? undefined : location.href;
}

export function isSameGame(one: Written, other: Written): boolean {
  const rules = ({ game, options, problem }: Written) => JSON.stringify([game, options, problem]);
  return rules(one) === rules(other) && one.row === other.row && one.input === other.input;
}
