// How long a dealt row is, and what its values may be.

import { useState } from "preact/hooks";
import { DEAL_LABELS } from "../complaints";
import type { Entry } from "../model/catalogue";
import { type Size, usualSize } from "../model/deal";
import type { Setup } from "../model/setup";

type Texts = Record<keyof Size, string>;

/** Each fits its field of the request. The server judges the rest. */
const COUNT = /^\d{1,9}$/;
const VALUE = /^-?(\d{1,18}|10{18})$/;

interface Dealing {
  texts: Texts;
  /** Unset if a text is no whole number. */
  size: Size | undefined;
  set: (change: Partial<Texts>) => void;
}

export function useDealing(entry: Entry | undefined, setup: Setup | undefined): Dealing {
  const [typed, setTyped] = useState<Partial<Texts>>({});
  const usual = usualSize(entry, setup?.presentation.countsPoints !== false);
  const texts = { length: `${usual.length}`, minValue: `${usual.minValue}`, maxValue: `${usual.maxValue}`, ...typed };
  const [length, min, max] = [texts.length.trim(), texts.minValue.trim(), texts.maxValue.trim()];
  const isValid = COUNT.test(length) && VALUE.test(min) && VALUE.test(max);
  return {
    texts,
    size: isValid ? { length: Number(length), minValue: BigInt(min), maxValue: BigInt(max) } : undefined,
    set: (change) => setTyped({ ...typed, ...change }),
  };
}

export function DealFields({ dealing: { texts, size, set }, entry }: { dealing: Dealing; entry: Entry | undefined }) {
  return (
    <fieldset>
      <legend>Dealing</legend>
      {(Object.keys(DEAL_LABELS) as (keyof Texts)[]).map((name) => (
        <label key={name} class="field">
          {DEAL_LABELS[name]}
          <input value={texts[name]} onInput={(event) => set({ [name]: event.currentTarget.value })} />
        </label>
      ))}
      {entry?.example.problem && (
        <p class="hint whole-line">A deal comes as near to this as the problem’s limits allow.</p>
      )}
      {!size && (
        <p class="hint whole-line" role="alert">
          To deal, give whole numbers in digits alone: values up to 10^18, and fewer than 10^9 of them.
        </p>
      )}
    </fieldset>
  );
}
