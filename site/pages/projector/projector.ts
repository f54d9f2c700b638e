import * as t from "#messages/projector";
import type {
  RoomCommand,
  RoomError,
  RoomErrorCode,
  RoomState,
} from "../../../protocol/schemas/room-messages.ts";
import { connect } from "../../features/room/connect.ts";
import {
  type Identity,
  memberIdentities,
  notesOn,
  saveNotes,
  setTabIdentity,
  tabIdentity,
} from "../../features/room/identities.ts";
import { RoomPlay } from "../../features/room/play.ts";
import type { RoomSession } from "../../features/room/session.ts";
import { explainRefusal } from "../../features/room/wording.ts";
import { announce } from "../../lib/announcements.ts";
import { classDisplay } from "../../lib/display.ts";
import { redraw } from "../../lib/redraw.ts";
import { headcount, voters } from "./counts.ts";
import { askToOverrule, askToPlay } from "./dialogs.ts";

/** A class joins in a rush, and a screen reader hears the count once it has settled. */
const SETTLE_MS = 2500;
const COMPLAINT_MS = 5000;
/** An Enter that was meant for a word's last vote must not skip its confession. */
const ENTER_WAIT_MS = 1500;

/** Where the style sheets lay the page out for a phone. */
const PHONE = "(max-width: 55.99rem), (max-height: 34rem)";

/** What lasts until the phase, the round or the game changes. */
interface Scene {
  id: string;
  /** When Enter may begin to press the main button. */
  enterFrom: number;
  play?: RoomPlay;
  /** A refusal that the host does not say. */
  complaint?: { text: string };
}

/** A room as its owner runs it. The owner may also play in it, as a member with a connection of its own. */
export class Projector {
  readonly owner: RoomSession;
  member: RoomSession | undefined;
  scene: Scene = { id: "", enterFrom: 0 };
  /** Closes the dialog that is open, which must not outlast the room. */
  closeDialog: (() => void) | undefined;
  /** Who the owner plays as, also while that member is removed. */
  #playsAs: Identity | undefined;
  #wasRemoved = false;
  #headcount: number | undefined;
  #headcountTimer = 0;
  readonly #listener = {
    changed: (): void => this.#update(),
    refused: (error: RoomError, command?: RoomCommand): void => {
      const isMove = command && ["vote", "guess", "clue"].includes(command.type);
      if (isMove && this.scene.play) this.scene.play.say(explainRefusal(error));
      else this.#complain(explainRefusal(error));
    },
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
    const { playsAs } = notesOn(identity);
    const member =
      tabIdentity("member") ?? memberIdentities(identity.code).find(({ token }) => token === playsAs);
    if (member) this.playAs(member);
  }

  /** What the owner must know of their commands: that one was refused, or has not been carried out yet. */
  get complaint(): string {
    return this.scene.complaint?.text ?? (this.owner.isHeldUp ? t.heldUp : "");
  }

  /** The owner's session as a member, once it has heard of this round: the two hear at different moments. */
  get memberInRound(): RoomSession | undefined {
    return this.member?.state?.serial === this.owner.state?.serial ? this.member : undefined;
  }

  playAs(member: Identity): void {
    const closed = (): void => {
      this.member = undefined;
      this.#update();
      redraw();
    };
    setTabIdentity("member", member);
    saveNotes(this.identity, { playsAs: member.token });
    this.#playsAs = member;
    this.member = connect(member, { ...this.#listener, closed });
    this.#update();
  }

  beginRound(type: "start" | "next"): void {
    const state = this.owner.state && this.owner.withChoices(this.owner.state);
    if (state?.style === "race" && !state.members?.length) this.#complain(t.needsPlayers);
    else void this.owner.send({ type });
  }

  /** The owner's letter on the shared board. While anyone is voting, it takes a second step. */
  #pick(letter: string): void {
    const { state } = this.owner;
    if (state && voters(state)[1] > 0) askToOverrule(this, letter);
    else this.owner.pick(letter);
  }

  #newPlay(): RoomPlay | undefined {
    const { owner, memberInRound } = this;
    return memberInRound ? RoomPlay.of(memberInRound) : RoomPlay.of(owner, (letter) => this.#pick(letter));
  }

  #complain(text: string): void {
    const { scene } = this;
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
    classDisplay.smallLetters = state.smallLetters;
    if (id !== this.scene.id)
      this.scene = {
        id,
        enterFrom: isPlaying || state.phase === "lobby" ? 0 : Date.now() + ENTER_WAIT_MS,
        play: isPlaying ? this.#newPlay() : undefined,
      };
    this.scene.play?.update();
    this.#announceHeadcount(state);
    this.#takeSeat(state);
  }

  /** Brings the owner's member back when its removal is undone. On a phone, an owner who has none is asked, once. */
  #takeSeat({ removed = [], phase, pupilsOnly }: RoomState): void {
    if (pupilsOnly) return;
    const member = this.#playsAs;
    const wasRemoved = this.#wasRemoved;
    this.#wasRemoved = removed.includes(member?.name ?? "");
    if (member && !this.member && wasRemoved && !this.#wasRemoved) this.playAs(member);
    if (member || phase === "over" || notesOn(this.identity).isAsked || !matchMedia(PHONE).matches) return;
    saveNotes(this.identity, { isAsked: true });
    askToPlay(this, true);
  }

  #announceHeadcount(state: RoomState): void {
    const count = state.phase === "lobby" ? state.members?.length : undefined;
    if (count === this.#headcount) return;
    this.#headcount = count;
    clearTimeout(this.#headcountTimer);
    if (count) this.#headcountTimer = window.setTimeout(announce, SETTLE_MS, headcount(state));
  }
}
