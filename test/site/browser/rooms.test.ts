import axe from "axe-core";
import { expect, onTestFinished, test } from "vitest";
import { PHONE, soon, useBrowser } from "../../support/browser.ts";
import { startRelay } from "../../support/relay.ts";
import { join, openRoom, startRoom } from "../../support/room.ts";
import { boardOf, click, guessWord, loseAnswer, sees, storedIn, textOf } from "./player.ts";

const { server, visit } = useBrowser();

const PROJECTOR = { width: 1920, height: 1080 };
const MARKUP = "<i>Cy</i>";

/** Runs axe, and checks that nothing needs a scroll. */
async function audit(...pages) {
  for (const page of pages) {
    if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
    expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
    const overflow = await page.evaluate(() => {
      const { scrollWidth, scrollHeight } = document.documentElement;
      return [scrollWidth - innerWidth, scrollHeight - innerHeight];
    });
    expect(overflow).toEqual([0, 0]);
  }
}

async function answer(page, label, text) {
  await page.getByLabel(label).fill(text);
  await page.getByLabel(label).press("Enter");
}

const codeOf = (page) => new URL(page.url()).pathname.split("/")[2];
const heard = (page) => textOf(page, "[role=log] p");

test("a projector and three phones vote on one word of a lesson, and race on the next", async () => {
  const entries = ["box", "cox", "fox", "pox"].map((word) => ({ word }));
  const { id, deleteToken } = await server.api.createChallenge({
    entries,
    mode: "evil",
    lives: 5,
    rounds: 2,
  });
  const projector = await visit(`/c/${id}/owner#${deleteToken}`, { viewport: PROJECTOR });
  await projector.getByRole("link", { name: "Play it live" }).click();
  await sees(projector, ".crowd h2", "Nobody yet");
  const code = codeOf(projector);
  expect(projector.url()).toBe(`${server.url}/r/${code}/owner`);
  expect(await textOf(projector, ".door .code")).toBe(code);

  const ana = await visit("/join", { viewport: PHONE });
  await answer(ana, "Room code", "CDF O34");
  await sees(ana, "[role=alert]", "No code has “O” in it");
  await audit(ana);
  await answer(ana, "Room code", ` ${code.toLowerCase().replace(/.../, "$& ")}`);
  await ana.getByLabel("Nickname").fill("Ana");
  await ana.getByRole("button", { name: "Join" }).dblclick();
  await sees(ana, ".prompt", "Waiting for the game to start.");
  const ben = await visit(`/r/${code}`, { viewport: PHONE, colorScheme: "dark" });
  await answer(ben, "Nickname", "ana");
  await sees(ben, "[role=alert]", "That name is taken.");
  await answer(ben, "Nickname", "Ben");
  await sees(projector, ".names bdi", /^Ana Ben$/);
  await audit(projector);

  // A vote outlasts a reload of the phone and of the projector.
  await projector.getByLabel("Time to vote").selectOption("No limit");
  await click(projector, "Start");
  await click(ana, "Z");
  await click(ana, "O");
  await sees(projector, ".ballot", /^O 1$/);
  await Promise.all([ana.reload(), projector.reload()]);
  await sees(ana, ".prompt", "You voted for O.");
  await sees(projector, ".ballots h2", "1 of 2 voted");
  await audit(projector, ana);
  await ben.keyboard.press("o");
  await soon(() => boardOf(projector)).toBe("_O_");
  await soon(() => heard(ben)).toMatch(/Yes, O\..*10 points for your letter!/);

  // A latecomer, a tie that the owner closes, and a removal.
  const cy = await visit(`/r/${code}`, { viewport: PHONE });
  await answer(cy, "Nickname", "Trouble");
  await soon(() => boardOf(cy)).toBe("_O_");
  await click(ana, "Q");
  await click(cy, "Z");
  await sees(projector, ".ballots h2", "2 of 3 voted");
  await projector.keyboard.press("Enter");
  await sees(projector, ".tie", /^Q and Z tied\. The draw went to [QZ]\.$/);
  await click(projector, "Players");
  await click(projector, "Remove Trouble");
  await sees(cy, "[role=alert]", "You were removed");
  await click(projector, "Undo: Remove Trouble");
  await sees(cy, ".member-bar bdi", "Trouble");
  await click(projector, "Remove Trouble");
  await sees(cy, "[role=alert]", "You were removed");
  await projector.getByLabel("Lock the room").check();
  await sees(projector, ".top-bar .way:visible", "The room is locked");
  await answer(cy, "Nickname", MARKUP);
  await sees(cy, "[role=alert]", "This room is locked.");
  await projector.getByLabel("Lock the room").uncheck();
  await sees(projector, ".top-bar .way:visible", "/join");
  await click(cy, "Join");
  await sees(projector, ".members bdi", `${MARKUP} Ana Ben Trouble`);
  await click(projector, "Close");

  // The owner overrules the vote, in two steps each time, and the host has to settle for "fox".
  for (const letter of "BCP") {
    await projector.waitForSelector("dialog", { state: "detached" });
    await projector.keyboard.press(letter);
    await click(projector, `Play ${letter}`);
  }
  await sees(projector, ".lives", "1 life left");
  await guessWord(projector, "fox");
  await sees(projector, ".verdict h2", "You won, just! The answer was FOX");
  await projector.waitForSelector(".confession");
  await sees(ana, ".standing", "You are number 1, with 10 points.");
  await sees(cy, ".prompt", "Waiting for the next word.");
  await audit(projector, ben);
  // One time in four the host began with "fox", and has nothing to own up to.
  const admitted = await textOf(projector, ".confession h3");
  expect(await textOf(ben, ".story .admission")).toBe(admitted === "I was ready to cheat." ? "" : admitted);

  await projector.getByRole("radio", { name: "Race" }).check();
  await projector.getByLabel("Time for a word").waitFor();
  await click(projector, "Next word");
  await sees(ana, ".prompt", "Find the word.");
  await ana.keyboard.type("bcpox");
  await sees(ana, ".prompt", "Waiting for the others to finish.");
  await ben.keyboard.type("zpc");
  await sees(projector, ".lanes .note", "Solved · 2 misses 3 misses 0 misses");
  expect(await projector.locator(".board, .key").count()).toBe(0);
  await audit(projector, ben);

  // A closed tab comes back as the same member.
  const benAgain = await ben.context().newPage();
  await ben.close();
  await benAgain.goto("/join");
  await benAgain.getByRole("link", { name: `Back to room ${code}` }).click();
  await sees(benAgain, ".wrong s", "Z P C");
  await guessWord(benAgain, "box");
  await sees(projector, ".race h2", "2 of 3 finished");
  await sees(projector, ".wait-note", /^Waiting for .<i>Cy<\/i>.\.$/);
  await click(projector, "End the round");
  await sees(projector, ".endings li", /POX ?Ana/);
  await sees(projector, ".endings li", /BOX ?Ben/);
  await sees(projector, ".verdict", /I cheated\..*I ended on 2 different ones\.Solved by 2 of 3/);
  await click(ana, "See how");
  await sees(ana, ".answers li", "POX BOX");
  await click(projector, "Final scores");
  await sees(projector, ".farewell h2", "Ana wins");
  await sees(ana, ".news h2", /^You came first!$/);
  // This browser came by the private link and has not kept it, so it cannot open the results.
  await sees(projector, ".steps a", "Play on your own");
  expect(await textOf(projector, ".ranking :is(bdi, b)")).toBe("Ana 100 Ben 95");
  await soon(async () =>
    (await server.api.results(id, deleteToken)).players.map(
      ({ name, games }) => `${name} ${games[0].answer}`,
    ),
  ).toEqual(expect.arrayContaining(["Ana pox", "Ben box"]));
});

