import { encode } from "uqr";
import { copyButton } from "../lib/copy.ts";
import { h, svg } from "../lib/dom.ts";

function qrCode(text: string): SVGElement {
  const { data, size } = encode(text, { ecc: "M", border: 4 });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return svg(
    "svg",
    {
      class: "qr",
      viewBox: `0 0 ${size} ${size}`,
      role: "img",
      "aria-label": "The link as a QR code",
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
  return h(
    "div",
    { class: "link-card" },
    code,
    h(
      "div",
      { class: "stack" },
      h("h3", { tabindex: -1 }, "Your link is ready"),
      h("a", { class: "link", href: url, target: "_blank" }, url),
      h(
        "div",
        { class: "row" },
        copyButton("Copy the link", () => url, { share: true, kind: "primary" }),
        h(
          "a",
          { class: "button", href: URL.createObjectURL(image), download: "hangman-qr.svg" },
          "Save the code",
        ),
      ),
    ),
  );
}
