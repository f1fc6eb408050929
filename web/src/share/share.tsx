// Share: the link, the figure and the calls.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { link } from "../model/address";
import { Button } from "../parts/button";
import type { Study } from "../model/study";
import { commands } from "./commands";
import { saveFigure } from "./figure";

/** The rest of a longer text is copied, but not shown. */
const MAX_SHOWN_LENGTH = 2000;

/** `study` is unset while the form or the address names a game that is not shown. */
export function Share({ study }: { study: Study | undefined }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button unavailable={!study} onClick={() => setOpen(true)}>
        Share
      </Button>
      {isOpen && study && <Dialog study={study} onClose={() => setOpen(false)} />}
    </>
  );
}

function Dialog({ study, onClose }: { study: Study; onClose: () => void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const address = link();
  return (
    <dialog ref={dialog} class="card share" aria-labelledby="share" onClose={onClose}>
      <h2 id="share">Share this position</h2>
      {address ? <Copyable name="Link" text={address} /> : <p class="notice">This row is too long for a link.</p>}
      {commands(study).map(([name, text]) => (
        <Copyable key={name} name={name} text={text} />
      ))}
      <div class="controls apart">
        <Button primary onClick={() => saveFigure(study)}>
          Save the figure
        </Button>
        <Button onClick={() => dialog.current?.close()}>Close</Button>
      </div>
    </dialog>
  );
}

function Copyable({ name, text }: { name: string; text: string }) {
  const box = useRef<HTMLTextAreaElement>(null);
  const [state, setState] = useState<"" | "copied" | "selected">("");
  useLayoutEffect(() => {
    if (state === "selected") box.current?.select();
  }, [state]);

  // A page that is neither local nor encrypted has no clipboard.
  const copy = () =>
    void Promise.resolve()
      .then(() => navigator.clipboard.writeText(text))
      .then(
        () => setState("copied"),
        () => setState("selected"),
      );
  const isCut = text.length > MAX_SHOWN_LENGTH && state !== "selected";
  return (
    <div class="copyable">
      <label class="field">
        {name}
        <textarea ref={box} readOnly rows={2} value={isCut ? `${text.slice(0, MAX_SHOWN_LENGTH)}…` : text} />
      </label>
      <Button label={`Copy: ${name}`} onClick={copy}>
        Copy
      </Button>
      <small role="status">
        {{ "": "", copied: "Copied.", selected: "Selected. Copy it with your browser." }[state]}
      </small>
    </div>
  );
}
