/** Marks real Python programs: a class of 120 against the clock, and then every mistake on many seeds. */
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { OTHER_TIES, RIGHT, WRONG_ANSWERS, WRONG_TALK } from "../package/cli/submissions.ts";

const CLASS_SIZE = 120;
const SEEDS = 20;
// Not a version manager's wrapper, which takes longer to start than Python does.
const PYTHON = `'${execFileSync("python3", ["-c", "import sys; print(sys.executable, end='')"])}'`;
const QUICK_PYTHON = `${PYTHON} -I -S`;

const folder = mkdtempSync(join(tmpdir(), "marking-"));
const talk = Object.fromEntries(Object.entries(WRONG_TALK).map(([name, [, source]]) => [name, source]));
const wrong = { ...OTHER_TIES, ...WRONG_ANSWERS, ...talk };

function mark(python, programs, ...flags) {
  for (const [name, source] of Object.entries(programs)) writeFileSync(join(folder, name), source);
  const rule = ["--run", `${python} {}`, "--mode", "hurtful", "--json"];
  const command = [resolve("dist/package/cli.js"), "mark", ...rule, ...flags, ...Object.keys(programs)];
  const startedAt = performance.now();
  const { stdout } = spawnSync(process.execPath, command, { cwd: folder, maxBuffer: 2 ** 26 });
  return {
    results: JSON.parse(stdout).results,
    seconds: ((performance.now() - startedAt) / 1000).toFixed(1),
  };
}

function expectMarks(results, isRight) {
  const mismarked = results.filter(({ file, ok }) => ok !== isRight(file)).map(({ file }) => file);
  if (mismarked.length > 0) process.exitCode = 1;
  return `mismarked: ${mismarked.join(", ") || "none"}`;
}

const [rightOnes, wrongOnes] = [Object.values(RIGHT), Object.values(wrong)];
const sources = Array.from({ length: CLASS_SIZE }, (_, at) => [
  `${at}.py`,
  wrongOnes[at] ?? rightOnes[at % rightOnes.length],
]);
const timed = mark(PYTHON, Object.fromEntries(sources), "--ties", "alphabetical");
const marks = expectMarks(timed.results, (file) => Number.parseInt(file, 10) >= wrongOnes.length);
console.log(`${CLASS_SIZE} programs, ${wrongOnes.length} of them wrong: ${timed.seconds} s; ${marks}`);

for (let seed = 1; seed <= SEEDS; seed++) {
  const { results } = mark(
    QUICK_PYTHON,
    { ...RIGHT, ...wrong },
    "--ties",
    "alphabetical",
    "--seed",
    `${seed}`,
    "--timeout",
    "2",
  );
  const anyTie = mark(
    QUICK_PYTHON,
    { "tie-random.py": OTHER_TIES["tie-random.py"] },
    "--seed",
    `${seed}`,
  ).results;
  const faults = results.filter(({ ok }) => !ok);
  const large = faults.filter(({ fault }) => fault.words.length > 8 || fault.guesses.length > 4);
  console.log(
    `seed ${seed}: caught ${faults.length} of ${wrongOnes.length}; ${expectMarks(results, (file) => file in RIGHT)}; with any tie, ${expectMarks(anyTie, () => true)}; over 8 words or 4 guesses: ${large.map(({ file }) => file).join(", ")}`,
  );
}
rmSync(folder, { recursive: true });
