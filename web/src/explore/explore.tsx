// Explore: the position with its best move marked, every move's result, and why.

import { go } from "../address";
import { promised } from "../calls";
import { Failure } from "../parts/failure";
import { usePointed } from "../parts/pointed";
import { Scores } from "../parts/scores";
import type { MoveAnalysis } from "../proto";
import { isSolitaire } from "../setup";
import { Board } from "../stones/pictures";
import { sceneOfMove, sceneOfStudy } from "../stones/scene";
import { detailOf, play, type Study, type ViewProps } from "../study";
import { capitalised, forPoints, number, result } from "../words";
import { Lines } from "./lines";
import { Moves } from "./moves";
import { Steps } from "./steps";
import { useWatch } from "./watch";

export function Explore({ study }: ViewProps) {
  const { setup, position, explanation } = study;
  const [pointed, setPointed] = usePointed<MoveAnalysis>(study);
  const watch = useWatch(study);
  const marked = pointed ?? explanation.moves[0];
  const scene = watch.round
    ? sceneOfMove(setup, detailOf(watch.round), watch.round.player, study.played)
    : sceneOfStudy(study, marked && detailOf(marked));

  return (
    <>
      <section class="card stage" aria-label="The position">
        <div class="stage-top">
          <Headline study={study} />
          <Scores setup={setup} position={watch.round ? promised(watch.round.after) : position} />
        </div>
        <Board
          scene={scene}
          picker={{ moves: explanation.moves, onPoint: setPointed, onPick: (move) => play(study, move) }}
        />
        <p class="caption" aria-live={watch.isOn ? "polite" : "off"}>
          {watch.round?.narration ?? caption(study, marked)}
        </p>
        <Steps study={study} watch={watch} onGo={(moves) => go({ moves })} />
        <Failure error={watch.error} />
      </section>
      <div class="columns">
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
  const hasTotals = !isSolitaire(setup) && setup.presentation.countsPoints;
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
  return `${move.optimal ? best : "A weaker move"}: ${detailOf(move).words}${forPoints(setup, move.gain)}.`;
}
