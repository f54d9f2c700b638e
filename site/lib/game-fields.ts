import type { Mode } from "../../engine/rules/types.ts";
import * as t from "../messages/index.ts";
import { PICTURES } from "../pictures/names.ts";
import { div, h } from "./dom.ts";
import { choice, type Option } from "./fields.ts";
import { MODE_IDS } from "./modes.ts";
import { THEMES } from "./theme.ts";

export type Lives = number | null | "auto";

const USUAL_LIVES = [3, 6, 8, 10, 12];
const LEADING_HOSTS = ["helpful", "normal", "sly"] as const;

/** A short menu, which also holds the present value. */
export function livesOptions(present: Lives = "auto"): Option[] {
  const counts = [...new Set(typeof present === "number" ? [...USUAL_LIVES, present] : USUAL_LIVES)];
  return [
    ["auto", t.fields.enough],
    ...counts.sort((a, b) => a - b).map((count): Option => [`${count}`, t.fields.lifeCount(count)]),
    ["unlimited", t.fields.unlimited],
  ];
}

export const LIVES_OPTIONS = livesOptions();
export const PICTURE_OPTIONS = PICTURES.map((name): Option => [name, t.fields.pictures[name]]);
export const THEME_OPTIONS = THEMES.map((name): Option => [name, t.fields.themes[name]]);

export const livesFromText = (text: string): Lives =>
  text === "auto" ? text : text === "unlimited" ? null : Number(text);

export const livesToText = (lives: Lives): string => String(lives ?? "unlimited");

/** The choice of host, each explained in a line: three plain ones, and the rest a step away. */
export function createModePicker(initial: Mode): { element: HTMLElement; value(): Mode } {
  const radio = (mode: Mode): HTMLInputElement =>
    h("input", { type: "radio", name: "mode", value: mode, checked: mode === initial });
  const rest = MODE_IDS.filter((mode) => !(mode in t.fields.leading));
  const element = h(
    "fieldset",
    { class: "host-picker" },
    h("legend", {}, t.fields.host),
    div(
      "modes",
      ...LEADING_HOSTS.map((mode) =>
        choice(radio(mode), t.fields.leading[mode].name, t.fields.leading[mode].line),
      ),
    ),
    h(
      "details",
      { open: rest.includes(initial) },
      h("summary", {}, t.fields.moreHosts),
      div("modes", ...rest.map((mode) => choice(radio(mode), t.hosts[mode].name, t.hosts[mode].line))),
    ),
  );
  return { element, value: () => element.querySelector<HTMLInputElement>(":checked")?.value as Mode };
}
