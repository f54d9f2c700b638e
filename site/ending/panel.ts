import { alertLine, button, type Child, h } from "../lib/dom.ts";
import { explain } from "../lib/refusals.ts";

/** One of the things that follow the confession. */
export const panel = (kind: string, title: string, ...children: Child[]): HTMLElement =>
  h("section", { class: `afterword ${kind}`, "aria-label": title }, h("h3", {}, title), ...children);

/** A button that asks the server for something, once at a time, and says so if that fails. */
export function requestButton(label: string, request: () => Promise<void>): HTMLButtonElement {
  const failure = alertLine("");
  const element = button(label, async () => {
    // Not `disabled`, which would drop the focus.
    if (element.ariaDisabled) return;
    element.ariaDisabled = "true";
    failure.remove();
    await request().catch((error) => {
      failure.textContent = explain(error);
      element.after(failure);
    });
    element.ariaDisabled = null;
  });
  return element;
}
