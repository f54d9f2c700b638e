import * as t from "#messages/projector";
import { SITE } from "../../lib/api.ts";
import { div, h, p } from "../../lib/dom.ts";
import { qrCode } from "../../page/qr-code.ts";

export interface Invitation {
  element: HTMLElement;
  show(isLocked: boolean): void;
}

export const joinUrl = (code: string): string => `${SITE}/r/${code}`;

/** The address, the code and the QR code: large in the lobby, and small above the game for latecomers. */
export function createInvitation(code: string): Invitation {
  const way = p("way", ...t.goTo({ address: h("b", {}, `${location.host}/join`) }));
  const locked = p("way locked", t.locked);
  // In two halves, which are easier to carry from the wall to a phone.
  const halves = [code.slice(0, 3), code.slice(3)].map((half) => h("span", {}, half));
  return {
    element: div(
      "invitation",
      way,
      locked,
      h("p", { class: "code", translate: "no" }, ...halves),
      qrCode(joinUrl(code)),
    ),
    show(isLocked) {
      way.hidden = isLocked;
      locked.hidden = !isLocked;
    },
  };
}
