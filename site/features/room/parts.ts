/** Small parts that a phone and the big screen share. */

import * as endingText from "#messages/ending";
import * as t from "#messages/room";
import type { GameView } from "../../../engine/rules/types.ts";
import type { RoomState, Standing } from "../../../protocol/schemas/room-messages.ts";
import { meaning } from "../../ending/meaning.ts";
import { type Child, h, linkButton, span, wordElement } from "../../lib/dom.ts";
import * as format from "../../lib/format.ts";
import { askForPicture, openingPicture } from "../../lib/links.ts";
import type { PictureName } from "../../lib/pictures.ts";
import { shorten } from "../../lib/refusals.ts";
import { outcomeOf } from "./wording.ts";

export const pictureOf = ({ picture }: Pick<RoomState, "picture">): PictureName =>
  picture ?? openingPicture();

/** The way out of a room. A class that has played with the balloons meets no gallows there. */
export function playAlone({ picture }: RoomState): HTMLElement {
  askForPicture(picture);
  return linkButton("/", t.playAlone, "quiet");
}

export const nameElement = (name: string): HTMLElement => h("bdi", {}, shorten(name));

/** Leaves unchanged text alone, so that a screen reader keeps its place. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** A finished game's heading, and what its answer means. */
export function answerOf(game: GameView, heading = outcomeOf(game)): Child[] {
  const answer = wordElement("b", game.answer ?? "", game, "answer");
  return [h("h2", {}, heading, " ", h("small", {}, ...endingText.answer({ word: answer }))), meaning(game)];
}

export function standingsList(standings: Standing[], ownName?: string): HTMLElement {
  const row = ({ name, rank, score }: Standing): HTMLElement =>
    h(
      "li",
      { "aria-current": name === ownName && "true", "data-rank": rank },
      span("rank", format.number(rank)),
      " ",
      nameElement(name),
      " ",
      h("b", { "aria-hidden": "true" }, format.number(score)),
      span("spoken", t.points({ count: score })),
    );
  const rows = standings.map(row);
  return h("ol", { class: "ranking", "aria-label": t.standings }, ...rows);
}
