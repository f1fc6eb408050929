// The finished game, move by move.

import { promised } from "../calls";
import { act } from "../model/state";
import { Player, Verdict } from "../proto";
import { detailOf, MAX_REVIEWED_MOVES, type Study } from "../model/study";
import { capitalised, counted } from "../words";
import { Chart } from "./chart";

const VERDICTS: Record<Verdict, [style: string, words: string]> = {
  [Verdict.UNSPECIFIED]: ["draw", ""],
  [Verdict.OPTIMAL]: ["win", "Best"],
  [Verdict.INACCURACY]: ["draw", "Inaccuracy"],
  [Verdict.BLUNDER]: ["loss", "Blunder"],
};

function explore(moves: string[]): void {
  act({ name: "explore that position", source: "view", change: () => ({ view: "explore", moves }) });
}

/** `names` are the first and the second player's. */
export function Review({ study, names }: { study: Study; names: string[] }) {
  const { setup, review, played, written } = study;
  const nameOf = (player: Player) => names[player === Player.SECOND ? 1 : 0];
  const records = review?.players.map(({ optimalCount, totalRegret }, index) => {
    const moves = played.filter(({ player }) => nameOf(player) === names[index]).length;
    const lost = setup.presentation.countsPoints && totalRegret ? `, ${totalRegret} given away` : "";
    return `${names[index]}: ${optimalCount} of ${counted(moves, "move")} best${lost}.`;
  });
  return (
    <section class="card side" aria-labelledby="review">
      <h2 id="review">The review</h2>
      <p class="hint">
        {records?.join(" ") ??
          (written.length === 0
            ? "No move was made."
            : `Games of up to ${counted(MAX_REVIEWED_MOVES, "move")} are reviewed.`)}
      </p>
      {review && <Chart setup={setup} review={review} names={names} />}
      <ol class="moves judged">
        {review?.rounds.map(({ round, verdict, comment }, index) => {
          const { player, detail } = promised(round);
          const [style, words] = VERDICTS[verdict];
          const { notation, words: moveWords } = detailOf({ detail });
          return (
            <li key={index}>
              <button
                type="button"
                class="move"
                title="Explore the position before this move"
                onClick={() => explore(written.slice(0, index))}
              >
                <span class="notation">{notation}</span>
                <span class="move-words">
                  <b>
                    {index + 1}. {setup.isSolitaire ? capitalised(moveWords) : `${nameOf(player)}: ${moveWords}`}.
                  </b>{" "}
                  {verdict !== Verdict.OPTIMAL && comment}
                </span>
                <span class="leads-to">
                  <b class={`badge ${style}`}>{words}</b>
                </span>
              </button>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
