import { useState } from "preact/hooks";

/** What the pointer or the focus is on, forgotten when `owner` changes. */
export function usePointed<T>(owner: unknown): [T | undefined, (pointed: T | undefined) => void] {
  const [state, setState] = useState<{ owner: unknown; pointed: T | undefined }>();
  const current = state?.owner === owner ? state?.pointed : undefined;
  return [current, (pointed) => pointed === current || setState({ owner, pointed })];
}
