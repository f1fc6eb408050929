// The computer's turn.

import { useEffect, useMemo } from "preact/hooks";
import { api } from "../api";
import { type Answer, promised, useAnswer } from "../calls";
import { randomSeed } from "../model/deal";
import { play } from "../model/moving";
import { state } from "../model/state";
import type { Study } from "../model/study";
import type { MoveAnalysis } from "../proto";
import { useStore } from "../store";

/** How long its move is shown before it is made. */
const SHOWN_MILLISECONDS = 1100;

const seed = randomSeed();

async function choose({ setup, moves }: Study, strength: number, signal: AbortSignal): Promise<MoveAnalysis> {
  const reply = await api.chooseMove({ game: setup.game, moves, strength, seed, includeDetails: true }, { signal });
  return promised(reply.choice);
}

/** While `isItsTurn`, finds the computer's move, gives it to be shown, and then makes it. */
export function useOpponent(study: Study, isItsTurn: boolean): Answer<MoveAnalysis> {
  const { address, action } = useStore(state);
  const { strength } = address;
  const answer = useAnswer(
    useMemo(() => (isItsTurn ? choose.bind(null, study, strength) : undefined), [study, strength, isItsTurn]),
  );
  const { value: choice } = answer;
  useEffect(() => {
    if (!choice || action) return;
    // It replaces the visitor's own move in the history, so that Back returns to the visitor's turn.
    const make = () => state.value.study === study && !state.value.action && play(study, choice, "replaceState");
    const timer = setTimeout(make, SHOWN_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [study, choice, action]);
  return answer;
}
