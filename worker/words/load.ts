import { type Shelf, withWord } from "../../engine/rules/opening.ts";
import type { Analysis } from "../../engine/search/analysis.ts";
import { alphabetWith, type Language } from "../../engine/words/alphabet.ts";
import { fetchAsset, solutionPath, wordsPath } from "../../engine/words/built-in.ts";
import { Lexicon } from "../../engine/words/lexicon.ts";
import type { Contents, WordList } from "../../engine/words/word-list.ts";
import type { Env } from "../env.ts";
import { callObject } from "../objects/call.ts";
import { DAY_MS } from "../objects/formats.ts";
import { cached } from "./cache.ts";
import { readThrough, UPLOAD_KV_DAYS } from "./read-through.ts";

/** A key, a number and their place in a hash table. */
const BOOK_ENTRY_BYTES = 100;

/** Names a list's words of one length. */
export interface ShelfAddress extends Language {
  contents: Pick<Contents, "kind" | "name">;
  length: number;
  /** False when the list has no words of this length. */
  hasWords: boolean;
  /** Gives the words, when they are inline. */
  inlineText(): string;
}

export function addressIn({ lang, letters, lengths, contents }: WordList, length: number): ShelfAddress {
  const shards = contents.kind === "inline" ? contents.shards : [];
  return {
    lang,
    letters,
    contents: { kind: contents.kind, name: contents.name },
    length,
    hasWords: lengths.some((each) => each.length === length),
    inlineText: () => shards.find((shard) => shard.length === length)?.text ?? "",
  };
}

/** The format's version leads the key, so that a new format never meets an old value. */
function keyOf({ contents, length }: ShelfAddress): string {
  return `v1/${contents.kind}/${contents.name}/${length}`;
}

async function loadText(env: Env, address: ShelfAddress): Promise<string> {
  const { contents, length } = address;
  if (!address.hasWords) return "";
  if (contents.kind === "inline") return address.inlineText();
  if (contents.kind === "built-in") {
    const fromDeploy = async (): Promise<string> =>
      (await fetchAsset(env.ASSETS, wordsPath(contents.name, length))).text();
    return readThrough(env.WORDS, keyOf(address), fromDeploy);
  }
  const fromObject = (): Promise<string> =>
    callObject(env.LISTS, contents.name, (list) => list.shard(length));
  return readThrough(env.WORDS, keyOf(address), fromObject, {
    expirationTtl: (UPLOAD_KV_DAYS * DAY_MS) / 1000,
  });
}

/** The words that a game plays on: the list's of its length, and then its answer if the list lacks it. */
export async function loadLexicon(env: Env, address: ShelfAddress, unlisted?: string): Promise<Lexicon> {
  const load = async (): Promise<Lexicon> =>
    unlisted === undefined
      ? new Lexicon(await loadText(env, address), address.length, alphabetWith(address.letters))
      : withWord(await loadLexicon(env, address), unlisted);
  return cached(`${keyOf(address)}/words/${unlisted ?? ""}`, load, (lexicon) => lexicon.bytes);
}

function loadSolution(env: Env, address: ShelfAddress): Promise<Analysis> | undefined {
  if (address.contents.kind !== "built-in" || !address.hasWords) return undefined;
  const load = async (): Promise<Analysis> =>
    (await fetchAsset(env.ASSETS, solutionPath(address.contents.name, address.length))).json();
  return cached(
    `${keyOf(address)}/solution`,
    load,
    ({ book }) => (Object.keys(book).length + 1) * BOOK_ENTRY_BYTES,
  );
}

/** The words with their solved opening, which par and hints need and a guess does not. */
export async function loadShelf(env: Env, address: ShelfAddress): Promise<Shelf> {
  const [lexicon, solved] = await Promise.all([loadLexicon(env, address), loadSolution(env, address)]);
  return { lang: address.lang, letters: address.letters, lexicon, solved };
}
