/** Scrambles a 32-bit integer so that every input bit affects every output bit. */
export function scramble(value: number): number {
  let mixed = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return mixed ^ (mixed >>> 16);
}

/** A 32-bit hash of a text. Not for secrets. */
export function hashText(text: string, salt = 0): number {
  let hash = scramble(salt + 0x9e3779b9);
  for (let at = 0; at < text.length; at++) {
    hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
    hash ^= hash >>> 15;
  }
  return scramble(hash) >>> 0;
}

/**
 * Draws an integer below `bound`, uniformly. A draw depends only on the seed and its own purpose, so a game
 * stores no generator state, and one draw never shifts another.
 */
export function draw(seed: string, purpose: string, bound: number): number {
  const high = hashText(seed, hashText(purpose, 1));
  const low = hashText(seed, hashText(purpose, 2));
  return Math.floor(((high * 2 ** 21 + (low >>> 11)) / 2 ** 53) * bound);
}
