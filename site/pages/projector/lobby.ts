import { repeat } from "lit-html/directives/repeat.js";
import * as t from "#messages/projector";
import type { MemberView, RoomState } from "../../../protocol/schemas/room-messages.ts";
import { memberName, pictureOf } from "../../features/room/parts.ts";
import { SITE } from "../../lib/api.ts";
import { linkButton, spoken } from "../../ui/controls.ts";
import { OPENING, picture } from "../../ui/pictures/picture.ts";
import { localWarning, qrCode } from "../../ui/qr-code.ts";
import { classes, html, type View, when } from "../../ui/view.ts";
import { headcount } from "./counts.ts";
import * as css from "./lobby.css";
import * as shared from "./projector.css";

const JOIN_ADDRESS = `${location.host}/join`;

export const joinUrl = (code: string): string => `${SITE}/r/${code}`;

/** The address, the code and the QR code. The code is in two halves, which are easier to copy from afar. */
export const invitation = ({ code, locked }: RoomState, isSmall = false): View => html`
  <div class=${classes(css.invitation, isSmall && css.compact)}>
    <p class=${classes(css.way, locked && css.locked)}
      >${locked ? t.locked : t.goTo({ address: html`<b>${JOIN_ADDRESS}</b>` })}</p>
    <p class=${css.code} translate="no"><span>${code.slice(0, 3)}</span><span>${code.slice(3)}</span></p>
    ${qrCode(joinUrl(code), css.qr)}
  </div>`;

/** How to join, and who has. A click on a name is a short cut to its row under Players. */
export function lobby(state: RoomState, onName: (name: string) => unknown): View {
  const { members = [] } = state;
  const chip = ({ name, connected }: MemberView): View =>
    html`<li class=${connected ? "" : css.away} @click=${() => onName(name)}
      >${memberName(name)} ${when(!connected, () => spoken(t.away))}</li>`;
  const crowd = members.length
    ? html`<ul class="${css.names} ${shared.fitted}">${repeat(members, ({ name }) => name, chip)}</ul>`
    : html`<div class=${css.empty}>
        ${picture(pictureOf(state), OPENING)}<p>${t.noDevices}</p>${linkButton("/join", t.haveCode, "quiet")}
      </div>`;
  return html`
    <div class="${css.lobby} stack">
      <section class="sheet ${css.door}" aria-label=${t.invitation}>
        ${invitation(state)}${localWarning(css.warning)}
      </section>
      <div class="${css.crowd} stack"><h2>${headcount(state)}</h2>${crowd}</div>
    </div>`;
}
