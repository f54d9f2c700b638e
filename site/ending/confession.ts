import type { Review } from "../../engine/rules/types.ts";
import { createBoard } from "../game/board.ts";
import { button, div, h, p, prefersReducedMotion, setChildren, sleep, span } from "../lib/dom.ts";
import { keyOf, type Script, wordElement } from "../lib/text.ts";
import * as t from "../messages/index.ts";
import { admission, dodgesIn, nameGuess, reaction, turnsToCorner } from "./summary.ts";
import { turnRows } from "./turn-list.ts";

const BEAT_MS = { opening: 1700, caught: 850, dodge: 1050, stay: 650 };

/**
 * The host owns up. Its hidden word is laid out on cards, and the game is played again: each guess that
 * would have struck lights up, and the cards turn over to another word. The turns are listed below.
 */
export function createConfession(review: Review, script: Script): HTMLElement {
  const { opening, turns, answer } = review;
  const [headline, detail] = admission(review);
  const hand = createBoard(opening.pattern, script);
  const caption = p("caption");
  const chase = turns.slice(0, turnsToCorner(review));
  const rows = turnRows(review, script).slice(0, chase.length);
  if (chase.length < turns.length) {
    const text = chase.length ? t.ending.cornered : t.ending.noChoice;
    rows.push(h("li", {}, span("cornered", text)));
  }
  const control = button(t.ending.skip, () => (isPlaying() ? rest() : play()), "quiet small");
  const first = wordElement("b", opening.target, script);
  const began = opening.possible > 1 ? t.ending.beganAmong(first, opening.possible) : t.ending.began(first);
  const canPlay = !prefersReducedMotion() && dodgesIn(review) > 0;
  const element = div(
    "confession",
    h("h3", { tabindex: -1 }, headline),
    h("p", {}, detail),
    // The list tells a screen reader the same story, at its own pace.
    h("div", { class: "hand", "aria-hidden": "true" }, caption, hand.element),
    turns.length > 0 && p("ledger-head", h("span", {}, ...began), canPlay && control),
    turns.length > 0 && h("ol", { class: "ledger", "aria-label": t.ending.turns }, ...rows),
  );
  let run = 0;

  const isPlaying = (): boolean => element.classList.contains("playing");

  function lay(word: string, pattern: string, text: string, struck?: (character: string) => boolean): void {
    const [known, letters] = [[...pattern], [...word]];
    hand.show(word, (index) => (known[index] !== "_" ? "known" : !!struck?.(letters[index]) && "struck"));
    setChildren(caption, text);
  }

  function rest(): void {
    run++;
    element.classList.remove("playing");
    control.textContent = t.ending.watchAgain;
    const { pattern, possible } = turns.at(-1) ?? opening;
    const ended = possible > 1 ? t.ending.endedAmong(possible - 1) : t.ending.ended;
    lay(answer, pattern, dodgesIn(review) ? ended : t.ending.held);
  }

  async function play(): Promise<void> {
    const own = ++run;
    const isCut = async (ms: number): Promise<boolean> => {
      await sleep(ms);
      return own !== run || !element.isConnected;
    };
    element.classList.add("playing");
    control.textContent = t.ending.skip;
    for (const row of rows) row.classList.remove("told");
    let { pattern } = opening;
    lay(opening.target, pattern, t.ending.atFirst);
    if (await isCut(BEAT_MS.opening)) return;

    for (const [index, turn] of chase.entries()) {
      const guess = nameGuess(turn, script.lang);
      if (turn.dodged) {
        const struck = (character: string): boolean =>
          turn.kind === "word" ? turn.held === turn.guess : keyOf(character, script) === turn.guess;
        lay(turn.held, pattern, t.ending.tried(guess), struck);
        if (await isCut(BEAT_MS.caught)) return;
      }
      pattern = turn.pattern;
      lay(turn.target, pattern, reaction(turn, guess));
      rows[index].classList.add("told");
      if (await isCut(turn.dodged ? BEAT_MS.dodge : BEAT_MS.stay)) return;
    }
    rest();
  }

  if (canPlay) void play();
  else rest();
  return element;
}
