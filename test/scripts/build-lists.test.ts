import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { BUILT_IN_LISTS, contentsName, makeList } from "../../scripts/lists/make.ts";
import { readScowlFile } from "../../scripts/lists/scowl.ts";

const DATA = new URL("../../data/lists/", import.meta.url);
const read = (path) => readFileSync(new URL(path, DATA), "utf8");
const index = JSON.parse(read("index.json"));
const textsOf = (contents) =>
  index.contents[contents].lengths.map(({ length }) => read(`${contents}/${length}.txt`));
const wordsOf = (id) =>
  new Set(
    textsOf(index.lists.find((list) => list.id === id).contents)
      .join("")
      .split("\n"),
  );

describe("the committed data", () => {
  test.each(BUILT_IN_LISTS)("is what the script makes for $id", (list) => {
    const { entry, summary, files } = makeList(list);
    expect(index.lists).toContainEqual(entry);
    expect(index.contents[entry.contents]).toEqual(summary);
    expect(textsOf(entry.contents)).toEqual(files.map(({ text }) => text));
  });

  test("has a folder for each contents in the index, and no other", () => {
    const expected = [...Object.keys(index.contents), "COPYRIGHT", "index.json"];
    expect(readdirSync(DATA).sort()).toEqual(expected.sort());
  });

  test.each(Object.keys(index.contents))("%s matches its hash and its counts", (contents) => {
    const texts = textsOf(contents);
    const { lengths } = index.contents[contents];
    expect(contentsName(contents.split("-")[0], texts)).toBe(contents);
    expect(readdirSync(new URL(contents, DATA))).toHaveLength(lengths.length);
    expect(texts.map((text) => text.length)).toEqual(
      lengths.map(({ length, count }) => (length + 1) * count),
    );
  });

  test("carries SCOWL's notice", () => {
    expect(read("COPYRIGHT")).toBe(readScowlFile("Copyright"));
  });
});

describe("the filter", () => {
  const offensive = `fuck fuckheads motherfuckers shittiest chickenshit bullshitting cunts sonsofbitches
    whorehouses sluttish niggers faggots dykes dagoes wops gypped squaws mongoloid retards spastic
    rapists raping masturbated pornographic dildos asses cocks tits farts blackamoors`.split(/\s+/);
  const harmless = `beaver crash laid spicy spiced assess cocktail titter title pudding testing cunning
    abiding peacock raccoon therapist grape scrap class bass analysis squawk jewel gypsum flange kumquat
    welfare slave swallow spade sextet debugger homophone lesbian gay`.split(/\s+/);

  test.each(["easy", "everyday", "full"])("keeps slurs and obscenities out of %s", (id) => {
    const words = wordsOf(id);
    expect(offensive.filter((word) => words.has(word))).toEqual([]);
  });

  test("keeps harmless look-alikes", () => {
    const words = wordsOf("full");
    expect(harmless.filter((word) => !words.has(word))).toEqual([]);
  });
});
