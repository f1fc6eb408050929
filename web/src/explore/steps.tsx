// Stepping back and forth through the moves that were tried.

import { useEffect, useRef } from "preact/hooks";
import { Button } from "../parts/button";
import { Verdict } from "../proto";
import type { Setup } from "../setup";
import { detailOf, type Study } from "../study";
import type { Watch } from "./watch";

const MAX_SHOWN = 24;

interface Props {
  study: Study;
  watch: Watch;
  onGo: (moves: string[]) => void;
}

/** The moves played, followed by any that were taken back and can be made again. */
function useLine({ setup, written }: Study): string[] {
  const kept = useRef<{ setup: Setup; line: string[] }>({ setup, line: written });
  if (kept.current.setup !== setup || written.some((move, index) => move !== kept.current.line[index])) {
    kept.current = { setup, line: written };
  }
  return kept.current.line;
}

function useArrowKeys(back: () => void, forward: () => void): void {
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const isForOthers = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
      if (isForOthers || (event.target as Element).closest("input, select, textarea, dialog")) return;
      if (event.key === "ArrowLeft") back();
      if (event.key === "ArrowRight") forward();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}

export function Steps({ study, watch, onGo }: Props) {
  const { written, explanation, position, review } = study;
  const line = useLine(study);
  const next = line[written.length] ?? (explanation.moves[0] && detailOf(explanation.moves[0]).notation);
  const back = () => onGo(written.slice(0, -1));
  const forward = () => next !== undefined && onGo([...written, next]);
  useArrowKeys(back, forward);

  const first = Math.max(0, written.length - MAX_SHOWN / 2);
  return (
    <div class="controls centred">
      <Button icon="start" label="To the start" unavailable={written.length === 0} onClick={() => onGo([])} />
      <Button icon="back" label="One move back" unavailable={written.length === 0} onClick={back} />
      <Button icon="forward" label="One move on" unavailable={next === undefined} onClick={forward} />
      <Button
        primary
        icon={watch.isOn ? "stop" : "play"}
        unavailable={position.over && !watch.isOn}
        onClick={watch.toggle}
      >
        {watch.isOn ? "Pause" : "Watch best play"}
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
                  onClick={() => onGo(line.slice(0, number))}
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
