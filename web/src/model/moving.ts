// The actions that make moves or take them back.

import type { MoveDetail } from "../proto";
import type { HistoryStep } from "./address";
import { act } from "./state";
import { detailOf, type Study } from "./study";

export function play(study: Study, move: { detail?: MoveDetail }, step?: HistoryStep): void {
  const { notation } = detailOf(move);
  act({ name: `play ${notation}`, source: "view", step, change: () => ({ moves: [...study.written, notation] }) });
}

/** Goes to the position after `moves`. */
export function goTo(moves: string[]): void {
  const name = moves.length > 0 ? `go to move ${moves.length}` : "go to the start";
  act({ name, source: "view", change: () => ({ moves }) });
}
