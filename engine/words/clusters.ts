/** How a word or a pattern is drawn. `pattern` and `length` count code points; a reader counts these. */

// Not Intl.Segmenter: it joins a conjunct such as क्ष, whose letters are guessed apart, but not its blanks.
const CLUSTER = /\p{RI}{2}|.(?:[\p{M}\p{EMod}\u200c\u{e0020}-\u{e007f}]|\u200d\p{ExtPict}?)*/gsu;

/** Each character with the marks and joiners that follow it: किताब is कि, ता and ब. */
export const clustersOf = (text: string): string[] => text.match(CLUSTER) ?? [];

/** Marks show from the start, but no font can put one on "_". So such a blank becomes the usual dotted circle. */
export const withMarkHolders = (pattern: string): string => pattern.replace(/_(?=\p{M})/gu, "◌");
