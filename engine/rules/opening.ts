import { draw } from "../random.ts";
import { fail, ok, quote, type Result } from "../result.ts";
import type { Position } from "../words/lexicon.ts";
import { MYSTERY_MODES } from "./hosts.ts";
import { analyseOpening, type ListWords, ownStrategy } from "./list-words.ts";
import { redraw, shapeOf } from "./pattern.ts";
import { withoutWords, wordsFitting } from "./possible-words.ts";
import type { GameRecord, GameState } from "./record.ts";
import { modeOf, type Plan, shrinkingHistory } from "./settings.ts";

const FEWEST_AUTO_LIVES = 6;

function drawTarget(pool: Position, { seed, recent }: Plan): number {
  let fresh = pool.words;
  for (const avoided of shrinkingHistory(recent)) {
    fresh = withoutWords(pool, avoided).words;
    if (fresh.length > 0) break;
  }
  return fresh[draw(seed, "target", fresh.length)];
}

/** Sets a planned game up on the words of its length. */
export function openGame(plan: Plan, words: ListWords, budget?: number): Result<GameState> {
  const { answer, start, seed, lives = "auto" } = plan;
  const listed = answer === undefined ? -1 : words.lexicon.indexOf(answer);
  const unlisted = listed < 0 ? answer : undefined;
  const lexicon = words.lexicon.withUnlisted(unlisted);

  const pool = { lexicon, words: start ? wordsFitting(lexicon, start) : lexicon.everyWord };
  if (pool.words.length === 0) {
    const detail = `No word in the list fits ${quote(start?.pattern ?? "")} and its wrong letters.`;
    return fail("no_words_fit", detail, { field: "start" });
  }
  const word = answer === undefined ? drawTarget(pool, plan) : listed < 0 ? lexicon.size - 1 : listed;
  const target = { word, spelling: lexicon.spelling(word) };
  const board = start
    ? { ...start, pattern: lexicon.alphabet.fold(start.pattern) }
    : { pattern: shapeOf(target.spelling, lexicon.alphabet), wrong: [] };
  const position = start ? pool : { lexicon, words: wordsFitting(lexicon, board) };
  const opening = { pattern: redraw(board.pattern, position), wrong: board.wrong };
  const { par, book } = analyseOpening(words, position, opening, budget);

  const mode = modeOf(plan);
  const game: GameRecord = {
    lang: plan.lang,
    letters: plan.letters,
    list: plan.list,
    length: plan.length,
    mode: mode === "mystery" ? MYSTERY_MODES[draw(seed, "mode", MYSTERY_MODES.length)] : mode,
    mystery: mode === "mystery",
    lives: lives === "auto" ? Math.max(FEWEST_AUTO_LIVES, par.atMost + 1) : lives,
    maxHints: plan.maxHints ?? null,
    showCount: plan.showCount ?? false,
    xray: plan.xray ?? false,
    seed,
    unlisted,
    hidesList: false,
    opening: { ...opening, possible: position.words.length, target, par },
    turns: [],
    resigned: false,
    hints: 0,
    book: ownStrategy(words, book),
  };
  return ok({ game, position });
}
