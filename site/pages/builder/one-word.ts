import * as t from "#messages/builder";
import { MAX_CLUE_LENGTH } from "../../../engine/words/entries.ts";
import { api } from "../../lib/api.ts";
import { div, h, sheet } from "../../lib/dom.ts";
import { field, wordInput } from "../../lib/fields.ts";
import { oneWordAdvice } from "./advice.ts";
import { languageOf } from "./checks.ts";
import { languageControls, settingBox, settingText } from "./controls.ts";
import type { Editor } from "./editor.ts";
import { type Destination, saveBar } from "./save-bar.ts";

/** The form of a challenge with one secret word: one field and one click, and the rest if wanted. */
export function oneWordForm(heading: string, editor: Editor, destination: Destination): HTMLElement {
  const word = wordInput(() => bar.save(), { dir: "auto" });
  const clue = wordInput(() => bar.save(), { dir: "auto", maxlength: MAX_CLUE_LENGTH, spellcheck: "true" });
  const language = languageControls(editor);
  const cheat = settingBox(
    editor,
    ({ mode }) => mode !== "normal",
    (isChecked) => ({ mode: isChecked ? "hurtful" : "normal" }),
  );
  const advice = h("small");
  const fields = div(
    "stack",
    div(
      "fields",
      field(t.oneWord.secret, settingText(editor, "answer", word)),
      field(t.language, language.menu),
    ),
    div("fields", field(t.oneWord.clue, settingText(editor, "clue", clue))),
    language.question,
    h("label", { class: "choice" }, cheat, h("span", {}, h("b", {}, t.oneWord.cheat), " ", advice)),
  );

  let lengths: Promise<number[] | undefined> | undefined;
  editor.watch(async ({ settings }) => {
    word.lang = languageOf(editor.draft);
    advice.textContent = oneWordAdvice(editor.draft);
    if (settings.mode === "normal") return;
    lengths ??= api.list("everyday").then(
      (list) => list.lengths.map(({ length }) => length),
      () => undefined,
    );
    const known = await lengths;
    advice.textContent = oneWordAdvice(editor.draft, known);
  });

  const bar = saveBar(editor, destination, fields, async () =>
    editor.draft.settings.answer?.trim() ? language.ask() : t.oneWord.typeFirst,
  );
  return sheet(heading, fields, bar.element);
}
