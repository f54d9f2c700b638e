import { encode } from "uqr";
import * as t from "#messages/qr-code";
import { type Child, p, svg } from "../lib/dom.ts";

export function qrCode(text: string): SVGElement {
  const { data, size } = encode(text, { ecc: "M", border: 4 });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return svg(
    "svg",
    {
      class: "qr",
      viewBox: `0 0 ${size} ${size}`,
      role: "img",
      "aria-label": t.label,
      "shape-rendering": "crispEdges",
    },
    svg("rect", { width: size, height: size, fill: "#fff" }),
    svg("path", { d: squares.join("") }),
  );
}

/** Says so where this site's address would lead a phone nowhere. */
export const localWarning = (): Child =>
  ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname) && p("warning", t.onlyHere);
