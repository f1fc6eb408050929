// The legal moves, best first, each with what it leads to.

import { useState } from "preact/hooks";
import { Button } from "../parts/button";
import { MoveButton } from "../parts/move-button";
import { TypedMove } from "../parts/typed-move";
import { useWidth } from "../parts/width";
import { type MoveAnalysis, Winner } from "../proto";
import { play } from "../model/moving";
import { detailOf, type Study } from "../model/study";
import { forPoints, hasWon, leaving, legalMoves, margin, number, ordinal } from "../words";

const FIRST_SHOWN = 8;

interface Props {
  study: Study;
  onPoint: (move: MoveAnalysis | undefined) => void;
}

export function Moves({ study, onPoint }: Props) {
  const { setup, position, explanation } = study;
  const [list, width] = useWidth<HTMLOListElement>();
  const [showsAll, setShowsAll] = useState(false);
  const { moves, legalMoveCount = 0 } = explanation;
  const isCut = moves.length < legalMoveCount;
  return (
    <section class="card side" aria-labelledby="moves">
      <h2 id="moves">
        {legalMoves(legalMoveCount)} {!setup.isSolitaire && `for the ${ordinal(position.toMove)} player`}
      </h2>
      <ol class="moves" ref={list}>
        {(showsAll ? moves : moves.slice(0, FIRST_SHOWN)).map((move, rank) => (
          <MoveButton
            key={rank}
            setup={setup}
            detail={detailOf(move)}
            mover={position.toMove}
            width={width}
            remark={forPoints(setup, move.gain) + leaving(move)}
            onClick={() => play(study, move)}
            onPoint={(isOn) => onPoint(isOn ? move : undefined)}
          >
            <LeadsTo study={study} move={move} />
          </MoveButton>
        ))}
      </ol>
      {moves.length > FIRST_SHOWN && (
        <Button onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? "Show fewer" : isCut ? `Show the best ${moves.length}` : `Show all ${moves.length}`}
        </Button>
      )}
      {isCut && <TypedMove study={study} />}
    </section>
  );
}

/** For the player who makes the move. */
function LeadsTo({ study: { setup, position }, move }: { study: Study; move: MoveAnalysis }) {
  const by = margin(setup, move.value);
  const [standing, words] = setup.isSolitaire
    ? [move.optimal ? "win" : "draw", `Score ${number(move.value)}`]
    : move.winner === Winner.DRAW
      ? ["draw", "Draws"]
      : hasWon(position.toMove, move.winner)
        ? ["win", `Wins${by}`]
        : ["loss", `Loses${by}`];
  const cost = setup.presentation.countsPoints ? `${move.regret} worse` : "a mistake";
  return (
    <>
      <b class={`badge ${standing}`}>{words}</b> <small>{move.optimal ? "best" : cost}</small>
    </>
  );
}
