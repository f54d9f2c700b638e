/** What the engine is compared with. */

/** The usual way to split: a map from each pattern string to its words. */
export function splitByStrings(words, letter) {
  const families = new Map();
  for (const word of words) {
    let pattern = "";
    for (let place = 0; place < word.length; place++) pattern += word[place] === letter ? letter : "_";
    const family = families.get(pattern);
    if (family) family.push(word);
    else families.set(pattern, [word]);
  }
  return families;
}

/** A hurtful game with that map. Returns the words that are left. */
export function hurtfulByStrings(words, letters) {
  let left = words;
  for (const letter of letters) {
    left = [...splitByStrings(left, letter).values()].reduce((best, family) =>
      family.length > best.length ? family : best,
    );
  }
  return left;
}

/** Minimax over every letter and reply, on bit sets of up to 32 words. It uses none of the engine's shortcuts. */
export function bruteForce(words) {
  const bitsOf = (family) => family.reduce((bits, word) => bits | (1 << words.indexOf(word)), 0);
  const familiesByLetter = new Map(
    [..."abcdefghijklmnopqrstuvwxyz"].map((letter) => [
      letter,
      [...splitByStrings(words, letter)].map(([pattern, family]) => [
        +!pattern.includes(letter),
        bitsOf(family),
      ]),
    ]),
  );
  const memo = new Map();

  function costOf(set, families, enough) {
    let worst = 0;
    for (const [miss, family] of families) {
      if ((set & family) === set) return Number.POSITIVE_INFINITY;
      if ((set & family) !== 0) worst = Math.max(worst, miss + parOf(set & family));
      if (worst >= enough) break;
    }
    return worst;
  }

  function parOf(set) {
    if ((set & (set - 1)) === 0) return 0;
    let best = memo.get(set);
    if (best !== undefined) return best;
    best = Number.POSITIVE_INFINITY;
    for (const families of familiesByLetter.values()) best = Math.min(best, costOf(set, families, best));
    memo.set(set, best);
    return best;
  }

  return {
    par: (family) => parOf(bitsOf(family)),
    /** The most misses that a host can force once this letter is guessed. */
    after: (letter) =>
      Math.max(...familiesByLetter.get(letter).map(([miss, family]) => miss + parOf(family))),
  };
}
