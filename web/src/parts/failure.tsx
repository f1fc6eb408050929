// What went wrong, in plain words, with the way on.

import { Code, ConnectError } from "@connectrpc/connect";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Option } from "../address";
import { hasToken, retry, setToken } from "../api";
import { capitalised, sentence } from "../words";
import { Button } from "./button";

/** An option's name as the form shows it. */
export const optionLabel = (name: string): string => capitalised(name.replace(/[-_]/g, " "));

/** A message of the server's, with the page's names for the API's fields. */
export function reworded(message: string, options: Option[] = []): string {
  const [, field = "", index, rest = message] = /^([a-z_.]+)(?:\[(\d+)\])?: (.*)$/s.exec(message) ?? [];
  const text = rest.replaceAll("count_first", "“The first number is a count”");
  if (field === "moves" && index) return sentence(`move ${Number(index) + 1}: ${text}`);
  const option = field === "options" ? options[Number(index)] : undefined;
  return sentence(option ? `${optionLabel(option.name)}: ${text}` : text);
}

interface Props {
  error: unknown;
  /** Those of the request that failed. */
  options?: Option[];
  /** Whether to offer to ask again, where that can help. */
  canRetry?: boolean;
  /** Other ways on, if the request itself is at fault. */
  children?: ComponentChildren;
}

export function Failure({ error, options, canRetry, children }: Props) {
  if (error === undefined) return null;
  const { code, rawMessage, details } = ConnectError.from(error);
  if (code === Code.Unauthenticated) return <TokenForm />;
  // Every error of the service has details. A browser's or a proxy's has none.
  const isRefusal = details.length > 0;
  const isOwnFault = isRefusal && (code === Code.InvalidArgument || code === Code.ResourceExhausted);
  return (
    <div class="notice failure">
      <p role="alert">{isRefusal ? reworded(rawMessage, options) : whyNoAnswer(code)}</p>
      {isOwnFault ? children : canRetry && <Button onClick={retry}>Try again</Button>}
    </div>
  );
}

function whyNoAnswer(code: Code): string {
  return code === Code.PermissionDenied
    ? `The server takes no calls from this address. Start it with --cors-origin ${location.origin} to allow them.`
    : "The server is not answering. Check that stonewise is still running, then try again.";
}

function TokenForm() {
  const [typed, setTyped] = useState("");
  const submit = (event: Event) => {
    event.preventDefault();
    setToken(typed.trim());
  };
  return (
    <form class="notice" onSubmit={submit}>
      <p role="alert">
        {hasToken() ? "The server did not accept that token." : "This server needs a token."} It is kept in this tab
        only, and never in the address.
      </p>
      <input
        type="password"
        aria-label="Token"
        autocomplete="off"
        required
        pattern="\s*[!-~]+\s*"
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <button class="button primary">Use this token</button>
    </form>
  );
}
