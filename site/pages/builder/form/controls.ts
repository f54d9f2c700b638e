/** The controls that both forms have. */

import * as t from "#messages/builder";
import { button } from "../../../ui/controls.ts";
import { field, type Option, optionList, valueIn } from "../../../ui/fields.ts";
import { effect, html, local, type View, when } from "../../../ui/view.ts";
import * as css from "../builder.css";
import { languageOf, mayBeSpanish } from "../draft/checks.ts";
import type { Editor, FocusTarget } from "../draft/editor.ts";
import { LANGUAGE_OPTIONS, languageName } from "../draft/languages.ts";
import { query } from "../parts.ts";
import type { Form } from "./form.ts";

/** Goes inside a tag. Unlike `takeFocus`, it scrolls the element into view. */
export function focusable(editor: Editor, target: FocusTarget): unknown {
  const request = editor.focusRequest(target);
  return effect(request, (element) => {
    element.focus({ preventScroll: request?.isCentred });
    if (request?.isCentred) element.scrollIntoView({ block: "center" });
  });
}

/** Adds to a menu a value that it lacks, as a challenge made through the API may have. The option then stays. */
export const withValue = (
  options: Option[],
  [value, label]: Option,
  view: (options: Option[]) => View,
): View =>
  local(
    (): Option[] => [],
    (added) => {
      if (![...options, ...added].some(([own]) => own === value)) added.push([value, label]);
      return view([...options, ...added]);
    },
  );

export function languageMenu(form: Form): View {
  const { editor } = form;
  const lang = languageOf(editor.draft);
  const control = (id: string, options: Option[]): View => html`
    <select id=${id} ?disabled=${editor.draft.settings.list} ${focusable(editor, "language")}
      @change=${(event: Event) => form.chooseLanguage(valueIn(event))}>${optionList(options, lang)}</select>`;
  return withValue(LANGUAGE_OPTIONS, [lang, languageName(lang)], (options) =>
    field(t.language, (id) => control(id, options)),
  );
}

/** Asks whether words with ñ are Spanish. */
export function languageQuestion(form: Form): View {
  const { editor } = form;
  const question = (): View =>
    query(
      t.enye,
      html`<button type="button" class="button" @click=${() => form.chooseLanguage("es")}
        ${focusable(editor, "question")}>${t.spanish}</button>`,
      button(t.english, () => form.chooseLanguage(languageOf(editor.draft), true)),
    );
  return html`<div class=${css.region} aria-live="polite">${when(mayBeSpanish(editor.draft), question)}</div>`;
}
