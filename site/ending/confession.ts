import * as t from "#messages/confession";
import type { Review } from "../../engine/rules/types.ts";
import type { Game } from "../../protocol/schemas/game-schemas.ts";
import { admission, judgeVerdict } from "../features/ending/admission.ts";
import { framesOf, type Hand, lastHand } from "../features/ending/cards.ts";
import { switchesIn } from "../features/ending/summary.ts";
import { createBoard } from "../game/board.ts";
import {
  button,
  type Child,
  div,
  h,
  p,
  prefersReducedMotion,
  setChildren,
  sleep,
  span,
  wordElement,
} from "../lib/dom.ts";
import { addStyles } from "../lib/styles.ts";
import { nameGuess, type Script } from "../lib/text.ts";
import styles from "../styles/confession.css?text";
import { turnRows } from "./turn-list.ts";

export { admission, judgeVerdict };

addStyles(styles);

/** The host's word on cards. Each guess that would have struck lights up, and the cards turn to another word. */
function createCards(review: Review, script: Script, canPlay: boolean, slowness: number): Child[] {
  const board = createBoard(review.opening.pattern, script);
  const caption = p("caption");
  // The list tells a screen reader the same story, at its own pace.
  const table = h("div", { class: "hand", "aria-hidden": "true" }, caption, board.element);
  const control = button(t.skip, () => (playing ? rest() : play()), "quiet small");
  let playing: symbol | undefined;

  function lay(hand: Hand): void {
    const [known, letters] = [[...hand.pattern], [...hand.word]];
    board.show(hand.word, (at) => (known[at] !== "_" ? "known" : !!hand.isStruck?.(letters[at]) && "struck"));
    setChildren(caption, hand.caption);
  }

  function rest(): void {
    playing = undefined;
    table.classList.remove("playing");
    control.textContent = t.watchAgain;
    lay(lastHand(review));
  }

  async function play(): Promise<void> {
    const own = Symbol();
    playing = own;
    table.classList.add("playing");
    control.textContent = t.skip;
    for (const beat of framesOf(review, script)) {
      lay(beat);
      await sleep(beat.ms * slowness);
      if (playing !== own || !caption.isConnected) return;
    }
    rest();
  }

  if (canPlay) void play();
  else rest();
  return [table, canPlay && control];
}

function switchList(review: Review, script: Script, open: boolean): HTMLElement {
  const { opening, turns } = review;
  const rows = turnRows(review, script).filter((_, index) => turns[index].dodged);
  return h(
    "details",
    { open },
    h("summary", {}, t.switches),
    p("ledger-head", ...t.began({ word: wordElement("b", opening.target, script), count: opening.possible })),
    h("ol", { class: "ledger", "aria-label": t.switches }, ...rows),
  );
}

function evidence(review: Review, game: Game, slowness: number): Child[] {
  const hasSwitched = switchesIn(review) > 0;
  const named = (turns: Review["turns"]): string[] => turns.map((turn) => nameGuess(turn, game.lang));
  if (game.hidesWords)
    return [
      hasSwitched &&
        p("aside", t.stillToCome({ guesses: named(review.turns.filter((turn) => turn.dodged)) })),
    ];

  const canPlay = hasSwitched && !prefersReducedMotion();
  const [hand, control] = createCards(review, game, canPlay, slowness);
  // On a phone the cards tell the story, and the list would push all else out of sight.
  const isOpen = !canPlay || matchMedia("(min-width: 52rem)").matches;
  const wrongWords = named(
    review.turns.filter(({ kind, hit, dodged }) => kind === "word" && !hit && !dodged),
  );
  return [
    hand,
    hasSwitched && div("switches", control, switchList(review, game, isOpen)),
    wrongWords.length > 0 && p("aside", t.notHeld({ guesses: wrongWords })),
  ];
}

/** The host owns up. `accused` is the player's verdict, if one was asked for. `slowness` stretches the cards' time. */
export function createConfession(review: Review, game: Game, accused?: boolean, slowness = 1): HTMLElement {
  if (review.opening.possible === 1) return p("confession aside", t.noChoice);
  const [headline, detail] = admission(review, accused === false);
  const stamp = accused === undefined ? [] : [span("stamp", judgeVerdict(review, accused).stamp), " "];
  return div(
    "confession sheet",
    h("h3", { tabindex: -1 }, ...stamp, headline),
    h("p", {}, detail),
    ...evidence(review, game, slowness),
  );
}
