/** What follows a word: the way on from its ending, and the summary. It loads when it is first wanted. */

import * as lessonText from "#messages/lesson";
import * as t from "#messages/summary";
import type { Player } from "../../../protocol/schemas/player-schemas.ts";
import { announce } from "../../lib/announcements.ts";
import { clueLanguage } from "../../lib/clue-language.ts";
import { aside, button, sheet } from "../../ui/controls.ts";
import { takeFocus } from "../../ui/focus.ts";
import { effect, html, nothing, type View, when } from "../../ui/view.ts";
import type { Lesson } from "./lesson.ts";
import { outcomeText, SIGNS, scoreText } from "./mark-text.ts";
import { missedWords, type Played } from "./missed-words.ts";
import { bothScores, standingsSheet } from "./scores.ts";
import * as css from "./summary.css";

/** A screen of results, with its buttons always in sight. */
export const resultsScreen = (heading: string, content: View, buttons: View, label?: string): View => html`
  <section class=${css.summary} tabindex="-1" aria-label=${label ?? nothing} ${takeFocus(true)}>
    <h2>${heading}</h2>
    ${content}
    <div class=${css.waysOn}>${buttons}</div>
  </section>`;

function wordLine(game: Played, lang: string): View {
  const { answer, clue, status, outcome } = game;
  return html`
    <li class=${status === "won" ? "won" : css.lost}>
      <i aria-hidden="true">${SIGNS[outcome]}</i><b lang=${lang} dir="auto">${answer}</b>
      <span class="aside">${outcomeText(game)}</span>
      ${when(clue, (clue) => html`<p lang=${clueLanguage(clue, lang)} dir="auto">${clue}</p>`)}
    </li>`;
}

export const wordLines = (games: Played[], lang: string): View =>
  html`<ol class=${css.played}>${games.map((game) => wordLine(game, lang))}</ol>`;

/** The summary's heading, and the line with the score. */
function verdict({ games, score, done, rounds }: Player): [heading: string, line: string] {
  if (!games.length) return [t.changed, ""];
  const helped = games.filter(({ outcome }) => outcome === "helped").length;
  const found = games.filter(({ status }) => status === "won").length;
  const total = rounds ?? games.length;
  const heading = helped ? t.helped : found < total ? t.found : t.foundAll;
  // A lesson with an end reaches its summary early only by an edit.
  const change = !done && rounds !== null && t.changed;
  const line = [change, (done ? t.score : t.scoreSoFar)({ score: scoreText(score) }), helped && t.half];
  return [heading({ found, helped, played: total }), line.filter(Boolean).join(" ")];
}

/** A player's words with their clues, and the standings where they may be seen. */
export function summary(lesson: Lesson, player: Player, wayOut: View): View {
  const [{ challenge }, { games, done }] = [lesson, player];
  const [heading, score] = verdict(player);
  const missed = challenge.single ? [] : missedWords(player).map(({ answer }) => answer);
  const lines = games.filter(({ elsewhere }) => !elsewhere);
  const practise = (count: number): View =>
    button(t.practise({ count }), () => lesson.practise(player, missed), done ? "primary" : "");
  return resultsScreen(
    heading,
    [
      html`<p ${effect(true, () => announce(`${heading} ${score}`))}>${score}</p>`,
      when(lines.length, (count) => sheet(t.words({ count }), wordLines(lines, challenge.lang))),
      when(games.length - lines.length, (count) => aside(t.elsewhere({ count }))),
      when(missed.length, () => aside(t.practiceIsFree)),
      when(challenge.standings, () => standingsSheet(challenge, player.key)),
    ],
    [
      when(!done, () => button(lessonText.next, () => lesson.goOn(), "primary")),
      when(missed.length, practise),
      when(done, () => wayOut),
    ],
    t.title,
  );
}

/** What a lesson adds to a game's ending. Where it gives no `button` or no `note`, the usual one serves. */
export function lessonEnding(lesson: Lesson): { button?: View; note?: View } {
  const { phase, player, challenge } = lesson;
  if (!player) return {};
  const toSummary = (label: string, kind = `quiet ${css.inNote}`): View =>
    button(label, () => lesson.summarise(player), kind);

  if (phase.name === "practice") {
    const due = phase.missed.slice(phase.missed.indexOf(phase.answer) + 1);
    if (due.length === 0) return { button: toSummary(t.back, "primary") };
    return {
      button: button(lessonText.next, () => lesson.practise(player, due), "primary"),
      note: toSummary(t.back),
    };
  }
  if (phase.name !== "word") return {};
  if (!phase.isLast) {
    const note = player.rounds === null ? toSummary(t.soFar) : undefined;
    return { button: button(lessonText.next, () => lesson.goOn(), "primary"), note };
  }
  if (!challenge.single) return { button: toSummary(t.toSummary, "primary") };
  if (!challenge.standings) return {};
  return { note: [bothScores(challenge, player.key), toSummary(t.allScores)] };
}
