// Explain's table, arranged for drawing. A cell is known by its index in `cells`.

import { api } from "../api";
import { promised } from "../calls";
import type { Study } from "../model/study";
import type { ExplainResponse, TableEntry } from "../proto";
import { nimTable } from "./nim";
import { positionsTable } from "./positions";

export interface Cell {
  name: string;
  /** Shown with the cell where no headings name it. */
  label: string;
  value: string;
  /** What the player to move alone scores, where there are two who score. */
  total?: string;
  /** The best move's notation. */
  best?: string;
  /** The cells that it is made from. */
  sources: number[];
  /** Unset in a table of nim-values. */
  entry?: TableEntry;
}

/** Cells that would share a place go on separate sheets. A sheet without headings is one line, which wraps. */
export interface Sheet {
  caption: string;
  headings?: { rows: string[]; columns: string[] };
  lines: (number | undefined)[][];
}

export interface Arranged {
  cells: Cell[];
  sheets: Sheet[];
  /** The cells in an order in which each follows those that it is made from. The position's own is last. */
  order: number[];
  /** The cells that best play passes through. */
  bestLine: number[];
}

export interface Model extends Arranged {
  study: Study;
  reply: ExplainResponse;
  /** Each cell's place in `order`. */
  ranks: number[];
}

export async function loadTable(study: Study, signal: AbortSignal): Promise<Model> {
  const { setup, moves } = study;
  const options = { maxMoves: 0, maxRounds: 0, includeTable: true, wholeTable: true, includeDetails: true };
  const reply = await api.explain({ game: setup.game, moves, ...options }, { signal });
  const arranged =
    reply.nimTable.length > 0 ? await nimTable(study, reply.nimTable, signal) : positionsTable(setup, reply.table);
  const ranks: number[] = [];
  arranged.order.forEach((cell, rank) => (ranks[cell] = rank));
  return { ...arranged, study, reply, ranks };
}

export const cellAt = ({ cells }: Arranged, cell: number): Cell => promised(cells[cell]);
