// Errors and notes in the page's own terms: its fields' labels, and no word of the API's bytes or filters.

import { Code, ConnectError } from "@connectrpc/connect";
import type { Option } from "./model/address";
import { Refusal } from "./model/catalogue";
import { FieldError } from "./model/reading";
import { ErrorReason } from "./proto";
import { reasonOf } from "./reason";
import { capitalised, sentence } from "./words";

/** What the form held when a call failed. */
export interface Fields {
  options: Option[];
  /** The label of the field for the row or the input. */
  start: string;
}

export interface Complaint {
  text: string;
  /** The way on: to ask again, to give a token, or to ask for something else. */
  remedy: "retry" | "token" | "change";
}

export const COUNT_FIRST = "The first number is a count";
export const DEAL_LABELS = { length: "How many", minValue: "Smallest value", maxValue: "Largest value" };

export const optionLabel = (name: string): string => capitalised(name.replace(/[-_]/g, " "));

const TOO_MUCH = "there is more here than the server sends or takes in one go; use fewer or smaller values";
const OWN_WORDS: Partial<Record<ErrorReason, string>> = {
  [ErrorReason.REQUEST_TOO_LARGE]: TOO_MUCH,
  [ErrorReason.REPLY_TOO_LARGE]: TOO_MUCH,
  [ErrorReason.WORK_LIMIT]: "this takes more work than the server allows for one answer; use fewer or smaller values",
  [ErrorReason.MEMORY_LIMIT]: "this takes more memory than the server allows for one answer; use fewer values",
  [ErrorReason.UNKNOWN_GAME]: "the server has no game of this name; choose one from the list",
  [ErrorReason.FILTER_UNMET]: "no start of this size suits the game; change the size under Options",
};

/** The label for a path such as `game.piles.rules.max_take` or `options[2]`. */
function labelOf(path: string, fields: Fields | undefined): string | undefined {
  const [, name = "", index] = /(\w+)(?:\[(\d+)\])?$/.exec(path) ?? [];
  if (path.startsWith("moves[")) return `Move ${Number(/\d+/.exec(path)?.[0]) + 1}`;
  if (name === "options") return optionLabel(fields?.options[Number(index)]?.name ?? name);
  if (["row", "rows", "values", "game"].includes(name)) return fields?.start;
  if (path.includes("rules.") || ["max_take", "misere"].includes(name)) return optionLabel(name);
  const labels: Record<string, string> = {
    name: "Game",
    problem: "Game",
    length: DEAL_LABELS.length,
    min_value: DEAL_LABELS.minValue,
    max_value: DEAL_LABELS.maxValue,
  };
  return labels[name];
}

export const inPageTerms = (text: string): string =>
  text
    .replace(/turn (on|off) count_first/g, "under Options turn $1 count_first")
    .replaceAll("count_first", `“${COUNT_FIRST}”`);

export function complaintOf(error: unknown, fields?: Fields): Complaint {
  if (error instanceof Refusal) return { text: error.message, remedy: "change" };
  if (error instanceof FieldError) return complaintOf(error.cause, { options: [], start: error.label });
  const { code, rawMessage } = ConnectError.from(error);
  if (code === Code.Unauthenticated) return { text: "", remedy: "token" };
  const reason = reasonOf(error);
  if (reason === undefined) return withoutService(code, rawMessage);

  const [, path = "", message = rawMessage] = /^([a-z][a-z_.[\]\d]*): (.*)$/s.exec(rawMessage) ?? [];
  const isScript = reason === ErrorReason.SCRIPT_FAILED;
  const text = isScript ? `the game file has a fault: ${rawMessage}` : (OWN_WORDS[reason] ?? inPageTerms(message));
  const label = labelOf(path, fields);
  const isLasting = isScript || code === Code.InvalidArgument || code === Code.ResourceExhausted;
  return { text: label ? `${label}: ${sentence(text)}` : sentence(text), remedy: isLasting ? "change" : "retry" };
}

/** The call never reached the service, or its answer never came back. */
function withoutService(code: Code, message: string): Complaint {
  if (message === "HTTP 413") {
    return { text: "A proxy in front of the server refuses anything this large. Use fewer values.", remedy: "change" };
  }
  const text =
    code === Code.PermissionDenied
      ? `The server takes no calls from this address. Start it with --cors-origin ${location.origin} to allow them.`
      : message.startsWith("HTTP ")
        ? `A proxy answered in the server’s place, with ${message}. Check that it can reach stonewise.`
        : "The server is not answering. Check that stonewise is still running.";
  return { text, remedy: "retry" };
}
