// Presses that come before the server's answer. Replies are held back by the test, so no clock decides the order.

import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { click, enter, field, open, setUp, shows, stonesField } from "./harness";

/**
 * Keeps the next reply of a method from the page, even if the page gives it up. The function that is returned hands
 * the reply over, and waits until the page has drawn whatever it makes of it.
 */
async function holdBack(page: Page, method: string, press: () => Promise<void>): Promise<() => Promise<void>> {
  const gate = await page.evaluateHandle((name) => {
    const realFetch = window.fetch.bind(window);
    const release = new Promise<() => void>((onReply) => {
      window.fetch = async (url, init) => {
        if (typeof url !== "string" || !url.endsWith(name)) return realFetch(url, init);
        window.fetch = realFetch;
        const response = await realFetch(url, { ...init, signal: null });
        const body = await response.arrayBuffer();
        await new Promise<void>((resolve) => onReply(resolve));
        // With its body at hand, the page has dealt with the reply before the next frame.
        return Object.assign(response, { arrayBuffer: () => Promise.resolve(body) });
      };
    });
    return { release };
  }, method);
  await press();
  await gate.evaluate(async ({ release }) => void (await release));
  return () =>
    gate.evaluate(async ({ release }) => {
      (await release)();
      await new Promise(requestAnimationFrame);
    });
}

test("a late reply never overwrites a newer position", async (t) => {
  const page = await open(t);
  let release = await holdBack(page, "Explain", () => click(page, /^4R /));
  await click(page, /^2L /);
  await shows(page, ".headline", "The score is 13");
  await release();
  assert.equal(field(page, "moves"), "2L");
  await shows(page, ".headline", "The score is 13");

  release = await holdBack(page, "Generate", () => click(page, "Deal"));
  await click(page, "Cancel");
  await release();
  assert.equal(await page.locator("main").getAttribute("aria-busy"), "false");
  assert.deepEqual([field(page, "row"), await stonesField(page).inputValue()], ["7,3,4,5,6,6", "7 3 4 5 6 6"]);
});

test("a link that never opened is not shown with the result before it", async (t) => {
  const page = await open(t);
  await holdBack(page, "ReadGame", () => page.evaluate(() => void (location.hash = "game=take-ends&row=1,2")));
  await enter(page, "1 two");
  await shows(page, ".failure", "Could not set up Coins in a Line III");
  assert.equal(await page.locator(".headline, .failure button").count(), 0);
});

test("no arrow press is lost while an answer is awaited", async (t) => {
  const page = await open(t);
  const release = await holdBack(page, "Review", () => page.keyboard.press("ArrowRight"));
  for (const key of ["ArrowRight", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
  assert.equal(field(page, "moves"), null);
  await release();
  await shows(page, ".trail .undone", "1L");
  assert.equal(field(page, "moves"), "3L,1R");
});

test("a double click plays one move, even if the answer comes between its clicks", async (t) => {
  const page = await open(t);
  await setUp(page, "take-ends", "1 1 1 1 1");
  await page.locator(".move").first().click();
  await shows(page, ".trail", "1.");
  await page.locator(".move").first().hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await shows(page, ".trail", "1.");
  assert.equal(field(page, "moves"), "L");
});

test("a slow table says that it is being worked out", async (t) => {
  const page = await open(t);
  const release = await holdBack(page, "Explain", () => click(page, "Table"));
  await shows(page, ".pending", "Working out the table");
  await release();
  await shows(page, ".headline", "14 + 10 = 24");
});
