// The table: the dynamic programme, a cell at a time.

import { useMemo, useState } from "preact/hooks";
import { go } from "../address";
import { promised, useAnswer } from "../calls";
import { Button } from "../parts/button";
import { Failure } from "../parts/failure";
import { isSolitaire } from "../setup";
import type { ViewProps } from "../study";
import { Cell } from "./cell";
import { Grid } from "./grid";
import { loadTable, type Model } from "./model";

export function Table({ study }: ViewProps) {
  const { value: model, error } = useAnswer(useMemo(() => loadTable.bind(null, study), [study]));
  if (model && model.entries.length > 0) return <FilledTable model={model} />;
  const toStart = study.written.length > 0 && <Button onClick={() => go({ moves: [] })}>Go to the start</Button>;
  return (
    <section class="card" aria-busy={!model && error === undefined}>
      <h2 class="headline" tabIndex={-1}>
        The table
      </h2>
      <Failure error={error} canRetry>
        <span>Make some moves first, or set up a shorter row.</span>
      </Failure>
      {model && <p class="notice">No move is left, so there is nothing to work out. {toStart}</p>}
    </section>
  );
}

function FilledTable({ model }: { model: Model }) {
  const { study, order, ranks } = model;
  const [{ filled, chosen }, setState] = useState({ filled: order.length, chosen: order.at(-1) });
  const fillTo = (count: number) => setState({ filled: count, chosen: order[count - 1] });
  // Choosing an empty cell fills in the table as far as that one.
  const choose = (cell: number) => setState({ filled: Math.max(filled, promised(ranks[cell]) + 1), chosen: cell });
  const isFull = filled === order.length;
  const { countsPoints, tableLegend } = study.setup.presentation;
  const content = !countsPoints
    ? "whether the player to move wins"
    : isSolitaire(study.setup)
      ? "the best score"
      : "how far ahead the player to move ends up";

  return (
    <div class="columns table-view">
      <section class="card" aria-labelledby="table">
        <h2 id="table">The table</h2>
        <p class="hint">
          A cell holds {content}, for the stones from i {tableLegend}.
        </p>
        <div class="controls">
          <Button icon="start" label="Empty the table" unavailable={filled === 0} onClick={() => fillTo(0)} />
          <Button icon="back" label="One cell back" unavailable={filled === 0} onClick={() => fillTo(filled - 1)} />
          <Button primary onClick={() => fillTo(isFull ? 1 : filled + 1)}>
            {isFull ? "Fill step by step" : "Fill the next cell"}
          </Button>
          <Button icon="end" label="Fill every cell" unavailable={isFull} onClick={() => fillTo(order.length)} />
          <input
            type="range"
            aria-label="Cells filled"
            min={0}
            max={order.length}
            value={filled}
            onInput={(event) => fillTo(event.currentTarget.valueAsNumber)}
          />
        </div>
        <div class="sheets">
          {model.sheets.map((sheet) => (
            <Grid key={sheet.caption} model={model} sheet={sheet} filled={filled} chosen={chosen} onChoose={choose} />
          ))}
        </div>
        <ul class="key">
          <li>
            <i class="cell chosen" /> chosen
          </li>
          <li>
            <i class="cell source" /> made from
          </li>
          <li>
            <i class="step">1</i> best play, in order
          </li>
        </ul>
      </section>
      <Cell model={model} cell={chosen} onChoose={choose} />
    </div>
  );
}
