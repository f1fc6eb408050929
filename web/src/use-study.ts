// From the address to a setup, and from that to a study. Each is asked for only when its own part changes.

import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { address, go, setupKey } from "./address";
import { retry } from "./api";
import { useAnswer } from "./calls";
import type { ListGamesResponse } from "./proto";
import { fillIn, readSetup } from "./setup";
import { useStore } from "./store";
import { makeStudy } from "./study";

function useSetup(catalogue: ListGamesResponse | undefined) {
  const here = useStore(address);
  const isWhole = here.game !== "" && here.row !== undefined;
  const filled = useAnswer(
    useMemo(() => (catalogue && !isWhole ? fillIn.bind(null, catalogue, here) : undefined), [catalogue, isWhole, here]),
  );
  useLayoutEffect(() => filled.value && go(filled.value, "replaceState"), [filled.value]);

  const key = setupKey(here);
  const question = useMemo(
    () => (catalogue && isWhole ? readSetup.bind(null, catalogue, here) : undefined),
    // eslint-disable-next-line hooks/exhaustive-deps -- `key` stands for the parts of the address that are read
    [catalogue, isWhole, key],
  );
  const setup = useAnswer(question);
  return { setup: setup.value, error: filled.error ?? setup.error };
}

export function useStudy(catalogue: ListGamesResponse | undefined) {
  const { setup, error: setupError } = useSetup(catalogue);
  const moves = useStore(address).moves.join(" ");
  const study = useAnswer(
    useMemo(() => setup && makeStudy.bind(null, setup, moves ? moves.split(" ") : []), [setup, moves]),
  );
  const error = setupError ?? study.error;
  // Doing the same again after a failure is a way to try again.
  useEffect(() => (error === undefined ? undefined : address.listen(retry)), [error]);

  // The last position stays in view while the next is on its way, or the server is away.
  const shown = error === undefined || study.latest?.setup === setup ? study.latest : undefined;
  return { setup, shown, isCurrent: study.value !== undefined, error };
}
