import { useState } from "preact/hooks";
import { splitMoves } from "../model/address";
import { Refusal } from "../model/catalogue";
import { act, state } from "../model/state";
import type { Study } from "../model/study";
import { useStore } from "../store";
import { sentence } from "../words";
import { Failure } from "./failure";

/** The way to a move that is not among those listed. */
export function TypedMove({ study }: { study: Study }) {
  const [entered, setEntered] = useState({ study, text: "" });
  const text = entered.study === study ? entered.text : "";
  const { action, error } = useStore(state);
  const change = () => {
    const moves = splitMoves(text);
    if (moves.length !== 1) throw new Refusal("Type one move at a time.");
    return { moves: [...study.written, ...moves] };
  };
  const submit = (event: Event) => {
    event.preventDefault();
    act({ name: `play “${text.trim()}”`, source: "typed move", change });
  };
  return (
    <form class="typed-move" onSubmit={submit}>
      <div class="controls">
        <label class="field">
          Type any move
          <input
            required
            size={8}
            value={text}
            onInput={(event) => setEntered({ study, text: event.currentTarget.value })}
          />
        </label>
        <button class="button">Make it</button>
      </div>
      <p class="hint">{sentence(study.setup.presentation.notation)}</p>
      {action?.source === "typed move" && <Failure error={error} what={action.name} />}
    </form>
  );
}
