import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readPrintedGame } from "../../../package/cli/check/transcript-file.ts";
import { CLI, run, useFolder } from "./run.ts";

const folder = useFolder();
writeFileSync(join(folder, "words.txt"), "ally\r\ncool\r\ngood\r\nhope\r\nibex\r\n");
writeFileSync(join(folder, "tied.txt"), "xxee\nexxx\n");
const check = (flags, input) => run([...CLI, "check", ...flags.split(" ")], { cwd: folder, input });
const read = (text, marks = "") =>
  readPrintedGame(text, marks).turns.map(({ guess, pattern }) => `${guess}:${pattern}`.toLowerCase());

test.each([
  "e -e--",
  "E: _ e _ _",
  "E:_E__",
  "e\t- e - -",
  "e, *e**",
  "e,_,e,_,_",
  "e = ?e??",
  "e - _ e _ _",
  "e - -e--",
  "1. e -> _ e_ _",
  "Turn 1: e .e..",
  "Guess: e Word: -e--",
  "Guess: e, Pattern: -e--",
  "e ['_', 'e', '_', '_']",
  "e [-, e, -, -]",
  "'e' '-e--'",
  "  e   –e––  \r\n\r\n",
  "# game 1\n_ _ _ _\n\ne \x1b[32m_e__\x1b[0m",
  "Word: ----\re -e--",
])("%j is read", (text) => {
  expect(read(text)).toEqual(["e:_e__"]);
});

test("whole words are read, and spaces and hyphens are the word's own only if the list has them", () => {
  expect(read("w ----\nword ----\nbeat beat")).toEqual(["w:____", "word:____", "beat:beat"]);
  expect(read("c _ c _   c _ _\nice cap: ice cap", " -")).toEqual(["c:_c_ c__", "ice cap:ice cap"]);
  expect(read("x x-___\nx-ray: x-ray", " -")).toEqual(["x:x-___", "x-ray:x-ray"]);
  expect(read("e - e - -", " -")).toEqual(["e:_e__"]);
});

test.each(["Welcome to Hangman!", "a", "a -e-- (5 left)", "----", "7 -e--", "You have 5 guesses left"])(
  "%j is named by its line",
  (line) => {
    expect(() => read(`e -e--\n\n${line}\n`)).toThrow(`Line 3: "${line}" is not a guess and a board`);
  },
);

test.each([
  ["utf8", "\ufeff_ _ _ _\r\nE: _ _ _ _\r\nO: _ O O _\r\n"],
  ["utf16le", "\ufeffe ----\r\no -oo-\r\n"],
])("a true game in a %s file passes", async (encoding, text) => {
  writeFileSync(join(folder, `${encoding}.txt`), text, encoding);
  expect(await check(`--words words.txt ${encoding}.txt --mode hurtful`)).toEqual({
    status: 0,
    stdout: expect.stringMatching(/^OK: no lie in 2 turns.*\nMisses: 1, .*_oo_, with 2 words possible\.\n$/),
    stderr: "",
  });
});

test("a lie is named, with the words that were left", async () => {
  const { status, stdout } = await check("--words words.txt", "e ----\n\no -oo-\nl -oo-\nd -oo-\n");
  expect([status, stdout]).toEqual([
    1,
    expect.stringMatching(/^Turn 4 \(line 5\) is a lie: .*\n.*\n +_ o o d +1 {2}good\n$/),
  ]);
});

test("a forgotten --mode or --words is pointed out", async () => {
  const [passed, failed] = await Promise.all(["e ----", "q qqqq"].map((input) => check("-", input)));
  expect(passed.stdout).toContain("The choice of family was not judged: add --mode hurtful.");
  expect(failed.stdout).toContain("the built-in list everyday. Give yours with --words.");
});

test("--ties alone judges the largest family, and --json gives each turn's line", async () => {
  const { status, stdout } = await check("--words tied.txt --ties alphabetical --json -", "\ne e---");
  expect([status, JSON.parse(stdout)]).toMatchObject([
    1,
    { ok: false, turns: [{ line: 2, pattern: "e___", verdict: "wrong_family", expected: ["__ee"] }] },
  ]);
});

test.each(
  [
    ["--words words.txt", "e ---\no -oo-\nl -ool", 'Turn 1 (line 1): the board "___" has length 3, not 4.'],
    ["--words words.txt", "e -----", "Turn 1 (line 1): The list has no words of length 5."],
    ["--words words.txt", "\n", "The transcript has no turns."],
    ["--words words.txt", "e ----\n".repeat(200_000), "Cannot read standard input: it is over 1 MiB"],
    ["missing.txt", "", "Cannot read missing.txt: no such file"],
    ["--mode sly", "", "--mode must be one of hurtful, helpful, evil"],
  ].map(([flags, input, cause]) => ({ flags, input, cause })),
)("bad input exits with 2: $cause", async ({ flags, input, cause }) => {
  const { status, stdout, stderr } = await check(flags, input);
  expect([status, stdout, stderr]).toEqual([2, "", expect.stringMatching(/^cheating-hangman: \P{Cc}+\n$/u)]);
  expect(stderr).toContain(cause);
});

test("with --json, bad input is JSON too", async () => {
  const { status, stdout, stderr } = await check("--json", "----\ne ----\ne ----");
  const error = 'Turn 2 (line 3): "e" was already guessed in turn 1.';
  expect([status, JSON.parse(stdout), stderr]).toEqual([2, { ok: false, error, line: 3, turn: 2 }, ""]);
});
