/**
 * A dictionary whose first guess tells the rule from a likely mistake. It gives its families' sizes by their boards,
 * with x for the letter, in the order in which they are sent. For a longer word, blanks go in the middle.
 */
export type ForcedCase = Record<string, number>;

/**
 * The cases of each run. Later ones get longer words, so the commonest mistakes come first. Each tie comes in both
 * orders, so that neither the first family seen nor the last is always right.
 */
export const FORCED_CASES: ForcedCase[][] = [
  [
    // The largest family holds the letter, twice.
    { ____: 1, _xx_: 2 },
    // The words with the letter outnumber the miss, but no one family of them does.
    { x___: 2, ____: 3, _x__: 2 },
    // Two families would win if they were merged by first place.
    { x___: 2, x__x: 2, _x__: 3 },
    // The two tie rules differ.
    { x___: 1, __xx: 1 },
    // Ties of two hits, and of a hit and a miss.
    { x___: 2, ___x: 2, ____: 1 },
    { x___: 1, ____: 1 },
    { _x_x: 2, _x__: 2 },
    // As text, "9" is more than "10".
    { ____: 9, _x__: 10, ___x: 9 },
    // One word is left from the start.
    { x__x: 1 },
    // A lone word is all that `helpful` or `evil` needs.
    { ____: 12, _x__: 1 },
    { x___: 12, ____: 1 },
    // A tie below the largest family is no tie.
    { ____: 2, ___x: 2, x___: 3 },
    { x__x: 1, _xx_: 1 },
  ],
  [
    { _xx_: 1, x__x: 1 },
    { ____: 1, x___: 1 },
    // Two families would win if they were merged by last place, or by count.
    { __x_: 3, ___x: 2, x__x: 2 },
    { x_x_: 2, ___x: 3, _x_x: 2 },
    { __xx: 1, x___: 1 },
    { ____: 1, ___x: 2, x___: 2 },
    { _x__: 2, _x_x: 2 },
    // Three places, and a tie of three whose winner is in the middle.
    { xx__: 1, xx_x: 2, ____: 1 },
    { _x__: 2, ___x: 2, x___: 2, ____: 1 },
    // Past 127 and 256, a byte overflows, and equal numbers are no longer one object in Java or Python.
    { x___: 260, ___x: 260 },
    { ___x: 260, x___: 260 },
    { ____: 255, _x__: 258, __x_: 257 },
  ],
];
