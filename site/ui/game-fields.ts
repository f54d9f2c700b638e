/** The fields that Settings and the builder share. */

import * as t from "#messages/fields";
import type { Mode } from "../../engine/rules/types.ts";
import { hostOf, MODE_IDS } from "../lib/modes.ts";
import { PICTURES, type PictureName } from "../lib/pictures.ts";
import type { Lives } from "../lib/settings.ts";
import { THEMES, type Theme } from "../lib/theme.ts";
import { boxedChoices, menu, type Option } from "./fields.ts";
import * as css from "./game-fields.css";
import { effect, html, type View } from "./view.ts";

const USUAL_LIVES = [3, 6, 8, 10, 12];
const LEADING_HOSTS: Mode[] = ["helpful", "normal", "sly"];

export const pictureOptions = (): Option<PictureName>[] => PICTURES.map((name) => [name, t.pictures[name]]);
export const themeOptions = (): Option<Theme>[] => THEMES.map((name) => [name, t.themes[name]]);

/** A short menu, which also holds the present value. */
export function livesMenu(lives: Lives, onChange: (lives: Lives) => unknown): View {
  const counts = [...new Set(typeof lives === "number" ? [...USUAL_LIVES, lives] : USUAL_LIVES)];
  const options: Option[] = [
    ["auto", t.enough],
    ...counts.sort((a, b) => a - b).map((count): Option => [`${count}`, t.lifeCount({ count })]),
    ["unlimited", t.unlimited],
  ];
  return menu(t.lives, options, `${lives ?? "unlimited"}`, (text) =>
    onChange(text === "auto" ? text : text === "unlimited" ? null : Number(text)),
  );
}

/** The choice of host, each explained in a line: three plain ones, and the rest a step away. */
export function hostPicker(chosen: Mode, onChange: (mode: Mode) => unknown): View {
  const rest = MODE_IDS.filter((mode) => !LEADING_HOSTS.includes(mode));
  const radios = (modes: Mode[]): View =>
    boxedChoices(
      modes.map((mode) => ({
        ...hostOf(mode),
        checked: mode === chosen,
        radio: { group: "mode", value: mode },
        onChange: () => onChange(mode),
      })),
    );
  return html`
    <fieldset class=${css.hostPicker}>
      <legend>${t.host}</legend>
      ${radios(LEADING_HOSTS)}
      <details ${effect<HTMLDetailsElement>(rest.includes(chosen), (details) => (details.open = true))}>
        <summary>${t.moreHosts}</summary>
        ${radios(rest)}
      </details>
    </fieldset>`;
}
