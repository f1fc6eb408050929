// The page: its header, the form, and one view of the position that the address names.

import { useEffect, useRef } from "preact/hooks";
import { address, go, type View, VIEWS } from "./address";
import { api } from "./api";
import { useAnswer } from "./calls";
import { Explore } from "./explore/explore";
import { SetupForm } from "./form/form";
import { Button } from "./parts/button";
import { Failure } from "./parts/failure";
import { Play } from "./play/play";
import { Share } from "./share/share";
import { useStore } from "./store";
import type { Study } from "./study";
import { Table } from "./table/table";
import { useStudy } from "./use-study";
import { capitalised } from "./words";

const COMPONENTS = { explore: Explore, table: Table, play: Play };

const listGames = (signal: AbortSignal) => api.listGames({}, { signal });

/** A control that was in use may vanish with its position. The keyboard then carries on from the result. */
function useRescuedFocus(study: Study | undefined): void {
  const last = useRef(study);
  useEffect(() => {
    const isLost = last.current !== undefined && document.activeElement === document.body;
    if (isLost) document.querySelector<HTMLElement>(".headline")?.focus({ preventScroll: true });
    last.current = study;
  }, [study]);
}

export function App() {
  const here = useStore(address);
  const catalogue = useAnswer(listGames);
  const { setup, shown, isCurrent, error: studyError } = useStudy(catalogue.value);
  const error = catalogue.error ?? studyError;
  const isWaiting = !isCurrent && error === undefined;
  const Shown = COMPONENTS[here.view];
  useRescuedFocus(shown);
  useEffect(() => {
    document.title = setup ? `${setup.presentation.title} · stonewise` : "stonewise";
  }, [setup]);

  return (
    <>
      <header class="top">
        <h1>
          <img src="icon.svg" alt="" width={28} height={28} /> stonewise
        </h1>
        <Views current={here.view} />
        {shown && <Share study={shown} />}
      </header>
      <main aria-busy={isWaiting}>
        {catalogue.value && <SetupForm catalogue={catalogue.value} setup={setup} />}
        <Failure error={error} options={here.options} canRetry>
          {setup && here.moves.length > 0 && <Button onClick={() => go({ moves: [] })}>Go to the start</Button>}
        </Failure>
        {shown && (
          <div class="view" inert={shown.setup !== setup}>
            <Shown study={shown} isCurrent={isCurrent} />
          </div>
        )}
      </main>
      <footer>
        stonewise {catalogue.value?.version} · <a href="licenses.txt">Licences</a>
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
          onClick={() => go({ view })}
        >
          {capitalised(view)}
        </button>
      ))}
    </nav>
  );
}
