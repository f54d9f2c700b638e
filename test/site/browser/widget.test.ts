import { createServer } from "node:http";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { elementSnippet } from "../../../site/pages/builder/owner/snippet.ts";
import { soon, useBrowser } from "../../support/browser.ts";
import { blockStorage, boardOf, click, giveUp, guessWord, sees, textOf, unfold } from "./player.ts";

const { server, visit } = useBrowser();
const RECORDER = "<script>heard = []; onmessage = ({ data }) => heard.push(data)</script>";

/** Someone else's site, whose page is whatever its address asks for. */
const otherSite = createServer((request, response) => {
  const body = new URL(request.url, "http://localhost").searchParams.get("body");
  response
    .writeHead(200, { "Content-Type": "text/html; charset=utf-8" })
    .end(`<!doctype html>${RECORDER}${body}`);
});
beforeAll(() => new Promise((resolve) => otherSite.listen(0, "127.0.0.1", resolve)));
afterAll(() => otherSite.close());

const host = (body, options) =>
  visit(`http://localhost:${otherSite.address().port}/?${new URLSearchParams({ body })}`, options);
const frameTag = (query, more = "") =>
  `<iframe src="${server.url}/embed?${query}" width="280" height="420" ${more}></iframe>`;
const heard = (page, type) =>
  page.evaluate((wanted) => heard.filter((message) => message.type === wanted), type);
const command = (page, message) =>
  page.evaluate((data) => frames[0].postMessage({ version: 1, ...data }, "*"), message);
const frameOf = async (page, nth = 0) =>
  (await page.locator("iframe").nth(nth).elementHandle()).contentFrame();

async function readyFrames(page, count = 1) {
  await soon(async () => (await heard(page, "ready")).length).toBe(count);
  return Promise.all(Array.from({ length: count }, (_, nth) => frameOf(page, nth)));
}

