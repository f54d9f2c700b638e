import { live } from "lit-html/directives/live.js";
import * as t from "#messages/builder";
import { MAX_CLUE_LENGTH } from "../../../../engine/words/entries.ts";
import { choice, field, fields, valueIn } from "../../../ui/fields.ts";
import { html, nothing, type View } from "../../../ui/view.ts";
import { oneWordAdvice } from "../draft/advice.ts";
import { languageOf } from "../draft/checks.ts";
import { onEnter } from "../parts.ts";
import { languageMenu, languageQuestion } from "./controls.ts";
import type { Form } from "./form.ts";

/** A challenge with one secret word: one field and one click, and the rest if wanted. */
export function oneWordFields(form: Form): View {
  const { draft } = form.editor;
  const mayCheat = draft.settings.mode !== "normal";
  const lengths = mayCheat ? form.storedList("everyday").found?.lengths : undefined;
  const input =
    (name: "answer" | "clue") =>
    (id: string): View => {
      const isClue = name === "clue";
      return html`<input id=${id} dir="auto" autocomplete="off" autocapitalize="none" spellcheck=${isClue}
      lang=${isClue ? nothing : languageOf(draft)} maxlength=${isClue ? MAX_CLUE_LENGTH : nothing}
      .value=${live(draft.settings[name] ?? "")} @input=${(event: Event) => form.change({ [name]: valueIn(event) })}
      @keydown=${onEnter(() => form.save())}>`;
    };
  return [
    fields(field(t.oneWord.secret, input("answer")), languageMenu(form)),
    fields(field(t.oneWord.clue, input("clue"))),
    languageQuestion(form),
    choice({
      name: t.oneWord.cheat,
      line: oneWordAdvice(
        draft,
        lengths?.map(({ length }) => length),
      ),
      checked: mayCheat,
      onChange: (checked) => form.change({ mode: checked ? "hurtful" : "normal" }),
    }),
  ];
}
