/** The codes that people type: a room's and a pupil's. */
import { ROOM_CODE_CHARACTERS, ROOM_CODE_LENGTH } from "./limits.ts";

const tidy = (typed: string): string =>
  typed
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[\s\p{P}\p{Cf}]/gu, "");

/** The first character that no code has. */
export const strangerIn = (typed: string): string | undefined =>
  [...tidy(typed)].find((character) => !ROOM_CODE_CHARACTERS.includes(character));

/** A code in any case, and with any spaces and punctuation. Nothing if it cannot be one. */
export function readCode(typed: string, length = ROOM_CODE_LENGTH): string | undefined {
  const code = tidy(typed);
  return code.length === length && !strangerIn(code) ? code : undefined;
}