describe.each([
  ["with storage blocked", ""],
  ["in a sandbox", 'sandbox="allow-scripts"'],
])("on another site, %s", (_name, sandbox) => {
  test("it waits for Play, plays to the end, and reports with no secret", async () => {
    const calls = [];
    async function before(page) {
      page.on("request", (request) => request.method() === "POST" && calls.push(request.url()));
      if (!sandbox) await blockStorage(page);
    }
    const page = await host(frameTag("words=fox&lives=4&reveal=0", sandbox), { before });
    const [frame] = await readyFrames(page);
    // The solver, which checks the words, stores nothing.
    expect(calls).toEqual([`${server.url}/api/v1/solve`]);

    await click(frame, "Play");
    await click(frame, "Z");
    await page.keyboard.press("f");
    await soon(() => boardOf(frame)).toBe("F__");
    expect(
      await frame.evaluate(() => [
        document.documentElement.scrollWidth,
        document.documentElement.scrollHeight,
      ]),
    ).toEqual([280, 420]);
    await guessWord(frame, "fox");
    await frame.waitForSelector(".confession");

    const common = { source: "cheating-hangman", version: 1, misses: 1, livesLeft: 3 };
    await soon(() => heard(page, "end")).toEqual([
      { ...common, type: "end", status: "won", pattern: "fox", answer: "fox", hints: 0, outcome: "found" },
    ]);
    const guesses = await heard(page, "guess");
    expect(guesses[0]).toEqual({
      ...common,
      type: "guess",
      letter: "z",
      hit: false,
      repeated: false,
      status: "playing",
      pattern: "___",
    });
    expect(guesses.map(({ letter, word }) => letter ?? word)).toEqual(["z", "f", "fox"]);
    const [, id] = calls.at(-1).match(/games\/(\w+)/);
    expect(JSON.stringify(await page.evaluate(() => heard))).not.toContain(id);
  });

  test("it plays a lesson, reports its end once with nothing of the player, and obeys new-game throughout", async () => {
    const entries = ["ox", "cat", "wolf"].map((word) => ({ word, clue: `a ${word}` }));
    const { id, deleteToken } = await server.api.createChallenge({ entries, picture: "balloons" });
    const players = async () => (await server.api.results(id, deleteToken)).players;
    const page = await host(frameTag(`challenge=${id}`, sandbox), {
      before: sandbox ? undefined : blockStorage,
    });
    const [frame] = await readyFrames(page);
    await frame.getByLabel("Nickname").fill("Ana");
    expect(await players()).toEqual([]);
    const [joined] = await Promise.all([page.waitForResponse("**/players"), click(frame, "Play")]);
    const player = await joined.json();
    await sees(frame, ".progress", "Word 1 of 3");
    const word = async () => (await textOf(frame, ".clue")).split(" ").at(-1);
    const words = [await word()];
    await command(page, { type: "guess", word: words[0] });
    await frame.waitForSelector(".ending");
    const links = await frame.locator("a").evaluateAll((all) => all.map(({ search }) => search));
    expect(links).toEqual(sandbox ? [] : ["?picture=balloons"]);

    // The second skips no word, and the one after a guess gives that word up.
    await command(page, { type: "new-game" });
    await command(page, { type: "new-game" });
    await command(page, { type: "guess", letter: "z" });
    await sees(frame, ".wrong s", "Z");
    await sees(frame, ".progress", "Word 2 of 3");
    words.push(await word());
    await command(page, { type: "new-game" });
    await sees(frame, ".progress", "Word 3 of 3");
    words.push(await word());
    await command(page, { type: "guess", word: words[2] });
    const games = words.map((answer, at) => ({
      answer,
      status: at === 1 ? "lost" : "won",
      outcome: at === 1 ? "given-up" : "found",
      misses: at % 2,
      hints: 0,
    }));
    const ended = [
      { source: "cheating-hangman", version: 1, type: "lesson-end", played: 3, won: 2, score: 67, games },
    ];
    await soon(() => heard(page, "lesson-end")).toEqual(ended);

    await click(frame, "See how you did");
    await click(frame, "Practise the missed word");
    await command(page, { type: "guess", word: words[1] });
    await soon(async () => (await heard(page, "end")).map(({ practice }) => !!practice)).toEqual([
      false,
      false,
      true,
    ]);
    await command(page, { type: "new-game" });
    await sees(frame, ".who", "Guest");
    await giveUp(frame);
    expect(await players()).toMatchObject([{ name: "Ana", games }, { guests: true }]);
    expect(await heard(page, "lesson-end")).toEqual(ended);
    expect(JSON.stringify(await page.evaluate(() => heard))).not.toMatch(new RegExp(`${player.id}|Ana`));
  });

  test("it obeys its parent alone, keeps its own game, and never takes the focus", async () => {
    const page = await host(`<input autofocus>${frameTag("words=fox&reveal=0", sandbox).repeat(2)}`);
    const [first, second] = await readyFrames(page, 2);
    await click(second, "Play");
    await second.waitForSelector(".table");
    await page.locator("input").click();

    await command(page, { type: "new-game" });
    await command(page, { type: "guess", letter: "f" });
    await soon(() => boardOf(first)).toBe("F__");
    await second.evaluate(() =>
      parent.frames[0].postMessage({ version: 1, type: "guess", letter: "x" }, "*"),
    );
    await command(page, { version: 2, type: "guess", letter: "x" });
    await command(page, { type: "guess", letter: "o" });
    await soon(() => boardOf(first)).toBe("FO_");
    await command(page, { type: "guess", word: "fox" });
    await first.waitForSelector(".confession");
    expect((await heard(page, "guess")).map(({ pattern }) => pattern)).toEqual(["f__", "fo_", "fox"]);
    expect(await boardOf(second)).toBe("___");
    expect(await page.evaluate(() => document.activeElement.tagName)).toBe("INPUT");
  });
});

