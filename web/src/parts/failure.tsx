// What went wrong, in plain words, with the way on.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { hasToken, retry, setToken } from "../api";
import { complaintOf, type Fields } from "../complaints";
import { Button } from "./button";

interface Props {
  error: unknown;
  /** Completes "Could not …". */
  what: string;
  fields?: Fields;
  /** Other ways on. */
  children?: ComponentChildren;
}

export function Failure({ error, what, fields, children }: Props) {
  if (error === undefined) return null;
  const { text, remedy } = complaintOf(error, fields);
  if (remedy === "token") return <TokenForm />;
  return (
    <div class="notice failure">
      <p role="alert">
        <b>Could not {what}.</b> {text}
      </p>
      {remedy === "retry" && (
        <Button primary onClick={retry}>
          Try again
        </Button>
      )}
      {children}
    </div>
  );
}

function TokenForm() {
  const [typed, setTyped] = useState("");
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.focus(), []);
  const submit = (event: Event) => {
    event.preventDefault();
    setToken(typed.trim());
  };
  return (
    <form class="notice token" onSubmit={submit}>
      <p role="alert">
        {hasToken() ? "The server did not accept that token." : "This server needs a token."} It is kept in this tab
        only, and never in the address.
      </p>
      <label class="field">
        Token
        <input
          ref={field}
          type="password"
          autocomplete="off"
          required
          pattern="\s*[!-~]+\s*"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <button class="button primary">Use this token</button>
    </form>
  );
}
