// The games, game files and problems in one list, which typing narrows.

import { useLayoutEffect, useState } from "preact/hooks";
import { type Entry, GROUPS } from "../model/catalogue";

interface Props {
  entries: Entry[];
  chosen: Entry | undefined;
  /** What the address names, for when that is no entry. */
  unknown: string;
  onChoose: (entry: Entry) => void;
}

const wordsOf = (text: string): string[] =>
  text
    .toLowerCase()
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean);

/** The entries that hold every word typed. Within a group, those that hold more of them as whole words come first. */
function matching(entries: Entry[], query: string): Entry[] {
  const wanted = wordsOf(query);
  const found = entries.flatMap((entry) => {
    const words = wordsOf(`${entry.title} ${entry.name}`);
    const whole = wanted.filter((word) => words.includes(word)).length;
    return wanted.every((word) => words.join("").includes(word)) ? { entry, whole } : [];
  });
  found.sort((one, other) => other.whole - one.whole);
  return GROUPS.flatMap((group) => found.flatMap(({ entry }) => (entry.group === group ? entry : [])));
}

export function Picker({ entries: all, chosen, unknown, onChoose }: Props) {
  // A problem's own game file is reached through the problem.
  const isProblem = (name: string) => all.some(({ example }) => example.problem === name);
  const entries = all.filter(({ group, name }) => group !== "Game files" || !isProblem(name));
  /** Unset while the list is closed. */
  const [search, setSearch] = useState<{ query?: string; active: number }>();
  const found = matching(entries, search?.query ?? "");
  const activeId = search && found[search.active] ? `choice-${search.active}` : undefined;
  useLayoutEffect(() => document.getElementById(activeId ?? "")?.scrollIntoView({ block: "nearest" }), [activeId]);

  const open = (field: HTMLInputElement) => {
    field.select();
    setSearch({ active: Math.max(0, chosen ? found.indexOf(chosen) : 0) });
  };
  const choose = (entry: Entry | undefined) => {
    if (!entry) return;
    setSearch(undefined);
    onChoose(entry);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const step = { ArrowDown: 1, ArrowUp: found.length - 1 }[event.key];
    if (event.key === "Escape") setSearch(undefined);
    if (step === undefined && event.key !== "Enter") return;
    event.preventDefault();
    if (!search) open(event.currentTarget as HTMLInputElement);
    else if (step === undefined) choose(found[search.active]);
    else setSearch({ ...search, active: (search.active + step) % found.length || 0 });
  };

  const shown = chosen ? (chosen.example.problem ? `${chosen.title} (${chosen.name})` : chosen.title) : unknown;
  return (
    <div class="game-field">
      <label class="field">
        Game
        <input
          role="combobox"
          aria-expanded={search !== undefined}
          aria-controls="choices-list"
          aria-autocomplete="list"
          aria-activedescendant={activeId}
          autocomplete="off"
          spellcheck={false}
          placeholder="Type a name or a number"
          value={search?.query ?? shown}
          onClick={(event) => search || open(event.currentTarget)}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => setSearch({ query: event.currentTarget.value, active: 0 })}
          onKeyDown={onKeyDown}
          onBlur={() => setSearch(undefined)}
        />
      </label>
      {/* A press on the list must not take the focus, which would close it. */}
      <div class="picker" hidden={!search} onMouseDown={(event) => event.preventDefault()}>
        <div id="choices-list" role="listbox" aria-label="Games and problems" tabIndex={-1} hidden={found.length === 0}>
          {GROUPS.filter((group) => search && found.some((entry) => entry.group === group)).map((group) => (
            <div key={group} role="group" aria-label={group}>
              <small aria-hidden="true">{group}</small>
              {found.map(
                (entry, index) =>
                  entry.group === group && (
                    <div
                      key={entry.name}
                      id={`choice-${index}`}
                      role="option"
                      aria-selected={index === search?.active}
                      onClick={() => choose(entry)}
                    >
                      {entry.title} <small>{entry.name}</small>
                    </div>
                  ),
              )}
            </div>
          ))}
        </div>
        {found.length === 0 && <p role="status">No game or problem has those words.</p>}
      </div>
    </div>
  );
}
