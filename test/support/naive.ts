/** The rules as plainly as they can be written, on lower-case strings. It shares no code with the engine. */

/** The board that a word gives after these letters. */
export function patternOf(word, guessed) {
  return [...word].map((cell) => (guessed.includes(cell) || !/\p{L}/u.test(cell) ? cell : "_")).join("");
}

/** The words that fit a Game's board and wrong words. */
export function possibleWords(words, { pattern, guessed, wrongWords = [] }) {
  if (!pattern.includes("_")) return words.filter((word) => word === pattern);
  return words.filter((word) => patternOf(word, guessed) === pattern && !wrongWords.includes(word));
}

/** The families that a new letter makes, as `{ pattern, words, hit }`, in the order of the tie rule. */
export function familiesOf(words, guessed, letter) {
  const byPattern = new Map();
  for (const word of words) {
    const pattern = patternOf(word, [...guessed, letter]);
    if (!byPattern.has(pattern)) byPattern.set(pattern, []);
    byPattern.get(pattern).push(word);
  }
  const shown = (pattern) => pattern.split(letter).length;
  const sortable = (pattern) => pattern.replaceAll("_", "\0");
  return [...byPattern]
    .map(([pattern, members]) => ({ pattern, words: members, hit: pattern.includes(letter) }))
    .sort(
      (a, b) =>
        b.words.length - a.words.length ||
        shown(a.pattern) - shown(b.pattern) ||
        (sortable(a.pattern) < sortable(b.pattern) ? -1 : 1),
    );
}

/** The family that a mode must choose. `sly` draws its own, and for `ruthless` see `perfectMisses`. */
export function chosenFamily(mode, families, target) {
  const targets = families.find((family) => family.words.includes(target));
  return {
    normal: targets,
    hurtful: families[0],
    helpful: families.find((family) => family.hit) ?? families[0],
    evil: families.find((family) => !family.hit) ?? targets,
  }[mode];
}

/** Whether a mode lets a whole-word guess win: `sly` may answer either way. */
export function outcomesOfWord(mode, possible, target, word) {
  if (!possible.includes(word)) return [false];
  if (mode === "sly" && possible.length > 1) return [true, false];
  return [possible.length === 1 || mode === "helpful" || (mode === "normal" && word === target)];
}

/** The misses that a perfect host can force after this letter, its own included. */
export function missesAfter(words, letter, memo = new Map()) {
  return Math.max(
    ...familiesOf(words, [], letter).map((family) => +!family.hit + perfectMisses(family.words, memo)),
  );
}

/** Par by plain minimax, with no pruning: every letter that splits the words, against every reply. */
export function perfectMisses(words, memo = new Map()) {
  if (words.length <= 1) return 0;
  const key = words.join();
  if (!memo.has(key)) {
    const letters = [...new Set(words.join(""))].filter((letter) => familiesOf(words, [], letter).length > 1);
    memo.set(key, Math.min(...letters.map((letter) => missesAfter(words, letter, memo))));
  }
  return memo.get(key);
}
