import * as t from "#messages/projector";
import type { RoomError, RoomErrorCode, RoomState } from "../../../protocol/schemas/room-messages.ts";
import { connect } from "../../features/room/connect.ts";
import { type Identity, setTabIdentity, tabIdentity } from "../../features/room/identities.ts";
import { RoomPlay } from "../../features/room/play.ts";
import type { RoomSession } from "../../features/room/session.ts";
import { explainRefusal } from "../../features/room/wording.ts";
import { announce } from "../../lib/announcements.ts";
import { redraw } from "../../lib/redraw.ts";
import { headcount } from "./counts.ts";

/** A class joins in a rush, and a screen reader hears the count once it has settled. */
const SETTLE_MS = 2500;
const COMPLAINT_MS = 5000;
/** An Enter that was meant for a word's last vote must not skip its confession. */
const ENTER_WAIT_MS = 1500;

/** What lasts until the phase, the round or the game changes. */
interface Scene {
  id: string;
  /** When Enter may begin to press the main button. */
  enterFrom: number;
  play?: RoomPlay;
  /** A refusal, where there is no host on the screen to say it. */
  complaint?: { text: string };
}

/** A room as its owner runs it. The owner may also play in it, as a member with a connection of its own. */
export class Projector {
  readonly owner: RoomSession;
  member: RoomSession | undefined;
  scene: Scene = { id: "", enterFrom: 0 };
  /** Closes the dialog that is open, which must not outlast the room. */
  closeDialog: (() => void) | undefined;
  #headcount: number | undefined;
  #headcountTimer = 0;
  readonly #listener = {
    changed: (): void => this.#update(),
    refused: (error: RoomError): void => this.#complain(explainRefusal(error)),
  };

  constructor(
    readonly identity: Identity,
    onClosed: (reason: RoomErrorCode) => void,
  ) {
    const closed = (reason: RoomErrorCode): void => {
      this.member?.close();
      this.closeDialog?.();
      onClosed(reason);
    };
    this.owner = connect(identity, { ...this.#listener, closed });
    this.playAs(tabIdentity("member"));
  }

  /** The owner's session as a member, once it has heard of this round: the two hear at different moments. */
  get memberInRound(): RoomSession | undefined {
    return this.member?.state?.round === this.owner.state?.round ? this.member : undefined;
  }

  playAs(member?: Identity): void {
    setTabIdentity("member", member);
    this.member = member && connect(member, { ...this.#listener, closed: () => this.playAs() });
    this.#update();
    redraw();
  }

  beginRound(type: "start" | "next"): void {
    const { state } = this.owner;
    if (state?.style === "race" && !state.members?.length) this.#complain(t.needsPlayers);
    else this.owner.send({ type });
  }

  #complain(text: string): void {
    const { scene } = this;
    if (scene.play) return void scene.play.say(text);
    const complaint = { text };
    scene.complaint = complaint;
    redraw();
    setTimeout(() => {
      if (scene.complaint === complaint) scene.complaint = undefined;
      redraw();
    }, COMPLAINT_MS);
  }

  #update(): void {
    const { owner, memberInRound } = this;
    const { state } = owner;
    if (!state) return;
    const isPlaying = state.phase === "playing";
    // After a word, a new scene for the member's sake would begin the confession again.
    const id = `${owner.scene} ${isPlaying && memberInRound?.scene}`;
    if (id !== this.scene.id)
      this.scene = {
        id,
        enterFrom: isPlaying || state.phase === "lobby" ? 0 : Date.now() + ENTER_WAIT_MS,
        play: isPlaying ? (RoomPlay.of(memberInRound) ?? RoomPlay.of(owner)) : undefined,
      };
    this.scene.play?.update();
    this.#announceHeadcount(state);
  }

  #announceHeadcount(state: RoomState): void {
    const count = state.phase === "lobby" ? state.members?.length : undefined;
    if (count === this.#headcount) return;
    this.#headcount = count;
    clearTimeout(this.#headcountTimer);
    if (count) this.#headcountTimer = window.setTimeout(announce, SETTLE_MS, headcount(state));
  }
}
