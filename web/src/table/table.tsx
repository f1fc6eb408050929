// The table: the dynamic programme, a cell at a time.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { promised, useAnswer } from "../calls";
import { Refusal } from "../model/catalogue";
import { goTo } from "../model/moving";
import { adjust, state } from "../model/state";
import type { Study } from "../model/study";
import { Button } from "../parts/button";
import { Failure } from "../parts/failure";
import { Waiting } from "../parts/waiting";
import { ErrorReason } from "../proto";
import { reasonOf } from "../reason";
import { useStore } from "../store";
import { Sum, Terms } from "./cell";
import { cellAt, loadTable, type Model } from "./model";
import { Sheets } from "./sheets";
import { WorksheetHeading } from "./worksheet";

const TOO_LARGE = new Refusal("It has too many cells. Make some moves first, or set up a smaller game.");

export function Table({ study }: { study: Study }) {
  const { value: model, error } = useAnswer(useMemo(() => loadTable.bind(null, study), [study]));
  if (model && model.cells.length > 0) return <FilledTable model={model} />;
  const isTooLarge = error !== undefined && reasonOf(error) === ErrorReason.REPLY_TOO_LARGE;
  return (
    <section class="card">
      <h2 class="headline" tabIndex={-1}>
        The table
      </h2>
      {!model && error === undefined && <Waiting>Working out the table</Waiting>}
      <Failure error={isTooLarge ? TOO_LARGE : error} what="show the table" />
      {model && (
        <p class="notice">
          No move is left, so there is nothing to work out.{" "}
          {study.written.length > 0 && <Button onClick={() => goTo([])}>Go to the start</Button>}
        </p>
      )}
    </section>
  );
}

function legendOf(
  { study: { setup }, reply: { nimTable, period } }: Model,
  showsTotals: boolean,
  isFull: boolean,
): string {
  if (nimTable.length > 0) {
    // The period would give away the cells that are still empty.
    const repeats = period && isFull ? ` From size ${period.start} on, the values repeat every ${period.length}.` : "";
    return `A cell holds the nim-value of a pile of the size above it, in normal play.${repeats}`;
  }
  const content = !setup.presentation.countsPoints
    ? "whether the player to move wins"
    : setup.isSolitaire
      ? "the best score"
      : showsTotals
        ? "what the player to move scores in all"
        : "how far ahead the player to move ends up";
  const place =
    setup.shape === "row" ? `for the stones from i ${setup.presentation.tableLegend}` : "from the position above it";
  return `A cell holds ${content}, ${place}.`;
}

function FilledTable({ model }: { model: Model }) {
  const { study, cells, order, ranks, bestLine } = model;
  const [{ filled, chosen }, setFilling] = useState({ filled: order.length, chosen: order.at(-1) });
  const fillTo = (count: number) => setFilling({ filled: count, chosen: order[count - 1] });
  // Choosing an empty cell fills in the table as far as that one.
  const choose = (cell: number) => setFilling({ filled: Math.max(filled, promised(ranks[cell]) + 1), chosen: cell });
  const isFull = filled === order.length;
  const hasTotals = cells.every(({ total }) => total !== undefined);
  const showsTotals = useStore(state).address.totals && hasTotals;
  const shown = { model, showsTotals, cell: chosen === undefined ? undefined : cellAt(model, chosen) };

  // A new object each time, so that the table is drawn as it is to be printed before printing starts.
  const [printing, setPrinting] = useState<object>();
  useLayoutEffect(() => printing && print(), [printing]);
  const printWith = (count: number) => {
    fillTo(count);
    setPrinting({});
  };

  return (
    <div class="table-view">
      <section class="card cell-sum" aria-label="The chosen cell">
        <Sum {...shown} />
      </section>
      <section class="card table-card" aria-label="The table">
        <WorksheetHeading study={study} />
        <p class="hint">{legendOf(model, showsTotals, isFull)}</p>
        <div class="sheets-room">
          <Sheets model={model} filled={filled} chosen={chosen} showsTotals={showsTotals} onChoose={choose} />
        </div>
        <ul class="key">
          <li>
            <i class="swatch chosen" /> chosen
          </li>
          <li hidden={cells.every(({ sources }) => sources.length === 0)}>
            <i class="swatch source" /> made from
          </li>
          <li hidden={bestLine.length === 0}>
            <i class="swatch on-line" /> best play
          </li>
        </ul>
        <p class="hint printed">{model.reply.recurrence}</p>
      </section>
      <section class="card table-tools" aria-label="Filling and printing">
        <div class="controls">
          <Button icon="start" label="Empty the table" unavailable={filled === 0} onClick={() => fillTo(0)} />
          <Button icon="back" label="One cell back" unavailable={filled === 0} onClick={() => fillTo(filled - 1)} />
          <Button primary onClick={() => fillTo(isFull ? 1 : filled + 1)}>
            {isFull ? "Fill step by step" : "Fill the next cell"}
          </Button>
          <Button icon="end" label="Fill every cell" unavailable={isFull} onClick={() => fillTo(order.length)} />
        </div>{" "}
        <input
          type="range"
          aria-label="Cells filled"
          min={0}
          max={order.length}
          value={filled}
          onInput={(event) => fillTo(event.currentTarget.valueAsNumber)}
        />
        <div class="controls">
          {hasTotals && (
            <select
              aria-label="Cells hold"
              value={showsTotals ? "Totals" : "Margins"}
              onChange={(event) => adjust({ totals: event.currentTarget.value === "Totals" }, "replaceState")}
            >
              <option>Margins</option>
              <option>Totals</option>
            </select>
          )}
          <Button onClick={() => printWith(order.length)}>Print filled</Button>
          <Button onClick={() => printWith(0)}>Print blank</Button>
        </div>
      </section>
      <section class="card cell-terms" aria-label="How the cell is worked out" tabIndex={0}>
        <Terms {...shown} onChoose={choose} />
        <p class="hint">{model.reply.recurrence}</p>
      </section>
    </div>
  );
}
