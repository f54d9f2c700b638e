import * as joinText from "#messages/join";
import * as t from "#messages/lesson";
import * as roomText from "#messages/room";
import type { RoomState } from "../../../protocol/schemas/room-messages.ts";
import { button, h, span } from "../../lib/dom.ts";
import { wordProgress } from "../../lib/names.ts";
import { shorten } from "../../lib/refusals.ts";
import { setText } from "./parts.ts";

export interface MemberBar {
  element: HTMLElement;
  show(state?: RoomState): void;
}

/** The top of a phone. It has no link, so that a stray thumb does not leave the game. */
export function createMemberBar(code: string, changePlayer: () => void): MemberBar {
  const [title, name, points] = [h("h1"), h("bdi"), span("points")];
  const notYou = button(t.notYou, changePlayer, "quiet");
  return {
    element: h("header", { class: "member-bar" }, h("div", {}, title, h("p", {}, name, " ", points)), notYou),
    show(state) {
      const isUnderWay = state && ["playing", "between"].includes(state.phase);
      const progress = isUnderWay && wordProgress(state.round, state.rounds);
      setText(title, [joinText.room({ code }), progress].filter(Boolean).join(" · "));
      setText(name, shorten(state?.you?.name ?? ""));
      setText(points, state?.you && state.round ? roomText.points({ count: state.you.score }) : "");
      notYou.hidden = !state;
    },
  };
}
