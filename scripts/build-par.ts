/** Solves the opening of every length of the built-in lists. Run it after `npm run lists`. */
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import index from "../data/lists/index.json" with { type: "json" };
import type { Par } from "../engine/rules/types.ts";
import { type Analysis, analyse } from "../engine/search/analysis.ts";
import { PLAIN_STRATEGY } from "../engine/search/strategy.ts";
import { alphabetWith } from "../engine/words/alphabet.ts";
import { Lexicon } from "../engine/words/lexicon.ts";

const LIMITS = { budget: 2e11, memoSlots: 2 ** 26 };

const parByContents: Record<string, Record<number, Par>> = {};
for (const [contents, { letters, lengths }] of Object.entries(index.contents)) {
  mkdirSync(`data/par/${contents}`, { recursive: true });
  parByContents[contents] = {};
  for (const { length } of lengths) {
    const path = `data/par/${contents}/${length}.json`;
    // A book is never redone: a game in progress may be halfway down it.
    if (!existsSync(path)) {
      const started = performance.now();
      const text = readFileSync(`data/lists/${contents}/${length}.txt`, "utf8");
      const lexicon = new Lexicon(text, length, alphabetWith(letters));
      const { par, book } = analyse({ lexicon, words: lexicon.everyWord }, PLAIN_STRATEGY, LIMITS);
      writeFileSync(path, `${JSON.stringify({ version: 1, par, book })}\n`);
      const seconds = ((performance.now() - started) / 1000).toFixed(1);
      console.log(`${contents}, length ${length}: par ${par.atLeast} to ${par.atMost} in ${seconds} s`);
    }
    parByContents[contents][length] = (JSON.parse(readFileSync(path, "utf8")) as Analysis).par;
  }
}
writeFileSync("data/par/index.json", `${JSON.stringify({ version: 1, par: parByContents })}\n`);
