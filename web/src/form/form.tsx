// Choosing the game and its row.

import { useState } from "preact/hooks";
import { address } from "../address";
import { Button } from "../parts/button";
import { Failure, reworded } from "../parts/failure";
import type { ListGamesResponse } from "../proto";
import { hyphenated, type Setup } from "../setup";
import { useStore } from "../store";
import { DealFields, useDealing } from "./dealing";
import { useDraft } from "./draft";
import { GameChoice } from "./game-choice";
import { Rules } from "./rules";

interface Props {
  catalogue: ListGamesResponse;
  /** Unset until the server has read the address. */
  setup: Setup | undefined;
}

export function SetupForm({ catalogue, setup }: Props) {
  const here = useStore(address);
  const { draft, notes, action, edit, submit, dealRow } = useDraft(here);
  const info = catalogue.games.find(({ kind }) => hyphenated(kind) === draft.game) ?? setup?.info;
  const problem = catalogue.problems.find(({ name }) => name === draft.problem);
  const dealing = useDealing(info, setup);
  const [isOpen, setOpen] = useState(false);

  const onSubmit = (event: Event) => {
    event.preventDefault();
    submit();
  };
  const deal = () => (dealing.wish && info ? dealRow(info, dealing.wish) : setOpen(true));

  return (
    <section class="setup" aria-label="The game and its stones">
      <form onSubmit={onSubmit} noValidate>
        <div class="controls">
          <GameChoice
            catalogue={catalogue}
            info={info}
            draft={draft}
            onChoose={submit}
            onOwnRules={() => setOpen(true)}
          />
          <label class="field row-field">
            Stones
            <textarea
              rows={1}
              spellcheck={false}
              placeholder="Type or paste"
              value={draft.row}
              onInput={(event) => edit({ row: event.currentTarget.value })}
              onKeyDown={(event) => event.key === "Enter" && !event.shiftKey && onSubmit(event)}
            />
          </label>
          <button class="button primary">{action.isRunning ? "Wait…" : "Set up"}</button>
          <Button onClick={deal}>Deal</Button>
          <button
            type="button"
            class="button"
            aria-expanded={isOpen}
            aria-controls="options"
            onClick={() => setOpen(!isOpen)}
          >
            Options
          </button>
        </div>
        <div id="options" class="options" hidden={!isOpen}>
          {info && <Rules info={info} options={draft.options} onEdit={edit} onApply={submit} />}
          <DealFields dealing={dealing} />
          <fieldset>
            <legend>Reading a paste</legend>
            <label class="check">
              <input
                type="checkbox"
                checked={draft.countFirst}
                onChange={(event) => edit({ countFirst: event.currentTarget.checked })}
              />
              The first number is a count
            </label>
            <label class="field">
              Column of a table
              <input
                placeholder="heading or number"
                value={draft.column}
                onInput={(event) => edit({ column: event.currentTarget.value })}
              />
            </label>
          </fieldset>
        </div>
      </form>
      <Failure error={action.error} options={draft.options} />
      <div role="status">
        {notes.map((note) => (
          <p key={note} class="notice">
            {reworded(note)}
          </p>
        ))}
      </div>
      {setup && (
        <p class="rules">
          {setup.presentation.rules} {problem && `The problem asks for ${problem.answer}.`}
        </p>
      )}
    </section>
  );
}
