/** The big screen after a word, and after the last. */

import * as confessionText from "#messages/confession";
import * as endingText from "#messages/ending";
import * as t from "#messages/projector";
import * as roomText from "#messages/room";
import * as scoresText from "#messages/scores";
import type { GameView, Review } from "../../../engine/rules/types.ts";
import type { RoomState } from "../../../protocol/schemas/room-messages.ts";
import { admission, createConfession } from "../../ending/confession.ts";
import { isFairLesson, switchesIn } from "../../features/ending/summary.ts";
import { answerOf, nameElement, pictureOf, standingsList } from "../../features/room/parts.ts";
import { asGame, isCutShort, isWinner } from "../../features/room/wording.ts";
import { type Child, div, h, p, setChildren, wordElement } from "../../lib/dom.ts";
import { createPicture, OPENING } from "../../pictures/picture.ts";
import { raceEndings } from "./endings.ts";
import type { Panel } from "./panel.ts";

/** Nobody is shown up at the bottom of the class: each phone has its own place. */
const MOST_RANKED = 10;
/** A class reads more slowly than one player, and must first look up from its phones. */
const SLOWNESS = 2;

function verdict(
  state: RoomState,
  game: GameView,
  review: Review | undefined,
  say: (text: string) => void,
): Child[] {
  const scene = createPicture(pictureOf(state), game).element;
  const answer = div("verdict fitted", scene, div("news", ...answerOf(game)));
  say(answer.querySelector("h2")?.textContent ?? "");
  if (!review || isFairLesson(asGame(game))) return [answer];
  scene.classList.toggle("caught", switchesIn(review) > 0);
  say(review.opening.possible > 1 ? admission(review).join(" ") : confessionText.noChoice);
  return [answer, div("story fitted", createConfession(review, asGame(game), undefined, SLOWNESS))];
}

function farewell(state: RoomState, say: (text: string) => void): HTMLElement {
  const { game, members = [] } = state;
  const winners = members.filter(isWinner);
  const shared = winners.length ? t.winners({ count: winners.length }) : roomText.over;
  const heading = h(
    "h2",
    {},
    ...(winners.length === 1 ? t.winner({ name: nameElement(winners[0].name) }) : [shared]),
  );
  say(heading.textContent ?? "");
  return div(
    "verdict farewell fitted",
    createPicture(pictureOf(state), { ...OPENING, status: "won" }).element,
    div(
      "news",
      heading,
      p("meaning", t.thanks),
      game?.answer &&
        isCutShort(game) &&
        p("", ...endingText.answer({ word: wordElement("b", game.answer, game) })),
    ),
  );
}

export function createResults(first: RoomState, say: (text: string) => void, ownName?: string): Panel {
  const { phase, game, review } = first;
  const tale =
    phase === "over"
      ? [farewell(first, say)]
      : game
        ? verdict(first, game, review, say)
        : raceEndings(first, say);
  const list = div("fitted");
  const standings = div("standings sheet", h("h2", {}, roomText.standings), list);
  return {
    element: div("results", div("tale", ...tale), standings),
    show({ members = [] }) {
      const scorers = members.filter(({ score }) => score > 0);
      const leaders = scorers.sort((a, b) => a.rank - b.rank).slice(0, MOST_RANKED);
      const more = scorers.length - leaders.length;
      standings.hidden = !scorers.length;
      setChildren(
        list,
        standingsList(leaders, ownName),
        more > 0 && p("note", scoresText.more({ count: more })),
      );
    },
  };
}
