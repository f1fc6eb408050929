// The table of a game's positions: by their stones in a row, and by how soon they can arise in a game file.

import { promised } from "../calls";
import type { Setup } from "../model/setup";
import { detailOf } from "../model/study";
import type { TableEntry, TableMove } from "../proto";
import { counted, excerpt, naturalOrder, number, ordinal, rowsInWords } from "../words";
import type { Arranged, Cell, Sheet } from "./model";

const MAX_NAME_LENGTH = 40;

const startOf = (entry: TableEntry) => `i=${entry.remaining?.start ?? 0}`;
export const lengthOf = ({ remaining }: TableEntry): number => (remaining?.end ?? 0) - (remaining?.start ?? 0);

export function bestMove(entry: TableEntry): TableMove {
  return promised(entry.moves.find((move) => move.worth === entry.net));
}

export function netInWords(setup: Setup, net = 0n): string {
  return setup.presentation.countsPoints ? number(net) : net > 0n ? "win" : "loss";
}

function cellOf(setup: Setup, entry: TableEntry): Cell {
  const name =
    setup.shape === "row"
      ? [startOf(entry), entry.column].filter(Boolean).join(", ")
      : excerpt(rowsInWords(entry.rows.map(({ values }) => values)), MAX_NAME_LENGTH);
  const hasTotal = !setup.isSolitaire && setup.presentation.countsPoints && entry.total !== undefined;
  return {
    name,
    label: name,
    value: netInWords(setup, entry.net),
    total: hasTotal ? number(entry.total) : undefined,
    best: detailOf(bestMove(entry)).notation,
    sources: entry.moves.flatMap(({ next }) => next ?? []),
    entry,
  };
}

export function positionsTable(setup: Setup, entries: TableEntry[]): Arranged {
  const cells = entries.map((entry) => cellOf(setup, entry));
  const at = (cell: number) => promised(entries[cell]);
  // In a row every move leaves fewer stones.
  const order =
    setup.shape === "row"
      ? [...entries.keys()].sort((one, other) => lengthOf(at(one)) - lengthOf(at(other)))
      : sourcesFirst(cells);
  const bestLine = [];
  for (let cell = order.at(-1); cell !== undefined; cell = bestMove(at(cell)).next) bestLine.push(cell);
  const sheets = setup.shape === "row" ? sheetsByStones(entries, cells) : sheetsByDistance(cells, order.at(-1));
  return { cells, sheets, order, bestLine };
}

/** Orders the cells so that each follows its sources. No position recurs, so every cell gets its turn. */
function sourcesFirst(cells: Cell[]): number[] {
  const missing = cells.map(({ sources }) => sources.length);
  const users = cells.map((): number[] => []);
  cells.forEach(({ sources }, cell) => sources.forEach((source) => users[source]?.push(cell)));
  const order = [...cells.keys()].filter((cell) => missing[cell] === 0);
  for (const source of order) {
    for (const user of promised(users[source])) {
      missing[user] = promised(missing[user]) - 1;
      if (missing[user] === 0) order.push(user);
    }
  }
  return order;
}

/** A sheet for each least number of moves that leads from `root` to a cell. */
function sheetsByDistance(cells: Cell[], root: number | undefined): Sheet[] {
  const [sheets, seen]: [Sheet[], Set<number>] = [[], new Set()];
  for (let line = root === undefined ? [] : [root]; line.length > 0;) {
    line.forEach((cell) => seen.add(cell));
    sheets.push({ caption: sheets.length === 0 ? "Now" : `${counted(sheets.length, "move")} on`, lines: [line] });
    line = [...new Set(line.flatMap((cell) => promised(cells[cell]).sources))].filter((cell) => !seen.has(cell));
  }
  return sheets;
}

function sheetsByStones(entries: TableEntry[], cells: Cell[]): Sheet[] {
  const places = new Set(entries.map(({ toMove }, cell) => `${toMove} ${cells[cell]?.name}`));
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

function sheetOf(caption: string, entries: Map<number, TableEntry>): Sheet {
  const places = [...entries].map(([cell, entry]) => ({ cell, row: startOf(entry), column: entry.column }));
  if (places.every(({ column }) => column === "")) return { caption, lines: [[...entries.keys()]] };
  const rows = naturallySorted(places.map(({ row }) => row));
  const columns = naturallySorted(places.map(({ column }) => column));
  const cellAt = new Map(places.map(({ cell, row, column }) => [`${row} ${column}`, cell]));
  const lines = rows.map((row) => columns.map((column) => cellAt.get(`${row} ${column}`)));
  return { caption, headings: { rows, columns }, lines };
}
