import { expect, test } from "vitest";
import { soon, useBrowser } from "../support/browser.ts";
import { boardOf, gameIdOf, sees, textOf } from "./player.ts";

const { server, visit, play } = useBrowser();
const guessedIn = async (page) => (await server.api.game(await gameIdOf(page))).guessed.join("");

/** Holds requests back until the returned function is called. */
async function holdBack(page, url) {
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(url, (route) => released.then(() => route.continue()));
  return release;
}

test("fast typing loses no guess and reorders none", async () => {
  const page = await play({ words: ["fox"], lives: null });
  const release = await holdBack(page, "**/guesses");
  await page.keyboard.type("qwertyuiplkjhgdsa");
  expect(await page.locator(".key.waiting").count()).toBe(17);
  release();
  await soon(() => guessedIn(page)).toBe("qwertyuiplkjhgdsa");
});

test("letters typed before the game has arrived are played on it", async () => {
  let release = () => {};
  const page = await visit("/", {
    before: async (page) => (release = await holdBack(page, "**/api/v1/games")),
  });
  await page.keyboard.type("zq");
  release();
  await soon(() => guessedIn(page)).toBe("zq");
});

test("keys go by the character typed; shortcuts guess nothing, and AltGr letters do", async () => {
  const page = await play({ words: ["żółw"], lang: "pl", lives: null });
  const strike = (init) => page.locator("body").dispatchEvent("keydown", init);
  for (const modifier of ["ctrlKey", "altKey", "metaKey"]) await strike({ key: "b", [modifier]: true });
  await strike({ key: "z", code: "KeyY" });
  await strike({ key: "ł", code: "KeyL", ctrlKey: true, altKey: true, modifierAltGraph: true });
  await strike({ key: "W", shiftKey: true });
  await soon(() => guessedIn(page)).toBe("złw");
});

test("a repeated letter says so, and it and a foreign one are free", async () => {
  const page = await play({ words: ["fox"], lives: 5 });
  await page.keyboard.type("aA");
  await sees(page, ".remark", "You already tried A");
  await page.locator("body").dispatchEvent("keydown", { key: "ж" });
  await sees(page, ".remark", "“ж” is not a letter of this game.");
  expect(await textOf(page, ".lives")).toBe("4 lives left");
});

test("when the network drops, the page says so and then plays what was typed", async () => {
  const page = await play({ words: ["fox"] });
  await page.context().setOffline(true);
  await page.keyboard.type("fo");
  await sees(page, ".connection", "No connection");
  await page.context().setOffline(false);
  await soon(() => boardOf(page)).toBe("FO_");
  expect(await page.locator(".connection").count()).toBe(0);
});

test("a 503 is retried", async () => {
  const page = await play({ words: ["fox"] });
  await page.route("**/guesses", (route) => route.fulfill({ status: 503, headers: { "Retry-After": "1" } }));
  await page.keyboard.press("f");
  await sees(page, ".connection", "The server is busy");
  await page.unroute("**/guesses");
  await soon(() => boardOf(page)).toBe("F__");
});

test("a guess whose answer was lost costs one life, and is not called a repeat", async () => {
  const page = await play({ words: ["fox"], lives: 5 });
  await page.route("**/guesses", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await page.keyboard.press("a");
  await sees(page, ".lives", "4 lives left");
  expect(await textOf(page, ".remark")).toBe("No A.");
});

test("two tabs on one game agree, to the end", async () => {
  const first = await play({ words: ["fox"] });
  const second = await first.context().newPage();
  await second.goto(first.url());
  await second.waitForSelector(".table");
  await first.keyboard.press("f");
  await soon(() => boardOf(second)).toBe("F__");
  await second.keyboard.type("ox");
  await sees(first, ".outcome", "You won");
});

test("a guess in a game that ended elsewhere brings the ending", async () => {
  const page = await play({ words: ["fox"] });
  await server.api.resign(await gameIdOf(page));
  await page.keyboard.press("f");
  await sees(page, ".outcome", "You gave up");
});
