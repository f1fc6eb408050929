// The two ways in which the page waits for the server. Both drop a reply that comes too late.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { address, type Address, go } from "./address";
import { attempt } from "./api";
import { useStore } from "./store";

export type Question<T> = (signal: AbortSignal) => Promise<T>;

export interface Answer<T> {
  /** The answer to the present question, once it has come. */
  value: T | undefined;
  /** That, or else the answer to an earlier one. */
  latest: T | undefined;
  error: unknown;
}

/** Asks whenever `question` changes, so it must be memoised. */
export function useAnswer<T>(question: Question<T> | undefined): Answer<T> {
  const [answered, setAnswered] = useState<{ question: Question<T>; value: T }>();
  const [failed, setFailed] = useState<{ question: Question<T>; attempts: number; error: unknown }>();
  const attempts = useStore(attempt);
  const isAnswered = question !== undefined && answered?.question === question;

  useLayoutEffect(() => {
    if (!question || isAnswered) return;
    const controller = new AbortController();
    const { signal } = controller;
    question(signal).then(
      (value) => signal.aborted || setAnswered({ question, value }),
      (error: unknown) => signal.aborted || setFailed({ question, attempts, error }),
    );
    return () => controller.abort();
  }, [question, isAnswered, attempts]);

  return {
    value: isAnswered ? answered.value : undefined,
    latest: answered?.value,
    error: failed?.question === question && failed?.attempts === attempts ? failed.error : undefined,
  };
}

export interface Action {
  /** Goes where `work` says, unless the visitor has gone elsewhere meanwhile. */
  run: (work: Question<Partial<Address>>) => void;
  cancel: () => void;
  isRunning: boolean;
  error: unknown;
}

export function useAction(): Action {
  const running = useRef<AbortController | undefined>(undefined);
  const [state, setState] = useState<{ isRunning: boolean; error?: unknown }>({ isRunning: false });

  const [cancel] = useState(() => () => {
    running.current?.abort();
    setState({ isRunning: false });
  });
  useEffect(() => address.listen(cancel), [cancel]);
  useEffect(() => attempt.listen(cancel), [cancel]);
  useEffect(() => () => running.current?.abort(), []);

  const run: Action["run"] = (work) => {
    running.current?.abort();
    running.current = new AbortController();
    const { signal } = running.current;
    setState({ isRunning: true });
    work(signal).then(
      (change) => signal.aborted || go(change),
      (error: unknown) => signal.aborted || setState({ isRunning: false, error }),
    );
  };
  return { run, cancel, isRunning: state.isRunning, error: state.error };
}

export function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** A field that the API promises to set. */
export function promised<T>(field: T | undefined): T {
  if (field === undefined) throw new Error("the server's reply is incomplete");
  return field;
}
