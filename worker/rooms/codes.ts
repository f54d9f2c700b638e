import { ROOM_CODE_CHARACTERS, ROOM_CODE_LENGTH } from "../../protocol/limits.ts";

export function randomCode(length = ROOM_CODE_LENGTH): string {
  const draws = crypto.getRandomValues(new Uint32Array(length));
  return Array.from(draws, (each) => ROOM_CODE_CHARACTERS[each % ROOM_CODE_CHARACTERS.length]).join("");
}
