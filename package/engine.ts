import * as z from "zod";
import { fail } from "../engine/result.ts";
import { readBoard } from "../engine/rules/board.ts";
import type { Shelf } from "../engine/rules/opening.ts";
import { noWordsOfLength, planGame, withAnswer } from "../engine/rules/settings.ts";
import { solveBoard } from "../engine/rules/solve.ts";
import { alphabetWith } from "../engine/words/alphabet.ts";
import { Lexicon } from "../engine/words/lexicon.ts";
import { lengthOf } from "../engine/words/spelling.ts";
import { GameRequest, SolveRequest } from "../protocol/requests.ts";
import { localGame } from "./local-game.ts";
import { createOpener } from "./openings.ts";
import { checked, orThrow, refusal } from "./refusals.ts";
import type { Source } from "./sources.ts";
import type { Engine, LocalGame } from "./types.ts";

const WORD_FIELDS = { list: true, words: true, lang: true } as const;
const Settings = GameRequest.omit({ ...WORD_FIELDS, challenge: true }).extend({
  after: z.custom<LocalGame>().optional(),
});
const Question = SolveRequest.omit(WORD_FIELDS);

/** An engine on a source's words. Each length is prepared when it is first needed. */
export function engineOn(source: Source): Engine {
  const { id, lang, letters, lengths } = source;
  const alphabet = alphabetWith(letters);
  const existing = lengths.map(({ length }) => length);
  const open = createOpener();
  const shelves: Shelf[] = [];
  const answersBefore = new WeakMap<LocalGame, string[]>();

  function shelfOf(length: number): Shelf {
    if (!shelves[length]) {
      const { text, solved } = existing.includes(length) ? source.load(length) : { text: "" };
      shelves[length] = { lang, letters, solved, lexicon: new Lexicon(text, length, alphabet) };
    }
    return shelves[length];
  }

  function answersUpTo(game: LocalGame): string[] {
    const earlier = answersBefore.get(game);
    const answer = earlier && game.view().answer;
    if (earlier && answer) return withAnswer(earlier, answer);
    throw refusal(
      fail("invalid_after", '"after" must be a finished game of this engine.', { field: "after" }),
    );
  }

  return {
    lengths: lengths.map(({ length, count }) => ({ length, count })),
    skipped: source.skipped,
    words(length) {
      if (length !== undefined && !existing.includes(length))
        throw refusal(noWordsOfLength(length, existing));
      const texts = (length === undefined ? existing : [length]).map((each) => shelfOf(each).lexicon.text);
      return texts.join("").split("\n").slice(0, -1);
    },
    createGame(given = {}) {
      const { after, ...settings } = checked(Settings, given);
      const recent = after === undefined ? [] : answersUpTo(after);
      const plan = orThrow(planGame(settings, { alphabet, lengths, recent, entropy: crypto.randomUUID() }));
      const shelf = shelfOf(plan.length);
      const { game, position } = open(plan, shelf);
      const started = localGame({ game: { ...game, list: id }, position }, shelf);
      answersBefore.set(started, recent);
      return started;
    },
    solve(given) {
      const question = checked(Question, given);
      const board = orThrow(readBoard(question, alphabet));
      return solveBoard(shelfOf(lengthOf(board.pattern)), board, question.wrongWords);
    },
  };
}
