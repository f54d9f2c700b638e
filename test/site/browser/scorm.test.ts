import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { strFromU8, unzipSync } from "fflate";
import { afterAll, beforeAll, expect, test } from "vitest";
import { soon, useBrowser } from "../../support/browser.ts";
import { blockStorage, boardOf, click, giveUp, guessWord, sees, textOf } from "./player.ts";

const { server, visit } = useBrowser();
const TITLE = `Tom & "Jerry" </title><b>é`;
const TYPES = { html: "text/html", css: "text/css", js: "text/javascript" };

/** What the school's platform serves. `saved` has only what the package has committed. */
const files = {
  "runtime.js": readFileSync("node_modules/scorm-again/dist/scorm12.min.js"),
  "course.html": `<!doctype html><script src="runtime.js"></script><script>
    function launch(cmi, inWindow) {
      document.querySelector("iframe")?.remove();
      API = new Scorm12API({ logLevel: 5 });
      API.loadFromJSON({ cmi });
      API.on("LMSCommit", () => (saved = API.renderCMIToJSONObject().cmi));
      if (inWindow) open("index.html");
      else document.body.innerHTML = '<iframe src="index.html" width="420" height="600"></iframe>';
    }</script><body>`,
};
const school = createServer(({ url }, response) =>
  response.writeHead(200, { "Content-Type": TYPES[url.split(".")[1]] ?? "" }).end(files[url.slice(1)]),
);
beforeAll(() => new Promise((resolve) => school.listen(0, "127.0.0.1", resolve)));
afterAll(() => school.close());
const atSchool = (file) => `http://localhost:${school.address().port}/${file}`;

const packageIn = (page) => page.frameLocator("iframe");
async function launch(page, cmi) {
  await page.evaluate((held) => launch(held), cmi);
  return packageIn(page).frameLocator("iframe");
}
const savedIn = (page) => page.evaluate(() => saved);
const markIn = async (page) => {
  const { lesson_status, score } = (await savedIn(page)).core;
  return [lesson_status, score.raw];
};
const learner = (student_name, more) => ({ core: { student_name, ...more } });
const wordIn = async (widget) => (await widget.locator(".clue").textContent()).trim().split(" ").at(-1);

let lesson = null;
const rows = async () =>
  (await server.api.results(lesson.id, lesson.deleteToken)).players.map(({ name, score }) => [name, score]);

test("the owner downloads a package with a sound manifest, and no token or word", async () => {
  const entries = ["wombat", "badger"].map((word) => ({ word, clue: `a ${word}` }));
  lesson = await server.api.createChallenge({ title: TITLE, entries });
  const fetched = [];
  const page = await visit(`/c/${lesson.id}/owner#${lesson.deleteToken}`, {
    before: (page) => page.on("request", (request) => fetched.push(request.url())),
  });
  await page.getByText("Try it, and embed it").click();
  await page.frameLocator("iframe").locator(".start").waitFor();
  expect(fetched.join()).not.toContain("scorm");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    click(page, "Download for SCORM 1.2"),
  ]);
  const zip = unzipSync(readFileSync(await download.path()));
  Object.assign(files, zip);

  const all = Object.values(zip).map((file) => strFromU8(file));
  expect(all.join()).not.toMatch(new RegExp(`${lesson.deleteToken}|wombat|badger`, "i"));
  await page.goto(atSchool("course.html"));
  const manifest = await page.evaluate((xml) => {
    const root = new DOMParser().parseFromString(xml, "application/xml");
    const every = (selector) => [...root.querySelectorAll(selector)];
    return {
      text: every("parsererror, schemaversion, title").map(({ textContent }) => textContent),
      files: every("file").map((file) => file.getAttribute("href")),
      type: every("resource")[0].getAttributeNS("http://www.adlnet.org/xsd/adlcp_rootv1p2", "scormtype"),
    };
  }, strFromU8(zip["imsmanifest.xml"]));
  expect(manifest).toEqual({ text: ["1.2", TITLE, TITLE], files: Object.keys(zip).slice(1), type: "sco" });
});

