import { expect, test } from "vitest";
import { typedLetter } from "../../site/lib/typing.ts";

test.each([
  ["a", "", "other", "a"],
  ["ж", "", "other", "ж"],
  ["Enter", "", "other", undefined],
  ["Dead", "", "other", undefined],
  ["1", "", "other", undefined],
  ["a", "repeat", "other", undefined],
  ["r", "ctrl", "other", undefined],
  ["r", "meta", "apple", undefined],
  ["d", "alt", "other", undefined],
  ["ñ", "alt", "other", undefined],
  ["t", "ctrl alt", "other", undefined],
  ["ф", "ctrl alt", "other", undefined],
  ["ą", "ctrl alt", "other", "ą"],
  ["ą", "ctrl alt graph", "other", "ą"],
  ["ą", "graph", "other", "ą"],
  ["ґ", "ctrl alt graph", "other", "ґ"],
  ["ą", "alt", "apple", "ą"],
  ["π", "alt graph", "apple", undefined],
])("%s with [%s] on %s types %s", (key, held, platform, letter) => {
  const has = (name) => held.includes(name);
  const event = {
    key,
    ctrlKey: has("ctrl"),
    altKey: has("alt"),
    metaKey: has("meta"),
    repeat: has("repeat"),
    getModifierState: () => has("graph"),
  };
  expect(typedLetter(event, platform === "apple")).toBe(letter);
});
