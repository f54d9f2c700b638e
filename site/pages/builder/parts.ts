/** The small views that the forms and the owner's page share. */

import { live } from "lit-html/directives/live.js";
import * as t from "#messages/builder";
import * as ownerText from "#messages/owner";
import * as readingText from "#messages/reading";
import * as resultsText from "#messages/results";
import type { Skipped } from "../../../engine/result.ts";
import { MAX_NAME_LENGTH } from "../../../protocol/limits.ts";
import { isComposing } from "../../lib/composing.ts";
import { siteLanguages } from "../../lib/language-choice.ts";
import { redraw } from "../../lib/redraw.ts";
import { sheet } from "../../ui/controls.ts";
import { openDialog } from "../../ui/dialog.ts";
import { field, fields, type Option, valueIn } from "../../ui/fields.ts";
import { effect, html, keyed, local, nothing, type View, when } from "../../ui/view.ts";
import { wordInput } from "../../ui/word-input.ts";
import * as css from "./builder.css";
import type { Editor, FocusTarget } from "./draft/editor.ts";
import { causeText, whyRefused } from "./reading/reasons.ts";

const OPEN_UP_TO = 5;

export const row = (...content: View[]): View => html`<div class="row">${content}</div>`;

export const faultLine = (text: string): View =>
  when(text, () => html`<p class=${css.fault} role="alert">${text}</p>`);

/** A doubt or a question, with its remedies. */
export const query = (text: string, ...remedies: View[]): View =>
  html`<div class="${css.warning} ${css.query}"><p>${text}</p>${row(remedies)}</div>`;

/** Disabled while `isSent`, since what has been sent cannot be called back. */
export const cancelButton = (label: string, cancel: () => unknown, isSent: boolean): View =>
  html`<button type="button" class="button" ?disabled=${isSent} @click=${cancel}>${label}</button>`;

export const localeOptions = (): Option[] => siteLanguages().map(([tag, name]) => [tag, name, tag]);

/** A `keydown` listener. */
export const onEnter =
  (act: () => unknown) =>
  (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || isComposing(event)) return;
    event.preventDefault();
    act();
  };

/** With `submit` it is a dialog's one field: it opens with its text selected, and Enter submits. */
export function titleField(title: string, onInput: (title: string) => unknown, submit?: () => unknown): View {
  const input = (id: string): View => html`
    <input id=${id} maxlength="120" dir="auto" placeholder=${t.exampleTitle} .value=${live(title)}
      @input=${(event: Event) => onInput(valueIn(event))} @keydown=${submit && onEnter(submit)}
      ${effect(!!submit, select)}>`;
  return fields(field(t.title, input));
}

export const nameField = (value: string, onInput: (name: string) => unknown, onEnter: () => unknown): View =>
  field(resultsText.name, (id) =>
    wordInput({ id, value, maxLength: MAX_NAME_LENGTH, dir: "auto", onInput, onEnter }),
  );

/** Says why a private link has nothing to show. */
export const endedView = (
  { title, text }: { title: string; text: string },
  wayOn: View = row(html`<a class="button primary" href="/make">${ownerText.makeAnother}</a>`),
): View => sheet(title, html`<p>${text}</p>${wayOn}`, "", true);

function select(input: HTMLInputElement): void {
  input.focus();
  input.select();
}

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

export function skippedLines(
  skipped: Skipped[] = [],
  count = skipped.length,
  remedy?: (line: Skipped) => View,
): View {
  if (!count) return nothing;
  const shown = skipped.length;
  const sentence = (each: Skipped): View =>
    readingText.skippedLine({
      line: each.line,
      text: html`<bdi>${each.text}</bdi>`,
      reason: html`<span class="aside">(${causeText(each)})</span>`,
    });
  const details = html`
    <details class=${css.skipped} ?open=${count <= OPEN_UP_TO}>
      <summary>${count > shown ? readingText.skippedSome({ count, shown }) : readingText.skipped({ count })}</summary>
      <ul tabindex="0" aria-label=${readingText.skippedLines}>
        ${skipped.map((each) => html`<li><span>${sentence(each)}</span>${remedy?.(each)}</li>`)}
      </ul>
    </details>`;
  return keyed(skipped, details);
}

/**
 * Asks before doing something. The dialog stays, with the reason, if it cannot be done. Returns what closes it.
 * `onAnswered` follows success or Cancel, and not Escape or a tap outside, which may be slips.
 */
export function confirmThen(
  title: string,
  body: string | ((confirm: () => unknown) => View),
  label: string,
  act: () => Promise<unknown>,
  onAnswered?: () => unknown,
): () => void {
  let [isSent, fault] = [false, ""];
  function finish(): void {
    onAnswered?.();
    close();
  }
  async function confirm(): Promise<void> {
    if (isSent) return;
    [isSent, fault] = [true, ""];
    redraw();
    await act().then(finish, (error) => ([isSent, fault] = [false, whyRefused(error)]));
    redraw();
  }
  const content = (): View => html`
    ${typeof body === "string" ? html`<p>${body}</p>` : body(confirm)}
    ${faultLine(fault)}
    <div class="row">
      <button type="button" class="button primary" aria-disabled=${isSent || nothing} @click=${confirm}>${label}</button>
      ${cancelButton(t.cancel, finish, isSent)}
    </div>`;
  const close = openDialog(title, content);
  return close;
}
