import fc from "fast-check";
import { expect, test } from "vitest";
import { clustersOf, withMarkHolders } from "../../../engine/words/clusters.ts";
import { spellOut } from "../../../site/lib/text.ts";

test.each([
  ["किताब", ["कि", "ता", "ब"]],
  ["_ि_ा_", ["_ि", "_ा", "_"]],
  ["क्षमा", ["क्", "ष", "मा"]],
  ["שָׁלוֹם", ["שָׁ", "ל", "וֹ", "ם"]],
  ["за\u0301мок", ["з", "а\u0301", "м", "о", "к"]],
  ["گل\u200cها", ["گ", "ل\u200c", "ه", "ا"]],
  ["र्\u200dया", ["र्\u200d", "या"]],
  ["ที่นี่", ["ที่", "นี่"]],
  ["தமிழ்", ["த", "மி", "ழ்"]],
  ["a 👩🏽‍🚀🇮🇳1️⃣", ["a", " ", "👩🏽‍🚀", "🇮🇳", "1️⃣"]],
  ["", []],
])("%s is drawn as %j", (text, clusters) => {
  expect(clustersOf(text)).toEqual(clusters);
});

test("nothing is lost, and a word has the same places however much of it shows", () => {
  const unit = fc.constantFrom(..."कषaि्\u0301\u200c\u200d -👩🏽");
  fc.assert(
    fc.property(fc.string({ unit }), (word) => {
      const sizes = (text) => clustersOf(text).map((cluster) => [...cluster].length);
      expect(clustersOf(word).join("")).toBe(word);
      expect(sizes(word.replace(/[कa]/g, "_"))).toEqual(sizes(word));
    }),
  );
});

test("only a blank with a mark becomes a dotted circle", () => {
  expect(withMarkHolders("_िता_\u200c_")).toBe("◌िता_\u200c_");
});

test.each([
  ["_िता_", "hi", "blank ि, ता, blank"],
  ["за\u0301-_", "ru", "З, А\u0301, hyphen, blank"],
  ["گ_\u200cه ا", "fa", "گ, blank, ه, space, ا"],
])("a screen reader hears %s in its places", (pattern, lang, spoken) => {
  expect(spellOut(pattern, lang)).toBe(spoken);
});
