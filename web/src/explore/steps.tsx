// Stepping back and forth through the moves that were tried.

import { useLayoutEffect } from "preact/hooks";
import { promised } from "../calls";
import { goTo } from "../model/moving";
import type { Setup } from "../model/setup";
import { actNext, isWaiting, state } from "../model/state";
import { detailOf, type Study } from "../model/study";
import { Button } from "../parts/button";
import { Verdict } from "../proto";
import type { Watch } from "./watch";

const MAX_SHOWN = 24;

const lines = new WeakMap<Setup, string[]>();

/** The moves played, followed by any that were taken back and can be made again. */
function lineOf({ setup, written }: Study): string[] {
  const kept = lines.get(setup) ?? [];
  const line = written.every((move, index) => move === kept[index]) ? kept : written;
  lines.set(setup, line);
  return line;
}

function afterStep(study: Study, direction: "back" | "on"): string[] {
  const { written, explanation } = study;
  const line = lineOf(study);
  if (direction === "back") return written.slice(0, -1);
  const next = line[written.length] ?? (explanation.moves[0] && detailOf(explanation.moves[0]).notation);
  return next === undefined ? written : [...written, next];
}

/** Each step starts where the last one ends, so that none of several quick presses is lost. */
function step(direction: "back" | "on"): void {
  const name = `go one move ${direction}`;
  actNext({ name, source: "view", change: ({ study }) => ({ moves: afterStep(promised(study), direction) }) });
}

function onKey(event: KeyboardEvent): void {
  const isForOthers = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  if (isForOthers || (event.target as Element).closest("input, select, textarea, dialog")) return;
  // A held key must not run ahead of the server.
  if (document.querySelector(".view[inert]") || (event.repeat && isWaiting(state.value))) return;
  if (event.key === "ArrowLeft") step("back");
  if (event.key === "ArrowRight") step("on");
}

export function Steps({ study, watch }: { study: Study; watch: Watch }) {
  const { written, position, review } = study;
  const line = lineOf(study);
  useLayoutEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);

  const first = Math.max(0, written.length - MAX_SHOWN / 2);
  return (
    <div class="controls centred">
      <Button icon="start" label="To the start" unavailable={written.length === 0} onClick={() => goTo([])} />
      <Button icon="back" label="One move back" unavailable={written.length === 0} onClick={() => step("back")} />
      <Button icon="forward" label="One move on" unavailable={position.over} onClick={() => step("on")} />
      <Button primary icon={watch.round ? "stop" : "play"} unavailable={position.over} onClick={watch.toggle}>
        {watch.round ? "Pause" : "Watch best play"}
      </Button>
      {line.length > 0 && (
        <ol class="trail" aria-label="Moves played">
          {line.slice(first, first + MAX_SHOWN).map((move, offset) => {
            const number = first + offset + 1;
            const verdict = review?.rounds[number - 1]?.verdict ?? Verdict.OPTIMAL;
            return (
              <li key={number}>
                <button
                  type="button"
                  class={number > written.length ? "undone" : ""}
                  aria-current={number === written.length ? "step" : undefined}
                  onClick={() => goTo(line.slice(0, number))}
                >
                  <small>{number}.</small> {move}
                  {verdict !== Verdict.OPTIMAL && <small> mistake</small>}
                </button>
              </li>
            );
          })}
        </ol>
      )}
    </div>
  );
}
