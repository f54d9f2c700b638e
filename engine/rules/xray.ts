import { fail, ok, type Result } from "../result.ts";
import { spellings } from "../words/lexicon.ts";
import { readLetter } from "./board.ts";
import { byTieRule, describeFamilies, split } from "./families.ts";
import { type GameState, latest } from "./record.ts";
import type { Xray, XrayQuestion } from "./types.ts";

/** No dictionary comes near this. It bounds the answer for a list made to give each word its own family. */
const MOST_FAMILIES = 5000;

/** The host's hand, in a game that was started with it on show. */
export function xray(
  { game, position }: GameState,
  { letter, offset = 0, limit = 100 }: XrayQuestion,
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
  const families = made.families.toSorted(byTieRule(made)).slice(0, MOST_FAMILIES);
  return ok({ ...hand, families: describeFamilies(made, families, pattern) });
}