test("the crow owns up to a race that ends on one word, and a small projector shows every word and name whole", async () => {
  const words = ["pneumonoultramicroscopica", "pneumonoultramicroscopicb"];
  const names = ["Maximilianewolfgang", "Bo"];
  const { code, owner, members } = await startRoom(
    server,
    { style: "race", play: { words, mode: "helpful", seed: 1 } },
    names,
  );
  const projector = await visit(`/r/${code}/owner#${owner.token}`, {
    viewport: { width: 1024, height: 768 },
  });
  /** The texts that run over two lines, or out of their box. */
  const broken = (selector) =>
    projector.$$eval(selector, (all) =>
      all
        .filter((each) => {
          const range = document.createRange();
          range.selectNodeContents(each);
          const [text, box] = [range, each.closest(".fitted")].map((part) => part.getBoundingClientRect());
          return (
            text.height > 1.9 * Number.parseFloat(getComputedStyle(each).fontSize) ||
            text.right > box.right + 2
          );
        })
        .map(({ textContent }) => textContent),
    );
  await sees(projector, ".lanes bdi", names[0]);
  await soon(() => broken(".lanes bdi")).toEqual([]);
  for (const member of members) await member.ask("guess", { word: words[0] });
  await sees(
    projector,
    ".verdict",
    /I cheated\. The answer was \w+A ?I changed my word for 2 of you\.Solved by 2 of 2/,
  );
  await sees(projector, ".ranking small", /^[\d.]+ s [\d.]+ s$/);
  await soon(() => broken(".verdict b, .ranking bdi")).toEqual([]);
  await audit(projector);

  const late = await visit(`/r/${code}`, { viewport: PHONE });
  await answer(late, "Nickname", "Cy");
  await sees(late, ".news h2", "You are in, Cy");
});

