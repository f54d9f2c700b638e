import type { Spelling } from "../draft/draft.ts";

const MOST_SHOWN = 5;
const BYTES_SEARCHED = 4_096;
const LONGEST_SHOWN = 30;

/** The word of a file on which the encodings differ most, as each of them reads it. The first one stays first. */
export async function spellingsOf(file: Blob, encodings: string[]): Promise<Spelling[]> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const first = bytes.findIndex((byte) => byte > 0x7f);
  const part = bytes.subarray(Math.max(0, first - LONGEST_SHOWN), first + BYTES_SEARCHED);
  const texts = encodings.map((encoding) => new TextDecoder(encoding).decode(part).split(/[\t\n\r ",;:=]+/));

  function spellingsAt(place: number): Spelling[] {
    const all = encodings.map((encoding, at) => ({
      encoding,
      text: texts[at][place]?.slice(0, LONGEST_SHOWN),
    }));
    const isNew = (text: string, at: number): boolean => all.findIndex((other) => other.text === text) === at;
    return all.filter(({ text }, at) => text && isNew(text, at) && !/[\p{Cc}\ufffd]/u.test(text));
  }
  const choices = [...texts[0].keys()].map(spellingsAt).sort((a, b) => b.length - a.length);
  return choices[0].slice(0, MOST_SHOWN);
}
