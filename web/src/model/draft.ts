// What the form holds. It shows the address, except while something has been typed and not yet set up.

import { Store } from "../store";
import type { Option, Written } from "./address";
import type { Entry } from "./catalogue";
import { spacedRows } from "./setup";

export interface Draft {
  game: string;
  problem: string;
  options: Option[];
  /** The text of each of a game file's inputs, or else of the one row or the problem's input. */
  texts: string[];
  countFirst: boolean;
  column: string;
}

export const typed = new Store<Draft | undefined>(undefined);

export function draftOf({ game, problem, options, row = "", input }: Written, entry: Entry | undefined): Draft {
  const rows = spacedRows(row);
  // The last input takes all the rows that are left, one on each line.
  const last = Math.max(0, (entry?.inputs.length ?? 0) - 1);
  const texts = input === undefined ? [...rows.slice(0, last), rows.slice(last).join("\n")] : [input];
  return { game, problem, options, texts, countFirst: false, column: "" };
}

export function isSameStart(one: Draft, other: Draft): boolean {
  const isSameText = (text: string, index: number) => text.trim() === other.texts[index]?.trim();
  return JSON.stringify(one.options) === JSON.stringify(other.options) && one.texts.every(isSameText);
}