test("a lost answer to joining, a guess and an owner's command outlast a cut and a reload", async () => {
  const play = { answer: "otter", words: ["otter"] };
  const { code, owner, challenge } = await startRoom(server, { style: "race", play }, ["Ann"]);
  const relay = await startRelay(server.url);
  onTestFinished(relay.stop);
  const before = (page) =>
    page.addInitScript(() => {
      const request = async () => {
        window.isAwake = true;
        return { release: () => Object.assign(window, { isAwake: false }) };
      };
      Object.defineProperty(navigator, "wakeLock", { value: { request } });
    });
  const projector = await visit(`${relay.url}/r/${code}/owner#${owner.token}`, { before });
  const phone = await visit(`${relay.url}/r/${code}`, { viewport: PHONE, before });
  const awake = () => Promise.all([projector, phone].map((page) => page.evaluate(() => window.isAwake)));

  await phone.route("**/members", loseAnswer);
  await answer(phone, "Nickname", "Bo");
  await sees(projector, ".lanes bdi", "Ann Bo");
  await phone.reload();
  await phone.unrouteAll({ behavior: "ignoreErrors" });
  await click(phone, "Join");
  await sees(phone, ".prompt", "Find the word.");
  expect(await awake()).toEqual([true, true]);

  relay.cut();
  await phone.keyboard.type("ot");
  await click(projector, "Players");
  await projector.getByLabel("Lock the room").check();
  await sees(projector, "dialog .fault", "Not done yet.");
  await Promise.all([projector, phone].map((page) => page.goto("about:blank")));
  relay.mend();
  await Promise.all([projector, phone].map((page) => page.goBack()));
  await soon(() => boardOf(phone)).toBe("OTT__");
  await owner.until(({ locked }) => locked);

  await server.api.deleteChallenge(challenge.id, challenge.deleteToken);
  await sees(phone, ".prompt", "This challenge has been deleted.");
  await sees(projector, ".steps", /^Play on your own$/);
  await sees(projector, ".top-bar", /^Everyone against the crow$/);
  await soon(awake).toEqual([false, false]);
});

test("one click opens one room, which its owner finds again and plays in from a phone", async () => {
  const owner = await visit("/join", { viewport: PHONE });
  await owner.getByRole("link", { name: "Open a room of your own" }).click();
  await click(owner, "No, I just run the room");
  const code = codeOf(owner);
  await owner.goBack();
  await owner.getByRole("link", { name: "Open a room of your own" }).click();
  await sees(owner, "h2", `Your room ${code} is still open`);
  await click(owner, "Go back to it");
  await owner.getByRole("radio", { name: "Race" }).check();
  await owner.getByLabel("Time for a word").waitFor();
  await click(owner, "Start");
  await sees(owner, ".complaint", "A race needs at least one player.");
  await click(owner, "Words and crow");
  await owner.getByLabel("Word list").selectOption("common-es");
  await owner.getByLabel("Lives").selectOption("3");
  await owner.getByRole("radio", { name: "Helpful" }).check();
  await click(owner, "Close");
  await click(owner, "Play too");
  await answer(owner, "Nickname", "Di");
  await sees(owner, ".names bdi", "Di");
  await click(owner, "Start");
  await sees(owner, ".prompt", "Find the word.");
  await sees(owner, ".lives", "3 lives left");
  await owner.waitForSelector(".key[data-letter=ñ]");
  // The tab is closed and opened again.
  await owner.goto("/join");
  await owner.goto(`/r/${code}/owner`);
  await sees(owner, ".prompt", "Find the word.");
  const { seats } = await storedIn(owner, "rooms");
  expect(seats.map(({ code, name }) => `${code} ${name}`).sort()).toEqual([
    `${code} Di`,
    `${code} undefined`,
  ]);

  // A second tab may be a second player.
  const second = await owner.context().newPage();
  await second.goto(`/r/${code}`);
  await second.getByRole("button", { name: "I am Di" }).waitFor();
  await answer(second, "Nickname", "Ed");
  await sees(second, ".member-bar bdi", "Ed");
  await sees(second, ".table .progress", "Helpful host");
  await sees(owner, ".top-bar .note", "Word 1 · Helpful host");

  const stranger = await visit(`/r/${code}/owner`);
  await sees(stranger, "[role=alert]", "Only the browser that opened this room");
  await stranger.goto(`/r/${code}/owner#${seats.find(({ name }) => !name).token}`);
  await sees(stranger, ".lanes bdi", "Di Ed");
  expect(new URL(stranger.url()).hash).toBe("");
  await stranger.goto(`/r/${code[0] === "C" ? "D" : "C"}${code.slice(1)}`);
  await sees(stranger, "[role=alert]", "No room has this code.");

  // The friends wait on the final scores.
  await click(owner, "End the game");
  await owner.locator("dialog .primary").click();
  await sees(second, ".prompt", "Stay here");
  await owner.goto("/r/new/owner");
  await sees(owner, "h2", `Your room ${code} is still open`);
});

