import { fail, ok, type Result } from "../result.ts";
import { spellings } from "../words/lexicon.ts";
import { readLetter } from "./board.ts";
import { describeFamilies, split } from "./families.ts";
import { HOSTS } from "./hosts.ts";
import { situationOf } from "./moves.ts";
import { type GameState, latest } from "./record.ts";
import type { Xray, XrayQuestion } from "./types.ts";

/** No dictionary comes near this. It bounds the answer for a list made to give each word its own family. */
const MOST_FAMILIES = 5000;

/** The target, the possible words and a letter's families, in a game that was started with `xray`. */
export function xray(
  { game, position }: GameState,
  { letter, mode = game.mode, offset = 0, limit = 100 }: XrayQuestion,
): Result<Xray> {
  if (!game.xray) return fail("xray_required", 'This game was not created with "xray": true.');
  const { pattern, target } = latest(game);
  const hand = {
    target: target.spelling,
    possible: position.words.length,
    words: spellings(position, offset, limit),
  };
  if (letter === undefined) return ok(hand);

  const { alphabet } = position.lexicon;
  const key = readLetter(letter, alphabet);
  if (!key.ok) return key;
  const made = split(position, alphabet.codeOfCharacter(key.value));
  const chosen = HOSTS[mode].choose(made, situationOf(game));
  return ok({
    ...hand,
    families: describeFamilies(made, chosen, pattern, { most: MOST_FAMILIES, ties: game.ties }),
  });
}
