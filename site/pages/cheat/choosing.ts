import * as t from "#messages/cheat";
import { button, div, h, p } from "../../lib/dom.ts";
import * as format from "../../lib/format.ts";
import { englishNote } from "../../lib/language.ts";
import { LENGTHS } from "./round.ts";
import type { CheatState } from "./state.ts";
import type { View } from "./view.ts";
import { ENGLISH } from "./wording.ts";

/** The first screen. Any length starts a round in one tap. */
export function choosingView(state: CheatState): View {
  const offered = state.kept.length;
  const start = button(t.start({ length: offered }), () => state.start(offered), "primary reply");
  const lengths = LENGTHS.map((length) => {
    const key = button(format.number(length), () => state.start(length));
    key.ariaLabel = t.length({ count: length });
    return key;
  });
  return {
    headline: [t.title],
    remark: [t.invitation],
    controls: [
      start,
      h("fieldset", { class: "lengths" }, h("legend", {}, t.otherLength), div("", ...lengths)),
      p("aside", t.goal, " ", englishNote(ENGLISH.lang)),
    ],
    focus: start,
  };
}