test("each setting that is left out is the page's, and the classic game can be asked for", async () => {
  const page = await visit("/embed");
  const usual = { mode: "sly", reveal: 1, showCount: true };
  for (const [query, rules] of [
    ["", { ...usual, list: "common", minLength: 5, maxLength: 8 }],
    ["length=4", { ...usual, list: "common", length: 4 }],
    ["words=fox,owl", { ...usual, words: ["fox", "owl"] }],
    ["mode=hurtful&list=everyday&reveal=0", { ...usual, mode: "hurtful", list: "everyday", reveal: 0 }],
  ]) {
    await page.goto(`/embed?${query}`);
    const [request] = await Promise.all([page.waitForRequest("**/games"), click(page, "Play")]);
    expect(request.postDataJSON()).toEqual(rules);
    await soon(() => boardOf(page)).toMatch(rules.reveal ? /[A-Z]/ : /^_+$/);
  }
  await page.goto("/embed?words=aa");
  await click(page, "Play");
  await soon(() => boardOf(page)).toBe("__");
});

test.each(["en", "de"])("the default game fits the smallest frame, in %s", async (locale) => {
  const page = await visit("/embed?length=8", { locale, viewport: { width: 280, height: 400 } });
  await page.locator(".start").click();
  await page.waitForSelector(".table");
  const size = () => [document.documentElement.scrollWidth, document.documentElement.scrollHeight];
  expect(await page.evaluate(size)).toEqual([280, 400]);
});

