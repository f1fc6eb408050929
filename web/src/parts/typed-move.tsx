import { useState } from "preact/hooks";
import { api } from "../api";
import { useAction } from "../calls";
import { readMoves } from "../setup";
import type { Study } from "../study";
import { sentence } from "../words";
import { Failure } from "./failure";

/** The way to a move that is not among those listed. */
export function TypedMove({ study }: { study: Study }) {
  const [typed, setTyped] = useState("");
  const action = useAction();
  const submit = (event: Event) => {
    event.preventDefault();
    action.run(async (signal) => {
      const written = [...study.written, ...typed.split(/[\s,;]+/).filter(Boolean)];
      const moves = await readMoves(study.setup, written, signal);
      await api.solve({ game: study.setup.game, moves }, { signal });
      signal.throwIfAborted();
      setTyped("");
      return { moves: written };
    });
  };
  return (
    <form class="typed-move" onSubmit={submit}>
      <div class="controls">
        <label class="field">
          Type any move
          <input required size={8} value={typed} onInput={(event) => setTyped(event.currentTarget.value)} />
        </label>
        <button class="button">Make it</button>
      </div>
      <p class="hint">{sentence(study.setup.presentation.notation)}</p>
      <Failure error={action.error} />
    </form>
  );
}
