import * as endingText from "#messages/ending";
import * as lessonText from "#messages/lesson";
import * as playText from "#messages/play";
import * as t from "#messages/projector";
import type { RoomState } from "../../../protocol/schemas/room-messages.ts";
import { playAlone } from "../../features/room/parts.ts";
import type { RoomSession } from "../../features/room/session.ts";
import { isLastRound } from "../../features/room/wording.ts";
import { button, div, h, p } from "../../lib/dom.ts";
import { openDialog } from "../../page/dialog.ts";
import type { Panel } from "./panel.ts";
import { createRules } from "./rules.ts";

function askToEnd(session: RoomSession): void {
  function end(): void {
    dialog.close();
    session.send({ type: "end" });
  }
  const answers = div(
    "row",
    button(t.end, end, "primary"),
    button(playText.keepPlaying, () => dialog.close()),
  );
  const dialog = openDialog(t.end, p("", t.endWarning), answers);
}

/** What moves the game on. Each phase has buttons of its own, so that a double click cannot skip one. */
export function createControls(
  session: RoomSession,
  first: RoomState,
  complain: (text: string) => void,
  resultsPath?: string,
): Panel & { primary?: HTMLElement } {
  const { phase, style } = first;
  const isFinal = phase === "between" && isLastRound(first);
  const rules = phase === "playing" || isFinal ? undefined : createRules(session);
  const end = button(t.end, () => askToEnd(session), "quiet");
  const next = (): unknown => session.send({ type: "next" });

  function begin(type: "start" | "next"): void {
    const { style, members } = session.state ?? first;
    if (style === "race" && !members?.length) complain(t.needsRacers);
    else session.send({ type });
  }

  const wayOut = (): HTMLElement =>
    first.recorded && resultsPath
      ? h("a", { class: "button quiet", href: resultsPath }, t.seeResults)
      : playAlone(first);

  function buttons(): [primary?: HTMLElement, ...others: HTMLElement[]] {
    if (phase === "lobby") return [button(t.start, () => begin("start"), "primary")];
    if (phase === "over") return [button(endingText.playAgain, () => begin("start"), "primary"), wayOut()];
    if (isFinal) return [button(t.toScores, next, "primary")];
    if (phase === "between") return [button(lessonText.next, () => begin("next"), "primary"), end];
    if (style === "race") return [undefined, button(t.endRound, next), end];
    const close = (): unknown => session.send({ type: "close-vote", turn: session.state?.game?.turns ?? 0 });
    return [button(t.closeVote, close, "primary"), button(t.reveal, next, "quiet"), end];
  }

  const [primary, ...others] = buttons();
  return {
    element: h(
      "div",
      { class: "controls", role: "group", "aria-label": t.controls },
      rules?.element,
      div("row steps", primary, ...others),
    ),
    primary,
    show(state) {
      rules?.show(state);
      if (primary) primary.hidden = phase === "playing" && !state.members?.length;
    },
  };
}
