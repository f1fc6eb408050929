// The opponent, and a puzzle to try.

import type { Setup } from "../model/setup";
import { act, adjust, state } from "../model/state";
import { useStore } from "../store";
import { PuzzleOffer } from "./puzzle";

const STRENGTHS: [number, string][] = [
  [10, "Careless"],
  [40, "Casual"],
  [70, "Strong"],
  [100, "Perfect"],
];

function changeSides(second: boolean): void {
  act({ name: "change sides", source: "view", change: () => ({ second, moves: [], puzzle: false }) });
}

export function Settings({ setup }: { setup: Setup }) {
  const { second, strength } = useStore(state).address;
  const isNamed = STRENGTHS.some(([each]) => each === strength);
  return (
    <section class="card settings" aria-label="The opponent and puzzles">
      <div class="controls">
        {!setup.isSolitaire && (
          <>
            <label class="field">
              You play
              <select
                value={second ? "second" : "first"}
                onChange={(event) => changeSides(event.currentTarget.value === "second")}
              >
                <option>first</option>
                <option>second</option>
              </select>
            </label>
            <label class="field">
              Computer’s strength
              <select
                value={strength}
                onChange={(event) => adjust({ strength: Number(event.currentTarget.value) }, "replaceState")}
              >
                {STRENGTHS.map(([each, name]) => (
                  <option key={each} value={each}>
                    {name} ({each})
                  </option>
                ))}
                {!isNamed && <option value={strength}>{strength}</option>}
              </select>
            </label>
          </>
        )}
        <PuzzleOffer setup={setup} />
      </div>
    </section>
  );
}
