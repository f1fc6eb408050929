// Explore: the position with its best move marked, every move's result, and why.

import { play } from "../model/moving";
import { detailOf, type Study } from "../model/study";
import { usePointed } from "../parts/pointed";
import { Scores } from "../parts/scores";
import type { MoveAnalysis } from "../proto";
import { PositionBoard } from "../stones/position";
import { capitalised, forPoints, leaving, number, result } from "../words";
import { Lines } from "./lines";
import { Moves } from "./moves";
import { Steps } from "./steps";
import { useWatch } from "./watch";

export function Explore({ study }: { study: Study }) {
  const { position, explanation } = study;
  const [pointed, setPointed] = usePointed<MoveAnalysis>(study);
  const watch = useWatch(study);
  const [best] = explanation.moves;
  const marked = pointed ?? best;

  return (
    <>
      <div class="columns staged">
        <section class="card stage" aria-label="The position">
          <div class="stage-top">
            <Headline study={study} />
            <Scores study={study} />
          </div>
          <PositionBoard
            study={study}
            marked={watch.round ?? marked}
            showsNimValues
            picker={{
              moves: explanation.moves,
              suggested: best,
              onPoint: setPointed,
              onPick: (move) => play(study, move),
            }}
          />
          <p class="caption" aria-live={watch.round ? "polite" : "off"}>
            {watch.round?.narration ?? caption(study, marked)}
          </p>
          <Steps study={study} watch={watch} />
        </section>
        {!position.over && <Moves study={study} onPoint={setPointed} />}
        <section class="card" aria-labelledby="why">
          <h2 id="why">Why</h2>
          <p class="prose">{explanation.summary}</p>
        </section>
      </div>
      {!position.over && <Lines study={study} />}
    </>
  );
}

function Headline({ study: { setup, position, outcome, written } }: { study: Study }) {
  const hasTotals = !setup.isSolitaire && setup.presentation.countsPoints;
  const totals = hasTotals ? ` it ends ${outcome.scores.map(number).join(" to ")}` : "";
  const lead = position.over ? "The game is over" : `With best play${written.length > 0 ? " from here" : ""}${totals}`;
  return (
    <h2 class="headline" tabIndex={-1} aria-live="polite" aria-atomic="true">
      <small>{lead}</small> {capitalised(result(setup, outcome))}
    </h2>
  );
}

function caption({ setup, explanation }: Study, move: MoveAnalysis | undefined): string {
  if (!move) return "No move is left.";
  const best =
    explanation.legalMoveCount === 1
      ? "The only move"
      : explanation.optimalMoveCount === 1
        ? "The best move"
        : "One of the best moves";
  return `${move.optimal ? best : "A weaker move"}: ${detailOf(move).words}${forPoints(setup, move.gain)}${leaving(move)}.`;
}
