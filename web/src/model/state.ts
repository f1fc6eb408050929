// The one model behind the address, the form and the result.
//
// Whatever needs the server is an action. The address and the study change together, and only once the action has
// succeeded. An action that fails changes neither, and is kept until it is tried again, given up or replaced.

import { api, attempt } from "../api";
import { promised } from "../calls";
import { Store } from "../store";
import { type Address, type HistoryStep, isSameGame, readAddress, writeAddress } from "./address";
import { type Catalogue, catalogueOf, named } from "./catalogue";
import { type Draft, typed } from "./draft";
import { readSetup, type Setup } from "./setup";
import { makeStudy, type Study } from "./study";

/** With what the server remarked on as it read the form. */
export type Change = Partial<Address> & { notes?: string[] };

export interface Action {
  /** Completes "Could not …". */
  name: string;
  /** A link or the form names another game than the study's, so the study is hidden if the action fails. */
  source: "link" | "form" | "view" | "typed move";
  step?: HistoryStep;
  change: (from: State, signal: AbortSignal) => Change | Promise<Change>;
}

export interface State {
  catalogue?: Catalogue;
  address: Address;
  /** Of the address. While a link is being opened, it is still that of the last one. */
  study?: Study;
  notes: string[];
  /** The action that is under way or, if there is an error, has failed. */
  action?: Action;
  error?: unknown;
  /** The game that the action has read so far. A judge's answer can be known where best play is beyond reach. */
  opening?: Setup;
}

export const state = new Store<State>({ address: readAddress(), notes: [] });

let running: AbortController | undefined;
/** Steps that were asked for before the action under way had finished. */
let queue: Action[] = [];

const update = (change: Partial<State>) => state.set({ ...state.value, ...change });
const IDLE = { action: undefined, error: undefined, opening: undefined };

async function perform(action: Action, draft: Draft | undefined, signal: AbortSignal): Promise<void> {
  if (!state.value.catalogue) update({ catalogue: catalogueOf(await api.listGames({}, { signal })) });
  const { notes = [], ...change } = await action.change(state.value, signal);
  const wanted = { ...state.value.address, ...change };
  const catalogue = promised(state.value.catalogue);
  const [written, last] = [named(catalogue, wanted), state.value.study?.setup];
  const setup = last && isSameGame(last.written, written) ? last : await readSetup(catalogue, written, signal);
  signal.throwIfAborted();
  update({ opening: setup });
  const study = await makeStudy(setup, wanted.moves, signal);
  signal.throwIfAborted();

  // The view or the strength may have been changed meanwhile.
  const address = { ...state.value.address, ...change, ...setup.written };
  writeAddress(address, action.step ?? "pushState");
  const isNewStart = action.source === "form" || setup !== last;
  if (isNewStart && typed.value === draft) typed.set(undefined);
  update({ ...IDLE, address, study, notes: isNewStart ? [...notes, ...setup.notes] : state.value.notes });
}

function start(action: Action): void {
  running?.abort();
  running = new AbortController();
  const { signal } = running;
  // A link that never opened has already replaced the address of the last study.
  const isOutdated = state.value.action?.source === "link" && action.source !== "link";
  update({ ...IDLE, action, study: isOutdated ? undefined : state.value.study });
  perform(action, typed.value, signal).then(
    () => {
      const next = queue.shift();
      if (next) start(next);
    },
    (error: unknown) => {
      if (signal.aborted) return;
      queue = [];
      update({ error, study: action.source === "link" ? undefined : state.value.study });
    },
  );
}

/** Takes the place of any action that is under way or has failed. */
export function act(action: Action): void {
  queue = [];
  start(action);
}

export const isWaiting = ({ action, error }: State): boolean => action !== undefined && error === undefined;

/** Waits for the action under way, and starts from its result. */
export function actNext(action: Action): void {
  if (isWaiting(state.value)) queue.push(action);
  else start(action);
}

/** Gives up the action, and returns the form to what the address names. */
export function giveUp(): void {
  running?.abort();
  queue = [];
  if (state.value.action?.source === "form") typed.set(undefined);
  update(IDLE);
}

/** A typed move's error is shown beside its field, and must not hold up whatever is done in its place. */
export function dropRefusedMove(): void {
  if (state.value.action?.source === "typed move" && !isWaiting(state.value)) update(IDLE);
}

/** Changes how the position is shown, which needs no answer from the server. */
export function adjust(change: Partial<Pick<Address, "view" | "strength" | "totals">>, step: HistoryStep): void {
  dropRefusedMove();
  const address = { ...state.value.address, ...change };
  writeAddress(address, step);
  update({ address });
}

export function openLink(change: Change = {}): void {
  typed.set(undefined);
  update({ address: readAddress() });
  act({ name: "open this address", source: "link", step: "replaceState", change: () => change });
}

addEventListener("popstate", () => openLink());
attempt.listen(() => state.value.action && !isWaiting(state.value) && start(state.value.action));
