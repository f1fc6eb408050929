// Plays the best line out, a round at a time.

import { useEffect, useState } from "preact/hooks";
import { play } from "../model/moving";
import { dropRefusedMove, state } from "../model/state";
import type { Study } from "../model/study";
import type { Round } from "../proto";
import { useStore } from "../store";

const ROUND_MILLISECONDS = 1400;

export interface Watch {
  /** The round that is being shown. Unset while nothing is watched. */
  round: Round | undefined;
  toggle: () => void;
}

export function useWatch(study: Study): Watch {
  /** The last position from which the watch moved on, or else the one at which it began. */
  const [from, setFrom] = useState<{ study: Study; hasMoved: boolean }>();
  const isIdle = useStore(state).action === undefined;
  // Any other way to another position ends the watch.
  const isOwnStep = from?.hasMoved === true && study.written.length === from.study.written.length + 1;
  const isOn = from?.study === study || (from?.study.setup === study.setup && isOwnStep);
  const round = isOn ? study.explanation.line[0] : undefined;

  useEffect(() => {
    if (!round) return setFrom(undefined);
    if (!isIdle) return;
    const timer = setTimeout(() => {
      if (state.value.study !== study || state.value.action) return;
      setFrom({ study, hasMoved: true });
      // Back undoes the whole line.
      play(study, round, isOwnStep ? "replaceState" : "pushState");
    }, ROUND_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [study, round, isIdle, isOwnStep]);

  const toggle = () => {
    dropRefusedMove();
    setFrom(round ? undefined : { study, hasMoved: false });
  };
  return { round, toggle };
}
