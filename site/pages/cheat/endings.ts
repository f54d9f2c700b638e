/** The ways in which a round stops: one word is left, none is, or the score is in. */

import * as t from "#messages/cheat";
import * as shareMessages from "#messages/share";
import { createBoard } from "../../game/board.ts";
import { patternElement } from "../../game/families.ts";
import { SITE } from "../../lib/api.ts";
import { copyButton } from "../../lib/copy.ts";
import { button, div, dl, figure, h, p, setChildren, wordElement } from "../../lib/dom.ts";
import { field, wordInput } from "../../lib/fields.ts";
import * as format from "../../lib/format.ts";
import { type Answer, patternOf, type Round, wrongOf } from "./round.ts";
import type { CheatState, PhaseNamed } from "./state.ts";
import type { View } from "./view.ts";
import { ENGLISH, objectionText, shareText, upper, verdictOn } from "./wording.ts";

const LAST_WORDS_SHOWN = 12;

/** The board, with a word's letters in its blanks. */
function boardOf(round: Round, word?: string): HTMLElement {
  const pattern = patternOf(round);
  const board = createBoard(pattern, ENGLISH);
  if (word) board.show(word, (place) => pattern[place] === "_" && "unfound");
  return board.element;
}

export const takeBackLabel = ({ letter, places }: Answer): string =>
  (places.length ? t.takeBackHit : t.takeBackMiss)({ letter: upper(letter) });

/** Where the player names a word, and hears which answer it contradicts. */
function naming(label: string, round: Round, state: CheatState) {
  const submit = (): unknown => (input.value.trim() ? state.name(input.value) : input.focus());
  const pattern = patternOf(round);
  const value = pattern.includes("_") ? "" : pattern;
  const input: HTMLInputElement = wordInput(submit, {
    value,
    lang: ENGLISH.lang,
    enterkeyhint: "go",
    maxlength: 64,
  });
  const fault = h("p", { class: "objection", role: "alert" });
  const remedy = div("row");
  return {
    input,
    element: div("naming", div("row", field(label, input), button(t.checkWord, submit)), fault, remedy),
    update(): void {
      const { objection } = state;
      const turn = objection && "turn" in objection ? objection.turn : undefined;
      setChildren(fault, objection && objectionText(objection, round));
      setChildren(
        remedy,
        turn !== undefined && button(takeBackLabel(round.answers[turn]), () => state.takeBack(turn)),
      );
      if (objection) remedy.scrollIntoView({ block: "nearest" });
    },
  };
}

export function corneredView(
  { name, round, word }: PhaseNamed<"cornered" | "disputed">,
  state: CheatState,
): View {
  const concede = button(t.concede, () => state.name(word), "primary");
  const view: View = {
    headline: t.cornered({ word: wordElement("b", word, ENGLISH) }),
    remark: [t.corneredLine],
    board: boardOf(round, word),
    controls: [div("row", concede, name === "cornered" && button(t.dispute, () => state.dispute()))],
    focus: concede,
  };
  if (name === "cornered") return view;
  const { element, input, update } = naming(t.nameOther, round, state);
  return { ...view, controls: [element, ...view.controls], spoken: "", focus: input, update };
}

export function caughtView({ round, before }: PhaseNamed<"caught">, state: CheatState): View {
  const turn = round.answers.length - 1;
  const { letter, places } = round.answers[turn];
  const shown = before.words.slice(0, LAST_WORDS_SHOWN);
  const { element, update } = naming(t.nameIt, round, state);
  return {
    headline: [t.caught],
    remark: places.length
      ? t.saidYes({ letter: upper(letter), board: patternElement(patternOf(round), ENGLISH) })
      : [t.saidNo({ letter: upper(letter) })],
    board: boardOf(round),
    controls: [
      p(
        "last-words",
        t.lastWords({ count: before.possible }),
        " ",
        h("b", { lang: ENGLISH.lang }, shown.join(", ")),
        " ",
        before.possible > shown.length && t.moreWords({ count: before.possible - shown.length }),
      ),
      button(t.takeItBack, () => state.takeBack(turn), "primary reply"),
      element,
    ],
    update,
  };
}

/** Where par got away, and the way back there. */
function slipLine({ answers }: Round, turn: number, state: CheatState): HTMLElement {
  const letter = upper(answers[turn].letter);
  return p(
    "slip",
    t.slip({ letter }),
    " ",
    button(t.retry({ letter }), () => state.takeBack(turn), "quiet small"),
  );
}

export function overView(phase: PhaseNamed<"over">, state: CheatState): View {
  const { round, marks, word, isKnown, slip } = phase;
  const misses = wrongOf(round).length;
  return {
    headline: [t.result({ count: misses })],
    remark: isKnown ? [verdictOn(misses, marks)] : t.admitted({ word: wordElement("b", word, ENGLISH) }),
    board: boardOf(round, word),
    controls: [
      dl(
        "figures",
        figure(t.you, format.number(misses)),
        figure(t.rule, format.number(marks.rule)),
        figure(t.par, format.range(marks.par)),
      ),
      div(
        "row",
        button(t.again, () => state.startOver(), "primary"),
        copyButton(shareMessages.button, () => shareText(SITE, phase), { share: true }),
      ),
      slip !== undefined && slipLine(round, slip, state),
      p("aside", t.ruleMeaning, " ", t.parMeaning({ par: marks.par })),
    ],
  };
}
