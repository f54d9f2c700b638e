import type { Review } from "../../engine/rules/types.ts";
import type { Game } from "../../protocol/schemas/game-schemas.ts";
import { api } from "../lib/api.ts";
import { alertLine, button, type Child, div, h, moveFocus, p, setChildren, span } from "../lib/dom.ts";
import { explain } from "../lib/refusals.ts";
import { wordElement } from "../lib/text.ts";
import * as t from "../messages/index.ts";
import type { PictureName } from "../pictures/names.ts";
import { createPicture } from "../pictures/picture.ts";
import { createConfession } from "./confession.ts";
import { admission, dodgesIn, outcome, score } from "./summary.ts";

export interface EndingOptions {
  /** Present when the player is to say whether the host cheated, before it tells. */
  verdict?: { given?: boolean; onGiven?(accused: boolean, isRight: boolean): void };
  /** The ways on from here. `told` is the review, once the host has owned up. */
  actions(told: () => Review | undefined): Child[];
  note?: Child;
  /** What Enter does while no control has the focus. */
  onEnter?(): void;
}

function askForVerdict(sheet: HTMLElement): Promise<boolean> {
  return new Promise((resolve) => {
    const answers = div(
      "row",
      button(t.ending.accuse, () => resolve(true)),
      button(t.ending.acquit, () => resolve(false)),
    );
    setChildren(sheet, div("question", h("h3", {}, t.ending.question), h("p", {}, t.ending.ask), answers));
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

/** The end of a game: the result, then the host's confession, which `announce` tells a screen reader. */
export function createEnding(
  game: Game,
  picture: PictureName,
  announce: (text: string) => void,
  { verdict, actions, note, onEnter }: EndingOptions,
): HTMLElement {
  let told: Review | undefined;
  const scene = createPicture(picture, game).element;
  const answer = wordElement("b", game.answer ?? "", game, "answer");
  const sheet = div("sheet", p("caption", t.ending.loading));
  const isRight = (accused: boolean): boolean => accused === (game.mode !== "normal");
  const element = h(
    "section",
    { class: "ending", "aria-label": t.ending.title, tabindex: -1, onkeydown },
    div(
      "outcome",
      scene,
      h(
        "div",
        {},
        h("h2", { tabindex: -1 }, outcome(game), " ", h("small", {}, ...t.ending.answer(answer))),
        p("score", score(game)),
        note && p("score", note),
      ),
    ),
    sheet,
    div("onward", ...actions(() => told)),
  );

  function onkeydown({ key, repeat, target }: KeyboardEvent): void {
    const isIdle = (target as Element).matches("h2, h3, section") && !sheet.querySelector(".question");
    if (key === "Enter" && !repeat && isIdle) onEnter?.();
  }

  async function tell(): Promise<void> {
    const isAsked = verdict && verdict.given === undefined;
    const asking = isAsked ? askForVerdict(sheet) : verdict?.given;
    const [review, accused] = await Promise.all([api.review(game.id), asking, whenShown(element)]);
    if (isAsked) verdict.onGiven?.(!!accused, isRight(!!accused));
    told = review;
    scene.classList.toggle("caught", dodgesIn(review) > 0);
    const stamp = accused !== undefined && (isRight(accused) ? t.ending.calledIt : t.ending.fooled);
    const confession = createConfession(review, game);
    if (stamp) confession.querySelector("h3")?.prepend(span("stamp", stamp), " ");
    setChildren(sheet, confession);
    if (isAsked) moveFocus(sheet.querySelector("h3"));
    else announce(admission(review).join(" "));
  }
  tell().catch((error) => setChildren(sheet, alertLine(explain(error))));
  return element;
}
