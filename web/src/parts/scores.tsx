import { Player, type Position } from "../proto";
import { isSolitaire, type Setup } from "../setup";
import { number, ordinal } from "../words";

interface Props {
  setup: Setup;
  position: Position;
  names?: string[];
}

/** The points made so far, and whose turn it is. */
export function Scores({ setup, position, names = ["First player", "Second player"] }: Props) {
  return (
    <dl class="scores">
      {position.scores.map((score, index) => {
        const player = index === 0 ? Player.FIRST : Player.SECOND;
        const isToMove = !isSolitaire(setup) && position.toMove === player;
        return (
          <div key={player} class={`${ordinal(player)} ${isToMove ? "to-move" : ""}`}>
            <dt>{isSolitaire(setup) ? "Score so far" : names[index]}</dt>
            <dd>
              {setup.presentation.countsPoints && <b>{number(score)}</b>} {isToMove && <small>to move</small>}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}
