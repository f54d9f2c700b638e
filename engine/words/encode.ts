import { type Alphabet, SHOWN } from "./alphabet.ts";

const SPARE_BYTES = 3;

export interface Encoded {
  size: number;
  /** `length` letter codes for each word. Its buffer has a few spare bytes after them. */
  codes: Uint8Array;
  /** Where each word starts in the text. Absent when the text is ASCII. */
  starts?: Uint32Array;
  /** Whether every letter is spelled as its key, with no accent or capital. */
  isPlain: boolean;
}

/** The usual case, in which every character is an ASCII key. A cold object's first guess waits for it. */
function encodeAscii(text: string, length: number, { keyCodes }: Alphabet): Encoded | undefined {
  const source = new DataView(new ArrayBuffer(text.length + SPARE_BYTES));
  const bytes = new Uint8Array(source.buffer, 0, text.length);
  if (new TextEncoder().encodeInto(text, bytes).read < text.length) return undefined;
  const size = text.length / (length + 1);
  const target = new DataView(new ArrayBuffer(size * length + SPARE_BYTES));
  // Four cells at a time. What runs past a word's end is written over by the next word.
  for (let word = 0; word < size; word++) {
    for (let place = 0; place < length; place += 4) {
      const four = source.getInt32(word * (length + 1) + place, true);
      const low = keyCodes[four & 255] | (keyCodes[(four >> 8) & 255] << 8);
      const high = keyCodes[(four >> 16) & 255] | (keyCodes[four >>> 24] << 8);
      target.setInt32(word * length + place, low | (high << 16), true);
    }
  }
  const codes = new Uint8Array(target.buffer, 0, size * length);
  return codes.includes(SHOWN) ? undefined : { size, codes, isPlain: true };
}

function encodeAny(text: string, length: number, alphabet: Alphabet): Encoded {
  // Too many only when some character takes two code units.
  const mostWords = Math.floor(text.length / (length + 1));
  const codes = new Uint8Array(mostWords * length + SPARE_BYTES);
  const starts = new Uint32Array(mostWords + 1);
  let isPlain = true;
  let size = 0;
  for (let at = 0, cell = 0; at < text.length; starts[++size] = ++at) {
    for (const end = cell + length; cell < end; cell++) {
      const codePoint = text.codePointAt(at) as number;
      at += codePoint > 0xffff ? 2 : 1;
      codes[cell] = alphabet.codeOf(codePoint);
      isPlain &&= codes[cell] === SHOWN || codes[cell] === alphabet.keyCodes[codePoint];
    }
  }
  return { size, codes: codes.subarray(0, size * length), starts, isPlain };
}

/** Reads a lexicon's text into letter codes. */
export function encode(text: string, length: number, alphabet: Alphabet): Encoded {
  return encodeAscii(text, length, alphabet) ?? encodeAny(text, length, alphabet);
}
