// The page: its header, the form, and one view of the position that the address names.

import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Explore } from "./explore/explore";
import { SetupForm } from "./form/form";
import { type View, VIEWS } from "./model/address";
import { adjust, giveUp, isWaiting, state } from "./model/state";
import type { Study } from "./model/study";
import { Button } from "./parts/button";
import { Play } from "./play/play";
import { Share } from "./share/share";
import { Stalled } from "./stalled";
import { useStore } from "./store";
import { Table } from "./table/table";
import { capitalised } from "./words";

const COMPONENTS = { explore: Explore, table: Table, play: Play };

/**
 * A control that was in use may vanish with its position, and may have been far below the board. The keyboard and
 * the eye then carry on from the result.
 */
function useResultInView(study: Study | undefined): void {
  const last = useRef(study);
  useLayoutEffect(() => {
    const headline = document.querySelector<HTMLElement>(".headline");
    if (last.current && headline) {
      if (document.activeElement === document.body) headline.focus({ preventScroll: true });
      if (headline.getBoundingClientRect().top < 0) headline.closest(".card")?.scrollIntoView();
    }
    last.current = study ?? last.current;
  }, [study]);
}

/** The second click of a double click would land on a move of the next position. */
function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail > 1 && (event.target as Element).closest(".move, .board")) event.stopPropagation();
}

export function App() {
  const now = useStore(state);
  const { catalogue, address, action, error } = now;
  const isOpening = action?.source === "form" || action?.source === "link";
  const isStalled = error !== undefined && action?.source !== "typed move";
  const study = isOpening && isStalled ? undefined : now.study;
  const Shown = COMPONENTS[address.view];
  useResultInView(study);
  useEffect(() => {
    document.title = study ? `${study.setup.entry.title} · stonewise` : "stonewise";
  }, [study]);

  return (
    <>
      <header class="top">
        <h1>
          <img src="icon.svg" alt="" width={28} height={28} /> <span>stonewise</span>
        </h1>
        <Views current={address.view} />
        <Share study={isOpening ? undefined : study} />
      </header>
      <main aria-busy={isWaiting(now)} class={`in-${address.view}`}>
        {catalogue && <SetupForm now={now} catalogue={catalogue} />}
        {isStalled && <Stalled now={now} />}
        {study && (
          <div class="view" inert={isOpening || isStalled} onClickCapture={ignoreSecondClick}>
            <Shown study={study} />
          </div>
        )}
        {isWaiting(now) && (
          <div class="busy">
            Working it out… {study && action?.source !== "link" && <Button onClick={giveUp}>Cancel</Button>}
          </div>
        )}
      </main>
      <footer>
        stonewise {catalogue?.listed.version} · <a href="licenses.txt">Licences</a>
      </footer>
    </>
  );
}

function Views({ current }: { current: View }) {
  return (
    <nav class="views" aria-label="Views">
      {VIEWS.map((view) => (
        <button
          key={view}
          type="button"
          aria-current={view === current ? "page" : undefined}
          onClick={() => adjust({ view }, "pushState")}
        >
          {capitalised(view)}
        </button>
      ))}
    </nav>
  );
}
