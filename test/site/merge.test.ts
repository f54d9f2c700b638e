import { expect, test } from "vitest";
import { entriesOf, newDraft } from "../../site/pages/builder/draft/draft.ts";
import { asSaved, merge } from "../../site/pages/builder/draft/merge.ts";

/** A draft from "word=clue, word". */
const draftOf = (text, settings = {}) =>
  newDraft(
    settings,
    text ? text.split(", ").map((each) => ({ word: each.split("=")[0], clue: each.split("=")[1] })) : [],
  );
const textOf = (draft) =>
  entriesOf(draft)
    .map(({ word, clue }) => (clue ? `${word}=${clue}` : word))
    .join(", ");
const merged = (base, mine, theirs) =>
  merge({ ...mine, base: asSaved(base, "1").base }, asSaved(theirs, "2"));

test.each([
  ["a mend and an addition", "becuase, fox", "becuase, fox, owl", "because, fox", "because, fox, owl"],
  [
    "a mend and a clue for the same word",
    "becuase, fox",
    "becuase=why, fox",
    "because, fox",
    "because=why, fox",
  ],
  ["two removals", "cat, fox, owl", "cat, fox", "fox, owl", "fox"],
  ["a change that the other removed", "cat, fox", "cat=a pet, fox", "fox", "cat=a pet, fox"],
  ["a removal of what the other changed", "cat, fox", "fox", "cat=a pet, fox", "fox, cat=a pet"],
  ["the same change twice", "freind", "friend, owl", "friend, owl", "friend, owl"],
  ["two clues for one word", "cat", "cat=a pet", "cat=it purrs", "cat=a pet, cat=it purrs"],
  ["two spellings of one word", "colur", "colour", "color", "colour, color"],
  ["a clue, and a whole new list", "cat, fox", "cat=a pet, fox", "one, two", "cat=a pet, one, two"],
])("an edit keeps %s", (_, base, mine, theirs, both) => {
  const { draft } = merged(draftOf(base), draftOf(mine), draftOf(theirs));
  expect(textOf(draft)).toBe(both);
  expect(new Set(draft.rows.map(({ id }) => id)).size).toBe(draft.rows.length);
  expect(draft.base.etag).toBe("2");
});

test("a merge names the other edit's words, keeps both edits' settings, and tells of a clash", () => {
  const base = draftOf("becuase, fox, owl", { title: "A", lives: 3 });
  const mine = draftOf("becuase, fox, owl", { title: "B" });
  const theirs = (title) => draftOf("because, fox, hen", { title, lives: 3, maxHints: 0 });
  const result = merged(base, mine, theirs("A"));
  expect(result).toMatchObject({ words: ["because", "hen", "owl"], hasClash: false });
  expect(result.draft.settings).toEqual({ title: "B", maxHints: 0 });
  expect(merged(base, mine, theirs("C"))).toMatchObject({
    draft: { settings: { title: "B" } },
    hasClash: true,
  });
});

test("changed rows outlast the other edit's dictionary, and unchanged ones give way to it", () => {
  const theirs = draftOf("", { list: "big" });
  expect(merged(draftOf("cat"), draftOf("cat, fox"), theirs).draft.settings).toEqual({});
  expect(merged(draftOf("cat"), draftOf("cat"), theirs).draft.settings).toEqual({ list: "big" });
});

test("a draft from 1.1.0, which has no base, loses neither its own words nor the saved ones", () => {
  const { draft } = merge(draftOf("becuase, fox, owl"), asSaved(draftOf("because, fox"), "2"));
  expect(textOf(draft)).toBe("becuase, fox, owl, because");
});
