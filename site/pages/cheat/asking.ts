import * as t from "#messages/cheat";
import { button, div, h } from "../../lib/dom.ts";
import { checkbox, choice } from "../../lib/fields.ts";
import { spellOut } from "../../lib/text.ts";
import { familyChoices } from "./aid.ts";
import { createPlaces } from "./places.ts";
import { patternOf, placesOf, wrongOf } from "./round.ts";
import type { CheatState, PhaseNamed } from "./state.ts";
import type { View } from "./view.ts";
import { ENGLISH, remarkOn, upper } from "./wording.ts";

/** The crow's letter, and the ways to answer it. */
export function askingView({ round, letter, solution }: PhaseNamed<"asking">, state: CheatState): View {
  const [pattern, capital] = [patternOf(round), upper(letter)];
  const remark = remarkOn(round, state.tookBack);
  const places = createPlaces(pattern, letter, (place) => state.toggle(place));
  const reply = button("", () => state.answer(), "primary reply");
  const families = familyChoices(solution.families, letter, (family) =>
    state.answer(placesOf(letter, family.pattern)),
  );
  const aid = checkbox(state.kept.aid);
  aid.onchange = () => state.setAid(aid.checked);
  const question = t.question({ letter: capital }).join("");

  return {
    headline: t.question({ letter: h("b", { class: "asked", lang: ENGLISH.lang }, capital) }),
    remark: [remark],
    spoken: t.spoken({
      remark,
      question,
      board: spellOut(pattern, ENGLISH.lang),
      count: wrongOf(round).length,
    }),
    board: places.element,
    controls: [reply],
    aside: div("sheet", choice(aid, t.aid, t.aidLine), families),
    focus: reply,
    update() {
      const { picked, kept } = state;
      places.show(picked);
      reply.textContent = picked.length
        ? t.yes({ letter: capital, count: picked.length })
        : t.no({ letter: capital });
      families.hidden = !kept.aid;
    },
  };
}
