// Plays the best line out from the Replay stream, a round at a time.

import { useEffect, useRef, useState } from "preact/hooks";
import { address, go } from "../address";
import { api } from "../api";
import { pause } from "../calls";
import type { Round } from "../proto";
import { detailOf, type Study } from "../study";

const ROUND_MILLISECONDS = 1400;
const ROUNDS_PER_CALL = 200;

export interface Watch {
  isOn: boolean;
  /** The round that is being shown. */
  round: Round | undefined;
  error: unknown;
  toggle: () => void;
}

/** A stream that was read at this pace would outlast its deadline, so each call is left after one message. */
async function* bestLine({ setup, moves }: Study, signal: AbortSignal): AsyncGenerator<Round> {
  for (let startRound = moves.length + 1; ; startRound += ROUNDS_PER_CALL) {
    const call = new AbortController();
    const request = { game: setup.game, moves, startRound, roundsPerMessage: ROUNDS_PER_CALL, includeDetails: true };
    let rounds: Round[] = [];
    for await ({ rounds } of api.replay(request, { signal: AbortSignal.any([signal, call.signal]) })) break;
    call.abort();
    yield* rounds;
    if (rounds.length < ROUNDS_PER_CALL) return;
  }
}

export function useWatch(study: Study): Watch {
  const running = useRef<AbortController | undefined>(undefined);
  const [state, setState] = useState<{ isOn: boolean; round?: Round; error?: unknown }>({ isOn: false });
  useEffect(() => () => running.current?.abort(), []);

  const stop = (error?: unknown) => {
    running.current?.abort();
    setState({ isOn: false, error });
  };

  const watch = async (signal: AbortSignal) => {
    let [moves, isOwnStep] = [study.written, false];
    const stopListening = address.listen(() => isOwnStep || stop());
    signal.addEventListener("abort", stopListening);
    for await (const round of bestLine(study, signal)) {
      setState({ isOn: true, round });
      await pause(ROUND_MILLISECONDS);
      signal.throwIfAborted();
      // Back undoes the whole line.
      const how = moves === study.written ? "pushState" : "replaceState";
      [moves, isOwnStep] = [[...moves, detailOf(round).notation], true];
      go({ moves }, how);
      isOwnStep = false;
    }
  };

  const toggle = () => {
    if (state.isOn) return stop();
    running.current = new AbortController();
    const { signal } = running.current;
    setState({ isOn: true });
    watch(signal).then(
      () => signal.aborted || stop(),
      (error: unknown) => signal.aborted || stop(error),
    );
  };
  return { isOn: state.isOn, round: state.round, error: state.error, toggle };
}
