/** What teachers and pupils are told of scores, edits and names, across devices. */

import { expect, test } from "vitest";
import { PHONE, soon, useBrowser } from "../../support/browser.ts";
import { click, deliver, giveUp, loseAnswer, sees, textOf } from "./player.ts";

const { server, visit } = useBrowser();
const lessonOf = (...words) => ({ entries: words.map((word) => ({ word, clue: `it is ${word}` })) });

async function make(settings) {
  const { id, deleteToken: token } = await server.api.createChallenge(settings);
  const players = async () => (await server.api.results(id, token)).players;
  return { id, token, path: `/c/${id}`, ownerPath: `/c/${id}/owner#${token}`, players };
}

async function typeName(page, name) {
  await page.getByLabel("Nickname").fill(name);
  await click(page, "Play");
}

/** Each clue ends with its word. */
async function win(page) {
  const word = (await page.locator(".table .clue").textContent()).split(" ").at(-1);
  await page.keyboard.type(word);
  await page.waitForSelector(".ending");
  return word;
}

test("a hint halves a word's mark and giving up shows as that, for the pupil, aloud, and for the teacher", async () => {
  const lesson = await make({ ...lessonOf("ox", "cat"), maxHints: 1 });
  const page = await visit(lesson.path, { viewport: PHONE });
  await typeName(page, "Ana");
  await Promise.all([page.waitForResponse("**/hints"), page.getByRole("button", { name: /^Hint/ }).click()]);
  await win(page);
  await click(page, "Next word");
  await sees(page, ".progress", "Word 2 of 2");
  await giveUp(page);
  await click(page, "See how you did");
  await sees(page, ".played .aside", "Found with 1 hint, 0 misses Given up");
  await sees(page, "[role=log]", "You found 1 of 2 words, 1 with help. Your score: 25%.");

  await page.goto(lesson.ownerPath);
  await sees(page, ".results tbody td > [aria-hidden], .results .score", "25% Given up ½ 0");
});

test("an edit keeps what another computer saved meanwhile, and its draft waits to be asked for", async () => {
  const lesson = await make({ entries: [{ word: "becuase" }, { word: "fox" }] });
  const page = await visit(lesson.ownerPath, { viewport: PHONE });
  await click(page, "Edit");
  await page.getByLabel("Clue 1", { exact: true }).fill("why");
  await page.goto("/make");
  await page.goto(lesson.ownerPath);
  await sees(page, ".query p, .sheet > h2", /^This browser has changes that you have not saved.*Results/);
  await click(page, "Go on editing");
  await page.getByLabel("Hints").selectOption("None");

  const entries = [{ word: "because" }, { word: "fox" }];
  await server.api.editChallenge(lesson.id, lesson.token, { entries, title: "Week 2" });
  await click(page, "Save the changes");
  await sees(page, ".fault", /changed elsewhere.*Changed there: because\./);
  // The second save works, but its answer is lost.
  await page.route(`**/challenges/${lesson.id}`, loseAnswer, { times: 1 });
  await click(page, "Save the changes");
  await sees(page, ".done, .query", /^Saved[^.]*\.[^.]*\.$/);
  expect(await server.api.challengeSource(lesson.id, lesson.token)).toMatchObject({
    entries: [{ word: "because", clue: "why" }, { word: "fox" }],
    title: "Week 2",
    maxHints: 0,
  });
});

test("a pupil whose last word stops being the last is not told that they found them all", async () => {
  const lesson = await make(lessonOf("ox"));
  const page = await visit(lesson.path);
  await typeName(page, "Ana");
  await page.waitForSelector(".table");
  await server.api.editChallenge(lesson.id, lesson.token, lessonOf("ox", "hen"));
  await win(page);
  await click(page, "See how you did");
  await sees(page, ".summary > h2", "You found 1 of 2 words.");
  await sees(page, ".summary > p", "The words have changed. Your score so far: 50%.");
});