test("with storage blocked, a learner resumes in mid-word, is marked, and keeps the mark", async () => {
  const page = await visit(atSchool("course.html"), { before: blockStorage });
  let widget = await launch(page, learner("García, Ana"));
  // The platform has the player before their first word arrives.
  await page.route("**/players/*/games", () => {}, { times: 1 });
  await click(widget, "Play");
  await soon(async () => (await savedIn(page)).suspend_data).toContain(lesson.id);
  widget = await launch(page, await savedIn(page));
  const first = await wordIn(widget);
  await guessWord(widget, first);
  await soon(() => markIn(page)).toEqual(["incomplete", "50"]);

  widget = await launch(page, {
    ...(await savedIn(page)),
    ...learner("García, Ana", { lesson_mode: "review" }),
  });
  await widget.locator(".start").waitFor();
  await sees(packageIn(page), "p", "Your score will not change");

  const { suspend_data } = await savedIn(page);
  widget = await launch(page, { suspend_data, ...learner("García, Ana") });
  await sees(widget, ".table", `The word before this one was ${first.toUpperCase()}.`);
  await click(widget, "B");
  await soon(() => boardOf(widget)).toContain("B");
  widget = await launch(page, await savedIn(page));
  await soon(() => boardOf(widget)).toContain("B");
  await sees(widget, ".progress", "Word 2 of 2");
  // The mark waits for no request after the last word's own.
  await page.route("**/players/*", () => {}, { times: 1 });
  await giveUp(widget);
  await soon(() => markIn(page)).toEqual(["completed", "50"]);

  const finished = await savedIn(page);
  for (const lesson_mode of ["review", "normal"]) {
    widget = await launch(page, { ...finished, core: { ...finished.core, lesson_mode } });
    await sees(widget, ".summary", "50");
  }
  expect(await rows()).toEqual([["Ana García", 50]]);

  const [{ key }] = (await server.api.results(lesson.id, lesson.deleteToken)).players;
  await server.api.deletePlayer(lesson.id, key, lesson.deleteToken);
  widget = await launch(page, finished);
  await sees(widget, "[role=alert]", "erased");
  await click(widget, "Play");
  await soon(async () => (await savedIn(page)).suspend_data).not.toBe(suspend_data);
  expect(await markIn(page)).toEqual(["completed", "50"]);
});

test("learners on one computer stay apart, whatever their names, and the frame stores none", async () => {
  const page = await visit(atSchool("course.html"));
  const before = (await rows()).length;
  const names = [
    ["Lee, Sam", "Sam Lee"],
    ["Lee, Sam", "Sam Lee"],
    ["Shit, Jo", "Jo S."],
    [`${"Long".repeat(12)}, Al`, `Al ${"Long".repeat(9)}…`],
    ["", ""],
  ];
  for (const [given, shown] of names) {
    const widget = await launch(page, learner(given));
    await click(widget, "Play");
    await widget.locator(".table").waitFor();
    expect(await textOf(widget, ".turn-bar :is(.who, button)")).toBe(shown || "Player 1");
  }
  expect((await rows()).slice(before)).toEqual(names.map(([, shown]) => [shown, 0]));
  const stored = await page.frame({ url: /embed/ }).evaluate(() => localStorage["cheating-hangman:players"]);
  expect(JSON.parse(stored ?? "{}").players ?? []).toEqual([]);
});

test("a window that was left behind reports no score lower than the learner has since earned", async () => {
  const page = await visit(atSchool("course.html"));
  const widget = await launch(page, learner("Ng, Bo"));
  await click(widget, "Play");
  await widget.locator(".table").waitFor();
  const id = (await savedIn(page)).suspend_data.split(":")[1];
  for (let word = 0; word < 2; word++) {
    const game = await server.api.nextGame(id);
    await server.api.guess(game.id, { word: game.clue.split(" ").at(-1) });
  }
  await page.evaluate(() => {
    scores = new Set();
    API.on("LMSSetValue.cmi.core.score.raw", (_name, score) => scores.add(score));
  });
  await click(widget, "Z");
  await soon(() => markIn(page)).toEqual(["completed", "100"]);
  expect(await page.evaluate(() => [...scores])).toEqual(["100"]);
});

test("in a window of its own, it marks no word removed in mid-play, and says when the course is closed", async () => {
  const course = await visit(atSchool("course.html"));
  const [page] = await Promise.all([course.waitForEvent("popup"), course.evaluate(() => launch({}, true))]);
  const widget = page.frameLocator("iframe");
  const keepOnly = (...words) =>
    server.api.editChallenge(lesson.id, lesson.deleteToken, {
      entries: words.map((word) => ({ word, clue: `a ${word}` })),
    });
  await click(widget, "Play");
  const first = await wordIn(widget);
  await giveUp(widget);
  await click(widget, "Next word");
  await sees(widget, ".progress", "Word 2 of 2");
  await keepOnly(first);
  await guessWord(widget, await wordIn(widget));
  await soon(() => markIn(course)).toEqual(["completed", "0"]);

  await course.close();
  await keepOnly(first, "otter");
  await click(widget, "See how you did");
  await sees(page, "p", "No school platform was found");
});

test("it says when there is no platform, the site is out of reach, or the lesson is deleted", async () => {
  const page = await visit(atSchool("index.html"));
  await sees(page, "p", "No school platform was found");
  expect([await page.title(), await page.locator("iframe").getAttribute("title")]).toEqual([TITLE, TITLE]);

  await page.goto(atSchool("course.html"));
  await page.route("**/embed?*", (route) => route.abort(), { times: 1 });
  const widget = await launch(page, learner("Lee, Sam"));
  await sees(packageIn(page), "p", "could not be loaded from");
  await server.api.deleteChallenge(lesson.id, lesson.deleteToken);
  await click(packageIn(page), "Try again");
  await sees(widget, "[role=alert]", "has been deleted");
  expect(await markIn(page)).toEqual(["incomplete", ""]);
});
