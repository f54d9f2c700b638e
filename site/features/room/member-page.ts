import * as t from "#messages/join";
import * as refusals from "#messages/refusals";
import type { RoomErrorCode } from "../../../protocol/schemas/room-messages.ts";
import type { Room } from "../../../protocol/schemas/room-schemas.ts";
import type { Announcer } from "../../game/announcer.ts";
import { p } from "../../lib/dom.ts";
import { takeSeat } from "./connect.ts";
import { askForCode, askForName, inAnotherTab } from "./entrance.ts";
import { createMemberBar } from "./member-bar.ts";
import { isTaken } from "./other-tabs.ts";
import { createPause } from "./pause.ts";
import { memberSeats, type Seat, setTabSeat, tabSeat } from "./seats.ts";
import type { RoomSession } from "./session.ts";
import type { Stage } from "./stage.ts";
import { createTable } from "./table.ts";
import { explainRefusal } from "./wording.ts";

/** This tab's seat, or the only one that this browser has in the room, unless another tab is in it. */
async function seatToResume(code: string): Promise<Seat | undefined> {
  const [only, ...others] = memberSeats(code);
  return tabSeat("member") ?? (only && !others.length && !(await isTaken(only)) ? only : undefined);
}

/** `/r/{code}`: a nickname, and then the game. Gives the bar for the top of the page. */
export function showMemberPage(room: Room, stage: Stage, { say }: Announcer): HTMLElement {
  let session: RoomSession | undefined;
  const bar = createMemberBar(room.code, () => stand(askForName(room, sit)));

  function render(): void {
    const own = session;
    const state = own?.state;
    bar.show(state);
    if (!state) return;
    const { game } = state;
    stage.show(`${own.scene}`, () =>
      state.phase === "playing" && game?.status === "playing"
        ? createTable(own, state, game, say)
        : createPause(own, state, say),
    );
  }

  function stand(content: HTMLElement): void {
    session?.close();
    session = undefined;
    setTabSeat("member");
    stage.present(content);
    render();
  }

  function shutOut(reason: RoomErrorCode, seat: Seat): HTMLElement {
    if (reason === "replaced") return inAnotherTab(room, () => sit(seat));
    if (reason === "room_not_found") return askForCode("", refusals.room.room_not_found);
    return askForName(room, sit, reason === "removed" ? t.removed : t.forgotten);
  }

  function sit(seat: Seat): void {
    stand(p("loading", t.connecting));
    setTabSeat("member", seat);
    session = takeSeat(seat, {
      changed: render,
      refused: (error) => stage.screen?.remark?.(explainRefusal(error)),
      closed: (reason) => stand(shutOut(reason, seat)),
    });
  }

  render();
  seatToResume(room.code).then((seat) =>
    seat ? sit(seat) : stand(askForName(room, sit, room.locked ? refusals.room.room_locked : undefined)),
  );
  return bar.element;
}
