// A real server and a real browser, and the few things that every test does with them.

import assert from "node:assert/strict";
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { after, type TestContext } from "node:test";
import axe from "axe-core";
import { type BrowserContextOptions, chromium, firefox, type Page } from "playwright-core";

export const BINARY = process.env.STONEWISE_BINARY ?? "../target/debug/stonewise";

export const DESKTOP: BrowserContextOptions = { viewport: { width: 1280, height: 720 } };
export const PHONE: BrowserContextOptions = { viewport: { width: 360, height: 700 } };

export class Server {
  private constructor(
    private readonly child: ChildProcess,
    readonly address: string,
    readonly greeting: string[],
  ) {}

  static async start(flags: string[] = [], listen = "127.0.0.1:0"): Promise<Server> {
    const child = spawn(BINARY, ["serve", "--listen", listen, ...flags], { stdio: ["ignore", "pipe", "ignore"] });
    process.on("exit", () => child.kill("SIGKILL"));
    const greeting: string[] = [];
    const lines = createInterface(child.stdout).on("line", (line) => greeting.push(line));
    await Promise.race([once(lines, "line"), once(lines, "close")]);
    return new Server(child, /listening on (\S+)/.exec(greeting[0] ?? "")?.[1] ?? assert.fail("no server"), greeting);
  }

  async stop(): Promise<void> {
    if (this.child.kill("SIGKILL")) await once(this.child, "close");
  }
}

export const server = await Server.start(["--games", "tests/games"]);
const browser = await (process.env.TEST_BROWSER === "firefox"
  ? firefox.launch({ channel: "moz-firefox", executablePath: "/usr/bin/firefox-esr" })
  : chromium.launch({ executablePath: "/usr/bin/chromium" }));
after(() => Promise.all([browser.close(), server.stop()]));

/** The page pauses for about a second so that people can follow a move. Tests need not. */
function shortenPauses(): void {
  const wait = window.setTimeout.bind(window);
  const shortened = (work: () => void, time = 0) => wait(work, time > 1000 && time < 1500 ? 0 : time);
  Object.assign(window, { setTimeout: shortened });
}

/** Every run gets the same deals, and the same choices from the computer. */
function fixSeeds(): void {
  let seed = 0n;
  const draw = crypto.getRandomValues.bind(crypto);
  // axe draws bytes for its own use.
  const fixed = (values: Uint8Array<ArrayBuffer> | BigUint64Array) =>
    values instanceof BigUint64Array ? values.fill(++seed) : draw(values);
  Object.assign(crypto, { getRandomValues: fixed });
}

/** Opens the page at `/`, and waits for its example. */
export async function open(test: TestContext, options = DESKTOP, at = server): Promise<Page> {
  const page = await arrive(test, options, at);
  await shows(page, ".ending", "Greed costs 3");
  return page;
}

/** The test fails if a script does, or if the policy is broken or anything else is loaded. */
export async function arrive(test: TestContext, options = DESKTOP, at = server): Promise<Page> {
  const page = await browser.newPage({ ...options, reducedMotion: "reduce" });
  // Only a test that fails should ever reach this, however busy the machine.
  page.setDefaultTimeout(120_000);
  const faults: string[] = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on(
    "console",
    (message) => /Content.Security.Policy|Trusted/i.test(message.text()) && faults.push(message.text()),
  );
  page.on("request", (request) => request.url().includes(`//${at.address}/`) || faults.push(request.url()));
  test.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  await page.addInitScript(shortenPauses);
  await page.addInitScript(fixSeeds);
  await page.goto(`http://${at.address}/`);
  return page;
}

export const click = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true }).first().click();
export const stonesField = (page: Page) => page.locator(".row-field textarea").first();
export const field = (page: Page, name: string) => new URLSearchParams(new URL(page.url()).hash.slice(1)).get(name);

/** Waits until the page has its answer, and something that matches `selector` has the text. */
export async function shows(page: Page, selector: string, text: string | RegExp): Promise<void> {
  await page.locator(`main[aria-busy=false] ${selector}`).filter({ hasText: text }).first().waitFor();
}

export async function enter(page: Page, row: string): Promise<void> {
  await stonesField(page).fill(row);
  await stonesField(page).press("Control+Enter");
  await settled(page);
}

/** Finds a game or a problem in the picker by its name. */
export async function choose(page: Page, name: string): Promise<void> {
  await page.getByRole("combobox", { name: "Game" }).fill(name);
  await page
    .getByRole("option")
    .filter({ has: page.getByText(name, { exact: true }).last() })
    .click();
  await settled(page);
}

export async function setUp(page: Page, game: string, row: string): Promise<void> {
  await choose(page, game);
  await enter(page, row);
}

/** Follows a link, as when it is pasted into the address bar. */
export async function visit(page: Page, hash: string): Promise<void> {
  await page.evaluate(async (next) => {
    const followed = new Promise((resolve) => addEventListener("hashchange", resolve));
    location.hash = next;
    await followed;
  }, hash);
  await settled(page);
}

/** Waits until no action is under way. */
export const settled = (page: Page) => page.locator("main[aria-busy=false]").waitFor();

/** Fails unless all that matches `selector` can be seen whole, without scrolling the page or any part of it. */
export async function assertInView(page: Page, selector: string): Promise<void> {
  const ratios = await page.locator(selector).evaluateAll(
    (elements) =>
      new Promise<number[]>((resolve) => {
        const observer = new IntersectionObserver((seen) => resolve(seen.map((each) => each.intersectionRatio)));
        elements.forEach((element) => observer.observe(element));
        if (elements.length === 0) resolve([0]);
      }),
  );
  assert.equal(ratios.filter((ratio) => ratio < 0.99).length, 0, `${selector} is out of view`);
}

export async function assertAccessible(page: Page): Promise<void> {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const found = await page.evaluate(async () => {
    const { violations } = await (window as unknown as { axe: typeof axe }).axe.run({ preload: false });
    const isTooWide = document.documentElement.scrollWidth > document.documentElement.clientWidth;
    return { isTooWide, violations: violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`) };
  });
  assert.deepEqual(found, { isTooWide: false, violations: [] });
}

export interface Explained {
  outcome: { value: string; winner?: string };
  summary: string;
  nimSum?: string;
  moves?: unknown[];
}

/** What the command line says, without the page or the server. */
export function explain(words: string[]): Explained {
  return JSON.parse(
    execFileSync(BINARY, ["explain", ...words, "--json"], { encoding: "utf8", stdio: "pipe" }),
  ) as Explained;
}

/** A unary call, without the page. */
export async function call<Reply>(method: string, request: object): Promise<Reply> {
  const url = `http://${server.address}/stonewise.v1.AnalysisService/${method}`;
  const headers = { "content-type": "application/json" };
  return (await (await fetch(url, { method: "POST", headers, body: JSON.stringify(request) })).json()) as Reply;
}
