/** What must survive the page being drawn again. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import * as builder from "#messages/builder";
import * as confession from "#messages/confession";
import * as play from "#messages/play";
import * as reader from "#messages/reader";
import * as replay from "#messages/replay";
import * as settings from "#messages/settings";
import * as widget from "#messages/widget";
import { soon, useBrowser } from "../../support/browser.ts";
import { DIST } from "../../support/server.ts";
import { boardOf, click, gameIdOf, giveUp, RHYMES, sees } from "./player.ts";

const { server, visit, play: open } = useBrowser();

const focused = (page) =>
  page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);

/** A move made on another device, which the page hears of when it is looked at again. */
async function guessElsewhere(page, letter) {
  await server.api.guess(await gameIdOf(page), { letter });
  await page.evaluate(() => dispatchEvent(new Event("visibilitychange")));
}

test("a half-typed word keeps its text, caret and focus while the board changes under it", async () => {
  const page = await open({ words: ["planet"] });
  await click(page, "Guess the word");
  await page.keyboard.type("plnet");
  for (let step = 0; step < 3; step++) await page.keyboard.press("ArrowLeft");
  await guessElsewhere(page, "p");
  await soon(() => boardOf(page)).toBe("P_____");
  await page.keyboard.type("a");
  expect(await page.getByLabel("The whole word").inputValue()).toBe("planet");
});

test("a key keeps the focus when it is played, and each announcement is made once", async () => {
  const page = await open({ words: ["planet"], lives: null });
  await page.evaluate(() => {
    window.heard = [];
    new MutationObserver((changes) => {
      for (const { addedNodes } of changes)
        for (const node of addedNodes) if (node.tagName) window.heard.push(node.textContent.split(".")[0]);
    }).observe(document.querySelector("[role=log]"), { childList: true, subtree: true });
  });
  await page.locator("[data-letter=p]").focus();
  await page.keyboard.press("Enter");
  // More than the log keeps, so that the oldest make room.
  await page.keyboard.type("bcdfghijk");
  await soon(() => page.evaluate(() => window.heard)).toEqual([
    "Yes, P",
    ...[..."BCDFGHIJK"].map((letter) => `No ${letter}`),
  ]);
  expect(await focused(page)).toBe("P, right");
});

test("an open dialog keeps its focus and its open parts while the game goes on behind it", async () => {
  const page = await open({ words: ["planet"] });
  await click(page, "Settings");
  await page.getByText("Tougher hosts").click();
  await guessElsewhere(page, "z");
  await sees(page, "dialog [role=alert]", "No Z");
  expect(await page.getByLabel("Ruthless").isVisible()).toBe(true);
  expect(await focused(page)).toContain("Tougher hosts");
});

test("the focus stays on the page while its control is put out of use", async () => {
  const page = await visit("/cheat");
  await page.route("**/api/**", () => {});
  await page.getByRole("button", { name: /^Play with/ }).press("Enter");
  await page.waitForSelector("[inert]", { state: "attached" });
  expect(await page.evaluate(() => document.activeElement.tagName)).toBe("H2");
});

test("an ending's styles leave the x-ray as it was", async () => {
  const page = await open({ ...RHYMES, xray: true }, { colorScheme: "light" });
  const looks = () =>
    page.locator(".xray .hand").evaluate((hand) => {
      const { color, backgroundColor } = getComputedStyle(hand);
      return { color, backgroundColor };
    });
  await page.keyboard.press("a");
  const before = await looks();
  await giveUp(page);
  await page.waitForSelector(".confession .hand");
  await click(page, "Undo");
  expect(await looks()).toEqual(before);
});

test("the scripts that the game's page ships with hold neither other pages' sentences nor those of later parts", () => {
  const read = (path) => readFileSync(join(DIST, "public", path), "utf8");
  const scripts = [...read("shells/en/game.html").matchAll(/src="([^"]+\.js)"/g)]
    .map(([, path]) => read(path))
    .join("");
  expect(scripts).toContain(play.resumed);
  const others = [
    builder.lead,
    replay.none,
    widget.cannotStart,
    reader.refusals.empty,
    confession.fair,
    settings.start,
  ];
  expect(others.filter((sentence) => scripts.includes(sentence))).toEqual([]);
});
