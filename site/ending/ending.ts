import * as confessionText from "#messages/confession";
import * as t from "#messages/ending";
import type { Review } from "../../engine/rules/types.ts";
import type { Game } from "../../protocol/schemas/game-schemas.ts";
import {
  isFairLesson,
  isPractice,
  resultHeading as outcome,
  scoreLine as score,
  switchesIn,
} from "../features/ending/summary.ts";
import { api } from "../lib/api.ts";
import { alertLine, button, type Child, div, h, moveFocus, p, setChildren, wordElement } from "../lib/dom.ts";
import { lazy } from "../lib/lazy.ts";
import type { PictureName } from "../lib/pictures.ts";
import { explain } from "../lib/refusals.ts";
import { createPicture } from "../pictures/picture.ts";
import { meaning } from "./meaning.ts";

export interface EndingOptions {
  /** Present when the player is to say whether the host cheated, before it tells. */
  verdict?: { given?: boolean; onGiven?(accused: boolean, isRight: boolean): void };
  /** The ways on from here. Only a `primary` one shows before the verdict. `told` is the review after it. */
  actions(told: () => Review | undefined): Child[];
  note?: Child;
  /** Leaves the confession out, as a fair lesson does. */
  isBrief?: boolean;
  /** What follows the confession. */
  extras?(review: Review): Promise<HTMLElement[]>;
  /** What Enter does while no control has the focus. */
  onEnter?(): void;
}

function askForVerdict(place: HTMLElement): Promise<boolean> {
  return new Promise((resolve) => {
    const answers = div(
      "row",
      button(t.accuse, () => resolve(true)),
      button(t.acquit, () => resolve(false)),
    );
    const question = [h("h3", {}, t.question), h("p", {}, t.ask)];
    setChildren(place, div("question sheet", ...question, answers));
  });
}

/** Settles once an element has a place on the page, so that no animation plays unseen. */
function whenShown(element: HTMLElement): Promise<void> {
  return new Promise((resolve) => {
    const observer = new ResizeObserver(() => {
      if (!element.isConnected) return;
      observer.disconnect();
      resolve();
    });
    observer.observe(element);
  });
}

function heading(game: Game, note: Child): HTMLElement {
  const answer = wordElement("b", game.answer ?? "", game, "answer");
  return h(
    "div",
    {},
    h("h2", { tabindex: -1 }, outcome(game), " ", h("small", {}, ...t.answer({ word: answer }))),
    p("score", score(game)),
    isPractice(game) && p("score", game.branch ? t.branch : t.xray),
    note && p("score", note),
  );
}

/** The end of a game: the result, then the host's confession, which `announce` tells a screen reader. */
export function createEnding(
  game: Game,
  picture: PictureName,
  announce: (text: string) => void,
  { verdict, actions, note, extras, onEnter, isBrief = isFairLesson(game) }: EndingOptions,
): HTMLElement {
  let told: Review | undefined;
  const isAsked = verdict && verdict.given === undefined && !game.branch;
  const scene = createPicture(picture, game).element;
  const onward = div(isAsked ? "onward undecided" : "onward", ...actions(() => told));
  const story = div("aftermath");
  const element = h(
    "section",
    { class: isBrief ? "ending brief" : "ending", "aria-label": t.title, tabindex: -1, onkeydown },
    div("result", div("outcome", scene, heading(game, note)), meaning(game), onward),
    !isBrief && story,
  );

  function onkeydown({ key, repeat, target }: KeyboardEvent): void {
    const isIdle = (target as Element).matches("h2, h3, section") && !onward.matches(".undecided");
    if (key === "Enter" && !repeat && isIdle) onEnter?.();
  }

  async function tell(review: Review): Promise<void> {
    const hadChoice = review.opening.possible > 1;
    const isAsking = isAsked && hadChoice;
    const accused = isAsking ? await askForVerdict(story) : verdict?.given;
    const [part] = await Promise.all([lazy(import("./confession.ts")), whenShown(element)]);
    if (!part) return setChildren(story);
    if (isAsking) verdict.onGiven?.(!!accused, part.judgeVerdict(review, !!accused).isRight);
    told = review;
    onward.classList.remove("undecided");
    scene.classList.toggle("caught", switchesIn(review) > 0);
    setChildren(story, part.createConfession(review, game, accused));
    if (isAsking) moveFocus(story.querySelector("h3"));
    else announce(hadChoice ? part.admission(review, accused === false).join(" ") : confessionText.noChoice);
    story.append(...((await extras?.(review)) ?? []));
  }

  function load(): void {
    setChildren(story, p("caption", t.loading));
    api.review(game.id).then(tell, (error) => {
      setChildren(
        story,
        div("question sheet", alertLine(explain(error)), div("row", button(t.askAgain, load))),
      );
    });
  }

  if (!isBrief) load();
  return element;
}
