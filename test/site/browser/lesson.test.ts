import axe from "axe-core";
import { expect, onTestFinished, test, vi } from "vitest";
import { playLesson } from "../../bench/lesson-pupil.ts";
import { PHONE, soon, useBrowser } from "../../support/browser.ts";
import {
  blockStorage,
  boardOf,
  click,
  giveUp,
  holdNext,
  sees,
  storedIn,
  textOf,
  withStored,
} from "./player.ts";

const { server, visit } = useBrowser();
const ENTRIES = ["ox", "cat", "wolf"].map((word) => ({ word, clue: `<i>a</i> ${word}` }));

async function make(settings) {
  const { id, deleteToken: token } = await server.api.createChallenge(settings);
  return { id, token, path: `/c/${id}`, players: async () => (await server.api.results(id, token)).players };
}

async function join(page, name) {
  await page.getByLabel("Nickname").fill(name);
  await click(page, "Play");
  await page.waitForSelector(".table");
}

/** Each clue ends with its word. */
async function win(page) {
  const word = (await page.locator(".table .clue").textContent()).split(" ").at(-1);
  await page.keyboard.type(word);
  await page.waitForSelector(".ending");
  return word;
}

async function audit(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
}

const pick = (page, name) => page.getByRole("button", { name }).click();

test("a pupil who presses Play with no network is let in when it is back, with nothing to reload", async () => {
  const lesson = await make({ entries: ENTRIES });
  const page = await visit(lesson.path, { viewport: PHONE });
  await page.waitForSelector(".welcome", { state: "attached" });
  await page.context().setOffline(true);
  await page.getByLabel("Nickname").fill("Jo");
  await click(page, "Play");
  await sees(page, ".connection", "No connection");
  await page.context().setOffline(false);
  await page.waitForSelector(".table");
  expect(await textOf(page, "main")).not.toContain("did not load");
  expect(await lesson.players()).toMatchObject([{ name: "Jo" }]);
});

test("a pupil plays each word once, sees the summary, and practises with no change to any result", async () => {
  const lesson = await make({ entries: ENTRIES, standings: true, picture: "balloons" });
  const page = await visit(lesson.path, { viewport: PHONE });
  await sees(page, ".welcome", /3 words to find.*erased 90 days after your last game/);
  await audit(page);
  await page.keyboard.type("<b>Zoë</b>\n\n");
  await sees(page, ".progress", "Word 1 of 3");
  await win(page);
  await page.keyboard.press("Enter");
  await sees(page, ".progress", "Word 2 of 3");
  await audit(page);
  await giveUp(page);
  const missed = (await textOf(page, ".answer")).toLowerCase();
  await page.getByRole("button", { name: "Next word" }).dblclick();
  await sees(page, ".progress", "Word 3 of 3");
  await win(page);
  await click(page, "See how you did");

  await sees(page, ".summary > h2", "You found 2 of 3 words.");
  expect((await page.locator(".played p").allTextContents()).sort()).toEqual(
    ENTRIES.map(({ clue }) => clue).sort(),
  );
  await sees(page, ".standings [aria-current] th", "<b>Zoë</b> (you)");
  await audit(page);
  expect(await page.locator("a[href]").count()).toBe(0);
  const kept = async () => [await lesson.players(), await storedIn(page, "statistics")];
  const before = await kept();
  expect(before[0]).toMatchObject([{ name: "<b>Zoë</b>", done: true }]);

  await click(page, "Practise the missed word");
  await sees(page, ".progress", "Practice 1 of 1");
  await page.reload();
  await sees(page, ".progress", "Practice 1 of 1");
  expect(await textOf(page, ".meter")).toBe("6 lives left");
  expect(await win(page)).toBe(missed);
  expect(await textOf(page, ".ending.brief .score")).toBe("0 misses");
  await click(page, "Back to my words");
  await sees(page, ".summary > h2", "You found 2 of 3 words.");
  expect(await kept()).toEqual(before);
  await click(page, "Statistics");
  await sees(page, "dialog tbody", /Normal\s*3/);

  await server.api.editChallenge(lesson.id, lesson.token, { entries: [...ENTRIES, { word: "horse" }] });
  await page.reload();
  await sees(page, ".progress", "Word 4 of 4");
});

/** Such as "POST players/…/games". */
const callOf = (method, url) => `${method} ${url.split("/api/v1/")[1].replace(/(?<=^\w+\/)[^/]+/, "…")}`;