test("a pupil who had finished gets the words that replace the list", async () => {
  const lesson = await make({ ...lessonOf("ox", "cat"), rounds: 1 });
  const page = await visit(lesson.path);
  await typeName(page, "Ana");
  await win(page);
  await soon(lesson.players).toMatchObject([{ done: true }]);
  await server.api.editChallenge(lesson.id, lesson.token, { ...lessonOf("hen", "owl"), rounds: 1 });
  await click(page, "See how you did");
  await sees(page, ".summary > h2", "The words have changed.");
  await page.goto("/make");
  await page.goto(lesson.path);
  await click(page, "I am Ana Word 1 of 1");
  await sees(page, ".progress", "Word 1 of 1");
  expect(await win(page)).toMatch(/hen|owl/);
});

test("a known name goes on in its row, and the owner renames, splits and merges rows", async () => {
  const lesson = await make(lessonOf("ox", "cat"));
  const atSchool = await server.api.createPlayer(lesson.id, { name: "Zoë" });
  const { answer: missed } = await server.api.resign((await server.api.nextGame(atSchool.id)).id);
  const page = await visit(lesson.path, { viewport: PHONE });
  await typeName(page, "shit");
  await sees(page, "[role=alert]", "That nickname cannot be used.");
  await typeName(page, "zoe");
  await sees(page, "[role=alert]", "Zoë has played here before. Is that you?");
  await click(page, "Yes, that is me");
  await sees(page, ".who, .progress", "Zoë Word 2 of 2");
  await win(page);
  await click(page, "See how you did");
  await sees(page, ".summary", /You found 1 of 2 words.*You played 1 word on another device/);
  expect(await textOf(page, ".summary b, .ways-on")).not.toMatch(new RegExp(`${missed}|Practise`));

  const rows = (text) => sees(page, ".results tbody th, .results .score", text);
  await page.goto(lesson.ownerPath);
  await rows(/^Zoë on 2 devices 50%$/);
  await click(page, "Zoë");
  await click(page, "Split the row");
  await page.getByText("Each device gets").waitFor();
  await page.locator("dialog[open] .primary").click();
  await rows(/^Zoë 0% Zoë \(2\) 50%$/);
  await click(page, "Zoë (2)");
  await page.getByLabel("Name", { exact: true }).fill("Zoë B");
  await page.keyboard.press("Enter");
  await click(page, "Zoë");
  await page.getByLabel("The same player as").selectOption("Zoë B");
  await click(page, "Save");
  await rows(/^Zoë B 50%$/);
});

test("a reload after a lost answer to joining makes no second row", async () => {
  const lesson = await make(lessonOf("ox"));
  const page = await visit(lesson.path);
  await page.route("**/players", deliver, { times: 1 });
  await typeName(page, "Ana");
  await soon(lesson.players).toHaveLength(1);
  await page.reload();
  await typeName(page, "Ana");
  await page.waitForSelector(".table");
  expect(await lesson.players()).toHaveLength(1);
});

test("a one-word link offers no second player in mid-game, and its owner's page never prints the word", async () => {
  const link = await make({ answer: "marmalade" });
  const page = await visit(link.path, { viewport: PHONE });
  await typeName(page, "Sam");
  await page.waitForSelector(".table");
  expect(await textOf(page, ".turn-bar")).not.toContain("Not you?");
  const widget = await page.context().newPage();
  await widget.goto(`/embed?challenge=${link.id}`);
  await sees(widget, ".welcome :is(button, label)", /^I am Sam Word 1 of 1$/);
  await giveUp(page);
  await click(page, "Not you?");
  await page.getByLabel("Nickname").waitFor();

  await page.goto(link.ownerPath);
  await sees(page, ".results tbody", /Sam\s*0%\s*Given up/);
  await click(page, "Delete");
  await page.waitForSelector("dialog[open]");
  expect(await textOf(page, "body")).not.toMatch(/marmalade/i);
  await click(page, "Delete for good");
  await page.getByText("are gone").waitFor();

  await page.goto(link.path);
  await sees(page, ".notice p", "has been deleted");
  await page.goto(link.path.slice(0, -1));
  await sees(page, ".notice p", "mistyped or cut short");
});
