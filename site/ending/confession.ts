import type { Review } from "../../engine/rules/types.ts";
import { createBoard } from "../game/board.ts";
import { button, h, setChildren, sleep, wantsStillness } from "../lib/dom.ts";
import { capitals, formatCount, keyOf, type Script, writing } from "../lib/text.ts";
import { ledgerRows } from "./ledger.ts";
import { admission, dodgesIn, nameGuess, reaction, turnsToCorner } from "./story.ts";

const BEAT_MS = { opening: 1700, caught: 850, dodge: 1050, stay: 650 };

/**
 * The host owns up. Its hidden word is laid out on cards, and the game is played again: each guess that
 * would have struck lights up, and the cards turn over to another word. A ledger below keeps the account.
 */
export function createConfession(review: Review, script: Script): HTMLElement {
  const { opening, turns, answer } = review;
  const { headline, detail } = admission(review);
  const hand = createBoard(opening.pattern, script);
  const caption = h("p", { class: "caption" });
  const chase = turns.slice(0, turnsToCorner(review));
  const rows = ledgerRows(review, script).slice(0, chase.length);
  if (chase.length < turns.length) {
    const text = chase.length ? "There you had me cornered: one word left." : "No other word would fit.";
    rows.push(h("li", {}, h("span", { class: "cornered" }, text)));
  }
  const control = button("Skip", () => (isPlaying() ? rest() : play()), "quiet small");
  const first = h("b", writing(script), capitals(opening.target, script.lang));
  const element = h(
    "div",
    { class: "confession" },
    h("h3", { tabindex: -1 }, headline),
    h("p", {}, detail),
    // The ledger tells a screen reader the same story, at its own pace.
    h("div", { class: "hand", "aria-hidden": "true" }, caption, hand.element),
    turns.length > 0 &&
      h(
        "p",
        { class: "ledger-head" },
        h(
          "span",
          {},
          "I began with ",
          first,
          opening.possible > 1 ? `, one of ${formatCount(opening.possible)}.` : ".",
        ),
        !wantsStillness() && dodgesIn(review) > 0 && control,
      ),
    turns.length > 0 && h("ol", { class: "ledger", "aria-label": "Guess by guess" }, ...rows),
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
    control.textContent = "Watch again";
    const { pattern, possible } = turns.at(-1) ?? opening;
    const others = `, with ${formatCount(possible - 1)} more up my sleeve`;
    const dodged = dodgesIn(review) > 0;
    lay(
      answer,
      pattern,
      dodged ? `I ended on this${possible > 1 ? others : ""}` : "The word that I held all along",
    );
  }

  async function play(): Promise<void> {
    const own = ++run;
    const isCut = async (ms: number): Promise<boolean> => {
      await sleep(ms);
      return own !== run || !element.isConnected;
    };
    element.classList.add("playing");
    control.textContent = "Skip";
    for (const row of rows) row.classList.remove("told");
    let { pattern } = opening;
    lay(opening.target, pattern, "At first I was thinking of…");
    if (await isCut(BEAT_MS.opening)) return;

    for (const [index, turn] of chase.entries()) {
      const tried = `You tried ${nameGuess(turn, script.lang)}`;
      if (turn.dodged) {
        const struck = (character: string): boolean =>
          turn.kind === "word" ? turn.held === turn.guess : keyOf(character, script) === turn.guess;
        lay(turn.held, pattern, `${tried}…`, struck);
        if (await isCut(BEAT_MS.caught)) return;
      }
      pattern = turn.pattern;
      lay(turn.target, pattern, `${tried}, ${reaction(turn)}`);
      rows[index].classList.add("told");
      if (await isCut(turn.dodged ? BEAT_MS.dodge : BEAT_MS.stay)) return;
    }
    rest();
  }

  if (wantsStillness() || !dodgesIn(review)) rest();
  else void play();
  return element;
}
