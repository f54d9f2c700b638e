import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { loadLanguage, MESSAGES } from "../../scripts/build/languages.ts";
import { messagesOf, writeTranslation } from "../support/messages.ts";

const folder = mkdtempSync(join(tmpdir(), "translations-"));
afterAll(() => rmSync(folder, { recursive: true }));

const withPlay = (changes) =>
  loadLanguage(writeTranslation(folder, "it", ({ play }) => Object.assign(play, changes)));

test.each([
  [{ miss: undefined }, "play.json: miss is missing"],
  [{ miss: "No." }, "play.json: miss lacks {letter}"],
  [{ miss: "Niente {lettera}." }, "play.json: miss has {lettera}, which the English lacks"],
  [{ miss: "Niente {letter." }, "play.json: miss invalid syntax"],
  [{ miss: "Niente {letter, lettera}." }, 'play.json: miss {letter} has the unknown format "lettera"'],
  [{ lives: "{count, plural, one {# vita}}" }, 'play.json: lives {count} has no "other" form'],
  [{ afterHit: "Bravo." }, "play.json: afterHit is of another shape than the English"],
  [{ afterHit: [] }, "play.json: afterHit is empty"],
  [{ mis: "Niente." }, "play.json: mis is not in the English"],
])("a translation with %j is refused, by file and key", (changes, fault) => {
  expect(() => withPlay(changes)).toThrow(fault);
});

test("a translation's quotes, backslashes and code stay text", async () => {
  const { play } = await messagesOf(withPlay({ miss: "\"); alert(1) // `$\\ <b>l''{letter}" }));
  expect(play.miss({ letter: "E" })).toBe("\"); alert(1) // `$\\ <b>l'E");
});

test("plurals, lists, ranges and dates follow the language", async () => {
  const [en, fr, de] = await Promise.all(
    ["en", "fr", "de"].map((tag) => messagesOf(loadLanguage(join(MESSAGES, tag)))),
  );
  expect([0, 1, 1200].map((count) => en.ending.misses({ count }))).toEqual([
    "0 misses",
    "1 miss",
    "1,200 misses",
  ]);
  expect([0, 1, 2].map((count) => fr.ending.misses({ count }))).toEqual([
    "0\u00a0erreur",
    "1\u00a0erreur",
    "2\u00a0erreurs",
  ]);
  expect(en.confession.changed({ hosts: ["sly", "evil"], count: 2 })).toBe(
    "I was the sly and evil hosts, and I changed my word twice.",
  );
  expect(de.replay.won({ hosts: ["listig", "bös"] })).toContain("den listigen und den bösen Raben");
  expect(en.play.par({ par: { atLeast: 3, atMost: 5 } })).toBe("Par 3–5");
  expect(["2026-12-01", "2026-12-11"].map((date) => fr.page.daily({ date }).match(/\d.*/)[0])).toEqual([
    "1er décembre",
    "11 décembre",
  ]);
});
