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
  /** A path, or "-" for standard input. */
  transcript: string;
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

export function readCheckFlags(args: string[]): CheckFlags {
  const values = readFlags(args, [...WORD_FLAGS, "mode", "ties", "length"], ["json"], {
    operand: "transcript",
  });
  if (values.transcript === undefined && process.stdin.isTTY) {
    throw new Error("Name a transcript file, or pipe one in. Try --help.");
  }
  const ties = oneOf("ties", values.ties, [...TIE_RULES, "any"]);
  return {
    ...readWordFlags(values),
    transcript: values.transcript ?? "-",
    length: integer(values, "length", [1, MAX_WORD_LENGTH]),
    // A tie rule alone would judge nothing, and pass every game that has no lie.
    mode: oneOf("mode", values.mode, ["hurtful", "helpful", "evil"]) ?? (ties && "hurtful"),
    ties,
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
    seed: integer(values, "seed", [0, MAX_SEED]) ?? 1,
    seconds: integer(values, "timeout", [1, 3600]) ?? 10,
    trace: "trace" in values,
    json: "json" in values,
  };
}
