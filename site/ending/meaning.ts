import * as t from "#messages/ending";
import type { GameView } from "../../engine/rules/types.ts";
import { type Child, h, p } from "../lib/dom.ts";

/** The answer's definition, or else its clue. */
export function meaning({ definition, clue, lang }: Pick<GameView, "lang"> & Partial<GameView>): Child {
  if (!definition) return clue && h("p", { class: "meaning", dir: "auto", lang }, clue);
  return p("meaning", h("q", { lang: "en" }, definition), " ", h("cite", {}, t.wordNet));
}
