import { getBOMEncoding, legacyHookDecode, normalizeEncoding } from "@exodus/bytes/encoding.js";
import { chardet } from "jschardet";
import { quote } from "../result.ts";
import { Refusal } from "./types.ts";

/** The encodings that it may guess: the library's name for each, and its WHATWG label. */
const LABELS: Record<string, string> = Object.fromEntries([
  ...["ascii", "utf-8", "utf-8-sig"].map((name) => [name, "utf-8"]),
  ...["utf-16", "utf-16-le"].map((name) => [name, "utf-16le"]),
  ...[0, 1, 2, 3, 4, 5, 6, 7, 8].map((page) => [`cp125${page}`, `windows-125${page}`]),
  ...Object.entries({ "utf-16-be": "utf-16be", "mac-roman": "macintosh", cp932: "shift_jis" }),
]);
const OPTIONS = { includeEncodings: Object.keys(LABELS), compatNames: false, ignoreThreshold: true };

/** A file's text, and the encodings that it may be in. The first is the one that was used. */
export function decode(bytes: Uint8Array, label?: string): { text: string; encodings: string[] } {
  const guesses = label ? [] : chardet.detectAll(bytes, OPTIONS);
  // The library names none for binary data, which is refused later for what it is.
  const [first, ...others] = guesses.map(({ encoding }) => LABELS[encoding ?? "utf-8"]);
  const encoding = normalizeEncoding(label || first);
  if (!encoding || encoding === "replacement") {
    const detail = `There is no encoding ${quote(label ?? "")}. Give \`encoding\` a label such as "windows-1250".`;
    throw new Refusal("invalid_field", detail, { field: "encoding" });
  }
  const text = legacyHookDecode(bytes, encoding);
  return { text, encodings: [getBOMEncoding(bytes) ?? encoding, ...others] };
}