test.each([
  ["fair", { mode: "normal" }, ({ clue }) => `q${clue.slice(-3)}`, ".ending.brief"],
  ["cheating", { mode: "evil", lives: 2 }, () => "qz", ".confession"],
])(
  "a lesson with a %s host makes the requests that the benchmark counts",
  async (_, rules, lettersFor, end) => {
    const entries = ["cat", "fox", "owl"].map((word) => ({ word, clue: `it is ${word}` }));
    const lesson = await make({ entries, ...rules });
    const calls = [];
    const before = (page) =>
      page.on(
        "request",
        (sent) => sent.url().includes("/api/") && calls.push(callOf(sent.method(), sent.url())),
      );
    const page = await visit(lesson.path, { before });
    await join(page, "Ana");
    for (const [index, next] of ["Next word", "Next word", "See how you did"].entries()) {
      await sees(page, ".progress", `Word ${index + 1} of 3`);
      await page.keyboard.type(lettersFor({ clue: await textOf(page, ".table .clue") }));
      await page.waitForSelector(end);
      // Twice, as an impatient child does.
      await page.getByRole("button", { name: next }).evaluate((button) => [button.click(), button.click()]);
    }
    await page.waitForSelector(".summary");

    const word = ["POST players/…/games", ...Array(rules.lives ?? 4).fill("POST games/…/guesses")];
    const [opening, closing] = [
      ["GET challenges/…", "POST challenges/…/players"],
      Array(2).fill("GET players/…"),
    ];
    expect(calls).toEqual([...opening, ...word, ...word, ...word, ...closing]);
    const counted = vi.spyOn(globalThis, "fetch");
    onTestFinished(() => counted.mockRestore());
    await playLesson(server.api, lesson, lettersFor);
    expect(counted.mock.calls.map(([url, { method }]) => callOf(method, `${url}`))).toEqual(calls);
  },
);

test("a player's id reaches no other tab's game, and no store but the players'", async () => {
  const page = await visit((await make({ entries: ENTRIES })).path);
  await page.evaluate(() => {
    window.heard = [];
    window.channel = new BroadcastChannel("cheating-hangman:1");
    channel.onmessage = ({ data }) => heard.push(data);
  });
  await join(page, "Ana");
  await win(page);
  await soon(() => page.evaluate(() => heard.at(-1)?.status)).toBe("won");
  const [{ id }] = (await storedIn(page, "players")).players;
  expect(JSON.stringify(await page.evaluate(() => heard))).not.toContain(id);
  const stores = await page.evaluate(() => Object.entries(localStorage));
  expect(stores.filter(([, text]) => text.includes(id)).map(([key]) => key)).toEqual([
    "cheating-hangman:players",
  ]);
});

test("a half-typed nickname keeps its caret when someone joins in another tab, and outlasts a spent quota", async () => {
  const lesson = await make({ entries: ENTRIES });
  const page = await visit(lesson.path);
  await page.waitForSelector(".welcome");
  await page.keyboard.type("Bn");
  await page.keyboard.press("ArrowLeft");
  const tab = await page.context().newPage();
  await tab.goto(lesson.path);
  await join(tab, "Ana");
  await sees(page, ".earlier button", "I am Ana");

  const json = {
    code: "quota_spent",
    status: 503,
    values: { resumesAt: "2027-01-01T00:00:00Z", seconds: 60 },
  };
  const refuse = (route) => route.fulfill({ status: 503, contentType: "application/problem+json", json });
  await page.route("**/players/*/games", refuse, { times: 1 });
  await page.keyboard.type("e\n");
  await sees(page, "[role=alert]", "Play resumes at");
  await click(page, "Try again");
  await sees(page, ".who, .progress", "Ben Word 1 of 3");
  expect((await lesson.players()).map(({ name }) => name)).toEqual(["Ana", "Ben"]);
});

test("where one part of an ending does not load, a reload is offered, and the word is counted once", async () => {
  const { path } = await make({ entries: ENTRIES });
  const part = "**/challenge-summary-*.js";
  const page = await visit(path, { before: (page) => page.route(part, (route) => route.abort()) });
  await join(page, "Ana");
  await page.keyboard.type((await textOf(page, ".table .clue")).split(" ").at(-1));
  await page.waitForSelector(".table", { state: "detached" });
  await page.unroute(part);
  await click(page, "Reload");
  await click(page, "Next word");
  await sees(page, ".progress", "Word 2 of 3");
  await click(page, "Statistics");
  await sees(page, "dialog tbody", /Normal\s*1/);
});

const lessonOf = (...words) => ({ entries: words.map((word) => ({ word, clue: `it is ${word}` })) });

