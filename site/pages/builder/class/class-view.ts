import * as t from "#messages/class";
import * as ownerText from "#messages/owner";
import type { Skipped } from "../../../../engine/result.ts";
import type { ClassOverview } from "../../../../protocol/schemas/class-schemas.ts";
import { shorten } from "../../../lib/refusals.ts";
import { screen } from "../../../ui/app.ts";
import { aside, button, sheet } from "../../../ui/controls.ts";
import { takeFocus } from "../../../ui/focus.ts";
import { classes, html, type View, when } from "../../../ui/view.ts";
import * as builderCss from "../builder.css";
import { linkCard, privateLink } from "../owner/links.ts";
import * as ownerCss from "../owner/owner.css";
import { confirmThen, endedView, faultLine, row, skippedLines } from "../parts.ts";
import { cardsView } from "./cards-view.ts";
import * as css from "./class.css";
import type { ClassPage } from "./class-page.ts";
import { askToRevise, openSettings } from "./dialogs.ts";
import { gridSection } from "./grid-view.ts";
import { backToClass } from "./lesson-links.ts";
import { newLessonView } from "./new-lesson-view.ts";
import { newLessonPath } from "./paths.ts";

function links(page: ClassPage, { url }: ClassOverview): View {
  const { item } = page;
  const askToReplace = (): unknown =>
    confirmThen(t.replaceLink, t.replaceLinkLine, t.replaceAll, () => page.replaceLink());
  const askToDelete = (): unknown =>
    confirmThen(
      ownerText.deleteTitle({ name: shorten(item.name) }),
      t.deleteWarning,
      ownerText.deleteForGood,
      () => page.delete(),
    );
  return html`
    <div class="${builderCss.columns} ${ownerCss.pair} ${css.keys}">
      ${sheet(t.tablets, [html`<p>${t.tabletsLine}</p>`, linkCard(url), row(button(t.replaceLink, askToReplace, "quiet"))])}
      ${sheet(ownerText.private, [privateLink(item, t.privateLine), row(button(t.delete, askToDelete, "quiet"))])}
    </div>`;
}

function overviewOf(page: ClassPage, overview: ClassOverview, note?: string, skipped?: Skipped[]): View {
  const { pupils, lessons } = overview;
  return html`
    <div class="row ${ownerCss.ownerTop}">
      <div>
        <h2 dir="auto" tabindex="-1" ${takeFocus(true)}>${page.item.name}</h2>
        ${aside(`${t.pupilCount({ count: pupils.length })} · ${t.lessonCount({ count: lessons.length })}`)}
      </div>
      <div class="row">
        <a class="button primary" href=${newLessonPath(page.key)}>${t.newLesson}</a>
        ${when(lessons.length, () => button(t.revise, () => askToRevise(page, overview)))}
        ${button(t.cards, () => page.showCards())}
        ${button(t.settings, () => openSettings(page, overview))}
      </div>
    </div>
    ${when(note, () => html`<p class=${builderCss.done} role="status">${note}</p>`)}
    ${skippedLines(skipped)}
    ${gridSection(page, overview)}
    ${links(page, overview)}`;
}

function content(page: ClassPage): View {
  const { phase, overview } = page;
  if (phase.name === "ended") return endedView(phase);
  // Cards that may be out of date must not be printed.
  if (!overview || (page.fault && phase.name === "cards")) return faultLine(page.fault);
  if (phase.name === "overview") return overviewOf(page, overview, phase.note, phase.skipped);
  const back = backToClass(page.key);
  return phase.name === "cards" ? cardsView(overview, phase.only, back) : newLessonView(phase.lesson, back);
}

export function classView(page: ClassPage): View {
  const kind = classes(builderCss.builder, page.phase.name === "overview" && builderCss.wide);
  return screen(page.phase, html`<div class=${kind}>${content(page)}</div>`);
}
