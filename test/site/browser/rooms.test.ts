import axe from "axe-core";
import { expect, test } from "vitest";
import { PHONE, soon, useBrowser } from "../../support/browser.ts";
import { inPhase, startRoom } from "../../support/room.ts";
import { boardOf, click, guessWord, sees, storedIn, textOf } from "./player.ts";

const { server, visit } = useBrowser();

const WALL = { width: 1920, height: 1080 };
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
  const wall = await visit(`/c/${id}/owner#${deleteToken}`, { viewport: WALL });
  await wall.getByRole("link", { name: "Play it live" }).click();
  await sees(wall, ".crowd h2", "Nobody yet");
  const code = codeOf(wall);
  expect(wall.url()).toBe(`${server.url}/r/${code}/owner`);
  expect(await textOf(wall, ".door .code")).toBe(code);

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
  await sees(wall, ".names bdi", /^Ana Ben$/);
  await audit(wall);

  // A vote outlasts a reload of the phone and of the projector.
  await wall.getByLabel("Time to vote").selectOption("No limit");
  await click(wall, "Start");
  await click(ana, "Z");
  await click(ana, "O");
  await sees(wall, ".ballot", /^O 1$/);
  await Promise.all([ana.reload(), wall.reload()]);
  await sees(ana, ".prompt", "You voted for O.");
  await sees(wall, ".ballots h2", "1 of 2 voted");
  await audit(wall, ana);
  await ben.keyboard.press("o");
  await soon(() => boardOf(wall)).toBe("_O_");
  await soon(() => heard(ben)).toMatch(/Yes, O\..*10 points for your letter!/);

  // A latecomer, a tie that the owner closes, and a removal.
  const cy = await visit(`/r/${code}`, { viewport: PHONE });
  await answer(cy, "Nickname", "Trouble");
  await soon(() => boardOf(cy)).toBe("_O_");
  await click(ana, "Q");
  await click(cy, "Z");
  await sees(wall, ".ballots h2", "2 of 3 voted");
  await wall.keyboard.press("Enter");
  await sees(wall, ".tie", /^Q and Z tied\. The draw went to [QZ]\.$/);
  await click(wall, "Players");
  await click(wall, "Remove Trouble");
  await sees(cy, "[role=alert]", "You were removed");
  await wall.getByLabel("Lock the room").check();
  await sees(wall, ".top-bar .way:visible", "The room is locked");
  await answer(cy, "Nickname", MARKUP);
  await sees(cy, "[role=alert]", "This room is locked.");
  await wall.getByLabel("Lock the room").uncheck();
  await sees(wall, ".top-bar .way:visible", "/join");
  await click(cy, "Join");
  await sees(wall, ".members bdi", `${MARKUP} Ana Ben`);
  await click(wall, "Close");

  // The owner types what is called out, and the host has to settle for "fox".
  await wall.keyboard.type("bcp");
  await sees(wall, ".lives", "1 life left");
  await guessWord(wall, "fox");
  await sees(wall, ".verdict h2", "You won, just! The answer was FOX");
  await wall.waitForSelector(".confession");
  await sees(ana, ".standing", "You are number 1, with 10 points.");
  await sees(cy, ".prompt", "Waiting for the next word.");
  await audit(wall, ben);
  // One time in four the host began with "fox", and has nothing to own up to.
  const admitted = await textOf(wall, ".confession h3");
  expect(await textOf(ben, ".story .admission")).toBe(admitted === "I was ready to cheat." ? "" : admitted);

  await wall.getByRole("radio", { name: "Race" }).check();
  await wall.getByLabel("Time for a word").waitFor();
  await click(wall, "Next word");
  await sees(ana, ".prompt", "Find the word.");
  await ana.keyboard.type("bcpox");
  await sees(ana, ".prompt", "Waiting for the others to finish.");
  await ben.keyboard.type("zpc");
  await sees(wall, ".lanes .note", "Solved · 2 misses 3 misses 0 misses");
  expect(await wall.locator(".board, .key").count()).toBe(0);
  await audit(wall, ben);

  // A closed tab comes back as the same racer.
  const benAgain = await ben.context().newPage();
  await ben.close();
  await benAgain.goto("/join");
  await benAgain.getByRole("link", { name: `Back to room ${code}` }).click();
  await sees(benAgain, ".wrong s", "Z P C");
  await guessWord(benAgain, "box");
  await sees(wall, ".race h2", "2 of 3 finished");
  await click(wall, "End the round");
  await sees(wall, ".endings li", /POX ?Ana/);
  await sees(wall, ".endings li", /BOX ?Ben/);
  await sees(wall, ".verdict", /I cheated\..*I ended on 2 different ones\.Solved by 2 of 2/);
  await click(ana, "See how");
  await sees(ana, ".answers li", "POX BOX");
  await click(wall, "Final scores");
  await sees(wall, ".farewell h2", "Ana wins");
  await sees(ana, ".news h2", /^You came first!$/);
  // This browser came by the private link and has not kept it, so it cannot open the results.
  await sees(wall, ".steps a", "Play on your own");
  expect(await textOf(wall, ".ranking :is(bdi, b)")).toBe("Ana 100 Ben 95");
  await soon(async () =>
    (await server.api.results(id, deleteToken)).players.map(
      ({ name, games }) => `${name} ${games[0].answer}`,
    ),
  ).toEqual(expect.arrayContaining(["Ana pox", "Ben box"]));
});

