import "../../styles/projector.css";
import * as commonText from "#messages/common";
import * as joinText from "#messages/join";
import * as language from "#messages/language";
import * as t from "#messages/projector";
import * as refusals from "#messages/refusals";
import type { RoomErrorCode } from "../../../protocol/schemas/room-messages.ts";
import { codeInAddress } from "../../features/room/code.ts";
import { inAnotherTab } from "../../features/room/entrance.ts";
import { ownerSeats, type Seat, setTabSeat, tabSeat } from "../../features/room/seats.ts";
import { createStage } from "../../features/room/stage.ts";
import { createAnnouncer } from "../../game/announcer.ts";
import { notice } from "../../game/notice.ts";
import { alertLine, button, type Child, div, h, linkButton, p } from "../../lib/dom.ts";
import { openingPicture } from "../../lib/links.ts";
import { explain } from "../../lib/refusals.ts";
import { header, showPage } from "../../page/header.ts";
import { fitAll } from "./fit.ts";
import { type OwnRoom, openRoom, runningRoom, type Wish } from "./new-room.ts";
import { showOwnerPage } from "./owner-page.ts";

const view = div("view");
const announcer = createAnnouncer();
const stage = createStage(view);
let top: HTMLElement = h("header");
showPage(h("main", { class: "stage room" }, view, announcer.element), top);

function setTop(next: HTMLElement): void {
  top.replaceWith(next);
  top = next;
}

function tell(content: HTMLElement): void {
  setTop(header([]));
  stage.present(content);
}

const refuse = (reason: string, ...ways: Child[]): void =>
  tell(notice(openingPicture(), t.cannotOpen, alertLine(reason), div("row", ...ways)));

function shutOut(code: string, reason?: RoomErrorCode): void {
  const another = linkButton("/r/new/owner", t.openNew, "");
  setTabSeat("owner");
  if (reason === "room_not_found") refuse(refusals.room.room_not_found, another);
  else refuse(t.notYours, linkButton(`/r/${code}`, t.joinInstead), another);
}

function run(seat: Seat): void {
  history.replaceState({ member: tabSeat("member"), owner: seat }, "");
  document.title = `${joinText.room({ code: seat.code })} · ${commonText.plainName}`;
  const onClosed = (reason: RoomErrorCode): void =>
    reason === "replaced" ? tell(inAnotherTab({}, () => run(seat))) : shutOut(seat.code, reason);
  setTop(showOwnerPage(seat, stage, announcer, onClosed));
}

/** Takes the place of `/r/new/owner`, so that neither Back nor a reload opens a second room. */
function enter({ seat, locale = language.tag }: OwnRoom): void {
  history.replaceState({ owner: seat }, "", `/r/${seat.code}/owner`);
  // The Worker chooses a page's language.
  if (locale === language.tag) run(seat);
  else location.reload();
}

async function start(wish: Wish, isAfresh = false): Promise<void> {
  stage.present(p("loading", t.opening));
  try {
    const running = isAfresh ? undefined : await runningRoom(wish);
    if (!running) return enter(await openRoom(wish));
    const ways = div(
      "row",
      button(t.goBack, () => enter(running), "primary"),
      button(t.openNew, () => start(wish, true)),
    );
    tell(notice(openingPicture(), t.running({ code: running.seat.code }), ways));
  } catch (error) {
    refuse(
      explain(error, refusals.room),
      button(commonText.connection.retry, () => start(wish, isAfresh), "primary"),
    );
  }
}

// The class is looking at the address bar, so a token leaves it at once.
const token: string | undefined = location.hash.slice(1) || history.state?.token;
history.replaceState({ ...history.state, token }, "", location.pathname + location.search);

const code = codeInAddress()?.toUpperCase() ?? "";
if (code === "NEW")
  void start({ challenge: new URLSearchParams(location.search).get("challenge") ?? undefined, token });
else {
  const seat = token ? { code, token } : (tabSeat("owner") ?? ownerSeats().find((own) => own.code === code));
  if (seat) run(seat);
  else shutOut(code);
}

addEventListener("hashchange", () => location.reload());
new ResizeObserver(fitAll).observe(view);
