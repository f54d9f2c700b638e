import { div, h, p } from "../lib/dom.ts";
import * as t from "../messages/index.ts";
import { setText } from "../room/parts.ts";
import { createInvitation } from "./invitation.ts";
import type { Panel } from "./panel.ts";

/** The title and the word's number, and once the lobby has gone, how a latecomer gets in. */
export function createTopBar(code: string): Panel {
  const [title, progress] = [h("h1", { dir: "auto" }), p("note")];
  const invitation = createInvitation(code);
  return {
    element: h("header", { class: "top-bar" }, div("titles", title, progress), invitation.element),
    show({ title: name = t.roomPlay.title, phase, round, rounds, locked, recorded }) {
      const isUnderWay = phase === "playing" || phase === "between";
      setText(title, name);
      setText(progress, isUnderWay ? t.lesson.progress(round, rounds) : recorded ? t.roomOwner.recorded : "");
      invitation.element.hidden = phase === "lobby";
      invitation.show(locked);
    },
  };
}
