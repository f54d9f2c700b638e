import type { Review } from "../../engine/rules/types.ts";
import type { Game } from "../../protocol/responses.ts";
import { api, explain } from "../lib/api.ts";
import { button, type Child, h, moveFocus, setChildren } from "../lib/dom.ts";
import { capitals, writing } from "../lib/text.ts";
import type { PictureName } from "../pictures/names.ts";
import { createPicture } from "../pictures/picture.ts";
import { createConfession } from "./confession.ts";
import { admission, dodgesIn, outcome, score } from "./story.ts";

export interface EndingOptions {
  picture: PictureName;
  /** Present when the player is to say whether the host cheated, before it tells. */
  verdict?: { given?: boolean; onGiven?(accused: boolean, isRight: boolean): void };
  /** The ways on from here. `told` is the review, once the host has owned up. */
  actions(told: () => Review | undefined): Child[];
  note?: Child;
  /** Tells a screen reader of the confession, which arrives while the focus is on the result. */
  announce(text: string): void;
}

function askForVerdict(sheet: HTMLElement): Promise<boolean> {
  return new Promise((resolve) => {
    const answers = [
      button("It cheated", () => resolve(true)),
      button("It played fair", () => resolve(false)),
    ];
    setChildren(
      sheet,
      h(
        "div",
        { class: "question" },
        h("h3", {}, "Was it cheating?"),
        h("p", {}, "Give your verdict, and the host will show its hand."),
        h("div", { class: "row" }, ...answers),
      ),
    );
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

/** The end of a game: the result, then the host's confession. */
export function createEnding(
  game: Game,
  { picture, verdict, actions, note, announce }: EndingOptions,
): HTMLElement {
  let told: Review | undefined;
  const scene = createPicture(picture, game).element;
  const answer = h("b", { class: "answer", ...writing(game) }, capitals(game.answer ?? "", game.lang));
  const sheet = h("div", { class: "sheet" }, h("p", { class: "caption" }, "The host clears its throat…"));
  const isRight = (accused: boolean): boolean => accused === (game.mode !== "normal");
  const element = h(
    "section",
    { class: "ending", "aria-label": "The result", tabindex: -1 },
    h(
      "div",
      { class: "outcome" },
      scene,
      h(
        "div",
        {},
        h("h2", { tabindex: -1 }, outcome(game), " ", h("small", {}, "The answer was ", answer)),
        h("p", { class: "score" }, score(game)),
        note && h("p", { class: "score" }, note),
      ),
    ),
    sheet,
    h("div", { class: "onward" }, ...actions(() => told)),
  );

  async function tell(): Promise<void> {
    const isAsked = verdict && verdict.given === undefined;
    const asking = isAsked ? askForVerdict(sheet) : verdict?.given;
    const [review, accused] = await Promise.all([api.review(game.id), asking, whenShown(element)]);
    if (isAsked) verdict.onGiven?.(!!accused, isRight(!!accused));
    told = review;
    scene.classList.toggle("caught", dodgesIn(review) > 0);
    const stamp = accused !== undefined && (isRight(accused) ? "You called it." : "Fooled you.");
    const confession = createConfession(review, game);
    if (stamp) confession.querySelector("h3")?.prepend(h("span", { class: "stamp" }, stamp), " ");
    setChildren(sheet, confession);
    if (isAsked) moveFocus(sheet.querySelector("h3"));
    else announce(Object.values(admission(review)).join(" "));
  }
  tell().catch((error) => setChildren(sheet, h("p", { role: "alert" }, explain(error))));
  return element;
}
