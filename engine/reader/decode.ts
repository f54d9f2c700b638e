import { cause } from "../causes.ts";
import { malformed } from "./types.ts";

const SNIFFED_BYTES = 256 * 1024;

/** The code page in which Windows saves "ANSI" text, where it is not windows-1252. */
const LANGUAGES_BY_CODE_PAGE = {
  "windows-1250": "bs cs hr hu pl ro sk sl sq",
  "windows-1251": "be bg kk mk mn ru sr uk",
  "windows-1253": "el",
  "windows-1254": "az tr",
  "windows-1255": "he yi",
  "windows-1256": "ar fa ur",
  "windows-1257": "et lt lv",
  "windows-1258": "vi",
  shift_jis: "ja",
};

/** What the wrong code page leaves: a capital or a symbol inside a word, or a word of nothing but accents. */
const GARBLED =
  /\p{Ll}[À-ÞŠŽŒŸ]|\p{L}[ƒ†‡ˆ‰˜¿¡¹³¾¼±¶]\p{L}|[ƒ‡ˆ‰˜¹³]\p{Ll}|[\x80-\x9f]|(?<!\p{L})[À-ÿ]{3,}(?!\p{L})/gu;

/** How many characters the pattern covers. */
const count = (text: string, pattern: RegExp): number => text.match(pattern)?.join("").length ?? 0;
const decodeAs = (encoding: string, bytes: Uint8Array): string => new TextDecoder(encoding).decode(bytes);

function wideEncoding(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // Without a mark, the high bytes give it away: they are tiny for Latin, Greek, Cyrillic, Hebrew and Arabic.
  const head = bytes.subarray(0, 4096);
  const tiny = [0, 0];
  for (const [index, byte] of head.entries()) if (byte < 7) tiny[index % 2]++;
  const enough = Math.max(2, head.length / 16);
  if (tiny[1] >= enough && tiny[1] > tiny[0] * 3) return "utf-16le";
  if (tiny[0] >= enough && tiny[0] > tiny[1] * 3) return "utf-16be";
  return undefined;
}

/** The part around the first byte that is not ASCII, which is where encodings differ. */
function telltalePart(bytes: Uint8Array): Uint8Array {
  const start = Math.max(0, bytes.findIndex((byte) => byte > 0x7f) - 1);
  return bytes.subarray(start, start + SNIFFED_BYTES);
}

function codePageOf(lang = "en"): string {
  if (lang.startsWith("sr-Latn")) return "windows-1250";
  const language = lang.split("-")[0];
  const pages = Object.entries(LANGUAGES_BY_CODE_PAGE);
  return pages.find(([, languages]) => languages.split(" ").includes(language))?.[0] ?? "windows-1252";
}

function legacyEncoding(part: Uint8Array, lang?: string): string {
  const codePage = codePageOf(lang);
  if (codePage !== "windows-1252") return codePage;
  const windows = decodeAs(codePage, part);
  const garbled = count(windows, GARBLED);
  if (garbled * 4 < count(windows, /[^\0-\x7f]/g)) return codePage;
  // Excel for Mac long saved CSV in Mac Roman, whose lower-case accents are these bytes.
  if (
    part.every((byte) => byte < 0xa0 || byte > 0xc9) &&
    count(decodeAs("macintosh", part), /[^\0-\x7fà-ü’ÄÅÇÉÑÖÜ]/g) === 0
  ) {
    return "macintosh";
  }
  throw malformed(cause("unknown_encoding", lang ? { lang } : undefined));
}

/** A file's text. Only a file that is not Unicode needs `lang`, to choose its code page. */
export function decode(bytes: Uint8Array, lang?: string): { text: string; encoding: string } {
  const wide = wideEncoding(bytes);
  if (wide) return { text: decodeAs(wide, bytes), encoding: wide };
  const part = telltalePart(bytes);
  const asUtf8 = decodeAs("utf-8", part);
  const hasMark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  // A few damaged bytes do not make it another encoding: the words that hold them are skipped.
  const isUtf8 = hasMark || count(asUtf8, /\ufffd/g) <= count(asUtf8, /[^\0-\x7f\ufffd]/g);
  // Binary data goes as UTF-8 too, to be refused for what it is and not for its encoding.
  const isBinary = count(asUtf8, /[^\P{Cc}\s]/gu) > Math.max(2, asUtf8.length / 50);
  const encoding = isUtf8 || isBinary ? "utf-8" : legacyEncoding(part, lang);
  return { text: decodeAs(encoding, bytes), encoding };
}
