// How a view asks the server for more than its study holds. A reply that comes too late is dropped.

import { useLayoutEffect, useState } from "preact/hooks";
import { attempt } from "./api";
import { useStore } from "./store";

export type Question<T> = (signal: AbortSignal) => Promise<T>;

export interface Answer<T> {
  /** The answer to the present question, once it has come. */
  value: T | undefined;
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
    error: failed?.question === question && failed?.attempts === attempts ? failed.error : undefined,
  };
}

/** A field that the API promises to set. */
export function promised<T>(field: T | undefined): T {
  if (field === undefined) throw new Error("the server's reply is incomplete");
  return field;
}
