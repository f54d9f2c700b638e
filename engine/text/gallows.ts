const PICTURE = [
  "  +---+ ", //
  "  |   | ",
  "  |   O ",
  "  |  /|\\",
  "  |  / \\",
  "  |     ",
  "=====   ",
];

/** The stroke in which each character of the picture is drawn, in base 36. */
const STROKES = [
  "  23333 ", //
  "  2   4 ",
  "  2   5 ",
  "  1  768",
  "  1  9 a",
  "  1     ",
  "00000   ",
];

const FRAME_STROKES = 3;
const LAST_STROKE = 10;

/** The gallows as lines of equal width, scaled to any number of lives. It is complete only when they are gone. */
export function drawGallows(misses: number, lives: number | null): string[] {
  // With few lives more stands ready, so that each miss draws one stroke.
  const standing = Math.max(FRAME_STROKES, LAST_STROKE - (lives ?? LAST_STROKE));
  const earned = lives === null ? misses : Math.ceil((misses * (LAST_STROKE - standing)) / lives);
  const drawn = misses === lives ? LAST_STROKE : Math.min(LAST_STROKE - 1, standing + earned);
  return PICTURE.map((line, row) =>
    [...line]
      .map((mark, column) => (Number.parseInt(STROKES[row][column], 36) <= drawn ? mark : " "))
      .join(""),
  );
}
