import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { readScoreFlags } from "../../../package/cli/referee-flags.ts";
import { CLI, run, start, useFolder } from "./run.ts";

const folder = useFolder();
writeFileSync(join(folder, "words.txt"), "bake\ncake\nlake\nmake\n");
writeFileSync(join(folder, "phrases.txt"), "El Niño\nel café\nla-niña\ncaminar\nsí\nno\n");
const example = (name) => `python3 -I -S '${resolve("examples", name)}'`;
const score = (...flags) => run([...CLI, "score", ...flags], { cwd: folder });
const rowsOf = async (...flags) => JSON.parse((await score(...flags, "--json")).stdout).rows;

/** A shell program that does this for each question. */
const answering = (action) => `while read -r kind text; do case $kind in board|guess) ${action};; esac; done`;

let programs = 0;
/** The command with a grandchild beside it, and whether either is still alive. A zombie is not. */
function watched(command) {
  const file = join(folder, `${++programs}.pids`);
  const pids = () => (existsSync(file) ? readFileSync(file, "utf8").trim() : "");
  const living = () =>
    spawnSync("ps", ["-o", "stat=", "-p", pids()], { encoding: "utf8" }).stdout.match(/^\s*[^Z\s]/gm)
      ?.length ?? 0;
  return { command: `sleep 60 & echo $$,$! > ${programs}.pids; ${command}`, pids, living };
}

test("the example host forces just what hurtful does under its tie rule, and ruthless forces par", async () => {
  const rows = await rowsOf(
    "--host",
    example("host.py"),
    ..."--list easy --length 8-9 --games 2 --ties alphabetical".split(" "),
  );
  expect(rows.map(({ length, against }) => `${length} ${against}`)).toEqual([
    "8 hints",
    "8 casual",
    "9 hints",
    "9 casual",
  ]);
  for (const { misses, ours, against, par } of rows) {
    expect(misses).toBe(ours.hurtful);
    if (against === "hints") expect(ours.ruthless).toBe(par.atMost);
  }
});

test("a seed decides the games", async () => {
  const flags = [
    "--guesser",
    example("guesser.py"),
    ..."--list easy --length 4 --mode normal --games 7".split(" "),
  ];
  const [first, again, other] = await Promise.all(
    ["1", "1", "2"].map((seed) => rowsOf(...flags, "--seed", seed)),
  );
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
});

test.each(["guesser", "host"])("the example %s plays phrases with capitals and accents", async (role) => {
  const { status, stdout, stderr } = await score(
    `--${role}`,
    example(`${role}.py`),
    "--words",
    "phrases.txt",
    "--lang",
    "es",
  );
  expect([status, stderr]).toEqual([0, ""]);
  expect(stdout).toMatch(/^ +2 +2 +1 .*^ +7 +4 .*^ +all /ms);
});

test("a guesser may guess words, and what it leaves running is ended", async () => {
  const { command, living } = watched(
    `for word in bake cake lake make; do until [ "$kind" = board ]; do read -r kind text; done; kind=; echo $word; done; sleep 60`,
  );
  const rows = await rowsOf("--guesser", command, ..."--words words.txt --mode hurtful --games 1".split(" "));
  expect(rows).toEqual([
    {
      length: 4,
      words: 4,
      par: { atLeast: 3, atMost: 3 },
      against: "hurtful",
      misses: 3,
      most: 3,
      ours: { hints: 3 },
    },
  ]);
  await expect.poll(living).toBe(0);
});

test.concurrent.for([
  [
    "guesser",
    "python3 -c '1/0'",
    "exited with code 1 before the games were over. It said: ZeroDivisionError",
  ],
  ["guesser", "no-such-program", "not found"],
  ["guesser", "true", "exited with code 0 before the games were over. It should play until its input ends."],
  ["guesser", "kill -SEGV $$", "was killed by SIGSEGV"],
  ["guesser", "trap '' TERM INT; sleep 60", 'gave no answer to "board ____" in 2 s. Does it flush'],
  ["guesser", answering("printf e"), 'It printed "e" with no line feed'],
  ["guesser", "yes ''", "gave no answer"],
  ["guesser", answering("echo z"), 'guessed "z" twice'],
  ["guesser", answering("printf '\\033[2JWelcome\\n'"), "neither a letter nor a word that fits ____"],
  ["guesser", "yes e", 'printed "e" when nothing was asked'],
  ["guesser", "yes | tr -d '\\n'", "printed a line with no end"],
  [
    "host",
    answering("echo ----"),
    "lied in turn 1: no word fits a ____. The turn before left words such as bake",
  ],
  [
    "host",
    answering("echo _a_"),
    'answered "guess a" with "_a_". Turn 1: the board "_a_" has length 3, not 4',
  ],
  ["host", answering("echo _a__ | tr a $text"), 'changes the "a" in place 2'],
])("the %s %j gets one line, and leaves no process", async ([role, program, cause], { expect }) => {
  const { command, pids, living } = watched(program);
  const seconds = /no answer|no line feed/.test(cause) ? "2" : "60";
  const { status, stdout, stderr } = await score(
    `--${role}`,
    command,
    "--words",
    "words.txt",
    "--timeout",
    seconds,
  );
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(
    RegExp(`^cheating-hangman: Length 4, game 1 against \\w+: the ${role} \\P{Cc}+\n$`, "u"),
  );
  expect([stderr, pids()]).toEqual([expect.stringContaining(cause), expect.stringMatching(/^\d+,\d+$/)]);
  await expect.poll(living).toBe(0);
});

test.each([
  ["SIGINT", { status: 130, stderr: "cheating-hangman: Stopped by Ctrl-C, and so was the guesser.\n" }],
  ["SIGKILL", { status: null, stderr: "" }],
])("%s ends the program too", async (signal, end) => {
  const { command, pids, living } = watched("sleep 60");
  const { child, ended } = start([...CLI, "score", "--guesser", command, "--words", "words.txt"], {
    cwd: folder,
  });
  await expect.poll(pids, { timeout: 30_000 }).not.toBe("");
  expect(living()).toBe(2);
  child.kill(signal);
  expect(await ended).toMatchObject(end);
  await expect.poll(living, { timeout: 30_000 }).toBe(0);
});

test("--trace shows both sides, and --json gives a fault as JSON", async () => {
  const { status, stdout, stderr } = await score(
    "--guesser",
    answering("echo z"),
    "--words",
    "words.txt",
    "--trace",
    "--json",
  );
  expect([status, JSON.parse(stdout)]).toEqual([
    1,
    { ok: false, error: expect.stringContaining('"z" twice') },
  ]);
  expect(stderr).toBe("> word bake (and 3 more)\n> new ____\n> board ____\n< z\n> board ____\n< z\n");
});

test("a mistake in the command exits with 2", async () => {
  expect(await score("--host", "true", "--length", "40-50")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("no words of length 40 to 50"),
  });
});

test.each([
  ["--length 4", "either --guesser or --host"],
  ["--guesser a --host b", "either --guesser or --host"],
  ["--guesser python3 bot.py", 'Unexpected argument "bot.py"'],
  ["--host a --length 8-4", "--length must be a length, or a range"],
  ["--host a --mode normal,mystery", "--mode must be one of normal"],
])("%j is refused", (line, cause) => {
  expect(() => readScoreFlags(line.split(" "))).toThrow(cause);
});
