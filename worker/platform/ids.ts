import { hashText } from "../../engine/random.ts";
import { CLASS_MARK, CLASS_NAME_LENGTH } from "../../protocol/class-ids.ts";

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

function idFrom(draws: Uint16Array | Uint32Array): string {
  const body = Array.from(draws, (each) => DIGITS[each % DIGITS.length]).join("");
  return body + checkDigits(body);
}

/** An unguessable id or token. */
export function randomId(): string {
  return idFrom(crypto.getRandomValues(new Uint32Array(RANDOM_DIGITS)));
}

/** The same id whenever the secret is the same. It tells nothing of the secret. */
export async function derivedId(secret: string): Promise<string> {
  const hash = await crypto.subtle.digest("SHA-512", new TextEncoder().encode(secret));
  return idFrom(new Uint16Array(hash, 0, RANDOM_DIGITS));
}

/** The same id for the same `Idempotency-Key` in one challenge or room. With no key, a new one. */
export async function idForKey(scope: string, key?: string): Promise<string> {
  return key ? derivedId(`${scope} ${key}`) : randomId();
}

/** Whether an id's check digits are right, so that a mistyped or made-up one wakes no object. */
export function isWellFormed(id: string): boolean {
  return id.length === ID_LENGTH && id.endsWith(checkDigits(id.slice(0, RANDOM_DIGITS)));
}

/** The id with its first digits replaced, and its check digits right again. */
export function withPrefix(prefix: string, id: string): string {
  const body = prefix + id.slice(prefix.length, RANDOM_DIGITS);
  return body + checkDigits(body);
}

/** An id that leads to a class's object, with 95 bits of `id`. `of` begins with that object's name. */
export const idInClass = (of: string, id: string): string =>
  withPrefix(of.slice(0, CLASS_NAME_LENGTH) + CLASS_MARK, id);

export const MISTYPED = "The id is mistyped or cut short.";

/** The object that holds something whose id is the object's followed by a secret, if that id is well formed. */
export function holderOf(id: string): string | undefined {
  const holder = id.slice(0, ID_LENGTH);
  return isWellFormed(holder) && isWellFormed(id.slice(ID_LENGTH)) ? holder : undefined;
}
