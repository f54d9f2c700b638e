import { expect, test } from "vitest";
import { soon, useBrowser } from "../../support/browser.ts";
import { boardOf, click, gameIdOf, loseAnswer, sees, textOf } from "./player.ts";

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
  // The letter shown at the start comes first, and may be one of these.
  await soon(() => guessedIn(page)).toMatch(/^(.?zq|qz)$/);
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
  await page.keyboard.type("a");
  // Straight after the answer, it would be taken for a double tap.
  await soon(() => page.keyboard.type("A").then(() => textOf(page, ".remark"))).toMatch(
    "You already tried A",
  );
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

/** Options for a visit whose timers of over a second run a hundred times as fast. */
const hurried = ({ before }) => ({
  async before(page) {
    await before(page);
    await page.addInitScript(() => {
      const { setTimeout } = window;
      window.setTimeout = (run, ms) => setTimeout(run, ms >= 1000 ? ms / 100 : ms);
    });
  },
});

test("a failing server is tried nine times, and then only by the button or when the network returns", async () => {
  let [tries, isBusy] = [0, true];
  function answer(route) {
    tries++;
    return isBusy ? route.fulfill({ status: 503, headers: { "Retry-After": "1" } }) : route.continue();
  }
  const page = await play({ words: ["fox"] }, hurried(routing("**/guesses", answer)));
  await page.keyboard.type("fo");
  await sees(page, ".connection", "Try again");
  expect(tries).toBe(9);
  await click(page, "Try again");
  await soon(() => tries).toBe(10);
  await sees(page, ".connection", "Try again");
  isBusy = false;
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await soon(() => boardOf(page)).toBe("FO_");
  expect([tries, await page.locator(".connection").count()]).toEqual([12, 0]);
});

test("a request that hangs is owned up to, below the masthead", async () => {
  const { options, release } = holdingBack("**/guesses");
  const page = await play({ words: ["fox"] }, hurried(options));
  await page.keyboard.press("f");
  await sees(page, ".connection", "Still waiting");
  const [masthead, banner] = await Promise.all(
    [".masthead", ".connection"].map((part) => page.locator(part).boundingBox()),
  );
  expect(banner.y).toBeGreaterThanOrEqual(masthead.y + masthead.height);
  release();
  await soon(() => page.locator(".connection").count()).toBe(0);
});

test("guesses that could not be sent are played after a reload, once", async () => {
  let [sent, isDown] = [0, true];
  const answer = (route) => (isDown ? route.abort() : route.continue().then(() => sent++));
  const page = await play({ words: ["fox"], lives: 5 }, routing("**/guesses", answer));
  await page.keyboard.type("fzo");
  await sees(page, ".connection", "No connection");
  const id = await gameIdOf(page);
  await page.goto("about:blank");
  // The first did arrive, and only its answer was lost.
  await server.api.guess(id, { letter: "f" });
  isDown = false;
  await page.goBack();
  await soon(() => boardOf(page)).toBe("FO_");
  expect(await textOf(page, "[role=log]")).not.toContain("already tried");
  await page.reload();
  await page.waitForSelector(".table");
  await page.keyboard.press("x");
  await sees(page, ".outcome", "You won");
  expect([await guessedIn(page), sent]).toEqual(["fzox", 3]);
});

test("a game ends on the screen though its last answer was lost, and the retry refused", async () => {
  let tries = 0;
  const answer = (route) => (tries++ ? route.fulfill({ status: 403 }) : loseAnswer(route));
  const page = await play({ words: ["zzz"] }, routing("**/guesses", answer));
  await page.keyboard.press("z");
  await sees(page, ".outcome", "You won");
});

test("the host speaks of the guess that changed the board, wherever it was made", async () => {
  const page = await play({ words: ["banana split"] });
  await server.api.guess(await gameIdOf(page), { letter: "a" });
  await page.keyboard.press("b");
  await soon(() => boardOf(page)).toBe("BA_A_A_____");
  expect(await textOf(page, ".remark")).toBe("Yes, B.");

  const second = await page.context().newPage();
  await second.goto(page.url());
  await second.waitForSelector(".table");
  await second.keyboard.press("n");
  await soon(() => boardOf(page)).toBe("BANANA_____");
  expect(await textOf(page, ".remark")).toMatch(/^Yes, N in 2 places/);
});

