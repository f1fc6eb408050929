// Bad input, a stopped server, tokens, and the page's own switches.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import {
  arrive,
  assertAccessible,
  assertInView,
  choose,
  click,
  DESKTOP,
  enter,
  field,
  open,
  PHONE,
  Server,
  server,
  shows,
  stonesField,
  visit,
} from "./harness";

test("bad input gets a plain message that names its field, and is kept", async (t) => {
  const page = await open(t);
  await enter(page, "7 3 4.5");
  await shows(page, ".failure", /Stones: Line 1, column 5: .*4\.5/);
  assert.equal(await stonesField(page).inputValue(), "7 3 4.5");
  await assertAccessible(page);

  await enter(page, "999999999999999999 2");
  await shows(page, ".failure", /Stones: The absolute values/);
  assert.equal(await stonesField(page).inputValue(), "999999999999999999 2");

  await visit(page, "game=house-rules&max-take=0&row=1");
  await shows(page, ".failure", "Max take: ");
  await visit(page, "game=take-left&row=1,2,4&moves=1,3");
  await shows(page, ".failure", "Move 2: Cannot take 3 stones");
  await click(page, "Go to the start");
  await shows(page, ".headline", "The second player wins by 1");
});

test("a refused option is in view, though the options fill the screen", async (t) => {
  const page = await open(t, PHONE);
  await choose(page, "house-rules");
  await page.getByRole("textbox", { name: "Min take" }).fill("0");
  await page.keyboard.press("Enter");
  await shows(page, ".failure", "Min take: ");
  await assertInView(page, ".failure");
});

test("a refused game has no result under its name, in any view, until it is given up", async (t) => {
  const page = await open(t);
  await stonesField(page).fill("1 two 3");
  await shows(page, ".edited", "belongs to 7 3 4 5 6 6");
  await choose(page, "take-ends");
  await page.keyboard.press("ArrowRight");
  await click(page, "Table");
  await shows(page, ".failure", "Could not set up Coins in a Line III");
  assert.equal(await page.locator(".headline, .rules").count(), 0);
  assert.equal(await page.getByRole("button", { name: "Share" }).isEnabled(), false);

  await click(page, "Back to the last game");
  await shows(page, ".headline", "14 + 10 = 24");
  assert.equal(await page.getByRole("combobox", { name: "Game" }).inputValue(), "Stone Game V");
  assert.equal(await stonesField(page).inputValue(), "7 3 4 5 6 6");
});

test("text from the address stays text", async (t) => {
  const markup = "<img id=x src=x>";
  const page = await open(t);
  await visit(page, `problem=${encodeURIComponent(markup)}`);
  await shows(page, ".failure", markup);
  await visit(page, `game=take-ends&row=${encodeURIComponent(`1 ${markup}`)}`);
  await shows(page, ".failure", `1 ${markup}`);
  assert.equal(await stonesField(page).inputValue(), `1 ${markup}`);
  assert.equal(await page.locator("#x").count(), 0);
});

test("a proxy's refusal is not taken for a stopped server", async (t) => {
  const page = await open(t);
  await page.route(/ReadGame$/, (route) =>
    route.fulfill({ status: 413, contentType: "text/html", body: "<h1>413</h1>" }),
  );
  await enter(page, "1 2 3");
  await shows(page, ".failure", "A proxy in front of the server refuses anything this large");
});

test("with the server away, the address stays at what is shown, and the failed move is made on trying again", async (t) => {
  let own = await Server.start();
  t.after(() => own.stop());
  const page = await open(t, DESKTOP, own);
  await own.stop();
  await stonesField(page).fill("1 2 3");
  await click(page, /^4R /);
  await shows(page, ".failure", "Could not play 4R. The server is not answering");
  await page.keyboard.press("ArrowRight");
  await click(page, "Share");
  assert.doesNotMatch(
    (
      await page.locator(".share textarea").evaluateAll((all: HTMLTextAreaElement[]) => all.map((box) => box.value))
    ).join(),
    /moves/,
  );
  await click(page, "Close");

  own = await Server.start([], own.address);
  await click(page, "Try again");
  await shows(page, ".headline", "The score is 18");
  assert.deepEqual([field(page, "moves"), await stonesField(page).inputValue()], ["4R", "1 2 3"]);
});

test("a token is asked for, resumes what needed it, and is kept out of the address and the copied calls", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "page-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const serveWith = (token: string, address?: string) => {
    writeFileSync(join(folder, "tokens"), token, { mode: 0o600 });
    return Server.start(["--token-file", join(folder, "tokens")], address);
  };
  let own = await serveWith("a-token-for-this-test");
  t.after(() => own.stop());
  const page = await arrive(t, DESKTOP, own);
  // The field has the focus.
  const give = async (token: string) => {
    await page.keyboard.type(token);
    await page.keyboard.press("Enter");
  };
  await shows(page, ".notice", "This server needs a token");
  await assertAccessible(page);
  await give("another");
  await shows(page, ".notice", "did not accept");
  await give("a-token-for-this-test");
  await shows(page, ".ending", "Greed");

  await own.stop();
  own = await serveWith("a-later-token-for-this-test", own.address);
  await enter(page, "6 2 3 4 5 5");
  await shows(page, ".notice", "did not accept");
  await give("a-later-token-for-this-test");
  await shows(page, ".headline", "The score is 18");

  await page.reload();
  await click(page, "Share");
  assert.match(await page.getByRole("textbox", { name: "curl", exact: true }).inputValue(), /Bearer \$TOKEN/);
  assert.doesNotMatch(page.url(), /token/);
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
  await own.stop();
  assert.ok(!own.greeting.join().includes("browser"));
});
