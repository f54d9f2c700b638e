import { fail, ok } from "../../engine/result.ts";
import { labelOf } from "../../engine/words/labels.ts";
import { MAX_MEMBER_NAME_LENGTH } from "../../protocol/limits.ts";
import type { ApiFailure, ApiResult } from "../../protocol/problems.ts";
import { fetchAsset } from "./assets.ts";
import { cached } from "./cache.ts";

const FILTER_PATH = "/data/names/filter.json";
const FILTER_BYTES = 400_000;
/** Room for a family of emoji in each place, and none for a tower of accents. */
const MOST_CODE_POINTS = 4 * MAX_MEMBER_NAME_LENGTH;
const STACKED_MARKS = /(\p{M}{3})\p{M}+/gu;
const UNSEEN = /[\p{Default_Ignorable_Code_Point}\u2800]/gu;
const DISGUISES: Record<string, string> = {
  0: "o",
  1: "i",
  3: "e",
  4: "a",
  5: "s",
  7: "t",
  "@": "a",
  $: "s",
  "!": "i",
};

interface Filter {
  refused: Set<string>;
  allowed: Set<string>;
  pattern: RegExp;
}

async function loadFilter(env: Env): Promise<Filter> {
  const file = await fetchAsset(env, FILTER_PATH);
  const { refused, allowed, pattern } = await file.json<{
    refused: string[];
    allowed: string[];
    pattern: string;
  }>();
  return { refused: new Set(refused), allowed: new Set(allowed), pattern: new RegExp(pattern) };
}

/** Only Latin, Greek and Cyrillic accents go: in other scripts a mark makes another name. */
const unaccented = (name: string): string =>
  name
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .replace(UNSEEN, "");

/** The same for names that a class would take for one. */
export const nameKey = (name: string): string => unaccented(name).toLowerCase().replace(/\s/g, "");

/** The words of a name, and the whole run together unless it is a name and an initial. */
function wordsOf(text: string): string[] {
  const words: string[] = text.match(/\p{L}+/gu) ?? [];
  return /^\p{L}{3,} \p{L}\.?$/u.test(text) ? words : [...words, words.join("")];
}

/** A name's words as written, with digits read as letters, and with stretched letters shortened. */
function readingsOf(name: string): string[] {
  const spaced = unaccented(name).replace(/(\p{Ll})(?=\p{Lu}\p{Ll})/gu, "$1 ");
  const plain = spaced.toLowerCase().replaceAll("ß", "ss");
  if (!/\p{L}/u.test(plain)) return [];
  const undisguised = plain.replace(/./g, (character) => DISGUISES[character] ?? character);
  return [plain, undisguised]
    .flatMap(wordsOf)
    .flatMap((word) => ["$&", "$1$1", "$1"].map((run) => word.replace(/(.)\1{2,}/g, run)));
}

function isRude(name: string, { refused, allowed, pattern }: Filter): boolean {
  // Without the harmless words, so that one is not refused for a part of it when the name is run together.
  const rest = name.replace(/[^\s\d_.-]{3,}/g, (word) => (allowed.has(nameKey(word)) ? "" : word));
  return readingsOf(rest).some((word) => !allowed.has(word) && (refused.has(word) || pattern.test(word)));
}

export const shownName = (given?: string): string => labelOf(given, "").replace(STACKED_MARKS, "$1");

/** Refuses a name that is not fit for a classroom. */
export async function refuseName(env: Env, name: string): Promise<ApiFailure | undefined> {
  if (name === "") return undefined;
  const filter = await cached(
    FILTER_PATH,
    () => loadFilter(env),
    () => FILTER_BYTES,
  );
  if (!isRude(name, filter)) return undefined;
  return fail("name_refused", "The word filter refuses this name. Choose another.", { field: "name" });
}

/** A member's name as it will be shown, if it is fit for a classroom's projector. */
export async function readName(env: Env, given: string): Promise<ApiResult<string>> {
  const name = shownName(given);
  const characters = [...new Intl.Segmenter().segment(name)].length;
  if (nameKey(name) === "" || characters > MAX_MEMBER_NAME_LENGTH || [...name].length > MOST_CODE_POINTS) {
    return fail(
      "invalid_field",
      `"name" must have 1 to ${MAX_MEMBER_NAME_LENGTH} characters that can be seen.`,
      {
        field: "name",
        values: { limit: MAX_MEMBER_NAME_LENGTH },
      },
    );
  }
  return (await refuseName(env, name)) ?? ok(name);
}
