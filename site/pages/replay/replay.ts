import * as commonText from "#messages/common";
import * as playText from "#messages/play";
import * as t from "#messages/replay";
import type { Review } from "../../../engine/rules/types.ts";
import type { Game } from "../../../protocol/schemas/game-schemas.ts";
import { guessTile, turnRows } from "../../ending/turn-list.ts";
import { hostsIn, isPractice, overPar, switchesIn } from "../../features/ending/summary.ts";
import { createBoard } from "../../game/board.ts";
import { copyButton } from "../../lib/copy.ts";
import { button, div, dl, figure, h, linkButton, p, setChildren, wordElement } from "../../lib/dom.ts";
import * as format from "../../lib/format.ts";
import { hostOf } from "../../lib/modes.ts";
import { shrinkChart } from "./chart.ts";
import { stepFamilies, stepStory } from "./step.ts";
import { createTryAgain } from "./try-again.ts";

function result(game: Game, review: Review): string {
  const hosts = hostsIn(review).map((mode) => hostOf(mode).inSentence);
  const over = overPar(review.misses, review.opening.par);
  if (game.status !== "won") return t.lost({ hosts });
  if (game.hints) return t.wonWithHints({ count: game.hints, hosts });
  if (isPractice(game)) return t.won({ hosts });
  if (over < 0) return t.wonUnderPar({ count: -over, hosts });
  return over ? t.wonOverPar({ count: over, hosts }) : t.wonOnPar({ hosts });
}

function summary(game: Game, review: Review): HTMLElement {
  const hosts = hostsIn(review).map(hostOf);
  const title = t.title({ word: wordElement("span", review.answer, game, "answer") });
  return div(
    "summary",
    h(
      "div",
      {},
      h("h2", {}, ...title),
      h("p", {}, result(game, review), isPractice(game) && ` ${game.branch ? t.branch : t.xray}`),
    ),
    dl(
      "figures",
      figure(t.misses({ count: review.misses }), format.number(review.misses)),
      figure(t.par, format.range(review.opening.par)),
      figure(t.switches({ count: switchesIn(review) }), format.number(switchesIn(review))),
    ),
    p("aside", [...hosts.map(playText.hostMeaning), t.terms].join(" ")),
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
  const back = button(t.back, () => go(step - 1));
  const next = button(t.next, () => go(step + 1), "primary");
  const tiles = turns.map((turn, index) =>
    h("button", { type: "button", onclick: () => go(index + 1) }, guessTile(turn, game.lang)),
  );
  const rows = game.hidesWords ? [] : turnRows(review, game);
  const tryAgain = game.hidesWords ? undefined : createTryAgain(game, turns);
  let step = 0;

  function go(wanted: number): void {
    step = Math.max(0, Math.min(turns.length, wanted));
    const patternAt = (index: number): string => (turns[index - 1] ?? opening).pattern;
    const [before, after] = [[...patternAt(step - 1)], [...patternAt(step)]];
    board.show(patternAt(step), (index) => before[index] !== after[index] && "fresh");
    setChildren(place, step ? t.place({ step, steps: turns.length }) : t.opening);
    setChildren(story, ...stepStory(review, step, game));
    setChildren(chart, shrinkChart(review, game.lang, step, go));
    setChildren(families, ...stepFamilies(review, step, game));
    tryAgain?.show(step);
    back.ariaDisabled = `${step === 0}`;
    next.ariaDisabled = `${step === turns.length}`;
    tiles.forEach((tile, index) => {
      tile.ariaCurrent = index === step - 1 ? "step" : null;
      rows[index]?.classList.toggle("current", index === step - 1);
    });
  }
  go(1);

  addEventListener("keydown", ({ key, altKey, metaKey }) => {
    if (!altKey && !metaKey && /^Arrow(Left|Right)$/.test(key)) go(step + (key === "ArrowLeft" ? -1 : 1));
  });

  return div(
    "replay",
    summary(game, review),
    h(
      "section",
      { class: "sheet stack stepper" },
      board.element,
      story,
      div("steps", back, place, next),
      h("div", { class: "tiles", role: "group", "aria-label": t.guesses }, ...tiles),
      tryAgain?.element,
      chart,
    ),
    families,
    rows.length > 0 &&
      h(
        "section",
        { class: "sheet stack dodges" },
        h("h3", {}, t.wordsHeld),
        h("ol", { class: "ledger" }, ...rows),
      ),
    div(
      "row",
      linkButton("/", commonText.playAGame),
      copyButton(t.copy, () => location.href),
    ),
  );
}
