import type { GameInfo, ListGamesResponse } from "../proto";
import { hyphenated, optionsOf, valuesOf } from "../setup";
import type { Draft } from "./draft";

interface Props {
  catalogue: ListGamesResponse;
  info: GameInfo | undefined;
  draft: Draft;
  onChoose: (change: Partial<Draft>) => void;
  /** Told when the chosen game is made of its options. */
  onOwnRules: () => void;
}

/** The games and the public problems in one list. */
export function GameChoice({ catalogue: { games, problems }, info, draft, onChoose, onOwnRules }: Props) {
  const chosenProblem = problems.find(({ name }) => name === draft.problem);
  const chosen = chosenProblem?.name ?? info?.kind ?? "";

  const choose = (choice: string) => {
    const problem = problems.find(({ name }) => name === choice);
    const game = games.find(({ kind }) => kind === (problem?.kind ?? choice));
    if (!game) return;
    // An example gives way to the next game's, and a row of the visitor's own is kept.
    const wasExample = ["", (chosenProblem?.example ?? valuesOf(info?.example)).join(" ")].includes(draft.row.trim());
    const example = { row: (problem?.example ?? valuesOf(game.example)).join(" "), countFirst: false, column: "" };
    const options = optionsOf(problem);
    onChoose({ game: hyphenated(game.kind), problem: problem?.name ?? "", options, ...(wasExample ? example : {}) });
    if (!problem && game.options.length > 1) onOwnRules();
  };

  return (
    <label class="field game-field">
      Game
      <select value={chosen} onChange={(event) => choose(event.currentTarget.value)}>
        {chosen === "" && <option value="">Choose a game</option>}
        <optgroup label="Games">
          {games.map(({ kind, title }) => (
            <option key={kind} value={kind}>
              {title}
            </option>
          ))}
        </optgroup>
        <optgroup label="Public problems">
          {problems.map(({ name, title }) => (
            <option key={name} value={name}>
              {name}: {title}
            </option>
          ))}
        </optgroup>
      </select>
    </label>
  );
}
