import { fail, ok, type Result } from "../result.ts";
import { analyseOpening, type ListWords, ownStrategy } from "./list-words.ts";
import { openingPosition } from "./possible-words.ts";
import { type GameRecord, statusOf } from "./record.ts";

/** A game as it stood after its first turns, with no hints taken. The host and its draws are the same. */
export function rewind(game: GameRecord, words: ListWords, turns: number): Result<GameRecord> {
  if (game.hidesWords)
    return fail("words_hidden", "Playing this game again would give away a lesson's other words.");
  if (statusOf(game) === "playing" && !game.xray) {
    return fail(
      "game_in_progress",
      "Only a finished game or an x-ray game can be played again. Finish or resign first.",
    );
  }
  if (turns > game.turns.length) {
    return fail("invalid_field", `"turns" must be at most ${game.turns.length}; it was ${turns}.`, {
      field: "turns",
    });
  }
  const earlier = { ...game, turns: game.turns.slice(0, turns), resigned: false, hints: 0, hint: undefined };
  if (game.asked && game.asked.turn >= turns) Object.assign(earlier, { clue: undefined, asked: undefined });
  if (game.hints === 0 && game.book) return ok(earlier);
  // A hint may have left a strategy that is proven only from later on, and a compact record keeps none.
  const { book: strategy } = analyseOpening(words, openingPosition(game, words.lexicon), game.opening);
  return ok({ ...earlier, book: ownStrategy(words, strategy) });
}
