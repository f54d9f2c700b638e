import { hashText } from "../../engine/random.ts";

const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/** Just over 128 bits. */
const RANDOM_DIGITS = 22;
const CHECK_DIGITS = 4;
export const ID_LENGTH = RANDOM_DIGITS + CHECK_DIGITS;

function checkDigits(body: string): string {
  const hash = hashText(body);
  return Array.from(
    { length: CHECK_DIGITS },
    (_, nth) => DIGITS[((hash >>> (8 * nth)) & 255) % DIGITS.length],
  ).join("");
}

/** An unguessable id or token. */
export function randomId(): string {
  const draws = crypto.getRandomValues(new Uint32Array(RANDOM_DIGITS));
  const body = Array.from(draws, (each) => DIGITS[each % DIGITS.length]).join("");
  return body + checkDigits(body);
}

/** Whether an id's check digits are right, so that a mistyped or made-up one wakes no object. */
export function isWellFormed(id: string): boolean {
  return id.length === ID_LENGTH && id.endsWith(checkDigits(id.slice(0, RANDOM_DIGITS)));
}
