import * as t from "#messages/common";
import { button, h } from "./dom.ts";

const CONFIRM_MS = 2500;

/** A button that copies text, and says so. Where the clipboard is refused, it shows the text selected. */
export function copyButton(
  label: string,
  text: () => string,
  { share = false, kind = "" } = {},
): HTMLElement {
  const element = button(label, () => void run(), kind);
  element.setAttribute("aria-live", "polite");

  async function run(): Promise<void> {
    const content = text();
    if (share && (await sentByShareSheet(content))) return;
    element.parentElement?.querySelector(".by-hand")?.remove();
    try {
      await navigator.clipboard.writeText(content);
    } catch {
      const box = h("textarea", { class: "by-hand", readonly: true, "aria-label": t.textToCopy }, content);
      element.parentElement?.append(box);
      box.focus();
      box.select();
      // Plain http, as from a teacher's laptop, has no clipboard API, but may still copy a selection.
      if (navigator.clipboard || !document.execCommand("copy")) return;
      box.remove();
      element.focus();
    }
    element.textContent = t.copied;
    setTimeout(() => element.replaceChildren(label), CONFIRM_MS);
  }
  return element;
}

async function sentByShareSheet(text: string): Promise<boolean> {
  // On a desktop the sheet is a detour: people expect the clipboard.
  if (!navigator.share || !matchMedia("(pointer: coarse)").matches) return false;
  try {
    await navigator.share({ text });
    return true;
  } catch (error) {
    return (error as Error).name === "AbortError";
  }
}
