import { type Alphabet, SHOWN } from "./alphabet.ts";

/** Up to this length, the places of a letter fit one 16-bit mask. */
const LONGEST_MASKED = 16;
const MOST_MASK_BYTES = 16 * 2 ** 20;

export interface Encoded {
  size: number;
  codes: Uint8Array;
  /** Where each word starts in the text, and then where the text ends. */
  starts: Uint32Array;
  /** For each letter, its places in each word as a bit mask. Absent for long phrases and huge lists. */
  places?: Uint16Array[];
  isPlain: boolean;
}

/** Reads a lexicon's text into its typed arrays, in one pass, because a cold object's first guess waits for it. */
export function encode(text: string, length: number, alphabet: Alphabet): Encoded {
  const { keyCodes, letters } = alphabet;
  // Too many only when some character takes two code units.
  const mostWords = Math.floor(text.length / (length + 1));
  const hasMasks = length <= LONGEST_MASKED && 2 * mostWords * letters.length <= MOST_MASK_BYTES;
  const codes = new Uint8Array(mostWords * length);
  const starts = new Uint32Array(mostWords + 1);
  const masks = new Uint16Array(hasMasks ? mostWords * letters.length : 0);
  let isPlain = true;
  let size = 0;
  for (let at = 0, cell = 0; at < text.length; starts[++size] = ++at) {
    for (let bit = 1, end = cell + length; cell < end; cell++, at++, bit <<= 1) {
      const unit = text.charCodeAt(at);
      let code = unit < keyCodes.length ? keyCodes[unit] : SHOWN;
      if (code === SHOWN) {
        const codePoint = text.codePointAt(at) as number;
        if (codePoint > 0xffff) at++;
        code = alphabet.codeOf(codePoint);
        isPlain &&= code === SHOWN;
      }
      codes[cell] = code;
      if (hasMasks && code !== SHOWN) masks[code * mostWords + size] |= bit;
    }
  }
  return { size, codes, starts, places: hasMasks ? columnsOf(masks, letters.length) : undefined, isPlain };
}

function columnsOf(masks: Uint16Array, count: number): Uint16Array[] {
  const height = masks.length / count;
  return Array.from({ length: count }, (_, code) => masks.subarray(code * height, (code + 1) * height));
}
