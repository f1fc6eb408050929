// The address holds all that is shown. It lies after the #, so no server or log sees it.

import { Store } from "./store";

export const VIEWS = ["explore", "table", "play"] as const;
export type View = (typeof VIEWS)[number];

export interface Option {
  name: string;
  value: string;
}

export interface Address {
  view: View;
  game: string;
  /** The public problem that the game and options came from, or "". */
  problem: string;
  options: Option[];
  /** Values with commas between them. If unset, the game's example. */
  row: string | undefined;
  /** In the game's notation. */
  moves: string[];
  /** Whether the visitor plays second. */
  second: boolean;
  strength: number;
  /** Whether the row was dealt so that greedy fails. */
  puzzle: boolean;
}

const DEFAULT_STRENGTH = 70;
const OWN_KEYS = ["view", "game", "problem", "row", "moves", "you", "strength", "puzzle"];
/** Browsers refuse addresses of a megabyte or two. A longer one is kept in the tab's history alone. */
const MAX_LINK_LENGTH = 1_000_000;

function parse(text: string): Address {
  const fields = new URLSearchParams(text.slice(1));
  const strength = fields.get("strength") ?? "";
  return {
    view: VIEWS.find((view) => view === fields.get("view")) ?? "explore",
    game: fields.get("game") ?? "",
    problem: fields.get("problem") ?? "",
    options: [...fields].filter(([name]) => !OWN_KEYS.includes(name)).map(([name, value]) => ({ name, value })),
    row: fields.get("row") ?? undefined,
    moves: (fields.get("moves") ?? "").split(/[\s,;]+/).filter(Boolean),
    second: fields.get("you") === "second",
    strength: /^(100|\d\d?)$/.test(strength) ? Number(strength) : DEFAULT_STRENGTH,
    puzzle: fields.has("puzzle"),
  };
}

function write(address: Address): string {
  const fields = new URLSearchParams();
  if (address.view !== "explore") fields.set("view", address.view);
  if (address.game) fields.set("game", address.game);
  if (address.problem) fields.set("problem", address.problem);
  for (const { name, value } of address.options) fields.append(name, value);
  if (address.second) fields.set("you", "second");
  if (address.strength !== DEFAULT_STRENGTH) fields.set("strength", String(address.strength));
  if (address.puzzle) fields.set("puzzle", "1");
  if (address.row !== undefined) fields.set("row", address.row);
  if (address.moves.length > 0) fields.set("moves", address.moves.join(","));
  return `#${fields.toString().replaceAll("%2C", ",").replaceAll("%40", "@")}`;
}

function read(): Address {
  return parse(typeof history.state === "string" ? history.state : location.hash);
}

export const address = new Store(read());
addEventListener("popstate", () => address.set(read()));

/** Changes the address. Back undoes a push, and passes over a replacement. */
export function go(change: Partial<Address>, how: "pushState" | "replaceState" = "pushState"): void {
  const next = { ...address.value, ...change };
  const text = write(next);
  const method = text === write(address.value) ? "replaceState" : how;
  if (text.length <= MAX_LINK_LENGTH) history[method](null, "", text);
  else history[method](text, "", "#");
  address.set(next);
}

/** Undefined if the row is too long for a link. */
export function link(): string | undefined {
  return typeof history.state === "string" ? undefined : location.href;
}

/** Equal for addresses of the same game, options and row. */
export function setupKey({ game, options, row }: Pick<Address, "game" | "options" | "row">): string {
  return `${JSON.stringify([game, options, row === undefined])}${row ?? ""}`;
}
