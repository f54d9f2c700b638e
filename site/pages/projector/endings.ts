/** The big screen after a race: the words that the host ended on, and for whom. */

import * as confessionText from "#messages/confession";
import * as endingText from "#messages/ending";
import * as language from "#messages/language";
import * as t from "#messages/projector";
import type { Ending, RoomState } from "../../../protocol/schemas/room-messages.ts";
import { meaning } from "../../ending/meaning.ts";
import { nameElement, pictureOf } from "../../features/room/parts.ts";
import { raceAdmission } from "../../features/room/wording.ts";
import { type Child, div, h, p, span, spoken } from "../../lib/dom.ts";
import { capitals } from "../../lib/text.ts";
import { createPicture, OPENING } from "../../pictures/picture.ts";

const MOST_NAMED = 4;

const answerElement = (answer: string, lang: string): HTMLElement =>
  h("b", { lang, dir: "auto" }, capitals(answer, lang));

/** Those who found the word come first, with a tick. */
function card({ answer, names }: Ending, solvers: string[], lang: string): HTMLElement {
  const sorted = [
    ...solvers.filter((name) => names.includes(name)),
    ...names.filter((name) => !solvers.includes(name)),
  ];
  const named = sorted.length > MOST_NAMED ? sorted.slice(0, MOST_NAMED - 1) : sorted;
  const more = sorted.length - named.length;
  const racer = (name: string): Child[] => [
    solvers.includes(name) ? span("solver", nameElement(name), spoken(` ${t.solver}`)) : nameElement(name),
    " ",
  ];
  return h(
    "li",
    {},
    answerElement(answer, lang),
    p("", ...named.flatMap(racer), more > 0 && t.moreNames({ count: more })),
  );
}

export function raceEndings(state: RoomState, say: (text: string) => void): Child[] {
  const { endings = [], members = [], lang = language.tag, clue, race } = state;
  const solvers = members.filter(({ progress }) => progress?.status === "won").map(({ name }) => name);
  const played = endings.flatMap(({ names }) => names).length;
  const differ = endings.length > 1;
  const hasCheated = differ && race !== undefined && race.switched > 0;
  const scene = createPicture(pictureOf(state), OPENING).element;
  scene.classList.toggle("caught", hasCheated);

  function news(): Child[] {
    if (!played) return [h("h2", {}, t.noEndings)];
    const solved = t.solvedBy({ solved: solvers.length, all: played });
    if (hasCheated)
      return [
        h("h2", { class: "admission" }, confessionText.cheated),
        p("", raceAdmission(race, endings.length)),
        p("", solved),
      ];
    if (differ) return [h("h2", {}, solved), p("", t.ownWords)];
    const answer = answerElement(endings[0].answer, lang);
    return [
      h("h2", {}, solved, " ", h("small", {}, ...endingText.answer({ word: answer }))),
      meaning({ clue, lang }),
    ];
  }

  const told = div("news", ...news());
  for (const { textContent } of told.children) say(textContent ?? "");
  const cards = endings.map((ending) => card(ending, solvers, lang));
  return [div("verdict fitted", scene, told), differ && h("ul", { class: "endings fitted" }, ...cards)];
}
