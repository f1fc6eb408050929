// Play: a game against the computer, and then its review.

import { address, go } from "../address";
import { Button } from "../parts/button";
import { Failure } from "../parts/failure";
import { MoveButton } from "../parts/move-button";
import { usePointed } from "../parts/pointed";
import { Scores } from "../parts/scores";
import { TypedMove } from "../parts/typed-move";
import { useWidth } from "../parts/width";
import { type MoveAnalysis, Player, Winner } from "../proto";
import { isSolitaire } from "../setup";
import { Board } from "../stones/pictures";
import { sceneOfStudy } from "../stones/scene";
import { useStore } from "../store";
import { detailOf, play, type Study, type ViewProps } from "../study";
import { capitalised, forPoints, hasWon, margin, naturalOrder, number, signed } from "../words";
import { useOpponent } from "./opponent";
import { Review } from "./review";
import { Settings } from "./settings";

export function Play({ study, isCurrent }: ViewProps) {
  const { setup, position, explanation, played } = study;
  const here = useStore(address);
  const you = here.second && !isSolitaire(setup) ? Player.SECOND : Player.FIRST;
  const isYourTurn = position.toMove === you;
  const opponent = useOpponent(study, here.strength, isCurrent && !position.over && !isYourTurn);
  const [pointed, setPointed] = usePointed<MoveAnalysis>(study);
  const [hint, setHint] = usePointed<MoveAnalysis>(study);

  const marked = opponent.value ?? pointed ?? hint;
  // A list cut to the best moves would give them away.
  const offered =
    isYourTurn && explanation.moves.length === explanation.legalMoveCount ? inNotationOrder(explanation.moves) : [];
  const yourLast = played.findLastIndex((round) => round.player === you);
  const names = you === Player.FIRST ? ["You", "Computer"] : ["Computer", "You"];

  return (
    <>
      <section class="card stage" aria-label="The game">
        <div class="stage-top">
          <h2 class="headline" tabIndex={-1} aria-live="polite" aria-atomic="true">
            <small>{lead(study, you, here.puzzle)}</small>{" "}
            {position.over ? ending(study, you) : isYourTurn ? "Your move" : "The computer’s move"}
          </h2>
          <Scores setup={setup} position={position} names={names} />
        </div>
        <Board
          scene={sceneOfStudy(study, marked && detailOf(marked))}
          picker={{ moves: offered, onPoint: setPointed, onPick: (move) => play(study, move) }}
        />
        <p class="caption" aria-live="polite">
          {advice(study, isYourTurn, hint)}
        </p>
        <div class="controls centred">
          <Button unavailable={!isYourTurn} onClick={() => setHint(explanation.moves[0])}>
            Hint
          </Button>
          <Button unavailable={yourLast < 0} onClick={() => go({ moves: study.written.slice(0, yourLast) })}>
            Undo
          </Button>
          <Button primary={position.over} unavailable={study.written.length === 0} onClick={() => go({ moves: [] })}>
            Start again
          </Button>
        </div>
        <Failure error={opponent.error} canRetry />
      </section>
      <div class="columns">
        {position.over ? (
          <Review study={study} names={names} />
        ) : (
          <Choices study={study} moves={offered} isYourTurn={isYourTurn} onPoint={setPointed} />
        )}
        <Settings setup={setup} />
      </div>
    </>
  );
}

function inNotationOrder(moves: MoveAnalysis[]): MoveAnalysis[] {
  return moves.toSorted((one, other) => naturalOrder(detailOf(one).notation, detailOf(other).notation));
}

function lead({ setup, position, played }: Study, you: Player, isPuzzle: boolean): string {
  const last = played.at(-1);
  if (position.over) return "The game is over";
  if (!last) return isPuzzle ? "A puzzle: the greedy move is a mistake" : "A new game";
  return `${last.player === you ? "You" : "The computer"} chose to ${detailOf(last).words}${forPoints(setup, last.gain)}.`;
}

function advice({ setup, position }: Study, isYourTurn: boolean, hint: MoveAnalysis | undefined): string {
  if (hint) return `Hint: ${detailOf(hint).words}${forPoints(setup, hint.gain)}.`;
  return position.over ? "The review below shows how it went." : isYourTurn ? "Choose a move below." : "";
}

function ending({ setup, outcome: { value = 0n, winner }, review }: Study, you: Player): string {
  if (isSolitaire(setup)) {
    const lost = review?.players[0]?.totalRegret;
    return `You scored ${number(value)}${lost === undefined ? "" : lost === 0n ? ", the most possible" : ` of a possible ${number(value + lost)}`}`;
  }
  if (winner === Winner.DRAW) return "It is a draw";
  return capitalised(`${hasWon(you, winner) ? "you win" : "the computer wins"}${margin(setup, value)}`);
}

interface ChoicesProps {
  study: Study;
  moves: MoveAnalysis[];
  isYourTurn: boolean;
  onPoint: (move: MoveAnalysis | undefined) => void;
}

function Choices({ study, moves, isYourTurn, onPoint }: ChoicesProps) {
  const { setup, position } = study;
  const [list, width] = useWidth<HTMLOListElement>();
  return (
    <section class="card" aria-labelledby="choices">
      <h2 id="choices">Your moves</h2>
      <ol class="moves" ref={list}>
        {moves.map((move, index) => (
          <MoveButton
            key={index}
            setup={setup}
            detail={detailOf(move)}
            mover={position.toMove}
            width={width}
            onClick={() => play(study, move)}
            onPoint={(isOn) => onPoint(isOn ? move : undefined)}
          >
            {setup.presentation.countsPoints && <b>{signed(move.gain)}</b>}
          </MoveButton>
        ))}
      </ol>
      {!isYourTurn && <p class="hint">Wait for the computer.</p>}
      {isYourTurn && moves.length === 0 && <TypedMove study={study} />}
    </section>
  );
}
