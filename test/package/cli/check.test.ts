import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { readPrintedGames } from "../../../package/cli/check/transcript-file.ts";
import { CLI, run, useFolder } from "./run.ts";

const folder = useFolder();
writeFileSync(join(folder, "words.txt"), "ally\r\ncool\r\ngood\r\nhope\r\nibex\r\n");
writeFileSync(join(folder, "tied.txt"), "xxee\nexxx\n");
const check = (flags, input) => run([...CLI, "check", ...flags.split(" ")], { cwd: folder, input });
const read = (text, marks = "") =>
  readPrintedGames(text, marks)
    .flatMap(({ turns }) => turns)
    .map(({ guess, pattern }) => `${guess}:${pattern}`.toLowerCase());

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
    ["--words words.txt", "e ----\n".repeat(2_400_000), "Cannot read standard input: it is over 16 MiB"],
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

test("a game begins after a full board or with a blank one, and each is judged afresh", async () => {
  const games = "o -oo-\ng goo-\nd good\ne ----\n\n----\no -oo-\n----\no ----\n";
  const [text, json] = await Promise.all(
    ["", " --json"].map((flag) => check(`--words words.txt --mode evil${flag}`, games)),
  );
  expect([text.status, text.stdout]).toEqual([
    1,
    expect.stringMatching(
      /^Standard input, game 1: Turn 1 \(line 1\) is the wrong family.*\n2 of its 4 games passed\.\n$/s,
    ),
  ]);
  expect(JSON.parse(json.stdout)).toMatchObject({
    ok: false,
    games: [false, true, false, true].map((ok, at) => ({ file: "-", game: at + 1, ok })),
  });
});

test("a file that cannot be judged exits with 2, and the others are judged all the same", async () => {
  writeFileSync(join(folder, "true.txt"), "e ----\n");
  writeFileSync(join(folder, "lie.txt"), "z z---\n");
  const [faulty, missing] = await Promise.all(
    ["true.txt lie.txt", "no\x1b.txt true.txt"].map((files) => check(`--words words.txt ${files}`)),
  );
  expect([faulty.status, missing.status]).toEqual([1, 2]);
  expect(faulty.stdout).toMatch(/^true.txt: OK: no lie in 1 game.*\nlie.txt: Turn 1 \(line 1\) is a lie/);
  expect(missing.stdout).toMatch(/^no\ufffd.txt: Cannot read no\ufffd.txt: no such file.*\ntrue.txt: OK/);
});

test("score's trace is checked, whatever the program says on standard error", async () => {
  const host = `echo '< ____' >&2; python3 -I -S '${resolve("examples/host.py")}'`;
  const { stdout, stderr } = await run([...CLI, "score", "--host", host, "--words", "tied.txt", "--trace"], {
    cwd: folder,
  });
  expect(stdout).toContain("The choice of family was not judged");
  const [kept, broken] = await Promise.all(
    ["alphabetical", "fewest-letters"].map((ties) =>
      check(`--words tied.txt --ties ${ties}`, stderr + stdout),
    ),
  );
  expect([kept.status, kept.stdout]).toEqual([0, expect.stringContaining("OK: no lie in 20 games")]);
  expect([broken.status, broken.stdout]).toEqual([
    1,
    expect.stringContaining("__ee, where hurtful gives e___"),
  ]);
});

test.each([
  ["> new ____\n> board ____\n< e", "Line 2: this is the trace of a guesser"],
  ["> new ____\n< Welcome", 'Line 2: "Welcome" answers no guess'],
])("the trace %j is refused", (trace, cause) => {
  expect(() => read(trace)).toThrow(cause);
});
