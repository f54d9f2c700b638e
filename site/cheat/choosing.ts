import { button, div, h, p } from "../lib/dom.ts";
import { englishNote } from "../lib/language.ts";
import * as t from "../messages/index.ts";
import { LENGTHS } from "./round.ts";
import type { CheatState } from "./state.ts";
import type { View } from "./view.ts";
import { ENGLISH } from "./wording.ts";

/** The first screen. Any length starts a round in one tap. */
export function choosingView(state: CheatState): View {
  const offered = state.kept.length;
  const start = button(t.cheat.start(offered), () => state.start(offered), "primary reply");
  const lengths = LENGTHS.map((length) => {
    const key = button(t.format.number(length), () => state.start(length));
    key.ariaLabel = t.cheat.length(length);
    return key;
  });
  return {
    headline: [t.cheat.title],
    remark: [t.cheat.invitation],
    controls: [
      start,
      h("fieldset", { class: "lengths" }, h("legend", {}, t.cheat.otherLength), div("", ...lengths)),
      p("aside", t.cheat.goal, " ", englishNote(ENGLISH.lang)),
    ],
    focus: start,
  };
}
