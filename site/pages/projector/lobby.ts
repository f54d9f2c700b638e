import * as t from "#messages/projector";
import type { MemberView, RoomState } from "../../../protocol/schemas/room-messages.ts";
import { nameElement, pictureOf, setText } from "../../features/room/parts.ts";
import { div, h, linkButton, p, spoken } from "../../lib/dom.ts";
import { localWarning } from "../../page/qr-code.ts";
import { createPicture, OPENING } from "../../pictures/picture.ts";
import { headcount } from "./counts.ts";
import { createInvitation } from "./invitation.ts";
import type { Panel } from "./panel.ts";
import { keepRows } from "./rows.ts";

/** How to join, and who has. A click on a name is a short cut to its row under Players. */
export function createLobby(first: RoomState, manage: (name: string) => void): Panel {
  const invitation = createInvitation(first.code);
  const count = h("h2");
  const names = h("ul", { class: "names fitted" });
  const empty = div(
    "empty",
    createPicture(pictureOf(first), OPENING).element,
    p("", t.noDevices),
    linkButton("/join", t.haveCode, "quiet"),
  );
  const showNames = keepRows<MemberView>(names, (name) => {
    const away = spoken(t.away);
    const element = h("li", { onclick: () => manage(name) }, nameElement(name), " ", away);
    return {
      element,
      show({ connected }) {
        away.hidden = connected;
        element.classList.toggle("away", !connected);
      },
    };
  });

  return {
    element: div(
      "lobby",
      h("section", { class: "sheet door", "aria-label": t.invitation }, invitation.element, localWarning()),
      div("crowd", count, names, empty),
    ),
    show(state) {
      const { members = [], locked } = state;
      invitation.show(locked);
      setText(count, headcount(state));
      showNames(members);
      names.hidden = !members.length;
      empty.hidden = !names.hidden;
    },
  };
}
