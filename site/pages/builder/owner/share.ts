import * as commonText from "#messages/common";
import * as t from "#messages/owner";
import * as qrText from "#messages/qr-code";
import { copyButton } from "../../../lib/copy.ts";
import { button, div, h, p, sheet } from "../../../lib/dom.ts";
import { localWarning, qrCode } from "../../../page/qr-code.ts";

/** Fills the screen, which hides the results and the owner's address from the class. */
function project(url: string, title: string): void {
  const close = button(commonText.close, () => dialog.close());
  const dialog: HTMLDialogElement = h(
    "dialog",
    { class: "projector", "aria-label": qrText.label, onclose: () => dialog.remove() },
    div("screen", h("h2", { dir: "auto" }, title), qrCode(url), p("address", url), close),
  );
  document.body.append(dialog);
  dialog.showModal();
  // Removing the dialog ends it. A browser that lacks or refuses it still has the whole window.
  dialog.firstElementChild?.requestFullscreen?.().catch(() => {});
}

/** The players' link, to copy, open or scan. `livePath` opens a room on the same challenge. */
export function shareSection(url: string, title: string, livePath: string): HTMLElement {
  const code = qrCode(url);
  const image = new Blob([new XMLSerializer().serializeToString(code)], { type: "image/svg+xml" });
  const download = `${t.codeFileName}.svg`;
  const actions = div(
    "row",
    copyButton(t.copyLink, () => url, { share: true, kind: "primary" }),
    button(t.project, () => project(url, title)),
    h("a", { class: "button", href: URL.createObjectURL(image), download }, t.saveCode),
  );
  const link = h("a", { class: "link", href: url, target: "_blank" }, url);
  return sheet(
    t.playersLink,
    div("link-card", div("stack", link, actions), code),
    div("live-offer", h("a", { class: "button", href: livePath }, t.live.start), p("aside", t.live.line)),
    localWarning(),
  );
}
