import { cause } from "../causes.ts";
import { excerpt } from "./collect.ts";
import { isFilled } from "./lines.ts";
import { malformed, type Row, type Table } from "./types.ts";

/** Items are parsed one at a time: whole, 8 MB of `[],` would become millions of objects. */
const MAX_ITEM_LENGTH = 64 * 1024;
const MAX_WRAPPER_MEMBERS = 20;
const MAX_KEYS = 100;

/** Whether the text means to be JSON, unlike a list that begins "[Week 1]". */
export function looksLikeJson(text: string): boolean {
  const trimmed = text.trim();
  const head = trimmed.slice(0, 1_000);
  const isOneBracket = head.startsWith("[") && trimmed.indexOf("]") === trimmed.length - 1;
  return isOneBracket || /^(?:\[\s*["'[{]|\{\s*["'}])/.test(head);
}

/** The source of each item of the array or object that is the whole of `source`. */
function* itemsOf(source: string): Generator<string> {
  let depth = 0;
  let start = 1;
  let inString = false;
  for (let at = 0; at < source.length; at++) {
    const character = source[at];
    if (inString) {
      if (character === "\\") at++;
      else if (character === '"') inString = false;
    } else if (character === '"') inString = true;
    else if (character === "[" || character === "{") depth++;
    else if (character === "," && depth === 1) {
      yield source.slice(start, at).trim();
      start = at + 1;
    } else if ((character === "]" || character === "}") && --depth === 0) {
      if (at < source.length - 1)
        throw malformed(cause("json_runs_on", { text: excerpt(source.slice(at + 1)) }));
      const last = source.slice(start, at).trim();
      if (last !== "") yield last;
      return;
    }
  }
  throw malformed(cause("json_unclosed"));
}

function parse(source: string, position: number): unknown {
  try {
    return JSON.parse(source);
  } catch {
    throw malformed(cause("json_bad_item", { item: position, text: excerpt(source) }));
  }
}

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function cellOf(value: unknown): string {
  if (typeof value === "string" || typeof value === "number") return String(value);
  // A placeholder with no letters, so that the value is reported and never played.
  return value === null || value === undefined ? "" : "…";
}

/** A row for each item, numbered by its place. `cellsOf` gives nothing for an item of the wrong shape. */
function* rowsOf(source: string, cellsOf: (value: unknown) => unknown[] | undefined): Generator<Row> {
  let line = 0;
  for (const item of itemsOf(source)) {
    line++;
    if (item.length > MAX_ITEM_LENGTH) {
      yield { line, cells: [item], skip: cause("item_too_long") };
      continue;
    }
    const cells = cellsOf(parse(source.startsWith("{") ? `{${item}}` : item, line))?.map(cellOf);
    if (cells?.some(isFilled)) yield { line, cells };
    else if (!cells || item.startsWith("{")) yield { line, cells: [item], skip: cause("not_a_string") };
  }
}

function arrayTable(source: string): Table {
  const [firstItem = "null"] = itemsOf(source);
  const first = firstItem.length > MAX_ITEM_LENGTH ? null : parse(firstItem, 1);
  if (isObject(first)) {
    const names = Object.keys(first).slice(0, MAX_KEYS);
    const cellsOf = (value: unknown): unknown[] | undefined =>
      isObject(value) ? names.map((name) => (Object.hasOwn(value, name) ? value[name] : "")) : undefined;
    return { rows: () => rowsOf(source, cellsOf), names, verbatim: true };
  }
  if (Array.isArray(first)) {
    return { rows: () => rowsOf(source, (value) => (Array.isArray(value) ? value : [value])) };
  }
  return {
    rows: () => rowsOf(source, (value) => (typeof value === "string" ? [value] : undefined)),
    verbatim: true,
  };
}

/** Arrays side by side, as the columns of one table. */
function* columnRows(arrays: string[]): Generator<Row> {
  const columns = arrays.map(itemsOf);
  for (let line = 1; ; line++) {
    const items = columns.map((column) => column.next());
    if (items.every(({ done }) => done)) return;
    const cells = items.map(({ value = "null" }) =>
      cellOf(value.length > MAX_ITEM_LENGTH ? [] : parse(value, line)),
    );
    if (cells.some(isFilled)) yield { line, cells };
  }
}

/** An object that wraps arrays, such as `{ "name": "Pets", "words": [...] }`. */
function wrapperTable(source: string): Table | undefined {
  const members: string[] = [];
  for (const member of itemsOf(source)) if (members.push(member) > MAX_WRAPPER_MEMBERS) return undefined;
  const keyOf = (member: string): string => /^"[^"]*"\s*:\s*(?=\[)/.exec(member)?.[0] ?? "";
  const arrays = members.filter(keyOf);
  if (arrays.length === 0) return undefined;
  const named = arrays.find((member) => /^"words"/i.test(member));
  const chosen = named ? [named] : arrays;
  const sources = chosen.map((member) => member.slice(keyOf(member).length));
  const names = chosen.map((member) => keyOf(member).split('"')[1]);
  const table: Table =
    chosen.length === 1 ? arrayTable(sources[0]) : { rows: () => columnRows(sources), names, verbatim: true };
  return {
    ...table,
    *rows() {
      for (const member of members) {
        if (!chosen.includes(member)) yield { line: 1, cells: [member], skip: cause("outside_array") };
      }
      yield* table.rows();
    },
  };
}

/** An array of words, rows or records; an object around one; or an object whose keys are the words. */
export function jsonTable(text: string): Table {
  const source = text.trim();
  if (source.startsWith("[")) return arrayTable(source);
  const keyAndValue = (member: unknown): unknown[] | undefined => Object.entries(member as object)[0];
  return wrapperTable(source) ?? { rows: () => rowsOf(source, keyAndValue), verbatim: true };
}