test("a mended typo is not practised, and counts in nobody's marks", async () => {
  const lesson = await make(lessonOf("wolff"));
  const page = await visit(lesson.path, { viewport: PHONE });
  await join(page, "Leo");
  await giveUp(page);
  await server.api.editChallenge(lesson.id, lesson.token, lessonOf("wolf"));
  await click(page, "See how you did");
  await click(page, "Next word");
  await sees(page, ".progress", "Word 1 of 1");
  await win(page);
  await click(page, "See how you did");
  await sees(page, ".summary > h2", "You found the word.");
  expect(await textOf(page, ".summary")).not.toMatch(/wolff|Practise/i);

  await page.goto(`${lesson.path}/owner#${lesson.token}`);
  await sees(page, ".results thead", /wolf 0 of 1 lost\s*wolff not counted/);
  expect(await page.locator(".results tbody td:nth-child(-n + 3)").allTextContents()).toEqual([
    "100%",
    "1 of 1",
  ]);
  expect(await page.getByText("Hardest so far").isVisible()).toBe(false);
});

test("a typo that is mended under an open summary, or during its practice, is practised no more", async () => {
  const lesson = await make(lessonOf("wolff", "foxx"));
  const mend = (...words) => server.api.editChallenge(lesson.id, lesson.token, lessonOf(...words));
  const page = await visit(lesson.path, { viewport: PHONE });
  await join(page, "Leo");
  await giveUp(page);
  await click(page, "Next word");
  await sees(page, ".progress", "Word 2 of 2");
  await giveUp(page);
  await click(page, "See how you did");
  await page.waitForSelector(".summary");

  await mend("wolf", "foxx");
  await page.getByRole("button", { name: "Practise" }).click();
  await sees(page, ".progress", "Practice 1 of 1");
  await sees(page, ".clue", "it is foxx");
  await mend("wolf", "fox");
  await page.reload();
  await sees(page, ".progress", "Word 1 of 2");
  await sees(page, ".clue", /it is (wolf|fox)$/);
});

test("a shared tablet keeps its pupils apart, and two tabs make one", async () => {
  const lesson = await make({ entries: ENTRIES });
  const page = await visit(lesson.path);
  const tab = await page.context().newPage();
  await tab.goto(lesson.path);
  for (const each of [page, tab]) await each.waitForSelector(".welcome");
  await Promise.all([join(page, "Ana"), join(tab, "Ana")]);
  expect(await lesson.players()).toHaveLength(1);
  await tab.close();
  await win(page);
  await click(page, "Next word");
  await sees(page, ".progress", "Word 2 of 3");
  await page.keyboard.press("z");
  await sees(page, ".wrong s", "Z");

  await click(page, "Not you?");
  // With the game put away, a stray key guesses nothing.
  await page.keyboard.press("q");
  await page.getByLabel("Nickname").fill("Ana");
  await click(page, "Play");
  await click(page, "No");
  await sees(page, "[role=alert]", "add a letter of your last name");
  await page.keyboard.type(" B\n");
  await sees(page, ".who, .progress", "Ana B Word 1 of 3");
  await page.goto("/make");
  await page.goto(lesson.path);
  await sees(page, ".earlier button", "I am Ana B Word 1 of 3 I am Ana Word 2 of 3");
  await pick(page, "I am Ana Word");
  await sees(page, ".who, .progress, .wrong s", /^Ana Word 2 of 3 Z$/);

  await server.api.deletePlayer(lesson.id, (await lesson.players())[0].key, lesson.token);
  await page.reload();
  await sees(page, ".welcome [role=alert]", "erased");
  expect(await textOf(page, ".earlier button")).toBe("I am Ana B Word 1 of 3");
  await server.api.deleteChallenge(lesson.id, lesson.token);
  await pick(page, "I am Ana");
  await sees(page, "[role=alert]", "has been deleted");
});

test("with storage blocked, a pupil skips the nickname and survives a reload, x-ray and all", async () => {
  const { path } = await make({ mode: "evil", length: 4, xray: true });
  const page = await visit(path, { before: blockStorage });
  await join(page, "");
  await page.keyboard.press("z");
  await sees(page, ".wrong s", "Z");
  await page.reload();
  await sees(page, ".who, .progress, .wrong s", "Player 1 Word 1 Z");
  await page.waitForSelector(".xray");
  await giveUp(page);
  await click(page, "My words so far");
  // The ending has a button of that name too, which does nothing while the summary loads.
  await page.waitForSelector(".played");
  await click(page, "Next word");
  await sees(page, ".progress", "Word 2");
  await click(page, "Not you?");
  await sees(page, ".earlier button", /Player 1/);
  expect(await page.locator(".xray").count()).toBe(0);
});

