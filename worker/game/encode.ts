/** Reads a lexicon's text into typed arrays. A cold object's first guess waits for this, so it is tuned. */
import { type Alphabet, SHOWN } from "./alphabet.ts";

/** Up to this length, the places of a letter fit one 16-bit mask. */
const LONGEST_MASKED = 16;
const MOST_MASK_BYTES = 16 * 2 ** 20;
const AS_IT_IS = Uint8Array.from({ length: 256 }, (_, code) => code);

export interface Encoded {
  size: number;
  /** `length` letter codes for each word. */
  codes: Uint8Array;
  /** For each letter, its places in each word as a bit mask. Absent for long phrases and huge lists. */
  places?: Uint16Array[];
  /** Where each word starts in the text. Absent when the text is ASCII. */
  starts?: Uint32Array;
  /** Whether every letter is spelled as its key, with no accent or capital. */
  isPlain: boolean;
}

/** A text as one byte for each character and line feed, with the table that turns those into letter codes. */
interface Rows {
  bytes: Uint8Array;
  codeOf: Uint8Array;
  size: number;
  length: number;
}

function fill({ bytes, codeOf, size, length }: Rows, codes: Uint8Array, masks: Uint16Array): void {
  const hasMasks = masks.length > 0;
  // A place at a time and two words a pass, so that no write waits for the one before it.
  for (let place = 0; place < length; place++) {
    const bit = 1 << place;
    for (let word = 0; word < size; word += 2) {
      const next = Math.min(word + 1, size - 1);
      const a = codeOf[bytes[word * (length + 1) + place]];
      const b = codeOf[bytes[next * (length + 1) + place]];
      codes[word * length + place] = a;
      codes[next * length + place] = b;
      if (hasMasks && a !== SHOWN) masks[a * size + word] |= bit;
      if (hasMasks && b !== SHOWN) masks[b * size + next] |= bit;
    }
  }
}

function layOut(rows: Rows, { letters }: Alphabet): Pick<Encoded, "size" | "codes" | "places"> {
  const { size, length } = rows;
  const hasMasks = length <= LONGEST_MASKED && 2 * size * letters.length <= MOST_MASK_BYTES;
  const codes = new Uint8Array(size * length);
  const masks = new Uint16Array(hasMasks ? size * letters.length : 0);
  fill(rows, codes, masks);
  const places = hasMasks
    ? letters.map((_, code) => masks.subarray(code * size, (code + 1) * size))
    : undefined;
  return { size, codes, places };
}

/** The usual case: every character is an ASCII key, so the text's own bytes will do. */
function encodeAscii(text: string, length: number, alphabet: Alphabet): Encoded | undefined {
  const bytes = new Uint8Array(text.length);
  if (new TextEncoder().encodeInto(text, bytes).read < text.length) return undefined;
  const laidOut = layOut(
    { bytes, codeOf: alphabet.keyCodes, size: text.length / (length + 1), length },
    alphabet,
  );
  return laidOut.codes.includes(SHOWN) ? undefined : { ...laidOut, isPlain: true };
}

function encodeAny(text: string, length: number, alphabet: Alphabet): Encoded {
  const bytes = new Uint8Array(text.length);
  const starts = new Uint32Array(Math.floor(text.length / (length + 1)) + 1);
  let isPlain = true;
  let size = 0;
  for (let at = 0; at < text.length; starts[++size] = ++at) {
    for (let cell = size * (length + 1), end = cell + length; cell < end; cell++) {
      const codePoint = text.codePointAt(at) as number;
      at += codePoint > 0xffff ? 2 : 1;
      bytes[cell] = alphabet.codeOf(codePoint);
      isPlain &&= bytes[cell] === SHOWN || bytes[cell] === alphabet.keyCodes[codePoint];
    }
  }
  return { ...layOut({ bytes, codeOf: AS_IT_IS, size, length }, alphabet), starts, isPlain };
}

export function encode(text: string, length: number, alphabet: Alphabet): Encoded {
  return encodeAscii(text, length, alphabet) ?? encodeAny(text, length, alphabet);
}
