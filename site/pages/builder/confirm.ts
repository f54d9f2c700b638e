import * as t from "#messages/builder";
import { button, type Child, div, h, p, setChildren } from "../../lib/dom.ts";
import { openDialog } from "../../page/dialog.ts";
import { whyRefused } from "./reading-notes.ts";

/** Asks before doing something. The dialog stays, with the reason, if it cannot be done. */
export function confirmThen(title: string, body: Child, label: string, act: () => Promise<void>): () => void {
  const fault = h("p", { class: "fault", role: "alert" });
  const go = button(label, run, "primary");
  const cancel = button(t.cancel, () => dialog.close());
  const dialog = openDialog(
    title,
    typeof body === "string" ? p("", body) : body,
    fault,
    div("row", go, cancel),
  );

  async function run(): Promise<void> {
    if (go.disabled) return;
    // What has been sent cannot be called back.
    go.disabled = cancel.disabled = true;
    try {
      await act();
      dialog.close();
    } catch (error) {
      setChildren(fault, whyRefused(error));
      go.disabled = cancel.disabled = false;
      go.focus();
    }
  }
  return run;
}
