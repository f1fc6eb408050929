// All that is known about one position. Views draw from a study alone, so they never mix two positions.

import { api } from "../api";
import { promised } from "../calls";
import {
  type ExplainResponse,
  type Move,
  type MoveDetail,
  type Outcome,
  Player,
  type Position,
  type ReviewResponse,
  type Round,
} from "../proto";
import { readMoves, type Setup } from "./setup";

export const LISTED_MOVES = 120;
export const LISTED_ROUNDS = 16;
/** Keeps a review well within a reply. */
export const MAX_REVIEWED_MOVES = 2000;

export interface Study {
  setup: Setup;
  written: string[];
  moves: Move[];
  position: Position;
  outcome: Outcome;
  explanation: ExplainResponse;
  /** Unset if no move, or a very great number, has been played. */
  review: ReviewResponse | undefined;
  /** The reviewed rounds. */
  played: Round[];
}

export async function makeStudy(setup: Setup, written: string[], signal: AbortSignal): Promise<Study> {
  const moves = await readMoves(setup, written, signal);
  const request = { game: setup.game, moves, includeDetails: true };
  const isReviewed = moves.length > 0 && moves.length <= MAX_REVIEWED_MOVES;
  const [explanation, review] = await Promise.all([
    api.explain({ ...request, maxMoves: LISTED_MOVES, maxRounds: LISTED_ROUNDS }, { signal }),
    isReviewed ? api.review(request, { signal }) : undefined,
  ]);
  const [position, outcome] = [promised(explanation.position), promised(explanation.outcome)];
  for (const listed of [...explanation.moves, ...explanation.line]) {
    setup.knownMoves.set(detailOf(listed).notation, promised(listed.move));
  }
  const played = review?.rounds.map((judged) => promised(judged.round)) ?? [];
  return { setup, written, moves, position, outcome, explanation, review, played };
}

export function detailOf(move: { detail?: MoveDetail }): MoveDetail {
  return promised(move.detail);
}

/** Outcome.value at the start and after each move. A move's regret is how far it shifted that. */
export function valuesOverTime({ rounds, outcome }: ReviewResponse): bigint[] {
  const values = [promised(outcome?.value)];
  for (const { round, regret = 0n } of rounds.toReversed()) {
    values.push(promised(values.at(-1)) + (round?.player === Player.SECOND ? -regret : regret));
  }
  return values.reverse();
}
