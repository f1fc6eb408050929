// Puzzles: offering one where the rules have any, and saying whether it was solved.

import { useMemo, useState } from "preact/hooks";
import { useAnswer } from "../calls";
import { findPuzzle } from "../model/deal";
import { newStart } from "../model/reading";
import type { Setup } from "../model/setup";
import { act } from "../model/state";
import { type Study, valuesOverTime } from "../model/study";
import { Button } from "../parts/button";
import { Failure } from "../parts/failure";
import { Waiting } from "../parts/waiting";
import { Verdict } from "../proto";

/** A puzzle is found before it is offered, since only the server can tell whether these rules have one. */
export function PuzzleOffer({ setup }: { setup: Setup }) {
  const [dealt, setDealt] = useState(0);
  const { game, options, problem } = setup.written;
  const rules = JSON.stringify([game, options, problem]);
  const { value: found, error } = useAnswer(
    // eslint-disable-next-line hooks/exhaustive-deps -- a puzzle depends on the rules alone, and is dealt once
    useMemo(() => async (signal: AbortSignal) => ({ puzzle: await findPuzzle(setup, signal) }), [rules, dealt]),
  );
  const puzzle = found?.puzzle;
  const open = () => {
    if (!puzzle) return;
    setDealt(dealt + 1);
    act({
      name: "deal a puzzle",
      source: "view",
      change: () => ({ ...newStart(puzzle), second: false, puzzle: true }),
    });
  };
  if (error !== undefined) return <Failure error={error} what="find a puzzle" />;
  if (found && !puzzle) return <p class="hint">No puzzle was found for these rules.</p>;
  return (
    <div class="puzzle-offer">
      <Button unavailable={!puzzle} onClick={open}>
        Deal a puzzle
      </Button>
      {!found && <Waiting>Looking for one</Waiting>}
    </div>
  );
}

/** The task, and from the first move on whether it was done. */
export function PuzzleVerdict({ study: { setup, review, outcome, written } }: { study: Study }) {
  const [opening] = review?.rounds ?? [];
  if (!opening && written.length > 0) return null;
  const canWin = !setup.isSolitaire && ((review ? valuesOverTime(review)[0] : outcome.value) ?? 0n) > 0n;
  const goal = canWin ? "a move that wins" : "the best move";
  const isSolved = canWin ? opening?.verdict !== Verdict.BLUNDER : opening?.verdict === Verdict.OPTIMAL;
  const [style, text] = !opening
    ? ["draw", `A puzzle: find ${goal}.`]
    : isSolved
      ? ["win", `Solved: you opened with ${goal}.`]
      : ["loss", `Not solved: your opening was not ${goal}. Start again to find it.`];
  return (
    <p class={`puzzle badge ${style}`} role="status">
      {text}
    </p>
  );
}
