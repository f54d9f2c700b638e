import * as t from "#messages/fields";
import type { Mode } from "../../engine/rules/types.ts";
import { hostOf } from "../lib/modes.ts";
import { div, h } from "./dom.ts";
import { choice, type Option } from "./fields.ts";
import { MODE_IDS } from "./modes.ts";
import { PICTURES } from "./pictures.ts";
import { THEMES } from "./theme.ts";

export type Lives = number | null | "auto";

const USUAL_LIVES = [3, 6, 8, 10, 12];
const LEADING_HOSTS: Mode[] = ["helpful", "normal", "sly"];

/** A short menu, which also holds the present value. */
export function livesOptions(present: Lives = "auto"): Option[] {
  const counts = [...new Set(typeof present === "number" ? [...USUAL_LIVES, present] : USUAL_LIVES)];
  return [
    ["auto", t.enough],
    ...counts.sort((a, b) => a - b).map((count): Option => [`${count}`, t.lifeCount({ count })]),
    ["unlimited", t.unlimited],
  ];
}

export const LIVES_OPTIONS = livesOptions();
export const PICTURE_OPTIONS = PICTURES.map((name): Option => [name, t.pictures[name]]);
export const THEME_OPTIONS = THEMES.map((name): Option => [name, t.themes[name]]);

export const livesFromText = (text: string): Lives =>
  text === "auto" ? text : text === "unlimited" ? null : Number(text);

export const livesToText = (lives: Lives): string => String(lives ?? "unlimited");

/** The choice of host, each explained in a line: three plain ones, and the rest a step away. */
export function createModePicker(initial: Mode): { element: HTMLElement; value(): Mode } {
  const radio = (mode: Mode): HTMLInputElement =>
    h("input", { type: "radio", name: "mode", value: mode, checked: mode === initial });
  const rest = MODE_IDS.filter((mode) => !LEADING_HOSTS.includes(mode));
  const element = h(
    "fieldset",
    { class: "host-picker" },
    h("legend", {}, t.host),
    div("modes", ...LEADING_HOSTS.map((mode) => choice(radio(mode), hostOf(mode).name, hostOf(mode).line))),
    h(
      "details",
      { open: rest.includes(initial) },
      h("summary", {}, t.moreHosts),
      div("modes", ...rest.map((mode) => choice(radio(mode), hostOf(mode).name, hostOf(mode).line))),
    ),
  );
  return { element, value: () => element.querySelector<HTMLInputElement>(":checked")?.value as Mode };
}
