// The best game beside the greedy one.

import { useMemo, useState } from "preact/hooks";
import { api } from "../api";
import { promised, useAnswer } from "../calls";
import { goTo } from "../model/moving";
import { Button } from "../parts/button";
import { Failure } from "../parts/failure";
import { MoveButton } from "../parts/move-button";
import { Waiting } from "../parts/waiting";
import { useWidth } from "../parts/width";
import type { Outcome, Round } from "../proto";
import { absolute } from "../model/setup";
import { detailOf, LISTED_ROUNDS, type Study } from "../model/study";
import { capitalised, leaving, ordinal, result, signed } from "../words";

/** On a longer row the greedy game may take seconds, so it waits to be asked for. */
const MAX_UNASKED_STONES = 2000;

async function greedyGame(study: Study, signal: AbortSignal) {
  const { setup, moves } = study;
  const options = { maxMoves: 0, maxRounds: LISTED_ROUNDS, includeGreedy: true, includeDetails: true, omitText: true };
  const reply = await api.explain({ game: setup.game, moves, ...options }, { signal });
  return { line: reply.greedyLine, outcome: promised(reply.greedyOutcome) };
}

export function Lines({ study }: { study: Study }) {
  const [askedFor, setAskedFor] = useState<Study>();
  // Where only the last move counts, piles and game files have no move that grabs more than another.
  const hasGreed = study.setup.shape === "row" || study.setup.presentation.countsPoints;
  const isWanted = hasGreed && (study.setup.values.length <= MAX_UNASKED_STONES || askedFor === study);
  const { value: greedy, error } = useAnswer(
    useMemo(() => (isWanted ? greedyGame.bind(null, study) : undefined), [study, isWanted]),
  );
  const who = study.setup.isSolitaire ? "the player" : `the ${ordinal(study.position.toMove)} player`;
  return (
    <div class="columns even">
      <section class="card" aria-labelledby="best-game">
        <h2 id="best-game">The best game</h2>
        <p class="hint">Every move looks ahead to the end.</p>
        <Line study={study} rounds={study.explanation.line} outcome={study.outcome} />
      </section>
      {hasGreed && (
        <section class="card" aria-labelledby="greedy-game">
          <h2 id="greedy-game">The greedy game</h2>
          <p class="hint">{capitalised(who)} always grabs the most at once.</p>
          {greedy && (
            <Line
              study={study}
              rounds={greedy.line}
              outcome={greedy.outcome}
              remark={costOfGreed(study, greedy.outcome)}
            />
          )}
          {!isWanted && <Button onClick={() => setAskedFor(study)}>Work it out</Button>}
          {isWanted && !greedy && error === undefined && <Waiting>Playing it out</Waiting>}
          <Failure error={error} what="play the greedy game" />
        </section>
      )}
    </div>
  );
}

function costOfGreed({ setup, outcome }: Study, greedy: Outcome): string {
  const cost = absolute(promised(outcome.value) - promised(greedy.value));
  if (cost === 0n) return "Greed costs nothing here.";
  return setup.presentation.countsPoints ? `Greed costs ${cost}.` : "Greed throws the win away.";
}

interface LineProps {
  study: Study;
  rounds: Round[];
  outcome: Outcome;
  remark?: string;
}

function Line({ study: { setup, written }, rounds, outcome, remark }: LineProps) {
  const [list, width] = useWidth<HTMLOListElement>();
  const playUpTo = (index: number) =>
    goTo([...written, ...rounds.slice(0, index + 1).map((round) => detailOf(round).notation)]);
  return (
    <>
      <ol class="moves line" ref={list}>
        {rounds.map((round, index) => (
          <MoveButton
            key={index}
            setup={setup}
            detail={detailOf(round)}
            mover={round.player}
            width={width}
            remark={leaving(round)}
            onClick={() => playUpTo(index)}
          >
            {!setup.isSolitaire && <small>{ordinal(round.player)}</small>}{" "}
            {setup.presentation.countsPoints && <b>{signed(round.gain)}</b>}
          </MoveButton>
        ))}
      </ol>
      <p class="ending">
        {!rounds.at(-1)?.after?.over && "The game goes on. In the end: "}
        <b>{capitalised(result(setup, outcome))}.</b> {remark}
      </p>
    </>
  );
}
