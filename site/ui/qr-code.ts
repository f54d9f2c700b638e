import { guard } from "lit-html/directives/guard.js";
import { encode, renderSVG } from "uqr";
import * as t from "#messages/qr-code";
import { html, type View, when } from "./view.ts";

const OPTIONS = { ecc: "M", border: 4 } as const;

export const qrCodeFile = (text: string): string => renderSVG(text, OPTIONS);

function draw(text: string, kind: string): View {
  const { data, size } = encode(text, OPTIONS);
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return html`
    <svg class=${kind} viewBox="0 0 ${size} ${size}" role="img" aria-label=${t.label} shape-rendering="crispEdges">
      <rect width=${size} height=${size} fill="#fff" /><path d=${squares.join("")} />
    </svg>`;
}

/** `kind` is the caller's class, which gives it its size. The text is encoded again only when it changes. */
export const qrCode = (text: string, kind: string): View => guard([text, kind], () => draw(text, kind));

/** Says so where this site's address would lead a phone nowhere. `kind` is the caller's class. */
export const localWarning = (kind: string): View =>
  when(
    ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname),
    () => html`<p class=${kind}>${t.onlyHere}</p>`,
  );
