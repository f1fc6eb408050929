// How long a dealt row is, and what its stones may be worth.

import { useState } from "preact/hooks";
import { usualValues, type Wish } from "../deal";
import type { GameInfo } from "../proto";
import type { Setup } from "../setup";

const LABELS = { length: "How many stones", minValue: "Smallest value", maxValue: "Largest value" };
type Texts = Record<keyof typeof LABELS, string>;

/** Each fits its field of the request. The server judges the rest. */
const COUNT = /^\d{1,9}$/;
const VALUE = /^-?(\d{1,18}|10{18})$/;

interface Dealing {
  texts: Texts;
  /** Unset if a text is no whole number. */
  wish: Wish | undefined;
  set: (change: Partial<Texts>) => void;
}

export function useDealing(info: GameInfo | undefined, setup: Setup | undefined): Dealing {
  const [typed, setTyped] = useState<Partial<Texts>>({});
  const isPile = setup?.presentation.countsPoints === false;
  const usual = isPile ? { minValue: 1n, maxValue: 1n } : usualValues(info);
  const texts = { length: "8", minValue: String(usual.minValue), maxValue: String(usual.maxValue), ...typed };
  const [length, min, max] = [texts.length.trim(), texts.minValue.trim(), texts.maxValue.trim()];
  const isValid = COUNT.test(length) && VALUE.test(min) && VALUE.test(max);
  return {
    texts,
    wish: isValid ? { length: Number(length), minValue: BigInt(min), maxValue: BigInt(max) } : undefined,
    set: (change) => setTyped({ ...typed, ...change }),
  };
}

export function DealFields({ dealing: { texts, wish, set } }: { dealing: Dealing }) {
  return (
    <fieldset>
      <legend>Dealing</legend>
      {(Object.keys(LABELS) as (keyof Texts)[]).map((name) => (
        <label key={name} class="field">
          {LABELS[name]}
          <input value={texts[name]} onInput={(event) => set({ [name]: event.currentTarget.value })} />
        </label>
      ))}
      {!wish && (
        <p class="hint whole-line" role="alert">
          To deal, give whole numbers in digits alone: values up to 10^18, and fewer than 10^9 stones.
        </p>
      )}
    </fieldset>
  );
}
