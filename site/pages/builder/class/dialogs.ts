/** What a teacher can do with a class, a pupil, and a pupil's marks in a lesson. */

import { live } from "lit-html/directives/live.js";
import * as builderText from "#messages/builder";
import * as t from "#messages/class";
import * as resultsText from "#messages/results";
import { counted } from "../../../../engine/rules/marks.ts";
import { CLASS_DAYS } from "../../../../protocol/limits.ts";
import type { ClassEdit, ClassOverview, Display } from "../../../../protocol/schemas/class-schemas.ts";
import { wordLines } from "../../../features/lesson/summary.ts";
import { api } from "../../../lib/full-api.ts";
import { ownerPath, rememberOwned } from "../../../lib/owned.ts";
import { shownName } from "../../../lib/pupils.ts";
import { redraw } from "../../../lib/redraw.ts";
import { shorten } from "../../../lib/refusals.ts";
import { aside, button } from "../../../ui/controls.ts";
import { openDialog } from "../../../ui/dialog.ts";
import { choice, field, fields, menu, type Option, valueIn } from "../../../ui/fields.ts";
import { html, type View, when } from "../../../ui/view.ts";
import * as builderCss from "../builder.css";
import type { OwnerKey } from "../owned/items.ts";
import { confirmThen, faultLine, nameField, row } from "../parts.ts";
import { NotSaved, whyRefused } from "../reading/reasons.ts";
import * as css from "./class.css";
import type { ClassPage } from "./class-page.ts";
import { type Column, columnsOf, type Row } from "./grid.ts";
import { faultInNames, namesakesIn, namesIn, withoutCommas } from "./names.ts";

/** What has been changed in the dialog that makes or edits a class. It outlasts a dialog that is closed by a slip. */
let typed: Pick<ClassEdit, "title" | "display"> & { names?: string } = {};
const forgetTyped = (): unknown => (typed = {});

/** `typed` on its way to the server. A dialog that is closed and opened meanwhile waits for this, and sends no second one. */
let sending: Promise<void> | undefined;
const once = (send: () => Promise<void>) => (): Promise<void> =>
  (sending ??= send().finally(() => (sending = undefined)));

/** Shows how the names are read, before any is stored. */
function readNames(pupils: Row[]): View {
  const names = namesIn(typed.names ?? "");
  const namesakes = namesakesIn(names, pupils.map(shownName));
  return [
    when(
      namesakes.length,
      () => html`<p class=${builderCss.warning}>${t.namesakes({ names: withoutCommas(namesakes) })}</p>`,
    ),
    when(
      names.length,
      (count) => html`${aside(t.pupilCount({ count }))}
        <ul class=${css.names} tabindex="0" aria-label=${t.pupilCount({ count })}>
          ${names.map((name) => html`<li dir="auto">${name}</li>`)}
        </ul>`,
    ),
  ];
}

function classFields(namesLabel: string, overview?: ClassOverview): View {
  const onInput = (name: "title" | "names") => (event: Event) => {
    typed[name] = valueIn(event);
    redraw();
  };
  const title = (
    id: string,
  ): View => html`<input id=${id} maxlength="120" dir="auto" autocomplete="off" ?readonly=${!!sending}
    placeholder=${t.exampleTitle} .value=${live(typed.title ?? overview?.title ?? "")} @input=${onInput("title")}>`;
  const names = (
    id: string,
  ): View => html`<textarea id=${id} rows="6" dir="auto" spellcheck="false" ?readonly=${!!sending}
    .value=${live(typed.names ?? "")} @input=${onInput("names")}></textarea>`;
  return [
    fields(field(builderText.title, title)),
    fields(field(namesLabel, names)),
    // While they are on their way, the class may already have these very pupils.
    readNames(sending ? [] : (overview?.pupils ?? [])),
  ];
}

function checkedNames(): string[] {
  const names = namesIn(typed.names ?? "");
  const fault = faultInNames(names);
  if (fault) throw new NotSaved(fault);
  return names;
}

