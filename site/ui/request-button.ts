import { redraw } from "../lib/redraw.ts";
import { explain } from "../lib/refusals.ts";
import { alertLine } from "./controls.ts";
import { html, local, nothing, type View, when } from "./view.ts";

/** A button that asks the server for something, once at a time, and says so if that fails. `refusals` is as for `explain`. */
export const requestButton = (
  label: string,
  request: () => Promise<unknown>,
  kind = "",
  refusals?: object,
): View =>
  local(
    () => ({ isBusy: false, failure: "" }),
    (state) => {
      async function send(): Promise<void> {
        if (state.isBusy) return;
        Object.assign(state, { isBusy: true, failure: "" });
        redraw();
        await request().catch((error) => (state.failure = explain(error, refusals)));
        state.isBusy = false;
        redraw();
      }
      // Not `disabled`, which would drop the focus.
      return html`<button type="button" class="button ${kind}" aria-disabled=${state.isBusy || nothing} @click=${send}>${label}</button>${when(state.failure, alertLine)}`;
    },
  );
