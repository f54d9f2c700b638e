import * as t from "#messages/widget";
import { refuse } from "./parameters.ts";

/** Where black and white text contrast equally. */
const MIDDLE_LUMINANCE = 0.179;

/** Colours the buttons and right letters, with black or white text, whichever reads better. */
export function applyAccent(accent: string): void {
  const colour = /^([\da-f]{3}){1,2}$/i.test(accent) ? `#${accent}` : accent;
  const probe = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
  // A canvas ignores a colour that it cannot read, and gives any opaque one back as #rrggbb.
  probe.fillStyle = "transparent";
  probe.fillStyle = colour;
  const hex = String(probe.fillStyle);
  if (!hex.startsWith("#")) refuse(t.badAccent({ value: accent.slice(0, 40) }));
  const [red, green, blue] = [1, 3, 5].map((at) => {
    const channel = Number.parseInt(hex.slice(at, at + 2), 16) / 255;
    return channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4;
  });
  const isLight = 0.2126 * red + 0.7152 * green + 0.0722 * blue > MIDDLE_LUMINANCE;
  document.documentElement.style.setProperty("--accent", hex);
  document.documentElement.style.setProperty("--on-accent", isLight ? "#000" : "#fff");
}
