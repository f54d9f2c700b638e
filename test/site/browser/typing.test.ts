import { expect, test } from "vitest";
import { soon, useBrowser } from "../../support/browser.ts";
import { boardOf, gameIdOf, sees, textOf } from "./player.ts";

const { server, visit, play } = useBrowser();
const guessedIn = async (page) => (await server.api.game(await gameIdOf(page))).guessed.join("");

/** Options for a visit. A route set after the page has loaded can miss its next request, so this sets it before. */
const routing = (url, handle) => ({ before: (page) => page.route(url, handle) });

/** Options for a visit that holds requests back until `release` is called. */
function holdingBack(url) {
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  return { options: routing(url, (route) => released.then(() => route.continue())), release };
}

test("fast typing loses no guess and reorders none", async () => {
  const { options, release } = holdingBack("**/guesses");
  const page = await play({ words: ["fox"], lives: null }, options);
  await page.keyboard.type("qwertyuiplkjhgdsa");
  expect(await page.locator(".key.waiting").count()).toBe(17);
  release();
  await soon(() => guessedIn(page)).toBe("qwertyuiplkjhgdsa");
});

test("letters typed before the game has arrived are played on it", async () => {
  const { options, release } = holdingBack("**/api/v1/games");
  const page = await visit("/", options);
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
  await soon(() =>
    page.evaluate(() =>
      fetch("/api/v1/health").then(
        () => "online",
        () => "offline",
      ),
    ),
  ).toBe("offline");
  await page.keyboard.type("fo");
  await sees(page, ".connection", "No connection");
  await page.context().setOffline(false);
  await soon(() => boardOf(page)).toBe("FO_");
  expect(await page.locator(".connection").count()).toBe(0);
});

test("a 503 is retried", async () => {
  let isBusy = true;
  const answer = (route) =>
    isBusy ? route.fulfill({ status: 503, headers: { "Retry-After": "1" } }) : route.continue();
  const page = await play({ words: ["fox"] }, routing("**/guesses", answer));
  await page.keyboard.press("f");
  await sees(page, ".connection", "The server is busy");
  isBusy = false;
  await soon(() => boardOf(page)).toBe("F__");
});

test("a guess whose answer was lost costs one life, and is not called a repeat", async () => {
  let tries = 0;
  const loseFirst = (route) => (tries++ === 0 ? route.fetch().then(() => route.abort()) : route.continue());
  const page = await play({ words: ["fox"], lives: 5 }, routing("**/guesses", loseFirst));
  await page.keyboard.press("a");
  await sees(page, ".lives", "4 lives left");
  expect(await textOf(page, ".remark")).toBe("No A.");
  expect(tries).toBe(2);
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
