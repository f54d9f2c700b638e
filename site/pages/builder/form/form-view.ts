import * as ownerText from "#messages/owner";
import { button, sheet } from "../../../ui/controls.ts";
import { html, type View, when } from "../../../ui/view.ts";
import { cancelButton, faultLine } from "../parts.ts";
import { uploadProgress } from "../reading/input-view.ts";
import type { Form } from "./form.ts";
import { lessonFields } from "./lesson-fields.ts";
import { oneWordFields } from "./one-word-fields.ts";

/** With `focus`, the heading takes the focus. */
export function formView(heading: string, form: Form, focus?: unknown): View {
  const { phase, destination } = form;
  const content = html`
    <div class="stack" ?inert=${phase === "saving"}>${form.isOneWord ? oneWordFields(form) : lessonFields(form)}</div>
    ${faultLine(form.editor.fault)}
    ${when(form.uploader.current, uploadProgress)}
    <div class="row">
      ${button(destination.label, () => form.save(), "primary")}
      ${when(destination.onDiscard, () => cancelButton(ownerText.discard, () => form.discard(), phase !== "open"))}
    </div>`;
  return sheet(heading, content, "", focus);
}
