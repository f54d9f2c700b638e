/** What a phone shows until it has a seat. */

import * as t from "#messages/join";
import * as lessonText from "#messages/lesson";
import * as roomText from "#messages/room";
import type { Room } from "../../../protocol/schemas/room-schemas.ts";
import { notice } from "../../game/notice.ts";
import { button, div, h, linkButton } from "../../lib/dom.ts";
import { openingPicture } from "../../lib/links.ts";
import { codeForm, nameForm, seatButtons } from "./forms.ts";
import { pictureOf } from "./parts.ts";
import { recentRoom, type Seat } from "./seats.ts";

export function askForCode(typed?: string, fault?: string): HTMLElement {
  const recent = !fault && recentRoom();
  return notice(
    openingPicture(),
    t.title,
    codeForm(typed, fault),
    recent && linkButton(`/r/${recent}`, t.backTo({ code: recent }), ""),
    linkButton("/r/new/owner", t.openOne, "quiet"),
  );
}

/** Asks who is playing: someone who has joined from this browser, or someone new. `news` is why it asks. */
export function askForName(room: Room, sit: (seat: Seat) => void, news?: string): HTMLElement {
  const known = seatButtons(room.code, sit);
  return notice(
    pictureOf(room),
    room.title ?? roomText.title,
    known.length > 0 &&
      div("known", h("h3", {}, lessonText.who), ...known, h("h3", {}, lessonText.someoneNew)),
    nameForm(room.code, sit, !known.length, news),
  );
}

export const inAnotherTab = (room: Pick<Room, "picture">, takeBack: () => void): HTMLElement =>
  notice(pictureOf(room), t.replaced, button(t.useThisTab, takeBack, "primary"));
