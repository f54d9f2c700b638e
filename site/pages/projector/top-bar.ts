import * as projectorText from "#messages/projector";
import * as t from "#messages/room";
import { setText } from "../../features/room/parts.ts";
import { div, h, p } from "../../lib/dom.ts";
import { wordProgress } from "../../lib/names.ts";
import { createInvitation } from "./invitation.ts";
import type { Panel } from "./panel.ts";

/** The title and the word's number, and once the lobby has gone, how a latecomer gets in. */
export function createTopBar(code: string): Panel {
  const [title, progress] = [h("h1", { dir: "auto" }), p("note")];
  const invitation = createInvitation(code);
  return {
    element: h("header", { class: "top-bar" }, div("titles", title, progress), invitation.element),
    show({ title: name = t.title, phase, round, rounds, locked, recorded }) {
      const isUnderWay = phase === "playing" || phase === "between";
      setText(title, name);
      setText(progress, isUnderWay ? wordProgress(round, rounds) : recorded ? projectorText.recorded : "");
      invitation.element.hidden = phase === "lobby";
      invitation.show(locked);
    },
  };
}
