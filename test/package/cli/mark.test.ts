import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { commandFor } from "../../../package/cli/mark/command.ts";
import { reportNames } from "../../../package/cli/mark/records.ts";
import { CLI, run, start, useFolder } from "./run.ts";
import { OTHER_TIES, RIGHT, RIGHT_JAVA, WRONG_ANSWERS, WRONG_TALK } from "./submissions.ts";

const folder = useFolder();
// Not a version manager's wrapper, which takes longer to start than Python does.
const PYTHON = `'${execFileSync("python3", ["-c", "import sys; print(sys.executable, end='')"])}' -I -S`;
const read = (path) => readFileSync(join(folder, path), "utf8");

function handIn(files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return Object.keys(files);
}

const mark = (command, ...flags) => run([...CLI, "mark", "--run", command, ...flags], { cwd: folder });
const resultsOf = async (...given) =>
  JSON.parse((await mark(...given.toSpliced(1, 0, "--json"))).stdout).results;
const kindsOf = (results) =>
  Object.fromEntries(results.map(({ file, fault }) => [file, fault?.kind ?? "pass"]));

/** How many of the processes that wrote their ids to a file are alive. A zombie is not. */
function living(file) {
  const { stdout } = spawnSync("ps", ["-o", "stat=", "-p", read(file).trim().split(/\s+/).join()]);
  return String(stdout).match(/^\s*[^Z\s]/gm)?.length ?? 0;
}

handIn({ ...RIGHT, ...OTHER_TIES, ...WRONG_ANSWERS });
cpSync("examples/assignment", join(folder, "shipped"), { recursive: true });

test("right programs pass, whichever tie they take", async () => {
  const files = [...Object.keys(RIGHT), "tie-random.py"];
  const { status, stdout } = await mark(`${PYTHON} {}`, "--mode", "hurtful", "--json", ...files);
  expect([status, JSON.parse(stdout).results]).toEqual([0, files.map((file) => ({ file, ok: true }))]);
});

test("each starter fails as shipped and passes when filled in, in a folder that is compiled first", async () => {
  handIn({ "filled in/Host.java": RIGHT_JAVA });
  const results = await Promise.all([
    resultsOf("cd {} && javac Host.java && java Host", "--ties", "alphabetical", "shipped", "filled in"),
    resultsOf(`${PYTHON} {}`, "--ties", "alphabetical", "shipped/host.py", "starter.py"),
  ]);
  for (const [shipped, filled] of results) {
    expect(shipped.fault).toMatchObject({ kind: "crash", message: expect.stringContaining("write choose") });
    expect(filled).toEqual({ file: filled.file, ok: true });
  }
});

test("a fault is the same each time, and its report shows the families", async () => {
  const flags = [`${PYTHON} {}`, "--mode", "hurtful", "always-misses.py"];
  const [[result], again, { status, stdout }] = await Promise.all([
    resultsOf(...flags),
    resultsOf(...flags),
    mark(...flags),
  ]);
  expect(again).toEqual([result]);
  const { kind, words, guesses, expected, got, input } = result.fault;
  expect([status, kind, words.length, guesses.length, got]).toEqual([1, "wrong_family", 3, 1, "____"]);
  expect(expected).toEqual([`_${guesses[0].repeat(2)}_`]);
  expect(stdout).toMatch(/^ {2}right > _ (\w) \1 _ {2}2 {2}\w+, \w+\n {2}yours > _ _ _ _ {2}1 {2}\w+$/m);
  expect(stdout).toContain(input.join("\n"));
});

test("what a program prints after its input is cut off does not change its fault", async () => {
  const [file] = handIn({
    "deaf.py": `${WRONG_ANSWERS["always-misses.py"]}while True: print(board, flush=True)`,
  });
  expect(kindsOf(await resultsOf(`${PYTHON} {}`, "--mode", "hurtful", file))).toEqual({
    [file]: "wrong_family",
  });
});

test("a crash, a hang, a flood or a missing file spoils nothing else, and leaves no process", async () => {
  const talk = Object.entries(WRONG_TALK).filter(([name]) => name !== "six-lives.py");
  const files = handIn({
    ...Object.fromEntries(talk.map(([name, [, source]]) => [name, source])),
    "endless-line.py": 'while True: print("x", end="")',
    "blank-lines.py": "while True: print()",
    "error-flood.py": 'import sys\nwhile True: print("x" * 999, file=sys.stderr)',
    "own-group.py":
      'import os, time\nos.setpgid(0, 0)\nprint(os.getpid(), file=open("ids", "a"), flush=True)\ntime.sleep(60)',
  });
  const command = `sleep 60 & echo $$ $! >> ids; ${PYTHON} {}; exit $?`;
  const results = await resultsOf(command, "--timeout", "1", ...files, "missing.py", "plain.py");
  expect(kindsOf(results)).toEqual({
    ...Object.fromEntries(talk.map(([name, [kind]]) => [name, kind])),
    "endless-line.py": "unreadable",
    "blank-lines.py": "unreadable",
    "error-flood.py": "hang",
    "own-group.py": "hang",
    "missing.py": "crash",
    "plain.py": "pass",
  });
  expect(results[0].fault.message).toContain("flush the output");
  await expect.poll(() => living("ids")).toBe(0);
});

