import { draw } from "../random.ts";
import { fail, ok, quote, type Result } from "../result.ts";
import { type Analysis, analyse } from "../search/analysis.ts";
import { OPENING_BUDGET } from "../search/budget.ts";
import type { Strategy } from "../search/strategy.ts";
import type { Language } from "../words/alphabet.ts";
import { Lexicon, type Position } from "../words/lexicon.ts";
import { redraw, shapeOf, withoutWords, wordsFitting } from "./board.ts";
import type { Table } from "./moves.ts";
import { listedPart } from "./position.ts";
import type { GameRecord } from "./record.ts";
import { modeOf, type Plan, shrinkingHistory } from "./settings.ts";
import { HOST_MODES } from "./types.ts";

const FEWEST_AUTO_LIVES = 6;

/** A list's words of one length. */
export interface Shelf extends Language {
  lexicon: Lexicon;
  /** The analysis of all of them together, where it was made ahead of time. */
  solved?: Analysis;
}

/** A lexicon with one more word at its end. */
export function withWord({ text, length, alphabet }: Lexicon, spelling: string): Lexicon {
  return new Lexicon(`${text}${spelling}\n`, length, alphabet);
}

/** Analyses a position of a shelf's words, with the help of whatever was solved ahead of time. */
export function analyseOn(
  shelf: Shelf,
  position: Position,
  book = shelf.solved?.book,
  budget?: number,
): Analysis {
  const isWholeShelf = position.words.length === shelf.lexicon.size;
  return isWholeShelf && shelf.solved ? shelf.solved : analyse(position, book, { budget });
}

/** A book as a game stores it: not at all when it is the one that ships with the list. */
export function ownStrategy(shelf: Shelf, book: Strategy): Strategy | undefined {
  return book === shelf.solved?.book ? undefined : book;
}

function drawTarget(pool: Position, { seed, recent }: Plan): number {
  let fresh = pool.words;
  for (const avoided of shrinkingHistory(recent)) {
    fresh = withoutWords(pool, avoided).words;
    if (fresh.length > 0) break;
  }
  return fresh[draw(seed, "target", fresh.length)];
}

/** Sets a planned game up on the words of its length. */
export function openGame(plan: Plan, shelf: Shelf, budget = OPENING_BUDGET): Result<Table> {
  const { answer, start, seed } = plan;
  const listed = answer === undefined ? -1 : shelf.lexicon.indexOf(answer);
  const unlisted = listed < 0 ? answer : undefined;
  const lexicon = unlisted === undefined ? shelf.lexicon : withWord(shelf.lexicon, unlisted);

  const pool = { lexicon, words: start ? wordsFitting(lexicon, start) : lexicon.everyWord };
  if (pool.words.length === 0) {
    return fail(
      "no_words_fit",
      `No word in the list fits ${quote(start?.pattern ?? "")} and its wrong letters.`,
      { field: "start" },
    );
  }
  const word = answer === undefined ? drawTarget(pool, plan) : listed < 0 ? lexicon.size - 1 : listed;
  const target = { word, spelling: lexicon.spelling(word) };
  const board = start
    ? { ...start, pattern: lexicon.alphabet.fold(start.pattern) }
    : { pattern: shapeOf(target.spelling, lexicon.alphabet), wrong: [] };
  const position = start ? pool : { lexicon, words: wordsFitting(lexicon, board) };
  const { par, book } = analyseOn(shelf, listedPart({ unlisted }, position), undefined, budget);

  const mode = modeOf(plan);
  const { lives = "auto" } = plan;
  const game: GameRecord = {
    lang: shelf.lang,
    letters: shelf.letters,
    length: plan.length,
    mode: mode === "mystery" ? HOST_MODES[draw(seed, "mode", HOST_MODES.length)] : mode,
    mystery: mode === "mystery",
    lives: lives === "auto" ? Math.max(FEWEST_AUTO_LIVES, par.atMost + 1) : lives,
    maxHints: plan.maxHints ?? null,
    showCount: plan.showCount ?? false,
    xray: plan.xray ?? false,
    seed,
    unlisted,
    hidesList: false,
    opening: {
      pattern: redraw(board.pattern, position),
      wrong: board.wrong,
      possible: position.words.length,
      target,
      par,
    },
    turns: [],
    resigned: false,
    hints: 0,
    book: ownStrategy(shelf, book),
  };
  return ok({ game, position });
}
