// Has the server read the form.

import { api } from "../api";
import { promised } from "../calls";
import type { InputInfo } from "../proto";
import { NO_GAME, type Written, writeRows } from "./address";
import { type Catalogue, type Entry, rowsOf } from "./catalogue";
import type { Draft } from "./draft";
import type { Change } from "./state";

/** A call's failure, with the label of the field that it is about. */
export class FieldError extends Error {
  constructor(
    readonly label: string,
    cause: unknown,
  ) {
    super(label, { cause });
  }
}

export const newStart = (written: Written): Change => ({ ...written, moves: [], puzzle: false });

/** Each field is read as a row of its own, so that a fault is placed in the field that has it. */
async function readInput(catalogue: Catalogue, input: InputInfo, text: string, signal: AbortSignal) {
  const name = promised(catalogue.entries[0]).name;
  const rows = input.counts ? text.split(/[\n/]/).filter((row) => row.trim()) : [text];
  const replies = [];
  try {
    for (const row of rows) replies.push(await api.readGame({ name, row }, { signal }));
  } catch (error) {
    throw new FieldError(input.counts ? `${input.name}, row ${replies.length + 1}` : input.name, error);
  }
  return replies;
}

export async function readDraft(catalogue: Catalogue, entry: Entry | undefined, draft: Draft, signal: AbortSignal) {
  const { game, problem, options, texts, countFirst, column } = draft;
  const [text = ""] = texts;
  if (problem) return newStart({ ...NO_GAME, problem, input: text });

  const inputs = entry?.inputs ?? [];
  const reading =
    inputs.length > 0
      ? inputs.map((input, index) => readInput(catalogue, input, texts[index] ?? "", signal))
      : [api.readGame({ name: game, options, row: text, countFirst, column }, { signal })];
  const replies = (await Promise.all<Awaited<(typeof reading)[number]>>(reading)).flat();
  const notes = replies.flatMap((reply) => reply.notes);
  if (countFirst) notes.unshift("the first number was read as the count of the others");
  const row = writeRows(replies.flatMap((reply) => rowsOf(reply.game)));
  return { ...newStart({ ...NO_GAME, game, options, row }), notes };
}