test("a game begun in 1.0.0 is finished before the lesson starts, and an old nickname is erased", async () => {
  const { id, path } = await make({ words: ["fox", "wolf"] });
  const game = await server.api.createGame({ challenge: id });
  await server.api.guess(game.id, { letter: "o" });
  const games = [{ id: game.id, slot: id, begun: "2026-12-01", counted: false }];
  const players = [{ id: "old", challenge: id, name: "Ana", seen: Date.now() - 91 * 86_400_000 }];
  const page = await visit(path, {
    before: withStored({ games: { version: 1, games }, players: { version: 1, players } }),
  });
  await soon(() => boardOf(page)).toMatch(/^_O_/);
  expect((await storedIn(page, "players")).players).toEqual([]);
  await giveUp(page);
  await click(page, "Next word");
  await join(page, "");
  await sees(page, ".progress", "Word 1 of 2");
});

test("a friend is one tap from the board and ends on both scores, which the sender finds at the same link", async () => {
  const game = await server.api.createGame({ words: ["fox"], mode: "normal" });
  for (const letter of "zqfox") await server.api.guess(game.id, { letter });
  const { id, token, path } = await make({ game: game.id, name: "Sam" });
  const friend = await visit(path);
  await sees(friend, ".earlier", "Sam challenges you to find one word.");
  await click(friend, "Play");
  await friend.waitForSelector(".table");
  await friend.keyboard.type("zfox");
  const both = "You beat the challenger. You: Found, 1 miss Sam: Found, 2 misses";
  await sees(friend, ".versus > *", both);
  await friend.goto("/make");
  await friend.goto(path);
  await sees(friend, ".versus > *", both);

  for (const letters of ["z", ""]) {
    const lost = await server.api.nextGame((await server.api.createPlayer(id, { name: "Jo" })).id);
    for (const letter of letters) await server.api.guess(lost.id, { letter });
    await server.api.resign(lost.id);
  }
  const items = [{ kind: "challenge", id, name: "fox", token }];
  const sender = await visit(path, { before: withStored({ owned: { version: 1, items } }) });
  await sees(sender, ".standings tbody tr > *", "1 No name 100% 1 2 Sam 100% 2 3 Jo 0% 1 3 Jo 0% 0");
});

test("a full challenge says so, and can still be played with no score", async () => {
  const { path } = await make({ entries: ENTRIES });
  const json = { code: "challenge_full", status: 409, values: { limit: 1000 } };
  const refuse = (route) => route.fulfill({ status: 409, contentType: "application/problem+json", json });
  const page = await visit(path, { before: (page) => page.route("**/players", refuse) });
  await click(page, "Play");
  await sees(page, "[role=alert]", "1,000 players");
  await click(page, "Play without a score");
  await win(page);
  await click(page, "Next word");
  await page.waitForSelector(".table");
});

test("a slow answer for one pupil does not take the screen from the next", async () => {
  const { path } = await make({ entries: ENTRIES, rounds: null });
  const page = await visit(path);
  await join(page, "Ana");
  await win(page);
  const nextWord = await holdNext(page, "**/players/*/games");
  await click(page, "Next word");
  await click(page, "Not you?");
  await page.getByLabel("Nickname").fill("B");
  await nextWord();
  await page.keyboard.type("en\n");
  await sees(page, ".who, .progress, .wrong s", /^Ben Word 1$/);

  await win(page);
  const summary = await holdNext(page, "**/players/*");
  await click(page, "My words so far");
  await click(page, "Not you?");
  await join(page, "Cy");
  await summary();
  expect(await textOf(page, ".who, .progress")).toBe("Cy Word 1");
});

test("a lesson's page and its Help link to nothing and name no x-ray, even in its maker's browser", async () => {
  const { id, token, path: lessonPath } = await make({ entries: ENTRIES });
  const owned = { version: 2, items: [{ kind: "challenge", id, token, name: "Mine" }] };
  for (const [path, isOwnGame] of [
    ["/", true],
    [lessonPath, false],
  ]) {
    const page = await visit(path, { before: withStored({ owned }) });
    await page.waitForSelector(".table, .welcome");
    await click(page, "Help");
    expect((await page.locator("dialog").textContent()).includes("x-ray")).toBe(isOwnGame);
    expect((await page.locator("a[href]").count()) > 0).toBe(isOwnGame);
  }
});

test("a change of theme does not make a lesson's picture the pupil's own", async () => {
  const { path } = await make({ entries: ENTRIES, picture: "gallows" });
  const page = await visit(path, { before: withStored({ settings: { version: 2, picture: "balloons" } }) });
  await join(page, "");
  await click(page, "Settings");
  await page.getByLabel("Theme").selectOption("dark");
  expect(await storedIn(page, "settings")).toEqual({ version: 2, picture: "balloons", theme: "dark" });
  expect(await page.locator("[data-theme=dark] .picture.gallows").count()).toBe(1);
});
