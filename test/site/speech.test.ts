import { afterEach, expect, test, vi } from "vitest";
import { clueLanguage } from "../../site/lib/clue-language.ts";

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

/** A page that has just opened on a device whose voices are `listed`, which the test may add to. */
async function device(languages, listed = []) {
  const getVoices = () => listed.map((lang) => ({ lang, name: lang, voiceURI: lang, localService: true }));
  vi.stubGlobal("navigator", { languages });
  vi.stubGlobal("speechSynthesis", Object.assign(new EventTarget(), { getVoices }));
  vi.useFakeTimers();
  vi.resetModules();
  return import("../../site/lib/voices.ts");
}

test.each([
  ["fr", ["en-GB", "en"], "fr-FR"],
  ["fr", ["en-CA", "fr-CA"], "fr-CA"],
  ["pt", ["pt-BR", "pt"], "pt-BR"],
  ["es", ["en"], "es"],
  ["en", ["en-GB", "en"], "en-GB"],
  ["de", ["de"], undefined],
])("words in %s, for a user of %j, get the voice %s", async (lang, languages, expected) => {
  const all = ["en-US", "en-GB", "fr-BE", "fr-CA", "fr-FR", "pt", "pt-BR", "es-419", "es"];
  expect((await device(languages, all)).voiceFor(lang)?.lang).toBe(expected);
});

test("voices are waited for until the browser has listed them, and a moment more", async () => {
  const { mayGetVoices } = await device(["en"]);
  vi.advanceTimersByTime(4000);
  speechSynthesis.dispatchEvent(new Event("voiceschanged"));
  expect(mayGetVoices()).toBe(true);
  vi.advanceTimersByTime(1000);
  expect(mayGetVoices()).toBe(false);
});

test.each([
  ["the window", "fr", "en"],
  ["where", "fr", "en"],
  ["un animal qui miaule", "fr", "fr"],
  ["le contraire de petit", "fr", "fr"],
  ["fenêtre".normalize("NFD"), "fr", "fr"],
  ["dove si dorme la notte", "it", "it"],
  ["it is red and round", "it", "en"],
  ["a small dog", "ru", "en"],
  ["маленькая собака", "ru", "ru"],
  ["маленька собака", "en", "uk"],
  ["🐕 3", "en", undefined],
])("on an English page, the clue %s to a word in %s is in %s", async (clue, lang, expected) => {
  vi.stubGlobal("navigator", { languages: ["en", "uk"] });
  clueLanguage(clue, lang);
  await vi.dynamicImportSettled();
  expect(clueLanguage(clue, lang)).toBe(expected);
});
