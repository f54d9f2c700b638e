import { encode } from "uqr";
import { copyButton } from "../lib/copy.ts";
import { button, div, h, p, sheet, svg } from "../lib/dom.ts";
import * as t from "../messages/index.ts";

function qrCode(text: string): SVGElement {
  const { data, size } = encode(text, { ecc: "M", border: 4 });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return svg(
    "svg",
    {
      class: "qr",
      viewBox: `0 0 ${size} ${size}`,
      role: "img",
      "aria-label": t.owner.qrCode,
      "shape-rendering": "crispEdges",
    },
    svg("rect", { width: size, height: size, fill: "#fff" }),
    svg("path", { d: squares.join("") }),
  );
}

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

/** The players' link, to copy, open or scan. */
export function shareSection(url: string, title: string): HTMLElement {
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
  const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  return sheet(
    t.owner.playersLink,
    div("link-card", div("stack", link, actions), code),
    isLocal && p("warning", t.owner.onlyHere),
  );
}
