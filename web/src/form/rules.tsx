// A control for each option that the server lists for a game.

import type { Option } from "../address";
import { optionLabel } from "../parts/failure";
import type { GameInfo, OptionInfo } from "../proto";
import { hyphenated } from "../setup";
import { sentence } from "../words";
import type { Draft } from "./draft";

interface Props {
  info: GameInfo;
  options: Option[];
  onEdit: (change: Partial<Draft>) => void;
  onApply: (change: Partial<Draft>) => void;
}

export function Rules({ info, options, onEdit, onApply }: Props) {
  if (info.options.length === 0) return null;
  const isSwitch = (option: OptionInfo) => Number(option.placeholder === "");
  return (
    <fieldset class="wide">
      <legend>Rules</legend>
      {info.options
        .toSorted((one, other) => isSwitch(one) - isSwitch(other))
        .map((option) => {
          const name = hyphenated(option.name);
          const others = options.filter((given) => hyphenated(given.name) !== name);
          // Other rules are no longer the public problem's.
          const change = (value: string) => ({ problem: "", options: value ? [...others, { name, value }] : others });
          const value = options.findLast((given) => !others.includes(given))?.value ?? "";
          return (
            <Rule
              key={name}
              option={option}
              value={value}
              onEdit={(typed) => onEdit(change(typed))}
              onApply={(typed) => onApply(change(typed.trim()))}
            />
          );
        })}
    </fieldset>
  );
}

interface RuleProps {
  option: OptionInfo;
  /** Empty for the default. */
  value: string;
  onEdit: (value: string) => void;
  onApply: (value: string) => void;
}

function Rule({ option, value, onEdit, onApply }: RuleProps) {
  const [label, hint] = [optionLabel(option.name), `hint-${option.name}`];
  const [usual] = option.choices;
  return (
    <div>
      {option.placeholder === "" ? (
        <label class="check">
          <input
            type="checkbox"
            aria-describedby={hint}
            checked={value === "true"}
            onChange={(event) => onApply(event.currentTarget.checked ? "true" : "")}
          />
          {label}
        </label>
      ) : (
        <label class="field">
          {label}
          {usual === undefined ? (
            <input
              aria-describedby={hint}
              value={value}
              onInput={(event) => onEdit(event.currentTarget.value)}
              onChange={(event) => onApply(event.currentTarget.value)}
            />
          ) : (
            <select
              aria-describedby={hint}
              value={value || usual}
              onChange={(event) => onApply(event.currentTarget.value)}
            >
              {option.choices.map((choice) => (
                <option key={choice}>{choice}</option>
              ))}
            </select>
          )}
        </label>
      )}
      <p id={hint} class="hint">
        {sentence(option.help)}
      </p>
    </div>
  );
}
