import { expect, test } from "vitest";
import { SECRET_DELAY_MS } from "../../../site/game/session.ts";
import { PHONE, soon, useBrowser } from "../../support/browser.ts";
import {
  boardOf,
  CLIPBOARD,
  click,
  copied,
  gameIdOf,
  giveUp,
  RHYMES,
  sees,
  storedIn,
  textOf,
  withStored,
} from "./player.ts";

const { server, visit, play } = useBrowser();
const SLIPPERY = { words: ["aox", "box", "cox", "fox"], answer: "aox", mode: "evil", lives: 3 };

async function stopClock(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
}

test("the host owns up unasked, on the first screen of a phone, with every swap", async () => {
  const page = await play(SLIPPERY, { viewport: PHONE });
  await page.keyboard.type("abc");
  await sees(page, ".confession h3", "I cheated");
  const { turns } = await server.api.review(await gameIdOf(page));
  const dodges = turns.filter(({ dodged }) => dodged);
  expect(dodges[0].held).toBe("aox");
  expect(await textOf(page, ".dodged s")).toBe(dodges.map(({ held }) => held.toUpperCase()).join(" "));
  expect(await textOf(page, ".left")).toBe("3 2 1");
  expect(await boardOf(page, ".hand")).toBe("FOX");
  const [hand, buttons] = await Promise.all(
    [".hand", ".onward"].map((part) => page.locator(part).boundingBox()),
  );
  expect(hand.y + hand.height).toBeLessThan(buttons.y);
  expect(buttons.y + buttons.height).toBeLessThanOrEqual(PHONE.height + 1);
});

test("the word is seen to slip away guess by guess", async () => {
  const page = await play(SLIPPERY, { reducedMotion: "no-preference" });
  await page.evaluate(() => {
    window.hands = [];
    new MutationObserver(() => {
      const word = document.querySelector(".hand .board")?.textContent;
      if (word && word !== hands.at(-1)) hands.push(word);
    }).observe(document.body, { childList: true, subtree: true });
  });
  await page.keyboard.type("abc");
  await page.getByRole("button", { name: "Watch again" }).waitFor();
  const { turns } = await server.api.review(await gameIdOf(page));
  const held = [...new Set(["aox", ...turns.map(({ target }) => target)])];
  expect(await page.evaluate(() => hands)).toEqual(held.map((word) => word.toUpperCase()));

  await click(page, "Watch again");
  await click(page, "Skip");
  expect(await boardOf(page, ".hand")).toBe("FOX");
});

test.each([
  ["normal", "I played fair."],
  ["helpful", "I cheated. For you."],
])("the %s host says %j", async (mode, headline) => {
  const page = await play({ ...RHYMES, mode, answer: "fox" });
  await page.keyboard.press("b");
  await giveUp(page);
  await sees(page, ".confession h3", headline);
});

test("a secret mode reveals nothing until the fixed delay has passed", async () => {
  const page = await play({ words: ["fox"], mode: "mystery" }, { before: stopClock });
  const [answer] = await Promise.all([page.waitForResponse("**/guesses"), page.keyboard.press("f")]);
  await answer.finished();
  await page.clock.runFor(SECRET_DELAY_MS - 1);
  expect(await boardOf(page)).toBe("___");
  await page.clock.runFor(1);
  await soon(() => boardOf(page)).toBe("F__");
});

test("a mystery game asks before it tells, and counts the verdict once", async () => {
  const page = await visit("/", { before: withStored({ settings: { version: 1, mode: "mystery" } }) });
  await giveUp(page);
  expect(await textOf(page, ".sheet h3")).toBe("Was it cheating?");
  expect(await textOf(page, "main")).not.toMatch(/normal|hurtful|helpful|evil|ruthless/);
  await click(page, "It cheated");
  const isRight = (await server.api.game(await gameIdOf(page))).mode !== "normal";
  await sees(page, ".stamp", isRight ? "You called it." : "Fooled you.");
  await page.reload();
  await page.waitForSelector(".stamp");
  const { verdicts, modes } = await storedIn(page, "statistics");
  expect(verdicts).toEqual({ made: 1, right: Number(isRight) });
  expect(modes.mystery.played).toBe(1);
});

test("a concealed challenge passes for Hangman, owns up at the end, and is shared without the secret", async () => {
  const { id } = await server.api.createChallenge({ ...SLIPPERY, lives: 1, conceal: true });
  const page = await visit(`/c/${id}`, CLIPBOARD);
  await click(page, "Settings");
  await page.waitForSelector(".table");
  expect(await page.content()).not.toMatch(/cheat|evil|mystery/i);
  await click(page, "Close");
  await page.keyboard.press("a");
  await sees(page, ".confession", "I was the evil host");
  expect(await textOf(page, "h1")).toBe("Cheating Hangman");
  expect(await copied(page, "Share")).toBe(`Hangman\nLost · 1 miss\n❌\n${server.url}/c/${id}`);
});

test("a shared result spoils nothing", async () => {
  const page = await play({ words: ["fox"], mode: "normal" }, CLIPBOARD);
  await page.keyboard.type("fzox");
  await page.waitForSelector(".confession");
  expect(await copied(page, "Share")).toBe(
    `Cheating Hangman · Normal host\nWon · 1 miss · 1 over par\n🟩❌🟩🟩\n${server.url}/`,
  );
});

test("a phone shares by its sheet, and with no clipboard the text is there to copy by hand", async () => {
  const before = (page) =>
    page.addInitScript(() => {
      navigator.share = async ({ text }) => {
        if (window.shared) throw new DOMException("Not allowed", "NotAllowedError");
        window.shared = text;
      };
      navigator.clipboard.writeText = () => Promise.reject(new Error("Not allowed"));
    });
  const page = await play(RHYMES, { before, viewport: PHONE, hasTouch: true, isMobile: true });
  await giveUp(page);
  await click(page, "Share");
  await soon(() => page.evaluate(() => window.shared)).toContain("Lost");
  await click(page, "Share");
  expect(await page.getByLabel("Text to copy").inputValue()).toContain("Lost");
});
