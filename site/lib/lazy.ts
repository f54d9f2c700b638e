import * as t from "#messages/common";
import { button, h } from "./dom.ts";

/**
 * Waits for an `import()`. Where it fails, offline or after a deploy, this gives nothing and offers a reload: Chrome
 * never asks twice for a module, and a reload comes back to the same game.
 */
export async function lazy<Part>(loading: Promise<Part>): Promise<Part | undefined> {
  const part = await loading.catch(() => undefined);
  document.querySelector(".unloaded")?.remove();
  if (!part) {
    const reload = button(t.unloaded.reload, () => navigator.onLine && location.reload());
    document
      .querySelector("main")
      ?.prepend(h("p", { class: "unloaded", role: "alert" }, t.unloaded.text, reload));
  }
  return part;
}
