// Numbers and results in plain words. Values stay bigints, so every digit is exact.

import { type Outcome, Player, type Position, Winner } from "./proto";
import { absolute, type Setup } from "./model/setup";

export const number = (value = 0n): string => String(value).replace("-", "−");
export const signed = (value = 0n): string => (value < 0n ? number(value) : `+${value}`);
export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
export const sentence = (text: string): string => capitalised(text) + (/[.?!]$/.test(text) ? "" : ".");

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** The server stops counting moves at the largest number that its field holds. */
export const legalMoves = (count: number): string =>
  count === 2 ** 32 - 1 ? "billions of moves" : counted(count, "move");

export const excerpt = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length)}…` : text;

export const ordinal = (player: Player): string => (player === Player.SECOND ? "second" : "first");

export function hasWon(player: Player, winner: Winner): boolean {
  return winner === (player === Player.SECOND ? Winner.SECOND : Winner.FIRST);
}

export function margin(setup: Setup, value = 0n): string {
  return setup.presentation.countsPoints ? ` by ${absolute(value)}` : "";
}

/** "the first player wins by 3". */
export function result(setup: Setup, { value, winner }: Outcome): string {
  if (setup.isSolitaire) return `the score is ${number(value)}`;
  if (winner === Winner.DRAW) return "it is a draw";
  return `the ${winner === Winner.FIRST ? "first" : "second"} player wins${margin(setup, value)}`;
}

/** ", for 7 points", where points count. */
export function forPoints(setup: Setup, gain = 0n): string {
  return setup.presentation.countsPoints ? `, for ${number(gain)} point${gain === 1n ? "" : "s"}` : "";
}

/** "1 2 10 / 5 3". */
export const rowsInWords = (rows: bigint[][]): string =>
  rows.map((values) => values.map(number).join(" ") || "none").join(" / ");

/** ", leaving 2 10 / 5 3". A position that is not part of a row has no small picture, so its numbers are given. */
export function leaving({ after }: { after?: Position }): string {
  const rows = after?.rows.map(({ values }) => values) ?? [];
  return rows.length > 0 ? `, leaving ${excerpt(rowsInWords(rows), 40)}` : "";
}

/** "M=2: may take 1 to 4", in a game in which the server reports such a limit. */
export function takeLimits({ minTake = 1, maxTake }: Position, namedLimit: string): string | undefined {
  if (maxTake === undefined) return undefined;
  return `${namedLimit && `${namedLimit}: `}may take ${minTake === maxTake ? maxTake : `${minTake} to ${maxTake}`}`;
}

const collator = new Intl.Collator("en", { numeric: true });
/** Puts "j=9" before "j=10". */
export const naturalOrder = (one: string, other: string): number => collator.compare(one, other);
