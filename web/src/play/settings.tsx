// The opponent, and a puzzle to try.

import { Code, ConnectError } from "@connectrpc/connect";
import { address, type Address, go } from "../address";
import { useAction } from "../calls";
import { deal, usualValues } from "../deal";
import { Button } from "../parts/button";
import { Failure } from "../parts/failure";
import { Winner } from "../proto";
import { isSolitaire, type Setup } from "../setup";
import { useStore } from "../store";

const STRENGTHS: [number, string][] = [
  [10, "Careless"],
  [40, "Casual"],
  [70, "Strong"],
  [100, "Perfect"],
];
const PUZZLE_LENGTHS = [6, 7, 8, 9];

/** Some rules allow no puzzle of some lengths, or none that the first player wins, so others are tried. */
async function puzzle(setup: Setup, signal: AbortSignal): Promise<Partial<Address>> {
  const values = setup.presentation.countsPoints ? usualValues(setup.info) : { minValue: 1n, maxValue: 1n };
  const shift = Math.floor(Math.random() * PUZZLE_LENGTHS.length);
  const lengths = [...PUZZLE_LENGTHS.slice(shift), ...PUZZLE_LENGTHS.slice(0, shift)];
  const winnable = isSolitaire(setup) ? [] : lengths.map((length) => ({ length, winner: Winner.FIRST }));
  let refusal: unknown;
  for (const wish of [...winnable, { length: lengths[0] }]) {
    try {
      const row = await deal(setup.info, setup.game, { ...values, ...wish, greedyFails: true }, signal);
      return { ...setup.written, row, moves: [], second: false, puzzle: true };
    } catch (error) {
      if (ConnectError.from(error).code !== Code.InvalidArgument) throw error;
      refusal = error;
    }
  }
  throw refusal;
}

export function Settings({ setup }: { setup: Setup }) {
  const { second, strength } = useStore(address);
  const action = useAction();
  const isNamed = STRENGTHS.some(([each]) => each === strength);
  return (
    <section class="card settings" aria-label="Settings">
      {!isSolitaire(setup) && (
        <>
          <h2>The opponent</h2>
          <div class="controls">
            <label class="field">
              You play
              <select
                value={second ? "second" : "first"}
                onChange={(event) => go({ second: event.currentTarget.value === "second", moves: [] })}
              >
                <option>first</option>
                <option>second</option>
              </select>
            </label>
            <label class="field">
              Strength
              <select
                value={strength}
                onChange={(event) => go({ strength: Number(event.currentTarget.value) }, "replaceState")}
              >
                {STRENGTHS.map(([each, name]) => (
                  <option key={each} value={each}>
                    {name} ({each})
                  </option>
                ))}
                {!isNamed && <option value={strength}>{strength}</option>}
              </select>
            </label>
          </div>
        </>
      )}
      <h2>A puzzle</h2>
      <p class="hint">A row on which grabbing the most at once is a mistake. Find the better move.</p>
      <Button onClick={() => action.run((signal) => puzzle(setup, signal))}>
        {action.isRunning ? "Looking…" : "Deal a puzzle"}
      </Button>
      <Failure error={action.error} />
    </section>
  );
}
