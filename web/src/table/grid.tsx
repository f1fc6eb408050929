// One sheet of the table. It is one stop for Tab, and the arrow keys move within it.

import { useLayoutEffect, useRef } from "preact/hooks";
import { promised } from "../calls";
import { detailOf } from "../study";
import { netInWords } from "./cell";
import { bestMove, type Model, nameOf, type Sheet } from "./model";

const DIRECTIONS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

interface Props {
  model: Model;
  sheet: Sheet;
  /** How many cells are filled in. */
  filled: number;
  chosen: number | undefined;
  onChoose: (cell: number) => void;
}

/** The nearest cell that lies further in a direction, the straightest first. */
function neighbour({ cells }: Sheet, row: number, column: number, [down, right]: [number, number]): number | undefined {
  const ahead = cells.flatMap((line, otherRow) =>
    line.flatMap((cell, otherColumn) => {
      const [rows, columns] = [otherRow - row, otherColumn - column];
      const [along, across] = [rows * down + columns * right, Math.abs(rows * right + columns * down)];
      return cell !== undefined && along > 0 ? { cell, along, across } : [];
    }),
  );
  return ahead.sort((one, other) => one.across - other.across || one.along - other.along)[0]?.cell;
}

/** Scrolls a large sheet, and never the page, so that the chosen cell can be seen. */
function reveal(frame: HTMLElement | null): void {
  const cell = frame?.querySelector(".chosen")?.parentElement;
  if (!frame || !cell) return;
  const within = (scroll: number, start: number, size: number, room: number) =>
    Math.min(Math.max(scroll, start + 2 * size - room), start - size);
  frame.scrollLeft = within(frame.scrollLeft, cell.offsetLeft, cell.offsetWidth, frame.clientWidth);
  frame.scrollTop = within(frame.scrollTop, cell.offsetTop, cell.offsetHeight, frame.clientHeight);
}

export function Grid({ model, sheet, filled, chosen, onChoose }: Props) {
  const { study, entries, ranks, bestLine } = model;
  const sources = new Set(chosen === undefined ? [] : entries[chosen]?.moves.map((move) => move.next));
  const own = sheet.cells.flat().filter((cell) => cell !== undefined);
  const tabStop = chosen !== undefined && own.includes(chosen) ? chosen : own[0];

  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => reveal(frame.current), [chosen]);

  const onKey = (event: KeyboardEvent, row: number, column: number) => {
    const direction = DIRECTIONS[event.key];
    const next = direction && !event.altKey ? neighbour(sheet, row, column, direction) : undefined;
    if (next === undefined) return;
    event.preventDefault();
    document.getElementById(`cell-${next}`)?.focus();
    onChoose(next);
  };

  const button = (cell: number, row: number, column: number) => {
    const [entry, isFilled] = [promised(entries[cell]), promised(ranks[cell]) < filled];
    const step = filled === entries.length ? bestLine.indexOf(cell) + 1 : 0;
    const [net, best] = [netInWords(study.setup, entry.net), detailOf(bestMove(entry)).notation];
    const marks = [
      "cell",
      !isFilled && "empty",
      cell === chosen && "chosen",
      sources.has(cell) && "source",
      step > 0 && "on-line",
    ];
    return (
      <button
        type="button"
        id={`cell-${cell}`}
        class={marks.filter(Boolean).join(" ")}
        tabIndex={cell === tabStop ? 0 : -1}
        aria-pressed={cell === chosen}
        onClick={() => onChoose(cell)}
        onKeyDown={(event) => onKey(event, row, column)}
      >
        <span class="spoken">
          {nameOf(entry)}: {!isFilled && "empty"}
        </span>
        {isFilled && <b>{net}</b>}
        {isFilled && (
          <small>
            <span class="spoken">, best move </span>
            {best}
          </small>
        )}
        {step > 0 && (
          <i class="step">
            <span class="spoken">, on the best line at </span>
            {step}
          </i>
        )}
        {sources.has(cell) && <span class="spoken">, used by the chosen cell</span>}
      </button>
    );
  };

  return (
    <div class="sheet" ref={frame}>
      <table>
        {sheet.caption && <caption>{sheet.caption}</caption>}
        <thead>
          <tr>
            <td />
            {sheet.columnHeadings.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {sheet.cells.map((line, row) => (
            <tr key={row}>
              <th scope="row">{sheet.rowHeadings[row]}</th>
              {line.map((cell, column) => (
                <td key={column}>{cell !== undefined && button(cell, row, column)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
