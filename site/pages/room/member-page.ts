import * as commonText from "#messages/common";
import * as t from "#messages/join";
import * as pupilText from "#messages/pupil";
import * as refusals from "#messages/refusals";
import type { RoomErrorCode } from "../../../protocol/schemas/room-messages.ts";
import type { Room } from "../../../protocol/schemas/room-schemas.ts";
import { tabletOf } from "../../features/pupil/device.ts";
import type { Entered } from "../../features/pupil/entrance.ts";
import { readRoomCode } from "../../features/room/code.ts";
import { connect } from "../../features/room/connect.ts";
import {
  type Identity,
  memberIdentities,
  setTabIdentity,
  tabIdentity,
} from "../../features/room/identities.ts";
import { isTaken } from "../../features/room/other-tabs.ts";
import { RoomPlay } from "../../features/room/play.ts";
import type { RoomSession, SessionListener } from "../../features/room/session.ts";
import { explainRefusal } from "../../features/room/wording.ts";
import { classDisplay } from "../../lib/display.ts";
import { api } from "../../lib/full-api.ts";
import { redraw } from "../../lib/redraw.ts";
import { explain } from "../../lib/refusals.ts";

export type Phase =
  | { name: "connecting" }
  | { name: "askingCode"; value?: string; fault?: string }
  | { name: "askingName"; room: Room; known: Identity[]; fault?: string }
  | { name: "replaced"; room: Room; identity: Identity }
  | { name: "joined"; session: RoomSession; scene: number; play?: RoomPlay };

/** A removed member's phone asks whether that has been undone: at first this often, and ever more rarely. */
const UNDO_WAIT_MS = { first: 2000, last: 60_000, growth: 1.2 };

/** This tab's member, or the only one that this browser has in the room, unless another tab is playing as them. */
async function memberToResume(code: string): Promise<Identity | undefined> {
  const [only, ...others] = memberIdentities(code);
  return tabIdentity("member") ?? (only && !others.length && !(await isTaken(only)) ? only : undefined);
}

/** `/join` and `/r/{code}`: a code, a nickname, and then the game. */
export class MemberPage {
  /** A new object for each screen. */
  phase: Phase = { name: "askingCode" };
  room: Room | undefined;
  /** Whether a class's pupil must say again who they are. They stay in the room meanwhile, since they may only be waiting. */
  isInDoubt = false;
  #member: Identity | undefined;

  get play(): RoomPlay | undefined {
    return this.phase.name === "joined" && !this.isInDoubt ? this.phase.play : undefined;
  }

  async open(value: string): Promise<void> {
    this.phase = { name: "connecting" };
    const read = readRoomCode(value);
    const room =
      "fault" in read
        ? read.fault
        : await api.room(read.code).catch((error) => explain(error, refusals.room));
    if (typeof room === "string") {
      this.phase = { name: "askingCode", value, fault: room };
      return redraw();
    }
    this.room = room;
    // The site's own name would give a concealed challenge away.
    document.title = `${t.room({ code: room.code })} · ${commonText.plainName}`;
    const identity = await memberToResume(room.code);
    if (identity) this.join(room, identity);
    else this.askName(room, room.locked ? refusals.room.room_locked : undefined);
  }

  askName(room: Room, fault?: string): void {
    this.#enter({ name: "askingName", room, known: memberIdentities(room.code), fault });
  }

  async joinAsPupil(room: Room, { code, display }: Entered): Promise<void> {
    const identity = { code: room.code, display, ...(await api.enterRoom(code, room.code)) };
    if (identity.token !== this.#member?.token) return this.join(room, identity);
    this.#setMember(identity);
    this.#update();
  }

  /** The screen may have changed hands. */
  doubtPupil(): void {
    if (!this.room?.pupilsOnly || !this.#member || this.isInDoubt) return;
    this.isInDoubt = true;
    setTabIdentity("member");
    redraw();
  }

  join(room: Room, identity: Identity): void {
    Object.assign(classDisplay, identity.display);
    const session = connect(identity, this.#listenerFor(room, identity));
    this.#enter({ name: "joined", session, scene: 0 }, identity);
  }

  /** Goes back into the room if its owner undoes the removal while this screen shows. */
  #awaitUndo(room: Room, identity: Identity, ms = UNDO_WAIT_MS.first): void {
    const { phase } = this;
    const ask = (): void => {
      if (this.phase !== phase) return;
      const listener = this.#listenerFor(room, identity);
      const isIn = (): boolean => this.phase.name === "joined" && this.phase.session === session;
      const session: RoomSession = connect(identity, {
        ...listener,
        changed: () => {
          if (session.state && this.phase === phase)
            this.#enter({ name: "joined", session, scene: 0 }, identity);
          if (isIn()) listener.changed();
          else if (this.phase !== phase) session.close();
        },
        closed: (reason) => {
          if (isIn()) listener.closed(reason);
          else if (reason === "removed" && this.phase === phase)
            this.#awaitUndo(room, identity, ms * UNDO_WAIT_MS.growth);
        },
      });
    };
    if (ms < UNDO_WAIT_MS.last) setTimeout(ask, ms);
  }

  #listenerFor(room: Room, identity: Identity): SessionListener {
    return {
      changed: () => this.#update(),
      refused: (error) => this.play?.say(explainRefusal(error)),
      closed: (reason) => this.#closed(room, identity, reason),
    };
  }

  #update(): void {
    if (this.phase.name !== "joined") return;
    const { session, scene } = this.phase;
    if (scene !== session.scene)
      this.phase = { ...this.phase, scene: session.scene, play: RoomPlay.of(session) };
    this.play?.update();
  }

  #closed(room: Room, identity: Identity, reason: RoomErrorCode): void {
    const removed = room.pupilsOnly ? pupilText.refusals.name_taken : t.removed;
    // A pupil comes back only by their name or card, since the screen may change hands.
    if (reason === "replaced" && !room.pupilsOnly) this.#enter({ name: "replaced", room, identity });
    else if (reason === "room_not_found")
      this.#enter({ name: "askingCode", fault: refusals.room.room_not_found });
    else this.askName(room, reason === "removed" ? removed : t.forgotten);
    if (reason === "removed" && !room.pupilsOnly) this.#awaitUndo(room, identity);
  }

  #enter(phase: Phase, member?: Identity): void {
    if (this.phase.name === "joined") this.phase.session.close();
    this.phase = phase;
    this.#setMember(member);
  }

  #setMember(member?: Identity): void {
    this.#member = member;
    this.isInDoubt = false;
    // Back must not let a tablet's next pupil in as the last.
    setTabIdentity("member", member?.display && tabletOf() ? undefined : member);
    redraw();
  }
}
