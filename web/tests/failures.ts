// Bad input, late replies, a stopped server, tokens, and the page's own switches.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { assertAccessible, click, DESKTOP, enter, field, open, Server, server, shows, stonesField } from "./harness";

test("bad input gets a plain message, and is kept", async (t) => {
  const page = await open(t, "");
  await shows(page, ".headline", "The score is 24");
  await enter(page, "7 3 4.5");
  await shows(page, ".failure", /^Line 1, column 5: .*4\.5/);
  assert.equal(await stonesField(page).inputValue(), "7 3 4.5");
  await assertAccessible(page);

  await enter(page, "999999999999999999 2");
  await shows(page, ".failure", /^The absolute values/);
  assert.equal(await stonesField(page).inputValue(), "999999999999999999 2");

  await page.evaluate(() => (location.hash = "game=house-rules&max-take=0&row=1"));
  await shows(page, ".failure", /^Max take: /);
  await page.evaluate(() => (location.hash = "game=take-left&row=1,2,4&moves=1,3"));
  await shows(page, ".failure", /^Move 2: cannot take 3 stones/);
  await click(page, "Go to the start");
  await shows(page, ".headline", "The second player wins by 1");
});

test("text from the address stays text", async (t) => {
  const markup = "<img id=x src=x>";
  const page = await open(t, `game=${encodeURIComponent(markup)}`);
  await shows(page, ".failure", markup);
  await page.evaluate((row) => (location.hash = `game=take-ends&row=${encodeURIComponent(row)}`), `1 ${markup}`);
  await shows(page, ".failure", `1 ${markup}`);
  assert.equal(await stonesField(page).inputValue(), `1 ${markup}`);
  assert.equal(await page.locator("#x").count(), 0);
});

/** Keeps the next reply of a method from the page, even if the page gives it up, until `release` is called. */
async function holdBack(page: Page, method: string): Promise<() => Promise<void>> {
  const gate = await page.evaluateHandle((name) => {
    const [realFetch, state] = [window.fetch.bind(window), { release: () => {} }];
    const released = new Promise<void>((resolve) => (state.release = resolve));
    window.fetch = async (url, init) => {
      if (typeof url !== "string" || !url.endsWith(name)) return realFetch(url, init);
      window.fetch = realFetch;
      const response = await realFetch(url, { ...init, signal: null });
      const reply = new Response(await response.arrayBuffer(), response);
      await released;
      return reply;
    };
    return state;
  }, method);
  return async () => {
    await gate.evaluate((state) => state.release());
    // Nothing should happen, so there is nothing else to wait for.
    await page.waitForTimeout(500);
  };
}

test("a late reply never overwrites a newer position", async (t) => {
  const page = await open(t, "");
  await shows(page, ".ending", "Greed");
  let release = await holdBack(page, "Explain");
  await Promise.all([page.waitForResponse(/Explain$/), click(page, /^4R /)]);
  await click(page, /^2L /);
  await shows(page, ".headline", "The score is 13");
  await release();
  await shows(page, ".headline", "The score is 13");

  release = await holdBack(page, "Generate");
  await Promise.all([page.waitForResponse(/Generate$/), click(page, "Deal")]);
  await click(page, "To the start");
  await release();
  await shows(page, ".headline", "The score is 24");
  assert.deepEqual([field(page, "row"), await stonesField(page).inputValue()], ["7,3,4,5,6,6", "7 3 4 5 6 6"]);
});

test("a stopped server gets a plain message, and the page carries on when it is back", async (t) => {
  let own = await Server.start();
  t.after(() => own.stop());
  const page = await open(t, "", DESKTOP, own);
  await shows(page, ".ending", "Greed");
  await own.stop();
  await stonesField(page).fill("1 2 3");
  await click(page, /^4R /);
  await shows(page, ".failure", "The server is not answering");
  own = await Server.start([], own.address);
  await click(page, "Try again");
  await shows(page, ".headline", "The score is 18");
  assert.equal(await stonesField(page).inputValue(), "1 2 3");
});

test("a token is asked for, and kept out of the address and the copied calls", async (t) => {
  const [folder, token] = [mkdtempSync(join(tmpdir(), "page-")), "a-token-for-this-test"];
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "tokens"), token, { mode: 0o600 });
  const own = await Server.start(["--token-file", join(folder, "tokens")]);
  t.after(() => own.stop());
  const page = await open(t, "game=take-ends&row=3,9,1,2", DESKTOP, own);
  await shows(page, ".notice", "This server needs a token");
  await assertAccessible(page);
  for (const [typed, answer] of [
    ["another", "did not accept"],
    [token, "wins by 7"],
  ] as const) {
    await page.getByLabel("Token").fill(typed);
    await page.keyboard.press("Enter");
    await shows(page, "", answer);
  }
  await page.reload();
  await click(page, "Share");
  assert.match(await page.getByRole("textbox", { name: "curl", exact: true }).inputValue(), /Bearer \$TOKEN/);
  assert.ok(!page.url().includes(token));
});

test("the page is announced and has a strict policy, unless it is turned off", async (t) => {
  const url = `http://${server.address}/`;
  assert.ok(server.greeting.at(-1)?.endsWith(url));
  assert.match(
    (await fetch(url)).headers.get("content-security-policy") ?? "",
    /^default-src 'none'; script-src 'self';/,
  );

  const own = await Server.start(["--no-page"]);
  t.after(() => own.stop());
  const statuses = ["", "page.js", "healthz"].map(
    async (path) => (await fetch(`http://${own.address}/${path}`)).status,
  );
  assert.deepEqual(await Promise.all(statuses), [404, 404, 200]);
  assert.ok(!own.greeting.join().includes("browser"));
});
