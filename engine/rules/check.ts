/** The referee: judges the answers of a host that is not ours. */
import { fail, ok, quote, type Result } from "../result.ts";
import { holds, type Position, placeOf } from "../words/lexicon.ts";
import {
  describeFamilies,
  describeWordFamilies,
  type Family,
  largest,
  missFamily,
  narrow,
  type Split,
  split,
} from "./families.ts";
import { helpfulFamilies } from "./hosts.ts";
import { analyseOpening, type ListWords } from "./list-words.ts";
import { findWords, wordsFitting } from "./possible-words.ts";
import type { Claim, Transcript } from "./transcript.ts";
import type { Check, CheckedTurn, CheckQuestion } from "./types.ts";

export type Rule = Pick<CheckQuestion, "mode" | "ties">;

/** What a guess could have led to. `left` is missing after a lie, and `expected` where the rule was kept. */
interface Finding extends Pick<CheckedTurn, "families" | "familyCount" | "expected"> {
  left?: Position;
}

/** The families that a host with this rule might choose. */
export function allowedFamilies(from: Split, { mode, ties = "any" }: Rule): readonly Family[] {
  if (mode === undefined) return from.families;
  if (mode === "evil") {
    const miss = missFamily(from);
    return miss ? [miss] : from.families;
  }
  const candidates = mode === "helpful" ? helpfulFamilies(from) : from.families;
  if (ties !== "any") return [largest(from, candidates, ties)];
  const { count } = largest(from, candidates);
  return candidates.filter((family) => family.count === count);
}

function judgeLetter(position: Position, before: string, claim: Claim, rule: Rule): Finding {
  const { alphabet, codes, length } = position.lexicon;
  const letter = alphabet.codeOfCharacter(claim.guess);
  const made = split(position, letter);
  const cells = [...claim.pattern];
  const claimed = made.families.find(({ member }) =>
    cells.every((cell, place) => (cell === claim.guess) === (codes[member * length + place] === letter)),
  );
  const ties = rule.ties === "any" ? undefined : rule.ties;
  const families = describeFamilies(made, claimed, before, { ties });
  const found = { families, familyCount: made.families.length, left: claimed && narrow(made, claimed) };
  const allowed = allowedFamilies(made, rule);
  if (!claimed || allowed.includes(claimed)) return found;
  const expected = describeFamilies({ ...made, families: allowed }, undefined, before, { ties });
  return { ...found, expected: expected.map(({ pattern }) => pattern) };
}

/** Takes a word out in place, since hundreds of copies of a huge position would cost more than all the rest. */
function strikeOut({ lexicon, words }: Position, word: number): Position {
  const place = placeOf(words, word);
  return { lexicon, words: words.copyWithin(place, place + 1).subarray(0, -1) };
}

/** `word` is the guess's index, if it was ever a possible word. */
function judgeWord(position: Position, before: string, { hit }: Claim, { mode }: Rule, word = -1): Finding {
  const wasPossible = holds(position.words, word);
  const rest = wasPossible ? strikeOut(position, word) : position;
  const families = describeWordFamilies(rest, wasPossible ? word : undefined, before, hit);
  const found = { families, familyCount: families.length };
  if (!families.some(({ chosen }) => chosen)) return found;
  const left = hit ? { ...position, words: Int32Array.of(word) } : rest;
  const other = families.find(({ chosen }) => !chosen);
  const keepsRule = mode === undefined || hit === (mode === "helpful");
  return other && !keepsRule ? { ...found, left, expected: [other.pattern] } : { ...found, left };
}

/** Judges each turn up to the first lie. After a wrong family, it goes on from the family that was given. */
export function check(words: ListWords, { opening, claims }: Transcript, rule: Rule): Result<Check> {
  const { lexicon } = words;
  // A copy, which `strikeOut` may change.
  let position: Position = { lexicon, words: wordsFitting(lexicon, opening).slice() };
  if (position.words.length === 0) {
    return fail("no_words_fit", `No word in the list fits the opening board ${quote(opening.pattern)}.`);
  }
  const { par } = analyseOpening(words, position, opening);
  const guessedWords = findWords(
    position,
    claims.filter(({ kind }) => kind === "word").map(({ guess }) => guess),
  );
  const turns: CheckedTurn[] = [];
  let misses = 0;
  // The board as we would draw it, so that an accent on which the words agree is looked for only once.
  let before = opening.pattern;
  for (const claim of claims) {
    const { left, ...found } =
      claim.kind === "letter"
        ? judgeLetter(position, before, claim, rule)
        : judgeWord(position, before, claim, rule, guessedWords.get(claim.guess));
    const verdict = !left ? "lie" : found.expected ? "wrong_family" : "ok";
    turns.push({ guess: claim.guess, verdict, possible: left?.words.length ?? 0, ...found });
    const given = found.families.find(({ chosen }) => chosen);
    if (!left || !given) break;
    [position, before] = [left, given.pattern];
    misses += +!claim.hit;
  }
  return ok({ ok: turns.every(({ verdict }) => verdict === "ok"), misses, par: { ...par }, turns });
}
