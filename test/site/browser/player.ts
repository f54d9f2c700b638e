/** What a player does and sees. `view` is a page, or a widget's frame. */

import { sumOf } from "../../../site/features/statistics/scores.ts";
import { soon } from "../../support/browser.ts";

/** Against `hurtful`, guessing a, b and c leaves the host only "fox". */
export const RHYMES = { words: ["aox", "box", "cox", "fox"], mode: "hurtful" };

export const click = (view, name) => view.getByRole("button", { name, exact: true }).click();

/** The text of every match, with its spaces tidied. */
export const textOf = async (view, selector) =>
  (await view.locator(selector).allTextContents()).join(" ").replace(/\s+/g, " ").trim();

export const sees = (view, selector, text) => soon(() => textOf(view, selector)).toMatch(text);

export const boardOf = (view, within = ".table") =>
  view
    .locator(`${within} .board :is(.cell, .sign)`)
    .evaluateAll((cells) => cells.map((cell) => cell.textContent || "_").join(""));

export const gameIdOf = async (page) => {
  await page.waitForSelector(".table, .ending");
  return page.evaluate(() => history.state.game);
};

export async function giveUp(view) {
  await click(view, "Give up");
  await click(view, "Yes, give up");
  await view.locator(".ending").waitFor();
}

/** Opens what an ending's first screen leaves out. */
export const unfold = (view) => view.locator(".next-steps [aria-expanded=false]").click();

export async function guessWord(view, word) {
  await click(view, "Guess the word");
  await view.getByLabel("The whole word").fill(word);
  await view.getByLabel("The whole word").press("Enter");
}

/** Follows the hints to the end, which wins any game that has lives above par. */
export async function winByHints(page, api) {
  const id = await gameIdOf(page);
  for (let game = await api.game(id); game.status === "playing"; game = await api.game(id)) {
    const { letter } = await api.hint(id);
    await Promise.all([page.waitForResponse("**/guesses"), page.keyboard.press(letter)]);
  }
  await page.waitForSelector(".ending");
}

/** Puts a value in the page's storage before the first visit only. */
export const withStored = (values) => (page) =>
  page.addInitScript(
    (entries) => {
      for (const [name, text] of entries) localStorage[`cheating-hangman:${name}`] ??= text;
    },
    Object.entries(values).map(([name, value]) => [
      name,
      typeof value === "string" ? value : JSON.stringify(value),
    ]),
  );

export const storedIn = (page, name) =>
  page.evaluate((key) => JSON.parse(localStorage.getItem(`cheating-hangman:${key}`)), name);

/** The sum of the page's statistics, with the words of a language. */
export const scoresOf = async (page, lang = "en") => {
  const { browsers = [] } = (await storedIn(page, "statistics")) ?? {};
  return sumOf(browsers.filter((each) => each.lang === lang));
};

export const blockStorage = (page) =>
  page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  });

export const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

export async function copied(page, name) {
  await click(page, name);
  await page.getByRole("button", { name: "Copied" }).waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Runs in the page. Counts in `window.unfinished` the requests not yet answered and the answers not yet read. */
function countUnfinished() {
  if ("unfinished" in window) return;
  window.unfinished = 0;
  for (const [owner, name] of [
    [window, "fetch"],
    [Response.prototype, "json"],
    [Response.prototype, "text"],
  ]) {
    const original = owner[name];
    owner[name] = function (...values) {
      window.unfinished++;
      return original.apply(this, values).finally(() => window.unfinished--);
    };
  }
}

/**
 * Holds back the next request to an address. The function that this gives lets it go, and returns once the page has
 * read the answer and those of any requests that it led to. A test may then assert that nothing happened.
 */
export async function holdNext(page, url) {
  let arrive = null;
  const held = new Promise((resolve) => {
    arrive = resolve;
  });
  await page.route(url, (route) => arrive(route), { times: 1 });
  await page.evaluate(countUnfinished);
  return async () => {
    await (await held).continue();
    await page.waitForFunction(() => window.unfinished === 0);
  };
}

/** Sends a routed request to the server, and gives the page no answer. Only a connection that was reset is tried again. */
export const deliver = (route) => route.fetch({ maxRetries: 3 });

export const loseAnswer = (route) => deliver(route).then(() => route.abort());
