import type { Par } from "../../../engine/rules/types.ts";
import { formatsFor } from "../formats.ts";

/** The page's `lang`. */
export const lang: string = "en";
/** Whose way of writing numbers, dates and lists to follow. */
export const locale: string = "en-GB";
export const format = /* @__PURE__ */ formatsFor(locale);

export const misses = (count: number) => format.plural(count, { one: "# miss", other: "# misses" });
export const words = (count: number) => format.plural(count, { one: "# word", other: "# words" });
export const times = (count: number) => ["once", "twice"][count - 1] ?? `${format.number(count)} times`;
export const range = ({ atLeast, atMost }: Par) =>
  atLeast === atMost ? `${atMost}` : `${atLeast}–${atMost}`;
