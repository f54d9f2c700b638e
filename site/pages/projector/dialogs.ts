import { guard } from "lit-html/directives/guard.js";
import { repeat } from "lit-html/directives/repeat.js";
import * as language from "#messages/language";
import * as ownerText from "#messages/owner";
import * as playText from "#messages/play";
import * as t from "#messages/projector";
import * as resultsText from "#messages/results";
import * as roomText from "#messages/room";
import type { MemberView, RoomState } from "../../../protocol/schemas/room-messages.ts";
import { knownMembers, nameForm } from "../../features/room/forms.ts";
import { type Identity, memberIdentities } from "../../features/room/identities.ts";
import { memberName } from "../../features/room/parts.ts";
import { announce } from "../../lib/announcements.ts";
import { shorten } from "../../lib/refusals.ts";
import { aside, button } from "../../ui/controls.ts";
import { copyButton } from "../../ui/copy-button.ts";
import { openDialog } from "../../ui/dialog.ts";
import { choice } from "../../ui/fields.ts";
import { takeFocus } from "../../ui/focus.ts";
import { effect, html, type View, when } from "../../ui/view.ts";
import * as css from "./controls.css";
import { headcount } from "./counts.ts";
import { joinUrl } from "./lobby.ts";
import type { Projector } from "./projector.ts";

export function askToEnd(projector: Projector): void {
  function end(): void {
    close();
    projector.owner.send({ type: "end" });
  }
  const answers = (): View => [button(t.end, end, "primary"), button(playText.keepPlaying, close)];
  const close = openDialog(t.end, () => html`<p>${t.endWarning}</p><div class="row">${answers()}</div>`);
  projector.closeDialog = close;
}

export function askToPlay(projector: Projector): void {
  const { code } = projector.identity;
  const known = memberIdentities(code);
  function play(member: Identity): void {
    close();
    projector.playAs(member);
  }
  const close = openDialog(t.playToo, () => [
    html`<p>${t.playTooLine}</p>`,
    knownMembers(known, play),
    nameForm(code, play),
  ]);
  projector.closeDialog = close;
}

/** Everyone in the room, to lock it or remove one of them. `chosen` is the name whose button takes the focus. */
export function openPlayers(projector: Projector, chosen?: string): void {
  const { owner } = projector;
  const { code, token } = projector.identity;
  const { compare } = new Intl.Collator(language.tag);
  let lastRemoved: string | undefined;

  function remove(name: string): void {
    owner.send({ type: "remove", name });
    announce(t.removed({ name: shorten(name) }));
    lastRemoved = name;
  }

  const row = ({ name, score, connected }: MemberView): View =>
    guard(
      [score, connected],
      () => html`
        <li>
          ${memberName(name)}
          <span class="aside">${connected ? "" : `${t.away} · `}${roomText.points({ count: score })}</span>
          <button type="button" class="button" aria-label=${t.remove({ name: shorten(name) })}
            @click=${() => remove(name)} ${effect(name === chosen, (own) => own.focus())}>${resultsText.remove}</button>
        </li>`,
    );

  function content(state: RoomState): View {
    const { locked, members = [] } = state;
    const sorted = members.toSorted((a, b) => compare(a.name, b.name));
    const onChange = (checked: boolean): unknown => owner.send({ type: "lock", locked: checked });
    // Someone joining must not undo a click on its way. A break in the connection loses that click.
    return html`
      ${guard([locked, owner.status], () => choice({ name: t.lock, line: t.lockLine, checked: locked, onChange }))}
      <div>
        <h3 tabindex="-1" ${takeFocus(lastRemoved)}>${headcount(state)}</h3>
        ${aside(t.removeLine)}
        <ul class=${css.members}>${repeat(sorted, ({ name }) => name, row)}</ul>
      </div>
      ${aside(t.privateLine)}
      <div class="row">${copyButton(ownerText.copyPrivate, () => `${joinUrl(code)}/owner#${token}`)}</div>`;
  }
  projector.closeDialog = openDialog(t.players, () => when(owner.state, content));
}
