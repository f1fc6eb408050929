// What has been typed into the form. It changes only by typing, or when the address names another game.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Address, type Option, setupKey } from "../address";
import { api } from "../api";
import { promised, useAction } from "../calls";
import { deal, type Wish } from "../deal";
import type { GameInfo } from "../proto";
import { valuesOf, type Written } from "../setup";

export interface Draft {
  game: string;
  problem: string;
  options: Option[];
  row: string;
  countFirst: boolean;
  column: string;
}

function draftOf({ game, problem, options, row = "" }: Written & { problem: string }): Draft {
  return { game, problem, options, row: row.replaceAll(",", " "), countFirst: false, column: "" };
}

export function useDraft(here: Address) {
  const [draft, setDraft] = useState(() => draftOf(here));
  const [notes, setNotes] = useState<string[]>([]);
  const action = useAction();
  const key = here.problem + setupKey(here);
  /** The address that the draft stands for, so that a paste is not replaced by what was read from it. */
  const draftKey = useRef(key);

  useLayoutEffect(() => {
    if (draftKey.current === key) return;
    draftKey.current = key;
    setDraft(draftOf(here));
    setNotes([]);
  }, [key, here]);

  const edit = (change: Partial<Draft>): Draft => {
    action.cancel();
    setDraft({ ...draft, ...change });
    return { ...draft, ...change };
  };

  const submit = (change: Partial<Draft> = {}) => {
    const next = edit(change);
    const { game: name, options, row, countFirst, column } = next;
    setNotes([]);
    action.run(async (signal) => {
      const reply = await api.readGame({ name, options, row, countFirst, column }, { signal });
      signal.throwIfAborted();
      const opening = openingOf(next, valuesOf(reply.game).join(","));
      draftKey.current = next.problem + setupKey(opening);
      setNotes(reply.notes);
      return opening;
    });
  };

  const dealRow = (info: GameInfo, wish: Wish) =>
    action.run(async (signal) => {
      const { game } = await api.readGame({ name: draft.game, options: draft.options }, { signal });
      const opening = openingOf(draft, await deal(info, promised(game), wish, signal));
      signal.throwIfAborted();
      setDraft(draftOf(opening));
      return opening;
    });

  return { draft, notes, action, edit, submit, dealRow };
}

function openingOf({ game, problem, options }: Draft, row: string) {
  return { game, problem, options, row, moves: [], puzzle: false } satisfies Partial<Address>;
}