export function askForClass(onMade: (key: OwnerKey) => void): void {
  const body = (): View => [classFields(t.names), aside(t.kept({ days: CLASS_DAYS }))];
  async function make(): Promise<void> {
    const names = checkedNames();
    if (!names.length) throw new NotSaved(t.namesFirst);
    const { id, title, ownerToken: token } = await api.createClass({ title: typed.title, names });
    rememberOwned({ kind: "class", id, token, name: title || t.untitled });
    onMade({ id, token });
  }
  confirmThen(t.make, body, t.makeIt, once(make), forgetTyped);
}

/** It sends only what was changed here, since another computer may have changed the rest. */
export function openSettings(page: ClassPage, overview: ClassOverview): void {
  const flag = (name: keyof Display): View =>
    choice({
      ...t.display[name],
      checked: typed.display?.[name] ?? overview.display[name],
      disabled: !!sending,
      onChange: (isOn) => (typed.display = { ...typed.display, [name]: isOn }),
    });
  const body = (): View => [classFields(t.moreNames, overview), flag("smallLetters"), flag("abcKeys")];
  async function save(): Promise<void> {
    const added = checkedNames().map((name) => ({ name }));
    const changes = { title: typed.title, display: typed.display };
    if (!added.length) return page.change(changes);
    page.showCards(await page.changePupils((pupils) => [...pupils, ...added], changes));
  }
  confirmThen(t.settings, body, resultsText.save, once(save), forgetTyped);
}

export function askToRevise(page: ClassPage, overview: ClassOverview): void {
  const lessons = columnsOf(overview).map(({ id, title }): Option => [id, title]);
  const options: Option[] = [["", t.allLessons], ...lessons.reverse()];
  let chosen = "";
  const body = (): View => [
    html`<p>${t.reviseLine}</p>`,
    when(lessons.length > 1, () => fields(menu(t.reviseFrom, options, chosen, (id) => (chosen = id)))),
  ];
  confirmThen(t.revise, body, t.addLesson, () => page.revise(chosen ? [chosen] : undefined));
}

export function openPupil(page: ClassPage, pupil: Row): void {
  const { key } = pupil;
  const label = shorten(shownName(pupil));
  let { name } = pupil;
  const askToReplace = (): unknown =>
    confirmThen(label, t.replaceCardLine, t.replaceCard, () => page.replaceCard(key));
  const askToRemove = (): unknown =>
    confirmThen(resultsText.removeTitle({ name: label }), t.removeWarning, resultsText.remove, () =>
      page.changePupils((pupils) => pupils.filter((each) => each.key !== key)),
    );
  const instead = (label: string, act: () => unknown): View => button(label, () => [close(), act()], "quiet");
  const body = (save: () => unknown): View => [
    fields(nameField(name, (text) => (name = text), save)),
    row(
      instead(t.printCard, () => page.showCards([key])),
      instead(t.replaceCard, askToReplace),
      instead(resultsText.remove, askToRemove),
    ),
  ];
  const close = confirmThen(label, body, resultsText.save, async () => {
    if (!name.trim()) throw new NotSaved(t.namesFirst);
    if (name === pupil.name) return;
    await page.changePupils((pupils) => {
      if (!pupils.some((each) => each.key === key)) throw new NotSaved(t.refusals.pupil_not_found);
      return pupils.map((each) => (each.key === key ? { key, name } : each));
    });
  });
}

/** A pupil's words in one lesson. */
export function openCell(page: ClassPage, pupil: Row, lesson: Column): void {
  const { token } = page.key;
  const name = shorten(shownName(pupil));
  let words: View = aside(resultsText.loading);
  api
    .results(lesson.id, token)
    .then(
      ({ players }) => {
        const games = counted(players.find(({ key }) => key === pupil.key)?.games ?? []);
        words = games.length ? wordLines(games, "") : html`<p>${t.noWordsYet}</p>`;
      },
      (error) => (words = faultLine(whyRefused(error))),
    )
    .then(redraw);
  const askToRestart = (): unknown =>
    confirmThen(name, t.startAgainLine, t.startAgain, () => page.startAgain(lesson.id, pupil.key));
  openDialog(name, (close) => [
    html`<a class=${css.wayOn} dir="auto" href=${ownerPath({ id: lesson.id, token })}>${lesson.title}</a>`,
    words,
    row(button(t.startAgain, () => [close(), askToRestart()], "quiet")),
  ]);
}
