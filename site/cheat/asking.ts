import { button, div, h } from "../lib/dom.ts";
import { checkbox, choice } from "../lib/fields.ts";
import { spellOut } from "../lib/text.ts";
import * as t from "../messages/index.ts";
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
  const question = t.cheat.question(capital).join("");

  return {
    headline: t.cheat.question(h("b", { class: "asked", lang: ENGLISH.lang }, capital)),
    remark: [remark],
    spoken: t.cheat.spoken(remark, question, spellOut(pattern, ENGLISH.lang), wrongOf(round).length),
    board: places.element,
    controls: [reply],
    aside: div("sheet", choice(aid, t.cheat.aid, t.cheat.aidLine), families),
    focus: reply,
    update() {
      const { picked, kept } = state;
      places.show(picked);
      reply.textContent = picked.length ? t.cheat.yes(capital, picked.length) : t.cheat.no(capital);
      families.hidden = !kept.aid;
    },
  };
}
