export type LimitName = "create" | "guess" | "search" | "upload";

export const MAX_INLINE_WORDS = 5_000;
export const SMALL_BODY_BYTES = 8 * 1024;
/** Room for 5,000 words of 64 characters, each written as a JSON escape. */
export const WORDS_BODY_BYTES = 2 * 1024 * 1024;
