import { availableParallelism } from "node:os";
import type { Rule } from "../../engine/rules/check.ts";
import { TIE_RULES } from "../../engine/rules/families.ts";
import { HOST_MODES } from "../../engine/rules/hosts.ts";
import type { CheckQuestion, HostMode, TieRule } from "../../engine/rules/types.ts";
import { MAX_WORD_LENGTH } from "../../engine/words/spelling.ts";
import {
  badValue,
  integer,
  MAX_SEED,
  oneOf,
  readFlags,
  readWordFlags,
  type Values,
  WORD_FLAGS,
  type WordFlags,
} from "./flags.ts";

export interface CheckFlags extends WordFlags, Pick<CheckQuestion, "length" | "mode" | "ties"> {
  /** Paths, or "-" for standard input. */
  transcripts: string[];
  json: boolean;
}

export interface MarkFlags extends Rule {
  /** The command, with {} for a submission. */
  run: string;
  files: string[];
  seed: number;
  seconds: number;
  jobs: number;
  csv?: string;
  reports?: string;
  json: boolean;
}

export interface ScoreFlags extends WordFlags {
  role: "guesser" | "host";
  command: string;
  /** Our own hosts: a guesser's opponents, or a host's rivals. */
  modes: HostMode[];
  ties?: TieRule;
  minLength: number;
  maxLength: number;
  games: number;
  seed: number;
  seconds: number;
  trace: boolean;
  json: boolean;
}

const DEFAULT_MODES = { guesser: "normal,hurtful,ruthless", host: "hurtful,ruthless" };

/** More than the cores, so that programs which hang asleep do not hold up the rest. */
const SPARE_JOBS = 6;

function readRule(values: Values): Rule {
  const ties = oneOf("ties", values.ties, [...TIE_RULES, "any"]);
  // A tie rule alone would judge nothing, and pass every game that has no lie.
  return { mode: oneOf("mode", values.mode, ["hurtful", "helpful", "evil"]) ?? (ties && "hurtful"), ties };
}

const readSeed = (values: Values): number => integer(values, "seed", [0, MAX_SEED]) ?? 1;
const readSeconds = (values: Values): number => integer(values, "timeout", [1, 3600]) ?? 10;

export function readCheckFlags(args: string[]): CheckFlags {
  const operands: string[] = [];
  const values = readFlags(args, [...WORD_FLAGS, "mode", "ties", "length"], ["json"], { operands });
  if (operands.length === 0 && process.stdin.isTTY) {
    throw new Error("Name a transcript file, or pipe one in. Try --help.");
  }
  return {
    ...readWordFlags(values),
    ...readRule(values),
    transcripts: operands.length > 0 ? operands : ["-"],
    length: integer(values, "length", [1, MAX_WORD_LENGTH]),
    json: "json" in values,
  };
}

export function readMarkFlags(args: string[]): MarkFlags {
  const files: string[] = [];
  const valued = ["run", "mode", "ties", "seed", "timeout", "jobs", "csv", "reports"];
  const values = readFlags(args, valued, ["json"], { operands: files });
  const { run, csv, reports } = values;
  if (!run?.includes("{}"))
    throw new Error("Give --run a command with {} for each submission, as in --run 'python3 {}'.");
  if (files.length === 0) throw new Error("Name the files or folders to mark.");
  return {
    ...readRule(values),
    run,
    files,
    seed: readSeed(values),
    seconds: readSeconds(values),
    jobs: integer(values, "jobs", [1, 64]) ?? Math.min(availableParallelism() + SPARE_JOBS, 16),
    csv,
    reports,
    json: "json" in values,
  };
}

function readLengths({ length = `1-${MAX_WORD_LENGTH}` }: Values): { minLength: number; maxLength: number } {
  const [, least, most = least] = /^(\d+)(?:-(\d+))?$/.exec(length) ?? [];
  if (Number(least) <= Number(most)) return { minLength: Number(least), maxLength: Number(most) };
  throw badValue("length", "a length, or a range such as 4-8", length);
}

export function readScoreFlags(args: string[]): ScoreFlags {
  const valued = [...WORD_FLAGS, "guesser", "host", "mode", "ties", "length", "games", "seed", "timeout"];
  const values = readFlags(args, valued, ["trace", "json"]);
  const command = values.guesser ?? values.host;
  if (command === undefined || (values.guesser && values.host)) {
    throw new Error("Give either --guesser or --host, as in --guesser 'python3 guesser.py'.");
  }
  const role = values.guesser ? "guesser" : "host";
  const modes = (values.mode ?? DEFAULT_MODES[role])
    .split(",")
    .map((name) => oneOf("mode", name, HOST_MODES) as HostMode);
  return {
    ...readWordFlags(values),
    ...readLengths(values),
    role,
    command,
    modes: [...new Set(modes)],
    ties: oneOf("ties", values.ties, TIE_RULES),
    games: integer(values, "games", [1, 100_000]) ?? 10,
    seed: readSeed(values),
    seconds: readSeconds(values),
    trace: "trace" in values,
    json: "json" in values,
  };
}
