import { fail, ok, type Result } from "../result.ts";
import { narrow, splitBy } from "./families.ts";
import { HOSTS } from "./hosts.ts";
import { gameOver, situationOf, targetIn } from "./moves.ts";
import { type GameState, statusOf } from "./record.ts";

/** Shows a clue. The possible words split by their clues, and the host chooses a family as it does for a letter. */
export function askForClue(state: GameState): Result<GameState> {
  const { game, position } = state;
  const { clues } = game;
  if (!clues) return fail("no_clue", "This game has no clue to ask for.");
  if (game.clue !== undefined) return ok(state);
  if (statusOf(game) !== "playing") return gameOver(game);

  const texts = ["", ...new Set(Object.values(clues))];
  const numbers = new Uint16Array(position.lexicon.size);
  for (const [word, text] of Object.entries(clues)) numbers[Number(word)] = texts.indexOf(text);
  const families = splitBy(position, numbers);
  const family = HOSTS[game.mode].choose(families, situationOf(game, "clue"));
  const left = narrow(families, family);
  const asked = {
    turn: game.turns.length,
    possible: family.count,
    target: targetIn(left, game, "clue target"),
  };
  // A hint from before the clue may no longer be a good one.
  return ok({ game: { ...game, clue: texts[family.number], asked, hint: undefined }, position: left });
}
