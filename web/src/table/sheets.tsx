// The table's cells. They are one stop for Tab, and the arrow keys move among them.

import { useLayoutEffect, useRef } from "preact/hooks";
import { promised } from "../calls";
import { cellAt, type Model, type Sheet } from "./model";

const DIRECTIONS: Record<string, [down: number, right: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
/** With more rows or columns than this, a cell has room for its number alone. */
const MAX_ROOMY_SIDE = 8;

interface Props {
  model: Model;
  /** How many cells are filled in. */
  filled: number;
  chosen: number | undefined;
  showsTotals: boolean;
  onChoose: (cell: number) => void;
}

/** The nearest cell that lies further in a direction on the screen, the straightest first. */
function neighbour(frame: HTMLElement, from: Element, [down, right]: [number, number]): HTMLElement | undefined {
  const origin = from.getBoundingClientRect();
  const ahead = [...frame.querySelectorAll<HTMLElement>(".cell")].flatMap((cell) => {
    const { top, left } = cell.getBoundingClientRect();
    const [y, x] = [Math.round(top - origin.top), Math.round(left - origin.left)];
    const [along, across] = [y * down + x * right, Math.abs(y * right + x * down)];
    return along > 0 ? { cell, along, across } : [];
  });
  return ahead.sort((one, other) => one.across - other.across || one.along - other.along)[0]?.cell;
}

/** Scrolls a table that is too large for its frame, and never the page, so that the chosen cell can be seen. */
function reveal(frame: HTMLElement | null): void {
  const cell = frame?.querySelector(".chosen")?.getBoundingClientRect();
  if (!frame || !cell) return;
  const room = frame.getBoundingClientRect();
  frame.scrollLeft +=
    Math.min(0, cell.left - cell.width - room.left) + Math.max(0, cell.right + cell.width - room.right);
  frame.scrollTop +=
    Math.min(0, cell.top - cell.height - room.top) + Math.max(0, cell.bottom + cell.height - room.bottom);
}

/** Headings such as "j=1" and "j=2" are shown as "1" and "2", with their "j" in the corner. */
function shortened(headings: string[]): { letter: string; values: string[] } {
  const letter = headings[0]?.split("=")[0] ?? "";
  if (!headings.every((heading) => heading.startsWith(`${letter}=`))) return { letter: "", values: headings };
  return { letter, values: headings.map((heading) => heading.slice(letter.length + 1)) };
}

export function Sheets({ model, filled, chosen, showsTotals, onChoose }: Props) {
  const { cells, sheets, order, ranks, bestLine } = model;
  const sources = new Set(chosen === undefined ? [] : cellAt(model, chosen).sources);
  const steps = new Map(filled === cells.length ? bestLine.map((cell, index) => [cell, index + 1]) : []);
  const textOf = (cell: number) => (showsTotals ? cellAt(model, cell).total : undefined) ?? cellAt(model, cell).value;

  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => reveal(frame.current), [chosen]);

  const onKeyDown = (event: KeyboardEvent) => {
    const direction = event.altKey ? undefined : DIRECTIONS[event.key];
    const next = direction && frame.current && neighbour(frame.current, event.target as Element, direction);
    if (!next) return;
    event.preventDefault();
    next.focus();
    next.click();
  };

  const button = (cell: number, isLabelled: boolean) => {
    const [{ name, label, best }, step] = [cellAt(model, cell), steps.get(cell)];
    const isFilled = promised(ranks[cell]) < filled;
    const marks = [
      "cell",
      !isFilled && "empty",
      cell === chosen && "chosen",
      sources.has(cell) && "source",
      step && "on-line",
    ];
    return (
      <button
        key={cell}
        type="button"
        class={marks.filter(Boolean).join(" ")}
        tabIndex={cell === (chosen ?? order[0]) ? 0 : -1}
        aria-pressed={cell === chosen}
        onClick={() => onChoose(cell)}
      >
        <span class="spoken">
          {name}: {!isFilled && "empty"}
        </span>
        {isLabelled && (
          <span class="label" aria-hidden="true">
            {label}
          </span>
        )}
        <b>{isFilled && textOf(cell)}</b>
        {isFilled && best && <small aria-hidden="true">{best}</small>}
        {step && (
          <i class="step" aria-hidden="true">
            {step}
          </i>
        )}
        <span class="spoken">
          {isFilled && best && `, best move ${best}`}
          {step && `, on the best line at ${step}`}
          {sources.has(cell) && ", used by the chosen cell"}
        </span>
      </button>
    );
  };

  // The style sheet sizes the cells from these and the room that it has.
  const most = (count: (sheet: Sheet) => number) => sheets.reduce((most, sheet) => Math.max(most, count(sheet)), 1);
  const [rows, columns] = [most(({ lines }) => lines.length), most(({ headings }) => headings?.columns.length ?? 0)];
  const digits = order.reduce((most, cell) => Math.max(most, textOf(cell).length), 2);
  const isDense = Math.max(rows, columns) > MAX_ROOMY_SIDE || cells.length > MAX_ROOMY_SIDE ** 2;
  return (
    <div
      class={`sheets ${isDense ? "dense" : ""} ${sheets.length > 1 ? "several" : ""}`}
      style={{ "--rows": String(rows), "--columns": String(columns), "--digits": String(digits) }}
      ref={frame}
      onKeyDown={onKeyDown}
    >
      {sheets.map(({ caption, headings, lines }) =>
        headings ? (
          <Grid
            key={caption}
            caption={caption}
            headings={headings}
            lines={lines}
            draw={(cell) => button(cell, false)}
          />
        ) : (
          <div key={caption} class="sheet-line">
            {caption && <p>{caption}</p>}
            <div>{lines.flat().map((cell) => cell !== undefined && button(cell, true))}</div>
          </div>
        ),
      )}
    </div>
  );
}

function Grid({ caption, headings, lines, draw }: Required<Sheet> & { draw: (cell: number) => preact.JSX.Element }) {
  const [rows, columns] = [shortened(headings.rows), shortened(headings.columns)];
  return (
    <table>
      {caption && <caption>{caption}</caption>}
      <thead>
        <tr>
          <td class="corner">{[rows.letter, columns.letter].filter(Boolean).join("\\")}</td>
          {columns.values.map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {lines.map((line, row) => (
          <tr key={row}>
            <th scope="row">{rows.values[row]}</th>
            {line.map((cell, column) => (
              <td key={column}>{cell !== undefined && draw(cell)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
