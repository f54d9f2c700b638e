import type { RoomState } from "../../protocol/schemas/room-messages.ts";
import { button, div, h, p } from "../lib/dom.ts";
import * as t from "../messages/index.ts";
import { openDialog } from "../page/dialog.ts";
import { playAlone } from "../room/parts.ts";
import type { RoomSession } from "../room/session.ts";
import { isLastRound } from "../room/wording.ts";
import type { Panel } from "./panel.ts";
import { createRules } from "./rules.ts";

function askToEnd(session: RoomSession): void {
  function end(): void {
    dialog.close();
    session.send({ type: "end" });
  }
  const answers = div(
    "row",
    button(t.roomOwner.end, end, "primary"),
    button(t.play.keepPlaying, () => dialog.close()),
  );
  const dialog = openDialog(t.roomOwner.end, p("", t.roomOwner.endWarning), answers);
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
  const end = button(t.roomOwner.end, () => askToEnd(session), "quiet");
  const next = (): unknown => session.send({ type: "next" });

  function begin(type: "start" | "next"): void {
    const { style, members } = session.state ?? first;
    if (style === "race" && !members?.length) complain(t.roomOwner.needsRacers);
    else session.send({ type });
  }

  const wayOut = (): HTMLElement =>
    first.recorded && resultsPath
      ? h("a", { class: "button quiet", href: resultsPath }, t.roomOwner.seeResults)
      : playAlone(first);

  function buttons(): [primary?: HTMLElement, ...others: HTMLElement[]] {
    if (phase === "lobby") return [button(t.roomOwner.start, () => begin("start"), "primary")];
    if (phase === "over") return [button(t.ending.playAgain, () => begin("start"), "primary"), wayOut()];
    if (isFinal) return [button(t.roomOwner.toScores, next, "primary")];
    if (phase === "between") return [button(t.lesson.next, () => begin("next"), "primary"), end];
    if (style === "race") return [undefined, button(t.roomOwner.endRound, next), end];
    const close = (): unknown => session.send({ type: "close-vote", turn: session.state?.game?.turns ?? 0 });
    return [button(t.roomOwner.closeVote, close, "primary"), button(t.roomOwner.reveal, next, "quiet"), end];
  }

  const [primary, ...others] = buttons();
  return {
    element: h(
      "div",
      { class: "controls", role: "group", "aria-label": t.roomOwner.controls },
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
