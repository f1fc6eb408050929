// The chosen cell: its stones, the cells that it is made from, and the sum that gives its number.

import { promised } from "../calls";
import { usePointed } from "../parts/pointed";
import { Player, type TableEntry, type TableMove } from "../proto";
import { isSolitaire, type Setup } from "../setup";
import { Board } from "../stones/pictures";
import { sceneOfMove } from "../stones/scene";
import { detailOf } from "../study";
import { capitalised, counted, number } from "../words";
import { bestMove, lengthOf, type Model, nameOf } from "./model";

export function netInWords(setup: Setup, net = 0n): string {
  return setup.presentation.countsPoints ? number(net) : net > 0n ? "win" : "loss";
}

/** "14 + 10 = 24". */
function sumOf({ study: { setup }, entries }: Model, move: TableMove): string {
  const next = move.next === undefined ? undefined : promised(entries[move.next]);
  const worth = netInWords(setup, move.worth);
  if (!setup.presentation.countsPoints)
    return `${next ? `leaves a ${netInWords(setup, next.net)}` : "last move"}: ${worth}`;
  const rest = next?.net ?? 0n;
  return `${number(move.gain)} ${isSolitaire(setup) ? "+" : "−"} ${rest < 0n ? `(${number(rest)})` : rest} = ${worth}`;
}

interface Props {
  model: Model;
  cell: number | undefined;
  onChoose: (cell: number) => void;
}

export function Cell({ model, cell, onChoose }: Props) {
  const entry = cell === undefined ? undefined : model.entries[cell];
  return (
    <section class="card cell-card" aria-label="The chosen cell">
      <h2 class="headline" tabIndex={-1} aria-live="polite" aria-atomic="true">
        <small>{entry ? `Cell ${nameOf(entry)}: ${counted(lengthOf(entry), "stone")}` : "The table is empty"}</small>{" "}
        {entry ? capitalised(sumOf(model, bestMove(entry))) : "Start with the fewest stones"}
      </h2>
      {entry && <Terms model={model} entry={entry} onChoose={onChoose} />}
      <p class="hint">{model.recurrence}</p>
    </section>
  );
}

function Terms({ model, entry, onChoose }: Omit<Props, "cell"> & { entry: TableEntry }) {
  const { setup } = model.study;
  const [pointed, setPointed] = usePointed<TableMove>(entry);
  const rule = isSolitaire(setup)
    ? "its points plus the cell that it leads to"
    : "its points minus the cell that it leaves to the other player";
  return (
    <>
      <Board indexed scene={sceneOfMove(setup, detailOf(pointed ?? bestMove(entry)), entry.toMove || Player.FIRST)} />
      <p class="hint">
        {setup.presentation.countsPoints
          ? `A move is worth ${rule}. The cell takes the largest.`
          : "A cell is a win if any of its moves is."}
      </p>
      <ol class="moves terms">
        {entry.moves.map((move, index) => {
          const [enter, leave] = [() => setPointed(move), () => setPointed(undefined)];
          const next = move.next === undefined ? undefined : promised(model.entries[move.next]);
          return (
            <li key={index}>
              <button
                type="button"
                class="move"
                onClick={() => move.next !== undefined && onChoose(move.next)}
                onPointerMove={enter}
                onPointerLeave={leave}
                onFocus={enter}
                onBlur={leave}
              >
                <span class="notation">{detailOf(move).notation}</span>
                <span class="move-words">{next ? `leads to ${nameOf(next)}` : "ends the game"}</span>
                <span class="leads-to">
                  {move.worth === entry.net && <small>best</small>}{" "}
                  <b class={move.worth === entry.net ? "badge win" : "badge"}>{sumOf(model, move)}</b>
                </span>
              </button>
            </li>
          );
        })}
      </ol>
    </>
  );
}
