// A control for each option that the server lists for a game.

import { optionLabel } from "../complaints";
import { hyphenated, type Option } from "../model/address";
import type { OptionInfo } from "../proto";
import { sentence } from "../words";

interface Props {
  offered: OptionInfo[];
  options: Option[];
  onEdit: (options: Option[]) => void;
  onApply: (options: Option[]) => void;
}

export function Rules({ offered, options, onEdit, onApply }: Props) {
  if (offered.length === 0) return null;
  const isSwitch = (option: OptionInfo) => Number(option.placeholder === "");
  return (
    <fieldset class="wide">
      <legend>Rules</legend>
      {offered
        .toSorted((one, other) => isSwitch(one) - isSwitch(other))
        .map((option) => {
          const name = hyphenated(option.name);
          const others = options.filter((given) => hyphenated(given.name) !== name);
          const change = (value: string) => (value ? [...others, { name, value }] : others);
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
