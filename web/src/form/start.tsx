// The fields for what a game starts from: its row, a game file's inputs, or a problem's input.

import type { Entry } from "../model/catalogue";
import type { Bounds, InputInfo } from "../proto";
import { counted, number } from "../words";

/** A browser takes seconds to lay out a field of 100,000 lines, so a longer text is kept out of it. */
const MAX_EDITABLE_LENGTH = 10_000;
const EXCERPT_LENGTH = 40;

export function startLabel(entry: Entry | undefined): string {
  if (entry?.group === "Public problems") return "Input";
  return entry?.kind === "scripted" ? "Inputs" : entry?.kind === "piles" ? "Piles" : "Stones";
}

const range = ({ least, most }: Partial<Bounds> = {}) =>
  least === most ? number(least) : `${number(least)} to ${number(most)}`;

function limitsOf({ values, lengths, counts }: InputInfo): string {
  if (!lengths) return range(values);
  return `${counts ? `${range(counts)} lines of ` : ""}${range(lengths)} values, each ${range(values)}`;
}

interface Props {
  entry: Entry | undefined;
  texts: string[];
  onEdit: (texts: string[]) => void;
  onSubmit: (event: Event) => void;
}

export function StartFields({ entry, texts, onEdit, onSubmit }: Props) {
  const hasLines = entry?.example.input?.includes("\n") === true;
  const fields = entry?.inputs.length
    ? entry.inputs.map((input) => ({
        label: input.name,
        hint: limitsOf(input),
        hasLines: input.counts !== undefined,
        isNumber: !input.lengths,
      }))
    : [
        {
          label: startLabel(entry),
          hint: entry?.example.problem ? "its first case is played" : "",
          hasLines,
        },
      ];
  return (
    <>
      {fields.map((field, index) => (
        <TextField
          key={index}
          {...field}
          text={texts[index] ?? ""}
          onEdit={(text) => onEdit(fields.map((_, each) => (each === index ? text : (texts[each] ?? ""))))}
          onSubmit={onSubmit}
        />
      ))}
    </>
  );
}

interface FieldProps {
  label: string;
  hint: string;
  /** Whether Enter starts a line. Otherwise it sets the game up, as it always does with Ctrl. */
  hasLines: boolean;
  isNumber?: boolean;
  text: string;
  onEdit: (text: string) => void;
  onSubmit: (event: Event) => void;
}

function TextField({ label, hint, hasLines, isNumber, text, onEdit, onSubmit }: FieldProps) {
  const isLong = text.length > MAX_EDITABLE_LENGTH;
  const onPaste = (event: ClipboardEvent) => {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (pasted.length <= MAX_EDITABLE_LENGTH) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = event.currentTarget as HTMLTextAreaElement;
    onEdit(value.slice(0, selectionStart) + pasted + value.slice(selectionEnd));
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const isSubmit = event.ctrlKey || event.metaKey || isLong || !(hasLines || event.shiftKey);
    if (event.key === "Enter" && isSubmit) onSubmit(event);
  };
  const note = isLong ? `${counted(text.length, "character")}; type or paste to replace them` : hint;
  return (
    <label class={isNumber ? "field row-field one-number" : "field row-field"}>
      <span>
        {label} {note && <small>({note})</small>}
      </span>
      <textarea
        rows={isLong ? 1 : Math.min(3, text.split("\n").length)}
        spellcheck={false}
        placeholder={isLong ? `${text.slice(0, EXCERPT_LENGTH).replace(/\s+/g, " ")}…` : "Type or paste"}
        value={isLong ? "" : text}
        onInput={(event) => onEdit(event.currentTarget.value)}
        onPaste={onPaste}
        onKeyDown={onKeyDown}
      />
    </label>
  );
}
