import { encode } from "uqr";
import { copyButton } from "../lib/copy.ts";
import { div, h, svg } from "../lib/dom.ts";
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
      "aria-label": t.builder.qrCode,
      "shape-rendering": "crispEdges",
    },
    svg("rect", { width: size, height: size, fill: "#fff" }),
    svg("path", { d: squares.join("") }),
  );
}

/** A new challenge's link, to copy, open or scan. */
export function linkCard(url: string): HTMLElement {
  const code = qrCode(url);
  const image = new Blob([new XMLSerializer().serializeToString(code)], { type: "image/svg+xml" });
  const download = `${t.builder.codeFileName}.svg`;
  const save = h("a", { class: "button", href: URL.createObjectURL(image), download }, t.builder.saveCode);
  const copy = copyButton(t.builder.copyLink, () => url, { share: true, kind: "primary" });
  const link = h("a", { class: "link", href: url, target: "_blank" }, url);
  const heading = h("h3", { tabindex: -1 }, t.builder.linkReady);
  return div("link-card", code, div("stack", heading, link, div("row", copy, save)));
}
