import * as t from "#messages/summary";
import type { Lesson } from "../../features/lesson/lesson.ts";
import { standingsSheet } from "../../features/lesson/scores.ts";
import { resultsScreen } from "../../features/lesson/summary.ts";
import { button } from "../../ui/controls.ts";
import { html, type View, when } from "../../ui/view.ts";

/** What the owner of a one-word challenge finds at its link: how their friends did. */
export const ownLink = (lesson: Lesson, ownerPath: string): View =>
  resultsScreen(
    t.yours,
    when(lesson.challenge.standings, () => standingsSheet(lesson.challenge)),
    [
      html`<a class="button primary" href=${ownerPath}>${t.owner}</a>`,
      button(t.playAnyway, () => lesson.welcome()),
    ],
  );
