// Numbers and results in plain words. Values stay bigints, so every digit is exact.

import { type Outcome, Player, Winner } from "./proto";
import { absolute, isSolitaire, type Setup } from "./setup";

export const number = (value = 0n): string => String(value).replace("-", "−");
export const signed = (value = 0n): string => (value < 0n ? number(value) : `+${value}`);
export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
export const sentence = (text: string): string => capitalised(text) + (/[.?!]$/.test(text) ? "" : ".");

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export const ordinal = (player: Player): string => (player === Player.SECOND ? "second" : "first");

export function hasWon(player: Player, winner: Winner): boolean {
  return winner === (player === Player.SECOND ? Winner.SECOND : Winner.FIRST);
}

export function margin(setup: Setup, value = 0n): string {
  return setup.presentation.countsPoints ? ` by ${absolute(value)}` : "";
}

/** "the first player wins by 3". */
export function result(setup: Setup, { value, winner }: Outcome): string {
  if (isSolitaire(setup)) return `the score is ${number(value)}`;
  if (winner === Winner.DRAW) return "it is a draw";
  return `the ${winner === Winner.FIRST ? "first" : "second"} player wins${margin(setup, value)}`;
}

/** ", for 7 points", where points count. */
export function forPoints(setup: Setup, gain = 0n): string {
  return setup.presentation.countsPoints ? `, for ${number(gain)} point${gain === 1n ? "" : "s"}` : "";
}

const collator = new Intl.Collator("en", { numeric: true });
/** Puts "j=9" before "j=10". */
export const naturalOrder = (one: string, other: string): number => collator.compare(one, other);