test("an ending behind a dialog is announced in it, and takes the focus after it", async () => {
  const { options, release } = holdingBack("**/guesses");
  const page = await play({ words: ["zzz"] }, options);
  await page.keyboard.press("z");
  await click(page, "Help");
  await page.waitForSelector("dialog[open]");
  release();
  await sees(page, "dialog [role=alert]", /You won.*ZZZ/);
  await page.keyboard.press("Escape");
  await sees(page, ":focus", /^You won/);
});

test("a guess whose answer was lost costs one life, and is not called a repeat", async () => {
  let tries = 0;
  const loseFirst = (route) => (tries++ === 0 ? loseAnswer(route) : route.continue());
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

/** Types through Chromium's own input method events. */
async function inputMethodOf(page) {
  await page.waitForSelector(".letter-field:focus");
  const cdp = await page.context().newCDPSession(page);
  const strike = (key, windowsVirtualKeyCode = 229) =>
    cdp.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key, windowsVirtualKeyCode });
  const compose = (text) =>
    cdp.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  return { strike, compose, commit: (text) => cdp.send("Input.insertText", { text }) };
}

test("an input method guesses what it commits, and keeps Enter and Escape to itself", async () => {
  const page = await play({ words: ["ねこやなぎ"], lives: null });
  const { strike, compose, commit } = await inputMethodOf(page);
  for (const text of ["n", "ね"]) await Promise.all([strike("n"), compose(text)]);
  expect(await page.locator(".letter-field").evaluate((field) => getComputedStyle(field).opacity)).toBe("1");
  await commit("ね");
  await compose("か");
  await compose("");
  // A tap on a key does not leave the input method without its field.
  await page.locator('.key[data-letter="あ"]').click();
  // Android names no key, and may commit without composing.
  await strike("Unidentified");
  await commit("コー");
  await soon(() => guessedIn(page)).toBe("ねあこ");

  await click(page, "Guess the word");
  await compose("ねこ");
  for (const key of ["Escape", "Enter"]) await strike(key);
  await commit("ねこやなぎ");
  // Safari's last keystroke comes after the composition has ended.
  for (const key of ["Escape", "Enter"]) await strike(key);
  expect(await page.getByLabel("The whole word").inputValue()).toBe("ねこやなぎ");
  expect((await server.api.game(await gameIdOf(page))).status).toBe("playing");
  await page.keyboard.press("Enter");
  await page.waitForSelector(".ending");
});

test("a dead key makes one guess, even from an on-screen key", async () => {
  const page = await play({ words: ["año"], lang: "es", lives: null });
  await sees(page, ".remark", "Pick a letter: A finds Á too.");
  const { strike, compose, commit } = await inputMethodOf(page);
  await page.keyboard.type("z");
  await page.locator('.key[data-letter="b"]').focus();
  await strike("Dead", 0);
  await compose("˜");
  await strike("n");
  await commit("ñ");
  await page.keyboard.type("a");
  await soon(() => guessedIn(page)).toBe("zña");
  // The field leaves the focus with a question.
  await click(page, "Give up");
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Guess the word" }).waitFor();
});

test("a mark is drawn and spoken with its letter, from the first board to the replay", async () => {
  const page = await play({ words: ["किताब"], lang: "hi", lives: null });
  const places = () => page.locator(".board :is(.cell, .sign)").allTextContents();
  expect(await places()).toEqual(["◌ि", "◌ा", ""]);
  await page.locator('.key[data-letter="त"]').click();
  await soon(places).toEqual(["◌ि", "ता", ""]);
  expect(await page.locator(".board").getAttribute("aria-label")).toBe("The word: blank ि, ता, blank");
  const id = await gameIdOf(page);
  await server.api.guess(id, { word: "किताब" });
  await page.goto(`/g/${id}/replay`);
  await soon(places).toHaveLength(3);
});
