import type { Mode } from "../../engine/rules/types.ts";
import * as t from "../messages/index.ts";
import { PICTURES } from "../pictures/names.ts";
import { h } from "./dom.ts";
import { choice, type Option } from "./fields.ts";
import { MODE_IDS } from "./modes.ts";
import { THEMES } from "./theme.ts";

export type Lives = number | null | "auto";

export const LIVES_OPTIONS: Option[] = [
  ["auto", t.fields.enough],
  ["unlimited", t.fields.unlimited],
  ...Array.from({ length: 99 }, (_, index): Option => [`${index + 1}`, t.fields.lifeCount(index + 1)]),
];
export const PICTURE_OPTIONS = PICTURES.map((name): Option => [name, t.fields.pictures[name]]);
export const THEME_OPTIONS = THEMES.map((name): Option => [name, t.fields.themes[name]]);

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
      h("legend", {}, t.fields.host),
      ...MODE_IDS.map((mode, index) => choice(inputs[index], t.hosts[mode].name, t.hosts[mode].line)),
    ),
    value: () => MODE_IDS[inputs.findIndex((input) => input.checked)],
  };
}
