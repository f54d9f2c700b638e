import { readFileSync } from "node:fs";
import { join } from "node:path";
import { LRUCache } from "lru-cache";
import type { ReadList } from "../engine/reader/read-list.ts";
import type { Skipped } from "../engine/result.ts";
import type { ListWords } from "../engine/rules/list-words.ts";
import type { Analysis } from "../engine/search/analysis.ts";
import { alphabetWith } from "../engine/words/alphabet.ts";
import { builtInList, listNotFound, solutionPath, wordsPath } from "../engine/words/built-in.ts";
import { Lexicon } from "../engine/words/lexicon.ts";
import { type ListSummary, lengthsOf } from "../engine/words/word-list.ts";
import { distFolder } from "./dist.ts";
import { refusal } from "./refusals.ts";

const BOARDS_REMEMBERED = 500;

/** Where an engine gets its words. */
export interface Source extends ListSummary {
  skipped: Skipped[];
  /** The words of one of `lengths`, with their opening if it was solved ahead of time. */
  load(length: number): { text: string; solved?: Analysis };
}

export const readAsset = (path: string): string => readFileSync(join(distFolder(), "public", path), "utf8");

export function builtInSource(id: string): Source {
  const list = builtInList(id);
  if (!list) throw refusal(listNotFound(id));
  const { lang, letters, lengths, contents } = list;
  const load: Source["load"] = (length) => ({
    text: readAsset(wordsPath(contents.name, length)),
    solved: JSON.parse(readAsset(solutionPath(contents.name, length))),
  });
  return { id, lang, letters, lengths, skipped: [], load };
}

export function ownSource({ lang, letters, shards, skipped }: ReadList): Source {
  const load: Source["load"] = (length) => ({
    text: shards.find((shard) => shard.length === length)?.text ?? "",
  });
  return { lang, letters, lengths: lengthsOf(shards), skipped, load };
}

/** Gives a source's words of any length. Each length is prepared when it is first needed. */
export function preparer(source: Source): (length: number) => ListWords {
  const openings = new LRUCache<string, Analysis>({ max: BOARDS_REMEMBERED });
  const prepared: ListWords[] = [];
  return (length) => {
    if (!prepared[length]) {
      const { text, solved } = source.lengths.some((each) => each.length === length)
        ? source.load(length)
        : { text: "" };
      prepared[length] = {
        lexicon: new Lexicon(text, length, alphabetWith(source.letters)),
        solved,
        openings,
      };
    }
    return prepared[length];
  };
}
