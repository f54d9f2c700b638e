import { ROOM_CODE_CHARACTERS, ROOM_CODE_LENGTH } from "../../protocol/limits.ts";

const CODE = new RegExp(`^[${ROOM_CODE_CHARACTERS}]{${ROOM_CODE_LENGTH}}$`);

export function randomCode(): string {
  const draws = crypto.getRandomValues(new Uint32Array(ROOM_CODE_LENGTH));
  return Array.from(draws, (each) => ROOM_CODE_CHARACTERS[each % ROOM_CODE_CHARACTERS.length]).join("");
}

/** A code as people type it, or nothing if no room could have it. */
export function readCode(typed: string): string | undefined {
  const code = typed
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[\s\p{Pd}]/gu, "");
  return CODE.test(code) ? code : undefined;
}
