import * as lessonText from "#messages/lesson";
import * as t from "#messages/pupil";
import type { Pupil } from "../../../protocol/schemas/class-schemas.ts";
import { SIGNS, scoreText } from "../../features/lesson/mark-text.ts";
import { forgetCard, isKept, keepCard } from "../../features/pupil/device.ts";
import { pupilScreen } from "../../features/pupil/entrance-view.ts";
import { wordProgress } from "../../lib/names.ts";
import { shownName, withShownTitles } from "../../lib/pupils.ts";
import { redraw } from "../../lib/redraw.ts";
import { alertLine, button } from "../../ui/controls.ts";
import { choice } from "../../ui/fields.ts";
import { html, type View, when } from "../../ui/view.ts";
import * as css from "./lessons.css";
import type { PupilPage, Visit } from "./pupil-page.ts";

type Listed = Pupil["lessons"][number];

function standing({ played, rounds, done, score }: Listed): string {
  if (done) return `${SIGNS.found} ${scoreText(score)}`;
  return played ? wordProgress(played + 1, rounds) : t.start;
}

function keepChoice({ pupil }: Visit): View {
  const { code } = pupil;
  function onChange(isWanted: boolean): void {
    if (isWanted) keepCard({ code, name: shownName(pupil) });
    else forgetCard(code);
    redraw();
  }
  return choice({ name: t.keep, line: t.keepLine, checked: isKept(code), onChange });
}

/** A pupil's lessons, the newest first and the finished last. */
export function lessonsView(page: PupilPage, visit: Visit): View {
  const { pupil, fault, isWaiting } = visit;
  const lessons = withShownTitles(pupil.lessons)
    .reverse()
    .sort((a, b) => Number(a.done) - Number(b.done));
  const lessonButton = (lesson: Listed, index: number): View =>
    html`<li>${button(
      html`<bdi>${lesson.title}</bdi> <small>${standing(lesson)}</small>`,
      () => page.open(lesson.id),
      index === 0 && !lesson.done ? "primary" : "",
    )}</li>`;
  const content = html`
    <div class="stack ${css.lessons}">
      ${button(lessonText.notYou, () => page.leave(), "quiet")}
      ${when(fault, alertLine)}
      ${lessons.length ? html`<ul class="stack">${lessons.map(lessonButton)}</ul>` : html`<p>${t.noLessons}</p>`}
      ${when(!page.isTablet, () => keepChoice(visit))}
    </div>`;
  return pupilScreen(t.hello({ name: html`<bdi>${shownName(pupil)}</bdi>` }), !!isWaiting, content);
}
