import * as t from "#messages/lesson";
import type { Challenge } from "../../../protocol/schemas/challenge-schemas.ts";
import type { Player } from "../../../protocol/schemas/player-schemas.ts";
import { h } from "../../lib/dom.ts";
import { knownPlayers } from "./players.ts";
import { nameAmong } from "./roster.ts";

export interface TurnBar {
  element: HTMLElement;
  /** Without a player, it is a guest's turn. */
  show(player?: Player): void;
}

/** The line above the game: the challenge, whose turn it is, and the way to hand the screen on. */
export function createTurnBar({ id, title, untitled }: Challenge, onChange: () => void): TurnBar {
  const who = h("bdi", { class: "who" });
  const element = h(
    "div",
    { class: "turn-bar", hidden: true },
    !untitled && h("p", { class: "subtitle", dir: "auto" }, title),
    who,
    h("button", { type: "button", onclick: onChange }, t.notYou),
  );
  return {
    element,
    show(player) {
      who.textContent = player ? nameAmong(knownPlayers(id), player) : t.guest;
      element.hidden = false;
    },
  };
}
