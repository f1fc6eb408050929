import { Player } from "../proto";
import type { Study } from "../model/study";
import { number, ordinal, takeLimits } from "../words";

interface Props {
  study: Study;
  names?: string[];
}

/** The points made so far, and whose turn it is. */
export function Scores({ study: { setup, position, explanation }, names = ["First player", "Second player"] }: Props) {
  return (
    <dl class="scores">
      {position.scores.map((score, index) => {
        const player = index === 0 ? Player.FIRST : Player.SECOND;
        const isToMove = !setup.isSolitaire && position.toMove === player;
        return (
          <div key={player} class={`${ordinal(player)} ${isToMove ? "to-move" : ""}`}>
            <dt>{setup.isSolitaire ? "Score so far" : names[index]}</dt>
            <dd>
              {setup.presentation.countsPoints && <b>{number(score)}</b>}{" "}
              {isToMove && <small>{takeLimits(position, explanation.namedLimit) ?? "to move"}</small>}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}
