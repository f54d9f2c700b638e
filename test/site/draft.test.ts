import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { findLanguage } from "../../engine/words/alphabet.ts";
import { parseOwned } from "../../site/lib/owned.ts";
import { lessonAdvice } from "../../site/pages/builder/draft/advice.ts";
import {
  accentsOf,
  betterLanguages,
  faultsOf,
  languageIn,
  languageOf,
  loadGuess,
  mayHideAccents,
} from "../../site/pages/builder/draft/checks.ts";
import {
  addReading,
  entriesOf,
  newDraft,
  onlyReading,
  replaceRow,
  reviseReading,
  withRow,
  withSettings,
} from "../../site/pages/builder/draft/draft.ts";
import { languageOptions } from "../../site/pages/builder/draft/languages.ts";
import { byName, hardestFirst } from "../../site/pages/builder/results/tally.ts";

await loadGuess();

/** Entries from "word=clue, word". */
const entries = (text) =>
  text.split(", ").map((each) => ({ word: each.split("=")[0], clue: each.split("=")[1] }));
const reading = (text) => ({ entries: entries(text), count: entries(text).length, doubts: [] });

describe("the table", () => {
  test("a second input adds its words, and its clues to those that had none", () => {
    const draft = addReading(newDraft({}, entries("cat, dog=barks, sí")), reading("cat=purrs, dog=wags, si"));
    expect(entriesOf(draft)).toEqual(entries("cat=purrs, dog=barks, sí, dog=wags, si"));
    expect([...faultsOf(draft).values()]).toEqual([{ kind: "repeated", place: 2 }]);
    expect(entriesOf(onlyReading(draft))).toEqual(entries("cat=purrs, dog=wags, si"));
  });

  test("another column keeps what was typed, mended or removed", () => {
    let draft = addReading(newDraft({}, entries("own")), reading("caat=1, dog=2, fox=3, hen=4"));
    const [, cat, dog, fox] = draft.rows;
    draft = withRow(withRow(draft, { ...cat, word: "cat" }), { ...fox, clue: "mine" });
    draft = reviseReading(replaceRow(draft, dog, []), reading("caat=a, dog=b, fox=c, hen=d"));
    expect(entriesOf(draft)).toEqual(entries("own, cat=a, fox=mine, hen=d"));
    draft = reviseReading(draft, reading("a, d"));
    expect(entriesOf(draft)).toEqual(entries("own, cat=a, fox=mine, a, d"));
    expect(new Set(draft.rows.map(({ id }) => id)).size).toBe(5);
  });

  test.each([
    ["es", {}, "árbol, canción", "es"],
    ["es", {}, "niño", "es"],
    ["fr", {}, "niño", "es"],
    ["en", {}, "árbol, corazón", "es"],
    ["en", {}, "fenêtre, garçon, cœur", "fr"],
    ["en", {}, "coração, pão", "pt"],
    ["en", {}, "perro, gato, caballo, vaca, conejo", "es"],
    ["en", {}, "Hund, Katze, Pferd, Kuh, Schaf", "de"],
    ["pt", {}, "árbol, corazón", "es"],
    ["en", {}, "città, perché, caffè, scuola, più", "it"],
    ["es", {}, "cançó, finestra, català, això", "ca"],
    ["en", {}, "dŵr, tŷ, ysgol", "cy"],
    ["en", {}, "amō, rēx, mīles, puella", "la"],
    ["en", {}, "déjà, où, voilà, à, après", "fr"],
    ["en", {}, "żółw, łąka, kot", "pl"],
    ["es", {}, "red, blue, green, yellow, white", "en"],
    ["en", {}, "café", "en"],
    ["en", {}, "Giovanni", "en"],
    ["en", {}, "llama, zebra, koala, panda, gorilla, iguana", "en"],
    ["en", {}, "Canada, Mexico, Peru, Brazil, Argentina", "en"],
    ["en", {}, "jalapeño, salt, pepper, chicken, cheese, bread", "en"],
    ["en", { list: "common-de" }, "", "de"],
    ["de", {}, "", "de"],
    ["es", { lang: "en" }, "tree", "en"],
    ["es", { list: "everyday" }, "", "en"],
    ["fr", {}, "кошка", "ru"],
    ["ru", {}, "cat", "en"],
    ["zh-Hant", {}, "cat", "en"],
  ])("on a page in %s, with %o, “%s” is taken to be in %s", (page, settings, words, lang) => {
    expect(languageIn(newDraft(settings, entries(words)), page)).toBe(lang);
  });

  test("the browser's language is taken for words that it can spell, unless they look English", () => {
    const guess = (words) => languageIn(newDraft({}, entries(words)), "en", "sv");
    expect([guess("äpple, björn, hund"), guess("cat, dog"), guess("niño, año")]).toEqual(["sv", "en", "es"]);
  });

  test("the menu has the likely languages first, and a name for each", () => {
    const [likely, others] = languageOptions("en-GB");
    expect(likely.map(([tag]) => tag)).toEqual(["en-GB", "en", "es", "fr", "de", "pt"]);
    expect(others.map(([, name]) => name)).toEqual(
      expect.arrayContaining(["Basque", "Catalan", "Irish", "Kwasio", "Latin", "Welsh"]),
    );
    for (const [tag, name] of others) {
      expect(name.toLowerCase() === tag, tag).toBe(false);
      expect(findLanguage(tag).ok, tag).toBe(true);
    }
  });

  test.each([
    ["ruwa", "ƙasa", ["ha"]],
    ["әни, мәктәп", "җир", ["tt"]],
    ["cat", "кошка", []],
  ])("where “%s” was read and “%s” left out, the languages offered are %o", (read, text, tags) => {
    const skipped = [{ text, code: "foreign_letter" }];
    expect(betterLanguages({ entries: entries(read), skipped })).toEqual(tags);
  });

  test("the letters suggest the language, by which each row is checked", () => {
    const draft = newDraft({}, entries(`кошка, собака, cat, =lost, мышь=${"x".repeat(301)}`));
    expect(languageOf(draft)).toBe("ru");
    expect([...faultsOf(draft).values()].map(({ kind }) => kind)).toEqual([
      "unplayable",
      "noWord",
      "longClue",
    ]);
  });
});