test("racers with different words left hear of cheating only when there was some", async () => {
  const play = { words: ["cat", "dog", "pig"], mode: "helpful" };
  const { code, owner, members } = await startRoom(server, { style: "race", play }, ["Ann", "Bo"]);
  const wall = await visit(`/r/${code}/owner#${owner.token}`, { viewport: WALL });
  const race = async (round, words) => {
    for (const [at, member] of members.entries()) {
      await member.until((state) => state.round === round);
      await member.ask("guess", { word: words[at] });
    }
    return members[0].until(inPhase("between"));
  };
  await race(1, ["cat", "dog"]);
  await sees(wall, ".verdict", "You all began with the same word.");
  await click(wall, "Next word");
  await race(2, ["pig", "pig"]);
  await click(wall, "Next word");
  await race(3, ["dog", "cat"]);
  await sees(wall, ".verdict .news", /^Solved by 2 of 2You had different words left to play\.$/);
  await sees(wall, ".endings b", "DOG CAT");
  await audit(wall);
});

test("one click opens one room, which its owner finds again and plays in from a phone", async () => {
  const owner = await visit("/join", { viewport: PHONE });
  await owner.getByRole("link", { name: "Open a room of your own" }).click();
  await owner.waitForSelector(".lobby");
  const code = codeOf(owner);
  await owner.goBack();
  await owner.getByRole("link", { name: "Open a room of your own" }).click();
  await sees(owner, "h2", `Your room ${code} is still open`);
  await click(owner, "Go back to it");
  await owner.getByRole("radio", { name: "Race" }).check();
  await owner.getByLabel("Time for a word").waitFor();
  await click(owner, "Start");
  await sees(owner, ".complaint", "A race needs at least one player.");
  await click(owner, "Play too");
  await answer(owner, "Nickname", "Di");
  await sees(owner, ".names bdi", "Di");
  await click(owner, "Start");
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

  const stranger = await visit(`/r/${code}/owner`);
  await sees(stranger, "[role=alert]", "Only the browser that opened this room");
  await stranger.goto(`/r/${code}/owner#${seats.find(({ name }) => !name).token}`);
  await sees(stranger, ".lanes bdi", "Di Ed");
  expect(new URL(stranger.url()).hash).toBe("");
  await stranger.goto(`/r/${code[0] === "C" ? "D" : "C"}${code.slice(1)}`);
  await sees(stranger, "[role=alert]", "No room has this code.");
});
