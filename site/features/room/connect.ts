import * as t from "#messages/common";
import { createClient } from "../../../protocol/client.ts";
import { connectToRoom } from "../../../protocol/room-connection.ts";
import { SITE } from "../../lib/api.ts";
import { button, h, setChildren } from "../../lib/dom.ts";
import { answerOtherTabs } from "./other-tabs.ts";
import { forgetSeat, keepSeat, type Seat } from "./seats.ts";
import { RoomSession, type SessionListener } from "./session.ts";

/** A break that mends itself sooner is not worth a banner. */
const GRACE_MS = 1500;

/** Not the page's own, whose retries would put up a second banner. */
const client = createClient(SITE, { retries: 0 });
const sessions = new Set<RoomSession>();
const banner = h("p", { class: "connection", role: "alert" });
let shown: "stopped" | "offline" | undefined;
let timer = 0;

function retry(): void {
  for (const session of sessions) session.retry();
}

function showTrouble(): void {
  const statuses = [...sessions].map(({ status }) => status);
  const trouble = statuses.includes("stopped")
    ? "stopped"
    : statuses.includes("connecting")
      ? "offline"
      : undefined;
  if (trouble === shown) return;
  shown = trouble;
  clearTimeout(timer);
  if (!trouble) return void banner.remove();
  setChildren(banner, t.connection[trouble], trouble === "stopped" && button(t.connection.retry, retry));
  timer = window.setTimeout(() => document.querySelector("main")?.before(banner), GRACE_MS);
}

answerOtherTabs();
for (const type of ["online", "offline"]) addEventListener(type, retry);
document.addEventListener("visibilitychange", () => document.hidden || retry());

/** Sits down in a room. The seat is remembered once the room has accepted it, and forgotten if it never will. */
export function takeSeat(seat: Seat, listener: SessionListener): RoomSession {
  let keptScene = 0;
  const session: RoomSession = new RoomSession(
    (options) => connectToRoom(client, seat.code, seat.token, options),
    {
      refused: listener.refused,
      changed() {
        if (session.status === "closed") sessions.delete(session);
        showTrouble();
        if (session.scene !== keptScene) keepSeat(seat);
        keptScene = session.scene;
        if (session.status !== "closed") listener.changed();
      },
      closed(reason) {
        if (reason !== "replaced") forgetSeat(seat);
        listener.closed(reason);
      },
    },
  );
  sessions.add(session);
  showTrouble();
  return session;
}
