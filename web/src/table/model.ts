// Explain's table, arranged for drawing. A cell is an index into `entries`.

import { api } from "../api";
import { promised } from "../calls";
import type { TableEntry, TableMove } from "../proto";
import type { Study } from "../study";
import { naturalOrder, ordinal } from "../words";

/** One grid. Entries that would share a place go on separate sheets. */
export interface Sheet {
  caption: string;
  rowHeadings: string[];
  columnHeadings: string[];
  cells: (number | undefined)[][];
}

export interface Model {
  study: Study;
  recurrence: string;
  entries: TableEntry[];
  sheets: Sheet[];
  /** The cells in an order in which each follows those that it is made from. The position's own is last. */
  order: number[];
  /** Each cell's place in `order`. */
  ranks: number[];
  /** The cells that best play passes through. */
  bestLine: number[];
}

const startOf = (entry: TableEntry) => entry.remaining?.start ?? 0;
const endOf = (entry: TableEntry) => entry.remaining?.end ?? 0;
export const lengthOf = (entry: TableEntry): number => endOf(entry) - startOf(entry);

export function bestMove(entry: TableEntry): TableMove {
  return promised(entry.moves.find((move) => move.worth === entry.net));
}

/** "i=0, j=3". */
export function nameOf(entry: TableEntry): string {
  return [`i=${startOf(entry)}`, entry.column].filter(Boolean).join(", ");
}

export async function loadTable(study: Study, signal: AbortSignal): Promise<Model> {
  const options = { maxMoves: 0, maxRounds: 0, includeTable: true, wholeTable: true, includeDetails: true };
  const reply = await api.explain({ game: study.setup.game, moves: study.moves, ...options }, { signal });
  const entries = reply.table;
  const at = (cell: number) => promised(entries[cell]);
  // Every move leaves fewer stones.
  const order = [...entries.keys()].sort((one, other) => lengthOf(at(one)) - lengthOf(at(other)));
  const ranks: number[] = [];
  order.forEach((cell, rank) => (ranks[cell] = rank));
  const bestLine = [];
  for (let cell = order.at(-1); cell !== undefined; cell = bestMove(at(cell)).next) bestLine.push(cell);
  return { study, recurrence: reply.recurrence, entries, sheets: sheetsOf(entries), order, ranks, bestLine };
}

function sheetsOf(entries: TableEntry[]): Sheet[] {
  const places = new Set(entries.map((entry) => `${entry.toMove} ${nameOf(entry)}`));
  const captionOf = ({ toMove, minTake, maxTake }: TableEntry) => {
    const counts = minTake === maxTake ? minTake : `${minTake} to ${maxTake}`;
    if (places.size === entries.length) return toMove ? `The ${ordinal(toMove)} player to move` : "";
    return `When the ${toMove ? `${ordinal(toMove)} player` : "mover"} may take ${counts}`;
  };
  const byCaption = new Map<string, Map<number, TableEntry>>();
  entries.forEach((entry, cell) => {
    const caption = captionOf(entry);
    byCaption.set(caption, (byCaption.get(caption) ?? new Map<number, TableEntry>()).set(cell, entry));
  });
  return naturallySorted([...byCaption.keys()]).map((caption) => sheetOf(caption, promised(byCaption.get(caption))));
}

function naturallySorted(texts: string[]): string[] {
  return [...new Set(texts)].sort(naturalOrder);
}

/** A table of one column is laid on its side. */
function sheetOf(caption: string, entries: Map<number, TableEntry>): Sheet {
  const places = [...entries].map(([cell, entry]) => {
    const start = `i=${startOf(entry)}`;
    return entry.column ? { cell, row: start, column: entry.column } : { cell, row: "net", column: start };
  });
  const rowHeadings = naturallySorted(places.map(({ row }) => row));
  const columnHeadings = naturallySorted(places.map(({ column }) => column));
  const cellAt = new Map(places.map(({ cell, row, column }) => [`${row} ${column}`, cell]));
  const cells = rowHeadings.map((row) => columnHeadings.map((column) => cellAt.get(`${row} ${column}`)));
  return { caption, rowHeadings, columnHeadings, cells };
}
