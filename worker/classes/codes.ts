/** A pupil's code is the name of their class's object and a secret, so no index of codes is needed. */

import { CLASS_NAME_LENGTH } from "../../protocol/class-ids.ts";
import { PUPIL_CODE_LENGTH, ROOM_CODE_CHARACTERS } from "../../protocol/limits.ts";
import { derivedId } from "../platform/ids.ts";
import { randomCode } from "../rooms/codes.ts";

/** The secret's 11 characters hold 46 bits, so a classmate who knows the rest is no nearer. */
export const randomPupilCode = (className: string): string =>
  className + randomCode(PUPIL_CODE_LENGTH - CLASS_NAME_LENGTH);

/** It follows from the owner's token, so that a repeated request meets the class that the first one made. */
export async function nameForClass(ownerToken: string, attempt: number): Promise<string> {
  const digits = (await derivedId(`${ownerToken} ${attempt}`)).slice(0, CLASS_NAME_LENGTH);
  return Array.from(
    digits,
    (digit) => ROOM_CODE_CHARACTERS[digit.charCodeAt(0) % ROOM_CODE_CHARACTERS.length],
  ).join("");
}
