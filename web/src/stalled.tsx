// The action that failed. It stays in view, and the result takes no presses, until the visitor decides.

import { useLayoutEffect, useRef } from "preact/hooks";
import { promised } from "./calls";
import { startLabel } from "./form/start";
import { findEntry } from "./model/catalogue";
import { typed } from "./model/draft";
import { giveUp, openLink, type State } from "./model/state";
import { Button } from "./parts/button";
import { Failure } from "./parts/failure";

export function Stalled({ now: { catalogue, address, study, action, error, opening } }: { now: State }) {
  const { name, source } = promised(action);
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // The control that had the focus is now inert, unless it is part of the form.
    if (source === "view") frame.current?.querySelector<HTMLElement>("input, button")?.focus({ preventScroll: true });
  }, [source]);

  const written = (source === "form" ? typed.value : undefined) ?? address;
  const fields = { options: written.options, start: startLabel(catalogue && findEntry(catalogue, written)) };
  // A problem's input has then been read and judged, and only its game is beyond the server.
  const isJudged = source !== "view" && opening?.judgeOutput && (source === "form" || address.moves.length === 0);
  return (
    <div class="stalled" ref={frame}>
      <Failure error={error} what={isJudged ? "work out best play" : name} fields={fields}>
        {study && <Button onClick={giveUp}>{source === "form" ? "Back to the last game" : "Cancel"}</Button>}
        {source === "link" && opening && address.moves.length > 0 && (
          <Button onClick={() => openLink({ moves: [] })}>Go to the start</Button>
        )}
      </Failure>
    </div>
  );
}