test("on Linux, time spent waiting for a core is no hang", async () => {
  // For twice the limit, it shares one core with eight spinners that have sessions of their own and end by themselves.
  const crowd = `import os, time
if not os.path.exists("crowded"):
    open("crowded", "w")
    os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
    end = time.time() + 2
    for _ in range(8):
        if os.fork() == 0:
            os.setsid()
            while time.time() < end: pass
            os._exit(0)
    while time.time() < end: pass
`;
  const [file] = handIn({ "crowded.py": crowd + RIGHT["plain.py"] });
  expect(await resultsOf(`${PYTHON} {}`, "--timeout", "1", file)).toEqual([{ file, ok: true }]);
});

test("a right program that is too slow for the whole dictionary passes, with a note", async () => {
  handIn({
    "slow.py": RIGHT["plain.py"].replace(
      "        board = text\n",
      '$&        if len(dictionary) > 9999: __import__("time").sleep(60)\n',
    ),
  });
  expect(await resultsOf(`${PYTHON} {}`, "--timeout", "1", "slow.py")).toEqual([
    { file: "slow.py", ok: true, note: expect.stringContaining("left out") },
  ]);
});

test.each([
  ["SIGINT", { status: 130, stderr: "cheating-hangman: Stopped by Ctrl-C, and so were the programs.\n" }],
  ["SIGKILL", { status: null }],
])("%s ends every program", async (signal, end) => {
  const command = `trap '' INT TERM; sleep 60 & echo $$ $! >> ${signal}; sleep 60 # {}`;
  const { child, ended } = start([...CLI, "mark", "--run", command, ...Object.keys(RIGHT)], { cwd: folder });
  await expect.poll(() => existsSync(join(folder, signal)) && living(signal), { timeout: 30_000 }).toBe(6);
  child.kill(signal);
  expect(await ended).toMatchObject(end);
  await expect.poll(() => living(signal), { timeout: 30_000 }).toBe(0);
});

test("names and output stay text in the terminal, the JSON, the CSV and the reports", async () => {
  const loud = 'import sys\nprint("\\x1b[2J\\x9b\\u202e", file=sys.stderr)\nprint("=1+1\\x1b[2J\\x9b")';
  const files = handIn({
    "=SUM(1).py": loud,
    "a\x1b[31m\n'$(touch made)'.py": loud,
    "-x.py": RIGHT["plain.py"],
  });
  const flags = ["--csv", "marks.csv", "--reports", "reports", "--", ...files];
  const [text, json] = [await mark(`${PYTHON} {}`, ...flags), await mark(`${PYTHON} {}`, "--json", ...flags)];
  const reports = readdirSync(join(folder, "reports")).map((name) => read(`reports/${name}`));
  expect([text.status, reports.length, existsSync(join(folder, "made"))]).toEqual([1, 3, false]);
  expect(text.stdout).toContain("1 of 3 passed. The choice of family was not judged");
  expect(JSON.parse(json.stdout).results.map(({ file }) => file)).toEqual(files);
  for (const output of [text.stdout, json.stdout, read("marks.csv"), ...reports])
    expect(output.replace(/\r?\n/g, "")).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
  const rows = Papa.parse(read("marks.csv"), { header: true, skipEmptyLines: true }).data;
  expect(rows.map(({ result, kind }) => result + kind)).toEqual(["failunreadable", "failunreadable", "pass"]);
  expect(rows.flatMap(Object.values).filter((cell) => /^[=+@-]/.test(cell))).toEqual([]);
  expect(read(rows[2].report)).toContain("-x.py: PASS");
});

test.each(["printf %s {}/x", "printf %s '{}/x'", 'printf %s "{}/x"'])(
  "%s gets a name as one word",
  (command) => {
    const name = `O'Neil "$HOME" \`id\` $& {} \\`;
    expect(String(execFileSync("sh", ["-c", commandFor(command, name)]))).toBe(`${name}/x`);
  },
);

test("no two reports share a name, and none leaves its folder", () => {
  expect(reportNames(["a/b.py", "a_b.py", "A b.py", "../Zoë/", "."])).toEqual([
    "a_b.py.txt",
    "a_b.py-2.txt",
    "A_b.py-3.txt",
    "Zoë.txt",
    "report.txt",
  ]);
});

test.each([
  [["python3", "plain.py"], "a command with {}"],
  [["python3 {}"], "Name the files"],
  [["python3 {}", "--mode", "sly", "plain.py"], "--mode must be one of hurtful, helpful, evil"],
  [["python3 {}", "--csv", "plain.py", "nested.py"], "--csv would write over plain.py"],
  [["python3 {}", "--csv", "nowhere/marks.csv", "plain.py"], "Cannot write nowhere/marks.csv: no such file"],
])("a wrong call exits with 2: %j", async (flags, cause) => {
  expect(await mark(...flags)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });
});
