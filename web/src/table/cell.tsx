// The chosen cell: the sum that gives its number, its stones, and the cells that it is made from.

import { detailOf } from "../model/study";
import { usePointed } from "../parts/pointed";
import { Player, type TableEntry, type TableMove } from "../proto";
import { NumbersBoard } from "../stones/numbers";
import { Board } from "../stones/pictures";
import { sceneOfMove } from "../stones/scene";
import { capitalised, counted, excerpt, naturalOrder, number } from "../words";
import { type Cell, cellAt, type Model } from "./model";
import { bestMove, lengthOf, netInWords } from "./positions";

interface Props {
  model: Model;
  cell: Cell | undefined;
  showsTotals: boolean;
}

const MAX_STONES_IN_LINE = 9;

const term = (value = 0n) => (value < 0n ? `(${number(value)})` : `${value}`);

/** "14 + 10 = 24". */
function sumOf(model: Model, move: TableMove, showsTotals: boolean): string {
  const { setup } = model.study;
  const next = move.next === undefined ? undefined : cellAt(model, move.next).entry;
  const [{ gain = 0n }, { net = 0n, total = 0n }] = [move, next ?? {}] as [TableMove, Partial<TableEntry>];
  const worth = netInWords(setup, move.worth);
  if (!setup.presentation.countsPoints) return `${next ? `leaves a ${netInWords(setup, net)}` : "last move"}: ${worth}`;
  if (showsTotals) return `${number(gain)} + ${term(total - net)} = ${number(gain + total - net)}`;
  return `${number(gain)} ${setup.isSolitaire ? "+" : "−"} ${term(net)} = ${worth}`;
}

function nimSumOf(model: Model, { value, sources }: Cell): string {
  const values = [...new Set(sources.map((source) => cellAt(model, source).value))].sort(naturalOrder);
  return sources.length > 0 ? `mex {${excerpt(values.join(", "), 30)}} = ${value}` : `Nim-value ${value}`;
}

export function Sum({ model, cell, showsTotals }: Props) {
  const { entry } = cell ?? {};
  const stones = entry?.remaining ? `: ${counted(lengthOf(entry), "stone")}` : "";
  return (
    <h2 class="headline" tabIndex={-1} aria-live="polite" aria-atomic="true">
      <small>{cell ? `Cell ${cell.name}${stones}` : "The table is empty"}</small>{" "}
      {!cell
        ? "Start from the end of the game"
        : entry
          ? capitalised(sumOf(model, bestMove(entry), showsTotals))
          : nimSumOf(model, cell)}
    </h2>
  );
}

function howToRead({ study: { setup } }: Model, showsTotals: boolean): string {
  if (!setup.presentation.countsPoints) return "A cell is a win if any of its moves is.";
  if (showsTotals) {
    return "A move brings its points, plus what the other player leaves of the next cell: that cell’s total less its margin. The best move is the one with the largest margin.";
  }
  const rest = setup.isSolitaire
    ? "plus the cell that it leads to"
    : "minus the cell that it leaves to the other player";
  return `A move is worth its points ${rest}. The cell takes the largest.`;
}

export function Terms({ model, cell, showsTotals, onChoose }: Props & { onChoose: (cell: number) => void }) {
  const { setup } = model.study;
  const [pointed, setPointed] = usePointed<TableMove>(cell);
  const entry = cell?.entry;
  if (!entry) {
    const hasSources = cell !== undefined && cell.sources.length > 0;
    return hasSources ? (
      <p class="hint">
        The mex is the least number that is missing from the marked cells, which are the sizes that one move can leave.
      </p>
    ) : null;
  }
  const mover = entry.toMove || Player.FIRST;
  const hasTallBoard = setup.presentation.ring === true || setup.values.length > MAX_STONES_IN_LINE;
  return (
    <>
      {setup.shape === "row" ? (
        <Board indexed scene={sceneOfMove(setup, detailOf(pointed ?? bestMove(entry)), mover)} />
      ) : (
        <NumbersBoard scene={{ rows: entry.rows.map(({ values }) => values), isPiles: false, nimValues: [], mover }} />
      )}
      <ol class={hasTallBoard ? "moves terms before-stones" : "moves terms"}>
        {entry.moves.map((move, index) => {
          const [enter, leave] = [() => setPointed(move), () => setPointed(undefined)];
          const { next, worth } = move;
          return (
            <li key={index}>
              <button
                type="button"
                class="move"
                onClick={() => next !== undefined && onChoose(next)}
                onPointerMove={enter}
                onPointerLeave={leave}
                onFocus={enter}
                onBlur={leave}
              >
                <span class="notation">{detailOf(move).notation}</span>
                <span class="move-words">
                  {next === undefined ? "ends the game" : `to ${cellAt(model, next).name}`}
                </span>
                <span class="leads-to">
                  {worth === entry.net && <small>best</small>}{" "}
                  <b class={worth === entry.net ? "badge win" : "badge"}>{sumOf(model, move, showsTotals)}</b>
                </span>
              </button>
            </li>
          );
        })}
      </ol>
      <p class="hint">{howToRead(model, showsTotals)}</p>
    </>
  );
}
