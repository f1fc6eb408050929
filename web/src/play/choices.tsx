// The visitor's moves, in an order that does not give the best away.

import { useMemo, useState } from "preact/hooks";
import { api } from "../api";
import { type Answer, useAnswer } from "../calls";
import { play } from "../model/moving";
import { detailOf, type Study } from "../model/study";
import { Button } from "../parts/button";
import { Failure } from "../parts/failure";
import { MoveButton } from "../parts/move-button";
import { TypedMove } from "../parts/typed-move";
import { Waiting } from "../parts/waiting";
import { useWidth } from "../parts/width";
import type { MoveAnalysis } from "../proto";
import { leaving, legalMoves, naturalOrder, signed } from "../words";

const MAX_OFFERED = 2000;
const SHOWN_AT_ONCE = 120;

function inNotationOrder(moves: MoveAnalysis[]): MoveAnalysis[] {
  return moves.toSorted((one, other) => naturalOrder(detailOf(one).notation, detailOf(other).notation));
}

async function moreMoves({ setup, moves }: Study, signal: AbortSignal): Promise<MoveAnalysis[]> {
  const options = { maxMoves: MAX_OFFERED, maxRounds: 0, includeDetails: true, omitText: true };
  return inNotationOrder((await api.explain({ game: setup.game, moves, ...options }, { signal })).moves);
}

/** The study's own moves if they are all that there are, and otherwise a longer list. */
export function useOffered(study: Study, isYourTurn: boolean): Answer<MoveAnalysis[]> {
  const { moves, legalMoveCount } = study.explanation;
  const isCut = isYourTurn && moves.length !== legalMoveCount;
  const more = useAnswer(useMemo(() => (isCut ? moreMoves.bind(null, study) : undefined), [study, isCut]));
  return isCut ? more : { value: isYourTurn ? inNotationOrder(moves) : [], error: undefined };
}

interface Props {
  study: Study;
  offered: Answer<MoveAnalysis[]>;
  isYourTurn: boolean;
  onPoint: (move: MoveAnalysis | undefined) => void;
}

export function Choices({ study, offered, isYourTurn, onPoint }: Props) {
  const { setup, position, explanation } = study;
  const { legalMoveCount = 0 } = explanation;
  const [list, width] = useWidth<HTMLOListElement>();
  const [shown, setShown] = useState(SHOWN_AT_ONCE);
  const moves = offered.value ?? [];
  return (
    <section class="card side" aria-labelledby="choices">
      <h2 id="choices">Your moves</h2>
      {!isYourTurn && <p class="hint">Wait for the computer.</p>}
      {isYourTurn && legalMoveCount > MAX_OFFERED && (
        <p class="hint">
          Of {legalMoves(legalMoveCount)}, the best {MAX_OFFERED.toLocaleString("en")} are listed, in no order of merit.
        </p>
      )}
      {isYourTurn && legalMoveCount > SHOWN_AT_ONCE && <TypedMove study={study} />}
      {!offered.value && offered.error === undefined && <Waiting>Listing the moves</Waiting>}
      <Failure error={offered.error} what="list the moves" />
      <ol class="moves" ref={list}>
        {moves.slice(0, shown).map((move, index) => (
          <MoveButton
            key={index}
            setup={setup}
            detail={detailOf(move)}
            mover={position.toMove}
            width={width}
            remark={leaving(move)}
            onClick={() => play(study, move)}
            onPoint={(isOn) => onPoint(isOn ? move : undefined)}
          >
            {setup.presentation.countsPoints && <b>{signed(move.gain)}</b>}
          </MoveButton>
        ))}
      </ol>
      {moves.length > shown && <Button onClick={() => setShown(shown + SHOWN_AT_ONCE)}>Show more</Button>}
    </section>
  );
}
