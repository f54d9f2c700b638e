/**
 * Everything that the site says, in English. To translate it, copy this file and change only the quoted text.
 *
 * - `${name}` is filled in by the game. Move it wherever the sentence needs it.
 * - `format.plural` picks a form by the language's own rules (zero, one, two, few, many, other). `#` is the number.
 * - A sentence in [square brackets] has a link or a styled word inside. Put its parts in any order.
 *
 * Each export is one view's, and a page carries only those that it uses. That holds only while an export is plain
 * text and functions: no call, spread or `${…}` outside a function.
 */

export * from "./en/builder.ts";
export * from "./en/challenge.ts";
export * from "./en/ending.ts";
export * from "./en/page.ts";
export * from "./en/play.ts";
export * from "./en/reader.ts";
export { format, lang, locale } from "./en/shared.ts";
