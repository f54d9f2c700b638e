import { copyButton } from "../lib/copy.ts";
import { button, div, h, p, sheet } from "../lib/dom.ts";
import * as t from "../messages/index.ts";
import { localWarning, qrCode } from "./qr-code.ts";

/** Fills the screen, which hides the results and the owner's address from the class. */
function project(url: string, title: string): void {
  const close = button(t.common.close, () => dialog.close());
  const dialog: HTMLDialogElement = h(
    "dialog",
    { class: "projector", "aria-label": t.owner.qrCode, onclose: () => dialog.remove() },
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
  const download = `${t.owner.codeFileName}.svg`;
  const actions = div(
    "row",
    copyButton(t.owner.copyLink, () => url, { share: true, kind: "primary" }),
    button(t.owner.project, () => project(url, title)),
    h("a", { class: "button", href: URL.createObjectURL(image), download }, t.owner.saveCode),
  );
  const link = h("a", { class: "link", href: url, target: "_blank" }, url);
  return sheet(
    t.owner.playersLink,
    div("link-card", div("stack", link, actions), code),
    div(
      "live-offer",
      h("a", { class: "button", href: livePath }, t.roomOffer.start),
      p("aside", t.roomOffer.line),
    ),
    localWarning(),
  );
}
