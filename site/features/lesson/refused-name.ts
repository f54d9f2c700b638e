/** What the welcome says when a name cannot simply join. It loads when it is first wanted. */

import * as t from "#messages/nickname";
import type { ApiError } from "../../../protocol/send.ts";
import { redraw } from "../../lib/redraw.ts";
import { alertLine, button } from "../../ui/controls.ts";
import { moveFocus } from "../../ui/focus.ts";
import { effect, html, local, type View } from "../../ui/view.ts";
import { enrol } from "./enrol.ts";
import type { Lesson } from "./lesson.ts";

/** On a small phone it may be below the fold. */
const inSight = (content: View): View =>
  html`<div class="stack" ${effect(true, (box) => box.scrollIntoView({ block: "nearest" }))}>${content}</div>`;

/** A second pupil of one name is asked for another, or nobody could tell later which of them is coming back. */
function question(lesson: Lesson, name: string): View {
  return local(
    () => ({ isOther: false }),
    (state) => {
      if (state.isOther) return alertLine(t.addInitial);
      function deny(): void {
        state.isOther = true;
        moveFocus(document.getElementById("nickname"));
        redraw();
      }
      const confirm = (): void => lesson.join(() => enrol(lesson.challenge.id, name, [], "same"));
      return html`
        <p role="alert">${t.isThatYou({ name: html`<bdi>${name}</bdi>` })}</p>
        <div class="row">${button(t.yes, confirm)}${button(t.no, deny)}</div>`;
    },
  );
}

export function refusedName(lesson: Lesson, { code, problem }: ApiError): View {
  if (code === "name_taken") return inSight(question(lesson, `${problem.values?.name}`));
  return inSight(alertLine(code === "name_refused" ? t.refused : t.inMidGame));
}
