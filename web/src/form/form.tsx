// Choosing the game and its start.

import { useMemo, useState } from "preact/hooks";
import { COUNT_FIRST, inPageTerms } from "../complaints";
import { NO_GAME } from "../model/address";
import { type Catalogue, type Entry, findEntry } from "../model/catalogue";
import { deal } from "../model/deal";
import { type Draft, draftOf, isSameStart, typed } from "../model/draft";
import { newStart, readDraft } from "../model/reading";
import type { Setup } from "../model/setup";
import { act, type State } from "../model/state";
import { Button } from "../parts/button";
import { useStore } from "../store";
import { excerpt, sentence } from "../words";
import { DealFields, useDealing } from "./dealing";
import { Picker } from "./picker";
import { Rules } from "./rules";
import { StartFields } from "./start";

const MAX_SHOWN_OUTPUT = 400;
const MAX_SHOWN_NOTES = 3;

const isOnRow = (entry: Entry | undefined) => entry?.group === "Games" && entry.kind !== "piles";

export function SetupForm({ now, catalogue }: { now: State; catalogue: Catalogue }) {
  const { address, study, action, error, opening, notes } = now;
  const isOpening = action?.source === "form" || action?.source === "link";
  const setup = isOpening ? opening : study?.setup;
  const addressEntry = findEntry(catalogue, address) ?? (action?.source === "link" ? opening : study?.setup)?.entry;
  const saved = useMemo(() => draftOf(address, addressEntry), [address, addressEntry]);
  const draft = useStore(typed) ?? saved;
  const isSavedGame = draft.game === saved.game && draft.problem === saved.problem;
  const entry = isSavedGame ? addressEntry : findEntry(catalogue, draft);
  const isEdited = !isOpening && !isSameStart(draft, saved);
  const dealing = useDealing(entry, setup);
  const [hasOptions, setOptions] = useState(false);
  const [isUnfolded, setUnfolded] = useState(false);

  const edit = (change: Partial<Draft>) => typed.set({ ...draft, ...change });
  const setUp = (next: Draft, chosen = entry) => {
    typed.set(next);
    const name = `set up ${chosen?.title ?? "this game"}`;
    act({ name, source: "form", change: (_, signal) => readDraft(catalogue, chosen, next, signal) });
  };
  const onSubmit = (event: Event) => {
    event.preventDefault();
    setUp(draft);
  };
  const choose = (chosen: Entry) => {
    // An example gives way to the next game's, and a row of the visitor's own is kept.
    const isOwnRow =
      entry && draft.texts[0]?.trim() && !isSameStart({ ...draft, options: [] }, draftOf(entry.example, entry));
    const example = draftOf(chosen.example, chosen);
    setUp(isOwnRow && isOnRow(entry) && isOnRow(chosen) ? { ...example, texts: draft.texts } : example, chosen);
    if (chosen.kind === "houseRules") setOptions(true);
  };
  const dealStart = () => {
    const { size } = dealing;
    if (!size || !entry) return setOptions(true);
    const rules = { ...NO_GAME, game: draft.game, options: draft.options, problem: draft.problem };
    act({
      name: "deal",
      source: "form",
      change: async (_, signal) => newStart(await deal(entry, rules, size, signal)),
    });
  };

  // On a narrow screen the form folds into one line, to leave room for the table or the game.
  const isFolded = !isUnfolded && !isEdited && !(isOpening && error !== undefined);
  return (
    <section class={isFolded ? "setup folded" : "setup"} aria-label="The game and its start">
      <button type="button" class="button fold" aria-expanded={!isFolded} onClick={() => setUnfolded(isFolded)}>
        <b>{entry?.title ?? "Game"}</b> <span>{excerpt(draft.texts.join(" / "), 60)}</span>
      </button>
      <form onSubmit={onSubmit} noValidate>
        <div class="controls start-line">
          <Picker entries={catalogue.entries} chosen={entry} unknown={draft.problem || draft.game} onChoose={choose} />
          <StartFields entry={entry} texts={draft.texts} onEdit={(texts) => edit({ texts })} onSubmit={onSubmit} />
          <div class="controls">
            <button class="button primary">Set up</button>
            <Button onClick={dealStart}>Deal</Button>
            <button
              type="button"
              class="button"
              aria-expanded={hasOptions}
              aria-controls="options"
              onClick={() => setOptions(!hasOptions)}
            >
              Options
            </button>
          </div>
        </div>
        <div id="options" class="options" hidden={!hasOptions}>
          {entry && (
            <Rules
              offered={entry.options}
              options={draft.options}
              onEdit={(options) => edit({ options })}
              onApply={(options) => setUp({ ...draft, options })}
            />
          )}
          <DealFields dealing={dealing} entry={entry} />
          {entry?.group === "Games" && <PasteFields draft={draft} onEdit={edit} />}
        </div>
      </form>
      <div role="status">
        {!isOpening && notes.length > 0 && (
          <p class="notice">
            {notes.slice(0, MAX_SHOWN_NOTES).map((note) => `${sentence(inPageTerms(note))} `)}
            {notes.length > MAX_SHOWN_NOTES && `There are ${notes.length - MAX_SHOWN_NOTES} more notes.`}
          </p>
        )}
      </div>
      {isEdited && (
        <p class="notice edited">
          <span>
            This is not set up yet. What is below belongs to {excerpt(saved.texts.join(" / "), 40) || "no stones"}.
          </span>
          <Button onClick={() => typed.set(undefined)}>Undo the edit</Button>
        </p>
      )}
      {setup && <p class="rules">{setup.presentation.rules}</p>}
      {setup?.written.problem && <JudgeOutput setup={setup} />}
    </section>
  );
}

function JudgeOutput({ setup: { entry, judgeOutput } }: { setup: Setup }) {
  return (
    <p class="judge">
      <b>The judge prints</b> <samp tabIndex={0}>{excerpt(judgeOutput, MAX_SHOWN_OUTPUT)}</samp>{" "}
      <small>{entry.answer && `The problem asks for ${entry.answer}.`}</small>
    </p>
  );
}

function PasteFields({ draft, onEdit }: { draft: Draft; onEdit: (change: Partial<Draft>) => void }) {
  return (
    <fieldset>
      <legend>Reading the next paste</legend>
      <label class="check">
        <input
          type="checkbox"
          checked={draft.countFirst}
          onChange={(event) => onEdit({ countFirst: event.currentTarget.checked })}
        />
        {COUNT_FIRST}
      </label>
      <label class="field">
        Column of a table
        <input
          placeholder="heading or number"
          value={draft.column}
          onInput={(event) => onEdit({ column: event.currentTarget.value })}
        />
      </label>
    </fieldset>
  );
}
