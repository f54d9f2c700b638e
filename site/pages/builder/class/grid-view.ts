import { guard } from "lit-html/directives/guard.js";
import { repeat } from "lit-html/directives/repeat.js";
import * as t from "#messages/class";
import * as resultsText from "#messages/results";
import { CLASS_DAYS } from "../../../../protocol/limits.ts";
import type { ClassOverview } from "../../../../protocol/schemas/class-schemas.ts";
import { scoreText } from "../../../features/lesson/mark-text.ts";
import { localDate } from "../../../lib/dates.ts";
import { download } from "../../../lib/download.ts";
import * as format from "../../../lib/format.ts";
import { ownerPath } from "../../../lib/owned.ts";
import { inRegisterOrder, shownName } from "../../../lib/pupils.ts";
import { redraw } from "../../../lib/redraw.ts";
import { aside, button, sheet } from "../../../ui/controls.ts";
import { html, local, nothing, type View, when } from "../../../ui/view.ts";
import * as builderCss from "../builder.css";
import { faultLine, row } from "../parts.ts";
import * as resultsCss from "../results/results.css";
import * as css from "./class.css";
import type { ClassPage } from "./class-page.ts";
import { openCell, openPupil } from "./dialogs.ts";
import { type Column, columnsOf, fallingBehind, gridFile, type Row } from "./grid.ts";
import { withoutCommas } from "./names.ts";

/** A term's worth. To draw all of a full class's lessons at once takes seconds. */
const COLUMNS_AT_A_TIME = 15;

function cell(page: ClassPage, pupil: Row, lesson: Column): View {
  const progress = pupil.progress[lesson.index];
  if (!progress) return html`<td class="aside">${t.notBegun}</td>`;
  const { played, rounds, done, score } = progress;
  const soFar = rounds === null ? resultsText.games({ played }) : resultsText.progress({ played, rounds });
  return html`
    <td class=${done ? nothing : resultsCss.helped}>
      <button type="button" class=${css.mark} aria-haspopup="dialog" @click=${() => openCell(page, pupil, lesson)}>
        ${when(played, () => html`<b>${scoreText(score)}</b>`)} ${when(!done, () => html`<small>${soFar}</small>`)}
      </button>
    </td>`;
}

function table(page: ClassPage, overview: ClassOverview, columns: Column[], behind: Row[]): View {
  const head = ({ id, title, createdAt }: Column): View => html`
    <th scope="col">
      <a class=${css.lessonHead} dir="auto" href=${ownerPath({ id, token: page.key.token })}>${title}</a>
      <span class="aside">${format.date(localDate(new Date(createdAt)))}</span>
    </th>`;
  const rowView = (pupil: Row): View => html`
    <tr>
      <th scope="row">
        <button type="button" aria-haspopup="dialog" @click=${() => openPupil(page, pupil)}><bdi>${shownName(pupil)}</bdi>
          ${when(behind.includes(pupil), () => html`<small class=${css.behind}>${t.behind}</small>`)}</button>
      </th>
      ${columns.map((lesson) => cell(page, pupil, lesson))}
    </tr>`;
  return html`
    <div class="${resultsCss.results} ${css.grid}" tabindex="0" role="group" aria-label=${resultsText.table}>
      <table>
        <thead><tr><th scope="col">${resultsText.name}</th>${columns.map(head)}</tr></thead>
        <tbody>${repeat(inRegisterOrder(overview.pupils), ({ key }) => key, rowView)}</tbody>
      </table>
    </div>`;
}

/** Who needs the teacher. A phone shows only a few rows of the grid. */
function news(overview: ClassOverview, behind: Row[], newest?: Column): View {
  if (!newest) return html`<p>${t.noLessons}</p>`;
  const namesOf = (pupils: Row[]): string[] => withoutCommas(inRegisterOrder(pupils).map(shownName));
  const waiting = namesOf(overview.pupils.filter(({ progress }) => !progress[newest.index]));
  const { title } = newest;
  const begun =
    waiting.length === overview.pupils.length
      ? t.nobodyBegun({ title })
      : waiting.length
        ? t.someNotBegun({ title, names: waiting })
        : t.allBegun({ title });
  return [
    html`<p>${begun}</p>`,
    when(behind.length, () => html`<p>${t.whoIsBehind({ names: namesOf(behind) })}</p>`),
  ];
}

/** Pupils by lessons, the newest first. */
export function gridSection(page: ClassPage, overview: ClassOverview): View {
  const columns = columnsOf(overview).reverse();
  const behind = fallingBehind(overview);
  const save = (): void =>
    download(`${resultsText.fileName(page.item)}.csv`, gridFile(overview, navigator.language), "text/csv");
  function grid(state: { shown: number }): View {
    function showMore(): void {
      state.shown += COLUMNS_AT_A_TIME;
      redraw();
    }
    return [
      guard([overview, state.shown], () => table(page, overview, columns.slice(0, state.shown), behind)),
      when(columns.length > state.shown, () => row(button(t.olderLessons, showMore, "quiet"))),
    ];
  }
  return sheet(resultsText.title, [
    news(overview, behind, columns[0]),
    faultLine(page.fault),
    local(() => ({ shown: COLUMNS_AT_A_TIME }), grid),
    when(
      columns.length,
      () => html`<div class="row ${builderCss.tableBar}">
        ${button(resultsText.download, save)}${button(resultsText.refresh, page.refresh, "quiet")}
      </div>${aside(t.legend)}`,
    ),
    aside(`${t.kept({ days: CLASS_DAYS })} ${t.erasedOn({ date: overview.erasedOn })}`),
  ]);
}
