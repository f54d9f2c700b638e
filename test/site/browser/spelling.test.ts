import { expect, test } from "vitest";
import { PHONE, soon, useBrowser } from "../../support/browser.ts";
import { join, openRoom } from "../../support/room.ts";
import { boardOf, click, giveUp, guessWord, sees, textOf } from "./player.ts";

const { server, visit } = useBrowser();

const voice = (name, lang, localService = true) => ({ name, lang, localService, voiceURI: name });
const VOICES = [voice("Cloud", "fr-FR", false), voice("Daniel", "en-GB"), voice("Amélie", "fr_CA")];

/** Headless Chromium has no voices. This lists them only at `listVoices`, and fails with `window.refusal` if set. */
const withVoices = (page) =>
  page.addInitScript((all) => {
    let voices = [];
    const synthesis = Object.assign(new EventTarget(), {
      getVoices: () => voices,
      cancel() {},
      speak(utterance) {
        if (window.refusal) return utterance.onerror({ error: window.refusal });
        window.said.push(`${utterance.voice.name}: ${utterance.text}`);
        utterance.onstart?.();
      },
    });
    Object.defineProperty(window, "speechSynthesis", { value: synthesis });
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    window.said = [];
    window.listVoices = () => {
      voices = all;
      synthesis.dispatchEvent(new Event("voiceschanged"));
    };
  }, VOICES);

const saidIn = (page) => page.evaluate(() => window.said);
const lessonPath = async (request) => `/c/${(await server.api.createChallenge(request)).id}`;

test("a teacher turns both on, and a pupil hears the word, spells its accents and practises it", async () => {
  const teacher = await visit("/make");
  const form = teacher.getByRole("region", { name: "A list of words" });
  await form.getByLabel("Word 1", { exact: true }).fill("la fen");
  expect(await form.getByLabel("Accents count").count()).toBe(0);
  await form.getByLabel("Word 1", { exact: true }).fill("La fenêtre");
  await form.getByLabel(/^Clue.* 1$/).fill("🪟 Ouvre ___");
  await form.getByLabel("Language", { exact: true }).selectOption("fr");
  await form.getByLabel(/Accents count.*Ê/).check();
  await form.getByLabel(/Say each word aloud.*puts it in the browser/).check();
  await click(form, "Make the link");
  const link = await teacher.locator(".link-card .link").getAttribute("href");

  const page = await visit(link, { viewport: PHONE, before: withVoices });
  await page.evaluate(() => {
    window.refusal = "not-allowed";
  });
  await click(page, "Play");
  await page.waitForSelector(".said", { state: "attached" });
  await page.evaluate(() => window.listVoices());
  await page.getByRole("button", { name: "Hear the word" }).waitFor();
  await page.evaluate(() => delete window.refusal);
  await click(page, "Hear the word");
  await click(page, "Hear it again");
  await click(page, "Read the clue aloud");
  expect(await saidIn(page)).toEqual(["Amélie: la fenêtre", "Amélie: la fenêtre", "Amélie: … Ouvre …"]);
  expect(await page.content()).not.toContain("fenêtre");
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(PHONE.height);
  await click(page, "Can’t hear?");
  await sees(page, ".look b", "La fenêtre");
  await click(page, "Cover it");
  expect(await page.content()).not.toContain("fenêtre");
  expect(await saidIn(page)).toHaveLength(3);

  await guessWord(page, "la fenetre");
  await sees(page, ".wrong s", "LA FENETRE");
  expect(await page.locator(".said button").allInnerTexts()).toEqual(["Hear it again"]);
  await guessWord(page, "la fenètre");
  await sees(page, ".remark", /“è” has no key in this game/);
  await click(page, "Cancel");
  await click(page, "E");
  await soon(() => boardOf(page)).toBe("___E____E");
  // As a dead key or a phone's keyboard types it.
  await page.locator(".letter-field").focus();
  await page.keyboard.insertText("e\u0302");
  await soon(() => boardOf(page)).toBe("___E_Ê__E");
  await giveUp(page);
  await click(page, "See how you did");
  await click(page, "Practise the missed word");
  await soon(() => saidIn(page)).toHaveLength(4);
  await click(page, "Ê");
  await soon(() => boardOf(page)).toBe("_____Ê___");
});

test("with no voice the word shows, even to one who resumes it, and time, typing or a guess covers it", async () => {
  const path = await lessonPath({ entries: [{ word: "Paris", clue: "🗼🇫🇷" }], say: true });
  const page = await visit(path, { viewport: PHONE, before: (page) => page.clock.install() });
  const isShown = async () => /paris|P, A, R, I, S/i.test(await textOf(page, "body"));
  await click(page, "Play");
  await page.waitForSelector(".said", { state: "attached" });
  await page.clock.fastForward(6000);
  await sees(page, ".look[role=alert]", "Paris: P, A, R, I, S");
  expect((await page.locator(".clue span").boundingBox()).height).toBeGreaterThan(45);
  await page.clock.fastForward(5000);
  await soon(isShown).toBe(false);

  await click(page, "See the word again");
  await click(page, "Guess the word");
  expect(await isShown()).toBe(true);
  await page.keyboard.type("p");
  expect(await isShown()).toBe(false);
  await click(page, "Cancel");
  await click(page, "See the word again");
  await click(page, "P");
  expect(await isShown()).toBe(false);

  await soon(() => boardOf(page)).toBe("P____");
  await page.reload();
  await page.waitForSelector(".said", { state: "attached" });
  await page.clock.fastForward(6000);
  await sees(page, ".said", /^Paris: P, A, R, I, S$/);
  await page.clock.fastForward(5000);
  await sees(page, ".said", /^The word is covered/);
  expect(await isShown()).toBe(false);
});

test("an English clue to a French word is read in English, and four rows of keys fit a phone on its side", async () => {
  const entries = [{ word: "élève à Noël", clue: "a pupil in the winter" }];
  const path = await lessonPath({ title: "Week 3", entries, lang: "fr", say: true, accents: "count" });
  const page = await visit(path, { viewport: { width: 568, height: 320 }, before: withVoices });
  await page.evaluate(() => window.listVoices());
  await click(page, "Play");
  await click(page, "Read the clue aloud");
  expect(await saidIn(page)).toEqual(["Amélie: élève à noël", "Daniel: a pupil in the winter"]);
  expect(await page.locator(".clue span").getAttribute("lang")).toBe("en");
  expect(await page.locator(".keyboard > div").count()).toBe(4);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(320);
});

test("a projector says the word, and shows it if its voice fails", async () => {
  const play = { entries: [{ word: "zebra" }], say: true };
  const { code, owner } = await openRoom(server, { style: "race", play });
  await join(server, code, "Ana");
  const projector = await visit(`/r/${code}/owner#${owner.token}`, { before: withVoices });
  await projector.evaluate(() => window.listVoices());
  await click(projector, "Start");
  await soon(() => saidIn(projector)).toEqual(["Daniel: zebra"]);
  await projector.evaluate(() => {
    window.refusal = "synthesis-failed";
  });
  await click(projector, "Hear it again");
  await sees(projector, ".look b", "zebra");
});

test("a lesson with nothing to say fetches no speech", async () => {
  const paths = [];
  const before = (page) => page.on("request", (request) => paths.push(request.url()));
  const page = await visit(await lessonPath({ entries: [{ word: "fox" }] }), { before });
  await click(page, "Play");
  await giveUp(page);
  expect(paths.join()).toContain("challenge-dialogs-");
  expect(paths.join()).not.toContain("speech");
});
