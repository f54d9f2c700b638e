import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { soon, useBrowser } from "../../support/browser.ts";
import {
  blockStorage,
  boardOf,
  CLIPBOARD,
  click,
  copied,
  gameIdOf,
  giveUp,
  sees,
  storedIn,
  textOf,
  winByHints,
  withStored,
} from "./player.ts";

const { server, visit } = useBrowser();

function setDate(time) {
  window.Date = class extends Date {
    constructor(...given) {
      super(...(given.length ? given : [time]));
    }
  };
}

/** Sets the date alone. Playwright's own clock also hides whether a visit is a reload. */
const at = (time) => (page) => Promise.all([page.addInitScript(setDate, time), page.evaluate(setDate, time)]);
const gameOn = async (page) => server.api.game(await gameIdOf(page));

test("settings shape the next game, and are remembered", async () => {
  const page = await visit("/");
  await click(page, "Settings");
  await page.getByLabel("Evil").check();
  await page.getByLabel("Word list").selectOption("easy");
  await page.getByLabel("Length").selectOption("4");
  await page.getByLabel("Lives", { exact: true }).selectOption("unlimited");
  await page.getByLabel("Count").check();
  await page.getByLabel("Picture").selectOption("balloons");
  await page.getByLabel("Theme").selectOption("dark");
  await click(page, "Start a new game");
  await sees(page, ".meter", /Unlimited lives.*possible words/);
  await giveUp(page);

  await page.goto("/make");
  await page.goto("/");
  expect(await gameOn(page)).toMatchObject({
    status: "playing",
    mode: "evil",
    list: "easy",
    length: 4,
    lives: null,
  });
  expect(await page.locator("[data-theme=dark] .picture.balloons").count()).toBe(1);
});

test("changed rules leave a game under way alone", async () => {
  const page = await visit("/");
  const id = await gameIdOf(page);
  await page.keyboard.press("e");
  await page.waitForSelector(".key:is(.hit, .miss)");
  await click(page, "Settings");
  await page.getByLabel("Helpful").check();
  await page.keyboard.press("Escape");
  await giveUp(page);
  expect(await gameIdOf(page)).toBe(id);
  await click(page, "Play again");
  await page.waitForSelector(".table");
  expect((await gameOn(page)).mode).toBe("helpful");
});

test("a daily begun at 23:59 counts for its own day, and the next one extends the streak", async () => {
  const options = { ...CLIPBOARD, timezoneId: "Pacific/Auckland", before: at("2026-12-10T23:59:00+13:00") };
  const page = await visit("/daily", options);
  expect((await gameOn(page)).challenge).toBe("daily-2026-12-10");
  await at("2026-12-11T00:05:00+13:00")(page);
  await page.reload();
  await winByHints(page, server.api);
  await sees(page, ".outcome", "Streak: 1 day.");

  await page.getByRole("link", { name: "Today’s puzzle" }).click();
  await sees(page, ".subtitle", "11 December");
  await winByHints(page, server.api);
  await sees(page, ".outcome", "Streak: 2 days.");
  expect(await copied(page, "Share")).toMatch(/^Cheating Hangman · 2026-12-11\nWon.*\/daily$/s);
  expect(Object.keys((await storedIn(page, "statistics")).daily)).toEqual(["2026-12-10", "2026-12-11"]);

  await page.goto("/");
  await page.goto("/daily");
  await sees(page, ".outcome", "You won");
});

test("an unfinished daily does not block the next, and an old one mends no streak", async () => {
  const page = await visit("/daily", { timezoneId: "UTC", before: at("2026-12-10T23:59:00Z") });
  const unfinished = await gameIdOf(page);
  await at("2026-12-11T00:01:00Z")(page);
  await page.getByRole("link", { name: "Daily" }).click();
  await sees(page, ".subtitle", "11 December");
  await page.getByRole("link", { name: "Finish the last one" }).click();
  await sees(page, ".subtitle", "10 December");
  expect(await gameIdOf(page)).toBe(unfinished);
  await giveUp(page);
  await page.goto("/c/daily-2026-12-09");
  await giveUp(page);
  expect((await storedIn(page, "statistics")).daily).toEqual({ "2026-12-10": { won: false, misses: 0 } });
});

test("statistics count a game once, and move to another browser by export and import", async () => {
  const page = await visit("/");
  await giveUp(page);
  await page.reload();
  await page.waitForSelector(".ending");
  await click(page, "Statistics");
  expect(await textOf(page, "tr:has-text('Hurtful') td")).toBe("1 0% 0.0 0");
  const [download] = await Promise.all([page.waitForEvent("download"), click(page, "Export")]);
  const buffer = readFileSync(await download.path());
  expect(`${buffer}`).not.toContain(await gameIdOf(page));

  const other = await visit("/");
  await click(other, "Statistics");
  const load = (bytes) =>
    other
      .locator("[type=file]")
      .setInputFiles({ name: "s.json", mimeType: "application/json", buffer: bytes });
  await load(buffer);
  await sees(other, "tr:has-text('Hurtful') td", "1 0% 0.0 0");
  await load(Buffer.from("[1, 2"));
  await sees(other, "dialog [role=status]", "Nothing was changed");
  expect(await storedIn(other, "statistics")).toEqual(JSON.parse(buffer));
});

test("with storage blocked, a game plays, resumes and is counted for the visit", async () => {
  const page = await visit("/", { before: blockStorage });
  const id = await gameIdOf(page);
  await page.reload();
  expect(await gameIdOf(page)).toBe(id);
  await giveUp(page);
  await click(page, "Play again");
  await giveUp(page);
  await click(page, "Statistics");
  expect(await textOf(page, "tr:has-text('Hurtful') td")).toMatch(/^[12] 0%/);
});

test("rubbish in storage, a lost game and a deleted list still open on a game", async () => {
  const before = withStored({
    statistics: "{not json",
    owned: "null",
    settings: { version: 1, mode: 7, list: "gone", lives: -1, theme: [] },
    games: { version: 1, games: [null, { id: "expired", slot: "free", begun: "x" }] },
  });
  const page = await visit("/", { before });
  await soon(() => boardOf(page)).toMatch(/^_+$/);
  await sees(page, ".remark", "Your words are gone");
  await giveUp(page);
  expect((await storedIn(page, "statistics")).modes.hurtful.played).toBe(1);
});

test("a later release's statistics are not overwritten", async () => {
  const later = { version: 2, everything: "else" };
  const page = await visit("/", { before: withStored({ statistics: later }) });
  await giveUp(page);
  expect(await storedIn(page, "statistics")).toEqual(later);
});