test("a bad parameter shows a readable message", async () => {
  const page = await visit("/embed");
  for (const [query, message] of [
    ["mode=<b>x</b>", "not “<b>x</b>”"],
    ["accent=url(x)", "“accent” must be a colour"],
    ["list=nothing", "nothing"],
    ["length=60", "no words of “length” 60"],
    ["challenge=nothing", "mistyped"],
    ["words=123", "None of the “words” can be played. “123”: has no letters."],
    ["words=fox&lang=ru", /“fox”.* is not in the language's alphabet/],
    ["words=fox&lang=x y", /“lang”.*not a language tag/],
  ]) {
    await page.goto(`/embed?${query}`);
    await sees(page, "[role=alert]", message);
  }
  await page.goto("/embed?words=fox&length=4");
  await click(page, "Play");
  await sees(page, ".notice", "This game cannot start");
});

test("a word that cannot be played is named before Play, and a duplicate is not", async () => {
  const page = await visit("/embed?words=fox,Fox,123");
  await sees(page, ".notice", "Left out of “words”: “123” (has no letters).");
  await click(page, "Play");
  await page.waitForSelector(".table");
});

test("theme, accent and picture are applied, and the daily puzzle can be embedded", async () => {
  const page = await visit("/embed?theme=dark&accent=yellow&picture=balloons&challenge=daily");
  const colours = await page.locator(".start").evaluate((start) => {
    const { backgroundColor, color } = getComputedStyle(start);
    return [backgroundColor, color];
  });
  expect(colours).toEqual(["rgb(255, 255, 0)", "rgb(0, 0, 0)"]);
  await click(page, "Play");
  await soon(() => boardOf(page)).toMatch(/[A-Z]/);
  expect(await page.locator("[data-theme=dark] .picture.balloons").count()).toBe(1);
});

test("a script alone plays a challenge, and an owner's preview leaves no player", async () => {
  const { id, deleteToken } = await server.api.createChallenge({ answer: "fox" });
  const page = await host(frameTag(`challenge=${id}`) + frameTag(`challenge=${id}#preview=${deleteToken}`));
  const [, preview] = await readyFrames(page, 2);
  await click(preview, "Play");
  await giveUp(preview);
  for (const message of [{ type: "new-game" }, { type: "guess", word: "fox" }]) await command(page, message);
  await soon(async () => (await heard(page, "lesson-end")).length).toBe(1);
  expect((await server.api.results(id, deleteToken)).players).toMatchObject([{ name: "", played: 1 }]);
});

test("the element turns messages into events, takes commands at once, and sizes itself", async () => {
  const page = await host(`<script src="${server.url}/embed.js"></script>
    <cheating-hangman list="everyday" length="4" reveal="0" lives="unlimited" mode="evil" lang="en" style="width:300px"></cheating-hangman>
    <script>
      events = [];
      const game = document.querySelector("cheating-hangman");
      for (const type of ["ready", "guess", "end"]) addEventListener(type, ({ detail }) => events.push(detail.letter ?? type));
      game.newGame();
      for (const letter of "seaoiulnrt") game.guess(letter);
    </script>`);
  await soon(() => page.evaluate(() => events.join(" "))).toBe("ready s e a o i u l n r t");
  const frame = await frameOf(page);
  const height = async () => (await page.locator("cheating-hangman").boundingBox()).height;
  expect(await height()).toBe(540);

  await giveUp(frame);
  await unfold(frame);
  await soon(height).toBeGreaterThan(540);
  await soon(() => frame.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
  expect(await page.evaluate(() => events.at(-1))).toBe("end");
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await click(frame, "Play again");
  await soon(height).toBe(540);
});

const WOLVES = { entries: ["wolf", "wool"].map((word) => ({ word })) };

test("with storage blocked, the element resumes a word at a reload, and asks whoever comes by a link", async () => {
  const { id, deleteToken } = await server.api.createChallenge(WOLVES);
  const addresses = [];
  const page = await host(
    `${elementSnippet(server.url, { challenge: id }, "Wolves")}
    <script>addEventListener("ready", ({ target }) => location.hash && target.newGame())</script>`,
    { before: (page) => blockStorage(page.on("framenavigated", (frame) => addresses.push(frame.url()))) },
  );
  // The element's own frame, and not the plain one that it takes the place of.
  const frame = page.frameLocator("iframe:not([loading])");
  await frame.getByLabel("Nickname").fill("Ana");
  expect(await page.locator("iframe:visible").count()).toBe(1);
  await click(frame, "Play");
  await click(frame, "W");
  await soon(() => boardOf(frame)).toBe("W___");
  const address = page.url();
  await page.evaluate(() => history.replaceState(null, "", "#and-start-a-game"));
  await page.reload();
  await click(frame, "O");
  await soon(() => boardOf(frame)).toMatch("WO");
  expect(addresses.join()).not.toContain((await heard(page, "player"))[0].id);

  await page.goto(`${address}&again`);
  await frame.getByRole("button", { name: "I am Ana" }).waitFor();
  // The question stands until it is answered.
  await page.reload();
  await frame.getByRole("button", { name: "I am Ana" }).click();
  await soon(() => boardOf(frame)).toMatch("WO");
  await page.evaluate(() => document.querySelector("cheating-hangman").setPlayer({ name: "Bo" }));
  await click(frame, "Play");
  await sees(frame, ".who", "Bo");
  expect((await server.api.results(id, deleteToken)).players).toMatchObject([
    { name: "Ana", played: 0 },
    { name: "Bo" },
  ]);
});

test("a player whose last word has been removed is not told that an earlier one was their last", async () => {
  const { id, deleteToken } = await server.api.createChallenge(WOLVES);
  const player = await server.api.createPlayer(id);
  const giveUpNext = async () => (await server.api.resign((await server.api.nextGame(player.id)).id)).answer;
  const first = await giveUpNext();
  await giveUpNext();
  await server.api.editChallenge(id, deleteToken, { entries: [{ word: first }, { word: "fox" }] });
  const page = await host(frameTag(`challenge=${id}`));
  const [frame] = await readyFrames(page);
  await command(page, { type: "player", name: "Ana", id: player.id });
  await sees(frame, ".progress", "Word 2 of 2");
  expect(await textOf(frame, ".table")).not.toContain("The word before");
});

test("a page gets no player who joined elsewhere, and resumes none of another lesson", async () => {
  const [{ id }, other] = [
    await server.api.createChallenge(WOLVES),
    await server.api.createChallenge(WOLVES),
  ];
  const page = await host(frameTag(`challenge=${id}`));
  const frame = page.frameLocator("iframe");
  await click(frame, "Play");
  await frame.locator(".table").waitFor();
  await page.reload();
  await readyFrames(page);
  await command(page, { type: "player", id: (await server.api.createPlayer(other.id)).id });
  await soon(async () => (await heard(page, "player")).length).toBe(1);
  await frame.getByRole("button", { name: "I am Player 1" }).click();
  await giveUp(frame);
  await soon(async () => (await heard(page, "end")).length).toBe(1);
  expect(await heard(page, "player")).toMatchObject([{ id: "" }]);
});
