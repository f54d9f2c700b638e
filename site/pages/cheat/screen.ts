import * as t from "#messages/cheat";
import * as commonText from "#messages/common";
import * as playText from "#messages/play";
import { createAnnouncer } from "../../game/announcer.ts";
import { button, type Child, div, h, moveFocus, p, setChildren, svg } from "../../lib/dom.ts";
import { explain } from "../../lib/refusals.ts";
import { crow } from "../../pictures/crow.ts";
import { disc, path } from "../../pictures/shapes.ts";
import { askingView } from "./asking.ts";
import { choosingView } from "./choosing.ts";
import { caughtView, corneredView, overView, takeBackLabel } from "./endings.ts";
import { type Round, wrongOf } from "./round.ts";
import type { CheatState, Phase } from "./state.ts";
import type { View } from "./view.ts";
import { upper } from "./wording.ts";

function viewOf(phase: Exclude<Phase, { name: "thinking" }>, state: CheatState): View {
  if (phase.name === "choosing") return choosingView(state);
  if (phase.name === "asking") return askingView(phase, state);
  if (phase.name === "caught") return caughtView(phase, state);
  if (phase.name === "over") return overView(phase, state);
  if (phase.name !== "failed") return corneredView(phase, state);
  const retry = button(commonText.connection.retry, () => state.resume(), "primary reply");
  return { headline: [t.title], remark: [explain(phase.error)], controls: [retry], focus: retry };
}

/** The score so far, and the way out. */
function meter(phase: Phase, state: CheatState): Child[] {
  if (phase.name === "choosing" || phase.name === "over") return [];
  return [
    h("b", {}, t.forced({ count: wrongOf(phase.round).length })),
    "marks" in phase &&
      h("span", { title: t.parMeaning({ par: phase.marks.par }) }, playText.par({ par: phase.marks.par })),
    button(t.startOver, () => state.startOver(), "quiet small"),
  ];
}

/** The answers so far, each of which can be taken back. */
function history({ answers }: Round, state: CheatState): Child[] {
  const tiles = answers.map((answer, turn) =>
    h(
      "button",
      {
        type: "button",
        class: answer.places.length ? "tile hit" : "tile miss",
        "aria-label": takeBackLabel(answer),
        onclick: () => state.takeBack(turn),
      },
      upper(answer.letter),
    ),
  );
  return tiles.length ? [div("tiles", ...tiles), p("aside", t.answers)] : [];
}

function moodOf(phase: Phase): string {
  if (phase.name === "caught" || phase.name === "cornered") return "gleeful";
  if (phase.name === "over")
    return phase.isKnown && wrongOf(phase.round).length < phase.marks.rule ? "gleeful" : "rattled";
  return phase.name === "asking" && phase.round.answers.at(-1)?.places.length === 0 ? "rattled" : "";
}

/** The whole page. Each phase has new controls, so that a double tap cannot answer the next letter too. */
export function createScreen(): { element: HTMLElement; render(state: CheatState): void } {
  const portrait = svg(
    "svg",
    { class: "picture", viewBox: "-52 -90 104 100", "aria-hidden": "true" },
    disc("sun", 0, -40, 48),
    path("line", "M-34 1h68"),
    crow(2, 0, 1),
  );
  const headline = h("h2", { tabindex: -1 });
  const remark = p("remark");
  const [score, play, answers, aside] = [div("meter"), div("play"), div("answers"), div("beside")];
  const announcer = createAnnouncer();
  const element = h(
    "main",
    { class: "cheat" },
    div("duel", score, div("speaker", portrait, div("speech", headline, remark)), play, answers),
    aside,
    announcer.element,
  );
  let drawn: { phase: Phase; view: View } | undefined;

  function draw(phase: Phase, view: View, state: CheatState): void {
    element.dataset.phase = phase.name;
    portrait.dataset.mood = moodOf(phase);
    setChildren(headline, ...view.headline);
    setChildren(remark, h("span", {}, ...view.remark));
    setChildren(score, ...meter(phase, state));
    setChildren(play, view.board, ...view.controls);
    setChildren(answers, ...("round" in phase ? history(phase.round, state) : []));
    setChildren(aside, view.aside);
    view.update?.();
    if (drawn) {
      moveFocus(view.focus ?? headline);
      announcer.say(view.spoken ?? `${view.focus ? headline.textContent : ""} ${remark.textContent}`);
      scrollTo(0, 0);
    }
    drawn = { phase, view };
  }

  function render(state: CheatState): void {
    const { phase } = state;
    // While the crow thinks, the last phase stays, so that nothing jumps.
    play.inert = aside.inert = phase.name === "thinking";
    if (phase === drawn?.phase) drawn.view.update?.();
    else if (phase.name !== "thinking") draw(phase, viewOf(phase, state), state);
    else if (!drawn) setChildren(remark, t.thinking);
  }
  return { element, render };
}