test.each([
  [{ mode: "normal" }, "cat, dog", /Choose another host/],
  [{}, "cat, dog, hen, mouse", /on 3 of your 4 words, among 3 at most/],
  [{}, "ice cream, hamburger, sí, si", /cannot cheat: no two/],
  [{}, "cat=purrs, dog=barks", /each clue pins its word.*could on 2 of/],
  [{}, "owl=a bird, hen=a bird, cat=purrs, dog, fox", /on 4 of your 5 words, among 2 at most/],
  [{ clues: "hidden" }, "cat=purrs, dog=barks", /on 2 of your 2 words.*up\.$/],
  [{ clues: "on-request" }, "cat=purrs, dog=barks", /on 2 of your 2 words.*Once a clue is asked for/],
])("with %j, the host's room in %j is told truly", (settings, words, advice) => {
  expect(lessonAdvice(newDraft({ mode: "evil", ...settings }, entries(words)))).toMatch(advice);
});

test("results put the hardest word first, and keep namesakes apart", () => {
  const game = (answer, outcome, misses) => ({ answer, outcome, misses });
  const pupils = [
    { name: "Sam", games: [game("easy", "found", 0), game("slow", "found", 5), game("hard", "missed", 1)] },
    { name: "", games: [] },
    { name: "Sam", games: [game("hard", "helped", 0), game("hinted", "helped", 0)] },
    { name: "Ann", games: [] },
  ];
  expect(hardestFirst(pupils).map(({ word }) => word)).toEqual(["hard", "hinted", "slow", "easy"]);
  expect(byName(pupils).map(({ label }) => label)).toEqual(["Ann", "Sam", "Sam (2)", "No name"]);
});

test("version 2 of what a browser owns opens with nothing lost", () => {
  const frozen = JSON.parse(
    readFileSync(new URL("../fixtures/browser/owned-2.json", import.meta.url), "utf8"),
  );
  expect(parseOwned(frozen)).toEqual({ ...frozen, version: 3 });
});

test.each([
  [{ mode: "normal", conceal: true }, { xray: true }, { mode: "hurtful", xray: true }],
  [{ mode: "mystery" }, { xray: true }, { mode: "hurtful", xray: true }],
  [{ mode: "evil" }, { xray: true }, { mode: "evil", xray: true }],
  [{ mode: "evil", xray: true }, { mode: "normal" }, { mode: "normal", xray: true }],
  [{ mode: "evil", xray: true }, { mode: "mystery" }, { mode: "mystery" }],
  [{ mode: "evil", xray: true }, { conceal: true }, { mode: "evil", conceal: true }],
])("of an x-ray and a secret host, the later choice wins: %j and then %j", (before, change, after) => {
  expect(withSettings(newDraft(before), change).settings).toEqual(after);
});

test("accents are looked for in given words, and allowed for in words that the form cannot see", () => {
  expect(accentsOf(newDraft({ lang: "fr", words: ["où", "élève"] })).accented).toEqual(["è", "é", "ù"]);
  const lists = ["common-fr", "an-uploaded-list", "everyday", undefined];
  expect(lists.map((list) => mayHideAccents(newDraft({ list })))).toEqual([true, true, false, false]);
  const reading = { count: 600, entries: [{ word: "abri" }] };
  expect(mayHideAccents({ ...newDraft({}), reading })).toBe(true);
});
