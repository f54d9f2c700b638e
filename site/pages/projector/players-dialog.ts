import * as language from "#messages/language";
import * as ownerText from "#messages/owner";
import * as t from "#messages/projector";
import * as resultsText from "#messages/results";
import * as roomText from "#messages/room";
import type { MemberView } from "../../../protocol/schemas/room-messages.ts";
import { nameElement, setText } from "../../features/room/parts.ts";
import type { Seat } from "../../features/room/seats.ts";
import type { RoomSession } from "../../features/room/session.ts";
import { copyButton } from "../../lib/copy.ts";
import { button, div, h, p, span } from "../../lib/dom.ts";
import { checkbox, choice } from "../../lib/fields.ts";
import { shorten } from "../../lib/refusals.ts";
import { openDialog } from "../../page/dialog.ts";
import { headcount } from "./counts.ts";
import { joinUrl } from "./invitation.ts";
import type { Panel } from "./panel.ts";
import { keepRows } from "./rows.ts";

/** Everyone in the room, to lock it or remove one of them. `chosen` is the name whose button takes the focus. */
export function openPlayers(session: RoomSession, { code, token }: Seat, chosen?: string): Panel {
  const lock = checkbox(false);
  lock.onchange = () => session.send({ type: "lock", locked: lock.checked });
  const count = h("h3", { tabindex: -1 });
  const done = h("p", { class: "spoken", role: "status" });
  const list = h("ul", { class: "members" });
  let shown = "";
  let chosenButton: HTMLElement | undefined;

  const showMembers = keepRows<MemberView>(list, (name) => {
    const facts = span("aside");
    const remove = button(resultsText.remove, () => {
      session.send({ type: "remove", name });
      done.textContent = t.removed({ name: shorten(name) });
      count.focus({ preventScroll: true });
    });
    remove.ariaLabel = resultsText.removeName({ name: shorten(name) });
    if (name === chosen) chosenButton = remove;
    return {
      element: h("li", {}, nameElement(name), " ", facts, remove),
      show: ({ score, connected }) =>
        setText(facts, [!connected && t.away, roomText.points({ count: score })].filter(Boolean).join(" · ")),
    };
  });

  const show: Panel["show"] = (state) => {
    // Someone joining must not undo a click on its way. A break loses that click.
    const now = `${state.locked} ${session.status}`;
    if (shown !== now) lock.checked = state.locked;
    shown = now;
    setText(count, headcount(state));
    showMembers((state.members ?? []).toSorted((a, b) => a.name.localeCompare(b.name, language.tag)));
  };
  const element = openDialog(
    t.players,
    choice(lock, t.lock, t.lockLine),
    h("div", {}, count, p("aside", t.removeLine), list, done),
    p("aside", t.privateLine),
    div(
      "row",
      copyButton(ownerText.copyPrivate, () => `${joinUrl(code)}/owner#${token}`),
    ),
  );
  if (session.state) show(session.state);
  chosenButton?.focus();
  return { element, show };
}
