import type { Mode } from "../../engine/rules/types.ts";
import { h } from "./dom.ts";
import { choice, type Option } from "./fields.ts";
import { MODE_IDS, MODES } from "./modes.ts";
import { plural } from "./text.ts";

export type Lives = number | null | "auto";

export const LIVES_OPTIONS: Option[] = [
  ["auto", "Enough to win"],
  ["unlimited", "Unlimited"],
  ...Array.from({ length: 99 }, (_, index): Option => [`${index + 1}`, plural(index + 1, "life", "lives")]),
];
export const PICTURE_OPTIONS: Option[] = [
  ["gallows", "Gallows"],
  ["balloons", "Balloons (gentle)"],
];
export const THEME_OPTIONS: Option[] = [
  ["auto", "Like the device"],
  ["light", "Light"],
  ["dark", "Dark"],
];

export const livesFromText = (text: string): Lives =>
  text === "auto" ? text : text === "unlimited" ? null : Number(text);

export const livesToText = (lives: Lives): string => String(lives ?? "unlimited");

/** The choice of host, each explained in a line. */
export function createModePicker(initial: Mode): { element: HTMLElement; value(): Mode } {
  const inputs = MODE_IDS.map((mode) =>
    h("input", { type: "radio", name: "mode", checked: mode === initial }),
  );
  return {
    element: h(
      "fieldset",
      { class: "modes" },
      h("legend", {}, "Host"),
      ...MODE_IDS.map((mode, index) => choice(inputs[index], MODES[mode].name, MODES[mode].line)),
    ),
    value: () => MODE_IDS[inputs.findIndex((input) => input.checked)],
  };
}
