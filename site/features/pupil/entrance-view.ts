import * as lessonText from "#messages/lesson";
import * as t from "#messages/pupil";
import { CLASS_DAYS } from "../../../protocol/limits.ts";
import { forgetAnnouncements } from "../../lib/announcements.ts";
import { inRegisterOrder, shownName } from "../../lib/pupils.ts";
import { alertLine, aside, button, linkButton } from "../../ui/controls.ts";
import { field } from "../../ui/fields.ts";
import { takeFocus } from "../../ui/focus.ts";
import { effect, html, local, type View, when } from "../../ui/view.ts";
import { wordInput } from "../../ui/word-input.ts";
import { type Card, keptCards } from "./device.ts";
import { type Entered, Entrance } from "./entrance.ts";
import * as css from "./pupil.css";

const codeField = (entrance: Entrance): View =>
  local(
    () => ({ code: "" }),
    (state) => {
      const enter = (): unknown => entrance.enter(state.code);
      const input = (id: string): View =>
        wordInput({ id, maxLength: 200, onInput: (text) => (state.code = text), onEnter: enter });
      return html`<div class=${css.code}>${field(t.code, input)}${button(t.go, enter, "primary")}</div>`;
    },
  );

/** A screen of a pupil's, under its heading. A screen reader finds nothing there of the last pupil's words or score. */
export const pupilScreen = (heading: View, isWaiting: boolean, content: View): View => html`
  <section class="stack ${css.pupilScreen}" tabindex="-1" aria-busy=${isWaiting} ${takeFocus(true)}
    ${effect(true, forgetAnnouncements)}>
    <h2>${heading}</h2>${content}
  </section>`;

export function entranceView(entrance: Entrance): View {
  const { names, classId, fault, isWaiting } = entrance;
  const cards: Card[] = names
    ? inRegisterOrder(names.pupils).map((pupil) => ({ code: pupil.code, name: shownName(pupil) }))
    : classId
      ? []
      : keptCards();
  const choice = ({ code, name }: Card): View =>
    html`<li>${button(html`<bdi>${name}</bdi>`, () => entrance.enter(code))}</li>`;
  const hasNames = !!classId || cards.length > 0;
  return pupilScreen(hasNames ? t.tapName : lessonText.who, isWaiting, [
    when(names?.title, (title) => html`<p dir="auto">${title}</p>`),
    when(fault, alertLine),
    hasNames
      ? html`<ul class=${css.names}>${cards.map(choice)}</ul>
          <details><summary>${t.notListed}</summary>${codeField(entrance)}</details>`
      : html`<p>${t.scan}</p>${codeField(entrance)}`,
    aside(t.kept({ days: CLASS_DAYS })),
  ]);
}

export const toLessons = (): View => linkButton("/p", t.myLessons, "quiet");

/** The entrance, for a page that needs nothing of it but the pupil. */
export const askForPupil = (onEnter: (pupil: Entered) => unknown, fault = ""): View =>
  local(() => {
    const entrance = Object.assign(new Entrance(onEnter), { fault });
    void entrance.loadNames();
    return entrance;
  }, entranceView);
