// Play: a game against the computer, and then its review.

import { goTo, play } from "../model/moving";
import { state } from "../model/state";
import { detailOf, type Study } from "../model/study";
import { Button } from "../parts/button";
import { Failure } from "../parts/failure";
import { usePointed } from "../parts/pointed";
import { Scores } from "../parts/scores";
import { type MoveAnalysis, Player, Winner } from "../proto";
import { PositionBoard } from "../stones/position";
import { useStore } from "../store";
import { capitalised, forPoints, hasWon, margin, number } from "../words";
import { Choices, useOffered } from "./choices";
import { useOpponent } from "./opponent";
import { PuzzleVerdict } from "./puzzle";
import { Review } from "./review";
import { Settings } from "./settings";

export function Play({ study }: { study: Study }) {
  const { setup, position, explanation, played, written } = study;
  const { address, action } = useStore(state);
  const you = address.second && !setup.isSolitaire ? Player.SECOND : Player.FIRST;
  const isYourTurn = position.toMove === you;
  const opponent = useOpponent(study, !position.over && !isYourTurn);
  const offered = useOffered(study, isYourTurn);
  const [pointed, setPointed] = usePointed<MoveAnalysis>(study);
  const [hint, setHint] = usePointed<MoveAnalysis>(study);
  const yourLast = played.findLastIndex((round) => round.player === you);
  const names = you === Player.FIRST ? ["You", "Computer"] : ["Computer", "You"];

  return (
    <div class="columns staged">
      <section class="card stage" aria-label="The game">
        {address.puzzle && you === Player.FIRST && action?.source !== "link" && <PuzzleVerdict study={study} />}
        <div class="stage-top">
          <h2 class="headline" tabIndex={-1} aria-live="polite" aria-atomic="true">
            <small>{lead(study, you)}</small>{" "}
            {position.over ? ending(study, you) : isYourTurn ? "Your move" : "The computer’s move"}
          </h2>
          <Scores study={study} names={names} />
        </div>
        <PositionBoard
          study={study}
          marked={opponent.value ?? pointed ?? hint}
          showsNimValues={hint !== undefined}
          picker={{
            moves: offered.value ?? [],
            suggested: hint,
            onPoint: setPointed,
            onPick: (move) => play(study, move),
          }}
        />
        <Failure error={opponent.error} what="get the computer’s move" />
        <p class="caption" aria-live="polite">
          {advice(study, isYourTurn, opponent.value ?? hint)}
        </p>
        <div class="controls centred">
          <Button unavailable={!isYourTurn} onClick={() => setHint(explanation.moves[0])}>
            Hint
          </Button>
          <Button unavailable={yourLast < 0} onClick={() => goTo(written.slice(0, yourLast))}>
            Undo
          </Button>
          <Button primary={position.over} unavailable={written.length === 0} onClick={() => goTo([])}>
            Start again
          </Button>
        </div>
      </section>
      {position.over ? (
        <Review study={study} names={names} />
      ) : (
        <Choices study={study} offered={offered} isYourTurn={isYourTurn} onPoint={setPointed} />
      )}
      <Settings setup={setup} />
    </div>
  );
}

function lead({ setup, position, played, written }: Study, you: Player): string {
  const last = played.at(-1);
  if (position.over) return "The game is over";
  if (!last) return written.length === 0 ? "A new game" : `After move ${written.length}`;
  return `${last.player === you ? "You" : "The computer"} chose to ${detailOf(last).words}${forPoints(setup, last.gain)}.`;
}

/** `shown` is the hint, or the move that the computer is about to make. */
function advice({ setup, position }: Study, isYourTurn: boolean, shown: MoveAnalysis | undefined): string {
  if (shown) return `${isYourTurn ? "Hint:" : "It will"} ${detailOf(shown).words}${forPoints(setup, shown.gain)}.`;
  return position.over ? "The review shows how it went." : isYourTurn ? "Choose one of your moves." : "";
}

function ending({ setup, outcome: { value = 0n, winner }, review }: Study, you: Player): string {
  if (setup.isSolitaire) {
    const lost = review?.players[0]?.totalRegret;
    return `You scored ${number(value)}${lost === undefined ? "" : lost === 0n ? ", the most possible" : ` of a possible ${number(value + lost)}`}`;
  }
  if (winner === Winner.DRAW) return "It is a draw";
  return capitalised(`${hasWon(you, winner) ? "you win" : "the computer wins"}${margin(setup, value)}`);
}
