import * as commonText from "#messages/common";
import * as t from "#messages/turns";
import type { Step } from "../../../engine/rules/review-steps.ts";
import type { Review, ReviewTurn } from "../../../engine/rules/types.ts";
import { clustersOf } from "../../../engine/words/clusters.ts";
import { capitals, keyOf, type Script, writing } from "../../lib/text.ts";
import { spoken } from "../../ui/controls.ts";
import { icon } from "../../ui/icons.ts";
import * as marks from "../../ui/marks.css";
import { html, type View, variables, when } from "../../ui/view.ts";
import * as css from "./turn-list.css";

/** A word with the guessed letter marked wherever it stands. */
function marked(word: string, guess: string, script: Script, isDropped = false): View {
  const letters = clustersOf(word).map((cluster) => {
    const capital = capitals(cluster, script.lang);
    return keyOf([...cluster][0], script) === guess ? html`<mark>${capital}</mark>` : capital;
  });
  const { lang, dir } = writing(script);
  return isDropped
    ? html`<s lang=${lang} dir=${dir}>${letters}</s>${icon("arrow")}`
    : html`<span lang=${lang} dir=${dir}>${letters}</span>`;
}

/** Shows a sentence's markup, and leaves its words to the screen reader. */
const withSpokenWords = (parts: View[]): View =>
  parts.map((part) => (typeof part === "string" ? spoken(part) : part));

/** The small tile that names a guess, as right or wrong. */
export function guessTile(
  { kind, guess, hit }: Pick<ReviewTurn, "kind" | "guess" | "hit">,
  lang: string,
): View {
  const quotes = when(
    kind === "word",
    () => html`<span aria-hidden="true">${commonText.quoted({ word: "" })}</span>`,
  );
  const sentence = (hit ? t.right : t.wrong)<View>({
    guess: kind === "word" ? guess : html`${capitals(guess, lang)}`,
  });
  return html`<span class="${css.tile} ${hit ? marks.hit : marks.miss}">${quotes}${withSpokenWords(sentence)}</span>`;
}

const clueTile = (): View => html`<span class=${css.tile} aria-hidden="true">?</span>`;

/** A guess or the clue, the word that the host held, the word that it left for, and how many remained. */
export function turnSummary(turn: Step, { opening }: Review, script: Script): View {
  const guess = turn.kind === "clue" ? "" : turn.guess;
  const [old, next] = [marked(turn.held, guess, script, true), marked(turn.target, guess, script)];
  // The tile is too small for a word, though a screen reader hears it there.
  const word = when(
    turn.kind === "word",
    () => html`<small aria-hidden="true">${t.guessed({ word: guess })}</small>`,
  );
  const [tile, label] =
    turn.kind === "clue"
      ? [clueTile(), html`<small>${t.asked} </small>`]
      : [guessTile(turn, script.lang), word];
  const sentence = withSpokenWords(turn.dodged ? t.dropped({ old, next }) : t.kept({ word: next }));
  const share = Math.log(turn.possible + 1) / Math.log(opening.possible + 1);
  return html`${tile}<span class="${css.swap} ${turn.dodged ? css.switched : ""}">${label}${sentence}</span
    ><span class=${css.left} .style=${variables({ share })}>${t.left({ count: turn.possible })}</span>`;
}

export const turnList = (review: Review, script: Script, label: string, turns: Step[]): View =>
  html`<ol class=${css.ledger} aria-label=${label}>${turns.map((turn) => html`<li>${turnSummary(turn, review, script)}</li>`)}</ol>`;
