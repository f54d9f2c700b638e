import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { PHONE, soon, useBrowser } from "../../support/browser.ts";
import { click, gameIdOf, scoresOf, sees, textOf, unfold, withStored } from "./player.ts";

const { server, visit, play } = useBrowser();
const gameOn = async (page) => server.api.game(await gameIdOf(page));

/** Plays the solver's letters, which are no hints. */
async function winAtPar(page) {
  for (let game = await gameOn(page); game.status === "playing"; game = await gameOn(page)) {
    const { letter } = await server.api.solve({ list: game.list, pattern: game.pattern, wrong: game.wrong });
    await Promise.all([page.waitForResponse("**/guesses"), page.keyboard.press(letter)]);
  }
}

test("a returning player sees the streak and the ladder on a still board, and climbs a rung", async () => {
  const yesterday = new Date(Date.now() - 86_400_000).toISOString().slice(0, 10);
  const modes = { helpful: { played: 2, won: 2, stars: 6, rungWins: 2 } };
  const browsers = [{ id: "a", lang: "en", modes, daily: { [yesterday]: { won: true, stars: 2 } } }];
  // A free letter now and then leaves only one word of three letters, and so no par.
  const settings = { version: 2, mode: "helpful", minLength: 3, maxLength: 3, reveal: 0 };
  let release = null;
  const held = new Promise((resolve) => (release = resolve));
  async function before(page) {
    await withStored({ statistics: { version: 3, browsers }, settings })(page);
    // Whatever the board asks for waits, so that the board can be measured without it.
    await page.route("**/static/app/**", async (route) => {
      if (await page.locator(".table").count()) await held;
      await route.continue();
    });
  }
  const page = await visit("/", { before, viewport: PHONE, timezoneId: "UTC" });
  await sees(
    page,
    ".remark",
    /^I am helpful, and I cheat\. Par (\d+): perfect play takes \1 misses at most\./,
  );
  const places = () =>
    Promise.all([".scene", ".board", ".keyboard"].map((part) => page.locator(part).boundingBox()));
  const first = await places();
  expect(await page.locator(".corner").count()).toBe(0);
  release();
  await sees(page, ".corner", "Next rung: Helpful 1 more ★★★ win 1-day streak Today’s puzzle is waiting");
  expect(await places()).toEqual(first);
  await page.locator(".host-name").click();
  await sees(page, ".remark", /^Helpful host: \w/);

  // Words of three letters climb no rung, so picking one changes them.
  await page.locator(".to-ladder").click();
  await page.locator(".rung[aria-current]").click();
  await soon(async () => (await gameOn(page)).length).toBeGreaterThan(4);
  await winAtPar(page);
  await page.getByRole("img", { name: "3 of 3 stars" }).waitFor();
  await sees(page, ".outcome", "Helpful rung climbed!");
  await page.waitForSelector(".confession");
  const [lesson, bar] = await Promise.all(
    [".aftermath > :last-child", ".next-steps"].map((part) => page.locator(part).boundingBox()),
  );
  expect(lesson.y + lesson.height).toBeLessThanOrEqual(bar.y);
  expect(await page.locator(".ending :is(a.button, button)").allTextContents()).toEqual([
    "Next: Normal",
    "Share & more",
  ]);
  await unfold(page);
  await page.getByRole("link", { name: "Try today’s puzzle" }).waitFor();
  await click(page, "Next: Normal");
  await sees(page, ".to-ladder", "Next rung: Normal 3 more");
  expect((await gameOn(page)).mode).toBe("normal");
  expect((await scoresOf(page)).modes.helpful).toMatchObject({ played: 3, stars: 9, rungWins: 3 });

  await click(page, "More");
  await click(page, "Statistics");
  await sees(page, "dialog", "Par or better lately: 1 of 1.");
  expect(await textOf(page, ".spread dd")).toBe("0 1 0 0");
});

test("what 1.1.0 recorded is shown as English, with no stars, beside another language's", async () => {
  const statistics = readFileSync("test/fixtures/browser/statistics-2.json", "utf8");
  const page = await play({ words: ["gato"], lang: "es" }, { before: withStored({ statistics }) });
  await click(page, "Statistics");
  await sees(page, "dialog tbody th", "Sly ✓ Beaten Ruthless ✓ Beaten Mystery");
  expect(await textOf(page, "dialog :is(.figures, .spread) dd")).toBe("0 0 2 2/3 0 0 0 4 1");
  await page.getByLabel("Words in").selectOption("Spanish");
  await sees(page, "dialog", "Finish a game, and it shows here.");
});