test("typing, a choice on its way and the focus outlast other people's moves", async () => {
  const play = { words: ["cat", "dog", "pig"], mode: "evil" };
  const { code, owner, members } = await openRoom(server, { play, seconds: 600 }, ["Ann", "Bo"]);
  let toRoom = null;
  const held = [];
  const holdSettings = (page) =>
    page.routeWebSocket(/./, (socket) => {
      toRoom = socket.connectToServer();
      socket.onMessage((text) => (text.includes('"set"') ? held.push(text) : toRoom.send(text)));
    });
  const projector = await visit(`/r/${code}/owner#${owner.token}`, { before: holdSettings });
  const focused = () => projector.evaluate(() => document.activeElement.ariaLabel);

  await projector.getByLabel("Time to vote").selectOption("No limit");
  await projector.locator(".names li", { hasText: "Bo" }).click();
  await join(server, code, "Al");
  await sees(projector, ".members bdi", "Al Ann Bo");
  expect(await focused()).toBe("Remove Bo");
  expect(await projector.getByLabel("Time to vote").inputValue()).toBe("");
  expect(held).toHaveLength(1);
  toRoom.send(held[0]);

  await click(projector, "Close");
  await click(projector, "Start");
  await click(projector, "Guess the word");
  await projector.keyboard.type("dg");
  await projector.keyboard.press("ArrowLeft");
  members[0].send("vote", { turn: 0, letter: "z" });
  await sees(projector, ".ballot", "Z 1");
  owner.send("close-vote", { turn: 0 });
  await sees(projector, ".wrong s", "Z");
  await projector.keyboard.type("o");
  expect(await projector.getByLabel("The whole word").inputValue()).toBe("dog");
  expect(await focused()).toBe("The whole word");
});

test("a phone says when a spent quota will be back, and goes on after a retry", async () => {
  const { code } = await startRoom(server, {}, ["Ann"]);
  let isSpent = true;
  const refusal = { type: "error", code: "quota_spent", values: { resumesAt: "2030-01-01T00:00:00Z" } };
  const before = (page) =>
    page.routeWebSocket(/./, (socket) =>
      isSpent ? socket.onMessage(() => socket.send(JSON.stringify(refusal))) : socket.connectToServer(),
    );
  const phone = await visit(`/r/${code}`, { viewport: PHONE, timezoneId: "Europe/Paris", before });
  await answer(phone, "Nickname", "Bo");
  await sees(phone, ".connection", "Play resumes at 1:00 AM.");
  isSpent = false;
  await phone.locator(".connection button").click();
  await sees(phone, ".prompt", "Vote for a letter.");
  expect(await phone.locator(".connection").count()).toBe(0);
});

test("every lane of a full room shows, on a projector of any shape", async () => {
  const { code, owner } = await startRoom(server, { style: "race", seconds: 600 }, ["Ann"]);
  const members = Array.from({ length: 200 }, (_, at) => ({
    ...owner.state.members[0],
    name: `Pupil ${at}`,
  }));
  const full = JSON.stringify({ ...owner.state, members });
  const before = (page) =>
    page.routeWebSocket(/./, (socket) =>
      socket.onMessage((text) => text.includes("hello") && socket.send(full)),
    );
  const projector = await visit(`/r/${code}/owner#${owner.token}`, { before });
  await sees(projector, ".race h2", "0 of 200 finished");
  for (const viewport of [PROJECTOR, { width: 1024, height: 768 }]) {
    await projector.setViewportSize(viewport);
    await soon(() =>
      projector.locator(".lanes").evaluate((box) => box.scrollHeight - box.clientHeight),
    ).toBeLessThan(2);
  }
});
