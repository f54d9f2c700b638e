import * as t from "#messages/join";
import * as lessonText from "#messages/lesson";
import * as roomText from "#messages/room";
import type { Room } from "../../../protocol/schemas/room-schemas.ts";
import { isForPupils, tabletOf } from "../../features/pupil/device.ts";
import { askForPupil, toLessons } from "../../features/pupil/entrance-view.ts";
import { watchForHandOver } from "../../features/pupil/hand-over.ts";
import { codeInAddress } from "../../features/room/code.ts";
import { codeForm, knownMembers, nameForm } from "../../features/room/forms.ts";
import { type Identity, recentRoom } from "../../features/room/identities.ts";
import {
  inAnotherTab,
  memberName,
  pictureOf,
  roomScreen,
  roomTable,
  socketBanner,
} from "../../features/room/parts.ts";
import { hostTitle, progressOf } from "../../features/room/wording.ts";
import { openingPicture } from "../../lib/links.ts";
import { listenForLetters } from "../../lib/typing.ts";
import { loading, main, mount } from "../../ui/app.ts";
import { button, linkButton } from "../../ui/controls.ts";
import { header } from "../../ui/header.ts";
import { notice } from "../../ui/notice.ts";
import { html, type View, when } from "../../ui/view.ts";
import * as css from "./member.css";
import { MemberPage, type Phase } from "./member-page.ts";
import { pause } from "./pause.ts";

const page = new MemberPage();

/** It has no link, so that a stray thumb does not leave the game. */
function memberBar(room: Room): View {
  const state = page.phase.name === "joined" && !page.isInDoubt ? page.phase.session.state : undefined;
  const title = [t.room({ code: room.code }), state && progressOf(state)].filter(Boolean).join(" · ");
  const you = state?.you;
  return html`
    <header class=${css.memberBar}>
      <div>
        <h1>${title}</h1>
        <p>${you && memberName(you.name)} ${you && state.round ? roomText.points({ count: you.score }) : ""}</p>
      </div>
      ${when(state, () => button(lessonText.notYou, () => page.askName(room), "quiet"))}
    </header>`;
}

/** A class's pupil is offered no way into the rest of the site. */
const isPupil = (): boolean => !!page.room?.pupilsOnly || isForPupils();

const pupilEntrance = (room: Room, fault?: string): View =>
  askForPupil((pupil) => page.joinAsPupil(room, pupil), fault);

function content(phase: Phase): View {
  if (page.room && page.isInDoubt) return pupilEntrance(page.room);
  switch (phase.name) {
    case "askingCode":
      return notice(openingPicture(), t.title, [
        codeForm(phase),
        when(!phase.fault && recentRoom(), (code) => linkButton(`/r/${code}`, t.backTo({ code }), "")),
        isPupil() ? toLessons() : linkButton("/r/new/owner", t.openOne, "quiet"),
      ]);
    case "askingName": {
      const { room, known, fault } = phase;
      if (room.pupilsOnly) return pupilEntrance(room, fault);
      const join = (identity: Identity): void => page.join(room, identity);
      const choices = (): View => html`<div class=${css.known}>
        <h3>${lessonText.who}</h3>${knownMembers(known, join)}<h3>${lessonText.someoneNew}</h3></div>`;
      return notice(pictureOf(room), room.title ?? roomText.title, [
        when(known.length, choices),
        nameForm(room.code, join, { fault, takesFocus: !known.length }),
      ]);
    }
    case "replaced":
      return inAnotherTab(phase.room, () => page.join(phase.room, phase.identity));
    case "joined":
      if (phase.play)
        return roomTable(phase.play, { offersKeyOrder: true, progress: hostTitle(phase.play.state) });
      if (phase.session.state) return pause(phase.session, phase.session.state);
  }
  return loading(t.connecting);
}

const code = codeInAddress();
if (code) void page.open(code);
watchForHandOver(
  () => !!tabletOf(),
  () => page.doubtPupil(),
  () => page.phase.name === "joined" && page.phase.session.state?.phase !== "over",
);
listenForLetters((letter) => page.play?.type(letter));
mount(() => [
  page.room
    ? memberBar(page.room)
    : when(page.phase.name === "askingCode", () => (isPupil() ? header([], true) : header())),
  socketBanner(),
  main(roomScreen(page.isInDoubt || page.phase, content(page.phase))),
]);
