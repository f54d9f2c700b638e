import type { Mode } from "../../engine/rules/types.ts";
import type { Lives } from "../lib/game-fields.ts";
import { MODE_IDS } from "../lib/modes.ts";
import { THEMES, type Theme } from "../lib/theme.ts";
import { PICTURES, type PictureName } from "../pictures/names.ts";
import { createStore, type Fields, isCount, isText, oneOf } from "./store.ts";

export interface Settings {
  version: 1;
  mode: Mode;
  list: string;
  /** `null` is any length. */
  length: number | null;
  lives: Lives;
  showCount: boolean;
  xray: boolean;
  picture: PictureName;
  theme: Theme;
}

const isUpTo = (most: number, value: unknown): value is number =>
  isCount(value) && value > 0 && value <= most;

export function parseSettings(raw: Fields): Settings {
  return {
    version: 1,
    mode: oneOf(MODE_IDS, raw.mode, "hurtful"),
    list: isText(raw.list) ? raw.list : "everyday",
    length: isUpTo(64, raw.length) ? raw.length : null,
    lives: raw.lives === null || isUpTo(99, raw.lives) ? raw.lives : "auto",
    showCount: raw.showCount === true,
    xray: raw.xray === true,
    picture: oneOf(PICTURES, raw.picture, "gallows"),
    theme: oneOf(THEMES, raw.theme, "auto"),
  };
}

export const settingsStore = createStore("settings", parseSettings);

export function chooseHost(mode: Mode): void {
  settingsStore.update((settings) => Object.assign(settings, { mode }));
}
