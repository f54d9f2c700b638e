import { visit } from "jsonc-parser";
import { cause } from "../causes.ts";
import { excerpt } from "./lines.ts";
import { malformed, type Source } from "./types.ts";

const MAX_DEPTH = 32;
const PART_LENGTH = 128 * 1024;
/** The parser builds a string from its escapes one by one, at 32 bytes each, so a long run of them is refused. */
const ESCAPES = /(?:\\.[^"\\]*){1,100000}/g;

/** An object, or without `keys`, an array. */
export type Branch = { keys?: string[]; values: Value[]; start: number };
export type Value = string | number | boolean | null | Branch;

/**
 * A file's tree, a part at a time: once handed over, it is emptied of all but the branches that are still open.
 * `JSON.parse` takes up to 170 MB for a file within the limits, and refuses the trailing comma that people leave.
 */
export function partsOf(json: string): Source<Branch> {
  function refuse(at: number): never {
    const text = excerpt(json.slice(at, at + 30).replace(/\s+/g, " "));
    throw malformed(text ? cause("bad_json", { text }) : cause("json_unclosed"));
  }
  for (const run of json.matchAll(ESCAPES)) if (run[0].length > PART_LENGTH) refuse(run.index);

  return (take) => {
    const open: Branch[] = [];
    let partStart = 0;
    function add(value: Value, at: number): void {
      const parent = open.at(-1);
      parent?.values.push(value);
      if (typeof value === "object" && value && open.push(value) > MAX_DEPTH) refuse(at);
      if (open.at(-1) === parent) afterValue(at);
    }
    /** A part ends only inside a long branch, so that a record is never parted. */
    function afterValue(at: number): void {
      if (at - Math.max(partStart, open[open.length - 1].start) < PART_LENGTH) return;
      take(open[0]);
      partStart = at;
      for (const { keys, values } of open) {
        const finished = values.length - (values === open.at(-1)?.values ? 0 : 1);
        for (const members of [keys, values]) members?.splice(0, finished);
      }
    }
    function end(at: number): void {
      if (open.length === 1) take(open[0]);
      else if (open.pop()) afterValue(at);
    }
    const visitor = {
      onObjectBegin: (start: number) => add({ keys: [], values: [], start }, start),
      onArrayBegin: (start: number) => add({ keys: undefined, values: [], start }, start),
      onObjectProperty: (key: string) => open.at(-1)?.keys?.push(key),
      onError: (_: unknown, at: number) => refuse(at),
    };
    const ends = { onLiteralValue: add, onObjectEnd: end, onArrayEnd: end };
    visit(json, { ...visitor, ...ends }, { allowTrailingComma: true });
  };
}
