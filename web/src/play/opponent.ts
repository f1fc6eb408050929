// The computer's turn.

import { useEffect, useMemo } from "preact/hooks";
import { address, go } from "../address";
import { api } from "../api";
import { type Answer, promised, useAnswer } from "../calls";
import { randomSeed } from "../deal";
import type { MoveAnalysis } from "../proto";
import { detailOf, type Study } from "../study";

/** How long its move is shown before it is made. */
const SHOWN_MILLISECONDS = 1100;

const seed = randomSeed();

async function choose({ setup, moves }: Study, strength: number, signal: AbortSignal): Promise<MoveAnalysis> {
  const reply = await api.chooseMove({ game: setup.game, moves, strength, seed, includeDetails: true }, { signal });
  return promised(reply.choice);
}

/** While `isItsTurn`, finds the computer's move, gives it to be shown, and then makes it. */
export function useOpponent(study: Study, strength: number, isItsTurn: boolean): Answer<MoveAnalysis> {
  const answer = useAnswer(
    useMemo(() => (isItsTurn ? choose.bind(null, study, strength) : undefined), [study, strength, isItsTurn]),
  );
  const { value: choice } = answer;
  const here = address.value;
  useEffect(() => {
    if (!choice) return;
    // It replaces the visitor's own move in the history, so that Back returns to the visitor's turn.
    const make = () =>
      address.value === here && go({ moves: [...study.written, detailOf(choice).notation] }, "replaceState");
    const timer = setTimeout(make, SHOWN_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [study, choice, here]);
  return answer;
}
