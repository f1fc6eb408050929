// The client, with the visitor's token.

import { createClient, type Interceptor } from "@connectrpc/connect";
import { createConnectTransport } from "@connectrpc/connect-web";
import { AnalysisService } from "./proto";
import { Store } from "./store";

const TOKEN_KEY = "stonewise-token";

/** Raised to have every failed question asked again. */
export const attempt = new Store(0);

export function retry(): void {
  attempt.set(attempt.value + 1);
}

/** The tab's storage, which a browser's settings may forbid. */
function withStorage<T>(work: (storage: Storage) => T): T | undefined {
  try {
    return work(sessionStorage);
  } catch {
    return undefined;
  }
}

let token = withStorage((storage) => storage.getItem(TOKEN_KEY)) ?? "";

export function hasToken(): boolean {
  return token !== "";
}

export function setToken(typed: string): void {
  token = typed;
  withStorage((storage) => storage.setItem(TOKEN_KEY, typed));
  retry();
}

const addToken: Interceptor = (next) => (request) => {
  if (hasToken()) request.header.set("authorization", `Bearer ${token}`);
  return next(request);
};

/** Beside the page, so that a proxy may put both under a path. */
export const serverUrl = new URL(".", location.href);

export const api = createClient(
  AnalysisService,
  createConnectTransport({ baseUrl: serverUrl.href, useBinaryFormat: true, interceptors: [addToken] }),
);
