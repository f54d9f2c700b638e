/** Controls that show one part of a draft, and change it. */

import * as t from "#messages/builder";
import type { ChallengeRequest } from "../../../protocol/schemas/challenge-schemas.ts";
import { button, type Child, div, h, p, setChildren } from "../../lib/dom.ts";
import { checkbox, type Option, select } from "../../lib/fields.ts";
import { languageOf, mayBeSpanish } from "./checks.ts";
import { type Draft, withSettings } from "./draft.ts";
import type { Editor } from "./editor.ts";
import { languageName, languageOptions } from "./languages.ts";

/** Leaves a field alone when it is right, which keeps its caret and its own undo. */
export function showValue(control: { value: string }, value: string): void {
  if (control.value !== value) control.value = value;
}

/** A place that is drawn again only when the things that it shows have changed, so that the focus stays in it. */
export function region<Shown extends unknown[]>(
  editor: Editor,
  shown: (draft: Draft) => [...Shown],
  draw: (...shown: Shown) => Child[],
): HTMLElement {
  const element = div("stack region");
  let last: Shown | undefined;
  editor.watch((draft) => {
    const now = shown(draft);
    if (last?.every((each, index) => each === now[index])) return;
    last = now;
    setChildren(element, ...draw(...now));
  });
  return element;
}

export function settingText(
  editor: Editor,
  name: "title" | "answer" | "clue",
  input: HTMLInputElement,
): HTMLElement {
  input.oninput = () => editor.set(withSettings(editor.draft, { [name]: input.value }));
  editor.watch(({ settings }) => showValue(input, settings[name] ?? ""));
  return input;
}

/** A value that the menu lacks, as a challenge made through the API may have, is added to it. */
function showOption(menu: HTMLSelectElement, value: string, name = (text: string) => text): void {
  showValue(menu, value);
  if (menu.value !== value) menu.add(new Option(name(value), value, true, true));
}

export function settingMenu(
  editor: Editor,
  options: Option[],
  read: (settings: ChallengeRequest) => string,
  write: (value: string) => ChallengeRequest,
): HTMLSelectElement {
  const menu = select(options);
  menu.onchange = () => editor.set(withSettings(editor.draft, write(menu.value)));
  editor.watch(({ settings }) => showOption(menu, read(settings)));
  return menu;
}

export function settingBox(
  editor: Editor,
  read: (settings: ChallengeRequest) => boolean | undefined,
  write: (isChecked: boolean) => ChallengeRequest,
): HTMLInputElement {
  const box = checkbox(false);
  box.onchange = () => editor.set(withSettings(editor.draft, write(box.checked)));
  editor.watch(({ settings }) => {
    box.checked = !!read(settings);
  });
  return box;
}

/** A doubt or a question, with its remedies. */
export const query = (text: string, ...remedies: Child[]): HTMLElement =>
  div("warning query", p("", text), div("row", ...remedies));

export interface LanguageControls {
  menu: HTMLSelectElement;
  question: HTMLElement;
  choose(lang: string): void;
  ask(): string | undefined;
}

/** The menu of languages, and the question about ñ. `onChosen` is called after either is answered. */
export function languageControls(editor: Editor, onChosen?: () => void): LanguageControls {
  const menu = select(languageOptions());
  function choose(lang: string, isEnglish?: boolean): void {
    editor.set({ ...withSettings(editor.draft, { lang }), isEnglish });
    menu.focus();
    onChosen?.();
  }
  menu.onchange = () => choose(menu.value);
  editor.watch((draft) => {
    showOption(menu, languageOf(draft), languageName);
    menu.disabled = !!draft.settings.list;
  });
  const question = region(
    editor,
    (draft) => [mayBeSpanish(draft)],
    (isOpen) => [
      isOpen &&
        query(
          t.enye,
          button(t.spanish, () => choose("es")),
          button(t.english, () => choose(menu.value, true)),
        ),
    ],
  );
  question.setAttribute("aria-live", "polite");

  function ask(): string | undefined {
    question.querySelector("button")?.focus();
    return mayBeSpanish(editor.draft) ? t.answerFirst : undefined;
  }
  return { menu, question, choose, ask };
}

/** A line that follows the draft. */
export function adviceLine(editor: Editor, advise: (draft: Draft) => string): HTMLElement {
  const line = h("p", { class: "advice" });
  editor.watch((draft) => setChildren(line, advise(draft)));
  return line;
}

export const titleInput = (value = ""): HTMLInputElement =>
  h("input", { value, maxlength: 120, dir: "auto", placeholder: t.exampleTitle });
