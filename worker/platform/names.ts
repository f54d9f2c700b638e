import { fail, ok } from "../../engine/result.ts";
import { labelOf, nameKey, unaccented } from "../../engine/words/labels.ts";
import { MAX_MEMBER_NAME_LENGTH } from "../../protocol/limits.ts";
import type { ApiFailure, ApiResult } from "../../protocol/problems.ts";
import { fetchAsset } from "./assets.ts";
import { cached } from "./cache.ts";

const FILTER_PATH = "/data/names/filter.json";
const FILTER_BYTES = 400_000;
/** Room for a family of emoji in each place, and none for a tower of accents. */
const MOST_CODE_POINTS = 4 * MAX_MEMBER_NAME_LENGTH;
const STACKED_MARKS = /(\p{M}{3})\p{M}+/gu;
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

interface Words {
  has(word: string): boolean;
  /** The same, and also for the words that an entry with a * stands for. */
  matches(word: string): boolean;
}

interface Filter {
  refused: Words;
  allowed: Words;
}

function wordsFrom({ words, pattern }: { words: string[]; pattern: string }): Words {
  const [listed, wild] = [new Set(words), new RegExp(pattern)];
  return { has: (word) => listed.has(word), matches: (word) => listed.has(word) || wild.test(word) };
}

async function loadFilter(env: Env): Promise<Filter> {
  const file = await fetchAsset(env, FILTER_PATH);
  const { refused, allowed } = await file.json<Record<keyof Filter, { words: string[]; pattern: string }>>();
  return { refused: wordsFrom(refused), allowed: wordsFrom(allowed) };
}

/** A name as written, with digits read as letters, and with stretched letters shortened: each as its words. */
function readingsOf(name: string): string[][] {
  const spaced = unaccented(name).replace(/(\p{Ll})(?=\p{Lu}\p{Ll})/gu, "$1 ");
  // Where a name's only digits end it, as in P33, they are a number.
  const plain = spaced
    .toLowerCase()
    .replaceAll("ß", "ss")
    .replace(/^(\D*)\d+$/, "$1");
  if (!/\p{L}/u.test(plain)) return [];
  const undisguised = plain.replace(/./g, (character) => DISGUISES[character] ?? character);
  return [plain, undisguised]
    .flatMap((text) => ["$&", "$1$1", "$1"].map((run) => text.replace(/(.)\1{2,}/g, run)))
    .map((text) => text.match(/\p{L}+/gu) ?? []);
}

function isRude(name: string, { refused, allowed }: Filter): boolean {
  const isRefused = (word: string): boolean => refused.matches(word) && !allowed.matches(word);
  return readingsOf(name).some((words) => {
    if (words.some(isRefused)) return true;
    const joined = words.join("");
    if (words.every(({ length }) => length <= 2)) return isRefused(joined);
    // Any name with an initial, or the place where two names meet, may spell something by chance.
    return words.every(({ length }) => length > 1) && refused.has(joined) && isRefused(joined);
  });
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
