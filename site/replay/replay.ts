import type { Review } from "../../engine/rules/types.ts";
import type { Game } from "../../protocol/responses.ts";
import { guessTile, ledgerRows } from "../ending/ledger.ts";
import { againstPar, dodgesIn } from "../ending/story.ts";
import { createBoard } from "../game/board.ts";
import { copyButton } from "../lib/copy.ts";
import { button, h, setChildren } from "../lib/dom.ts";
import { MODES } from "../lib/modes.ts";
import { capitals, formatPar, writing } from "../lib/text.ts";
import { withAskedPicture } from "../page/picture-choice.ts";
import { shrinkChart } from "./chart.ts";
import { stepFamilies, stepStory } from "./step.ts";

function summary(game: Game, review: Review): HTMLElement {
  const { par } = review.opening;
  const figure = (label: string, value: string): HTMLElement =>
    h("div", {}, h("dt", {}, label), h("dd", {}, value));
  const result = game.status === "won" ? `Won, ${againstPar(review.misses, par)},` : "Lost";
  return h(
    "div",
    { class: "summary" },
    h(
      "div",
      {},
      h(
        "h2",
        {},
        "The hunt for ",
        h("span", { class: "answer", ...writing(game) }, capitals(review.answer, game.lang)),
      ),
      h("p", {}, `${result} against the ${MODES[review.mode].name.toLowerCase()} host.`),
    ),
    h(
      "dl",
      { class: "figures" },
      figure(review.misses === 1 ? "Miss" : "Misses", `${review.misses}`),
      figure("Par", formatPar(par)),
      figure(dodgesIn(review) === 1 ? "Dodge" : "Dodges", `${dodgesIn(review)}`),
    ),
  );
}

/** A finished game, to step through with the buttons, the chart or the arrow keys. */
export function createReplay(game: Game, review: Review): HTMLElement {
  const { turns, opening } = review;
  const board = createBoard(opening.pattern, game);
  const story = h("div", { class: "story", role: "status" });
  const place = h("b", { class: "place" });
  const chart = h("div");
  const families = h("section", { class: "sheet stack" });
  const back = button("Back", () => go(step - 1));
  const next = button("Next", () => go(step + 1), "primary");
  const tiles = turns.map((turn, index) =>
    h("button", { type: "button", onclick: () => go(index + 1) }, guessTile(turn, game.lang)),
  );
  const rows = ledgerRows(review, game);
  let step = 0;

  function go(wanted: number): void {
    step = Math.max(0, Math.min(turns.length, wanted));
    const patternAt = (index: number): string => (turns[index - 1] ?? opening).pattern;
    const [before, after] = [[...patternAt(step - 1)], [...patternAt(step)]];
    board.show(patternAt(step), (index) => before[index] !== after[index] && "fresh");
    setChildren(place, step ? `Guess ${step} of ${turns.length}` : "The opening");
    setChildren(story, ...stepStory(review, step, game));
    setChildren(chart, shrinkChart(review, game.lang, step, go));
    setChildren(families, ...stepFamilies(review, step, game));
    back.ariaDisabled = `${step === 0}`;
    next.ariaDisabled = `${step === turns.length}`;
    tiles.forEach((tile, index) => {
      tile.ariaCurrent = index === step - 1 ? "step" : null;
      rows[index].classList.toggle("current", index === step - 1);
    });
  }
  go(1);

  addEventListener("keydown", ({ key, altKey, metaKey }) => {
    if (!altKey && !metaKey && /^Arrow(Left|Right)$/.test(key)) go(step + (key === "ArrowLeft" ? -1 : 1));
  });

  return h(
    "div",
    { class: "replay" },
    summary(game, review),
    h(
      "section",
      { class: "sheet stack stepper" },
      board.element,
      story,
      h("div", { class: "steps" }, back, place, next),
      h("div", { class: "tiles", role: "group", "aria-label": "Guesses" }, ...tiles),
      chart,
    ),
    families,
    turns.length > 0 &&
      h(
        "section",
        { class: "sheet stack dodges" },
        h("h3", {}, "The words it held"),
        h("ol", { class: "ledger" }, ...rows),
      ),
    h(
      "div",
      { class: "row" },
      h("a", { class: "button primary", href: withAskedPicture("/") }, "Play a game"),
      copyButton("Copy this replay’s link", () => location.href),
    ),
  );
}
