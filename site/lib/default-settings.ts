/** The settings, apart from their store and its schema, which a head script must do without. */

import type { Mode } from "../../engine/rules/types.ts";
import { DEFAULT_GAME } from "../../protocol/default-game.ts";
import type { PictureName } from "./pictures.ts";
import type { Theme } from "./theme.ts";

/** `null` is no limit, and `auto` is enough to win. */
export type Lives = number | null | "auto";

export interface Settings {
  mode: Mode;
  list: string;
  /** `null` is no limit. */
  minLength: number | null;
  maxLength: number | null;
  reveal: number;
  lives: Lives;
  showCount: boolean;
  xray: boolean;
  picture: PictureName;
  theme: Theme;
  /** Whether the keys are in alphabetical order. */
  alphabetical: boolean;
}

export const DEFAULTS: Settings = {
  lives: "auto",
  xray: false,
  picture: "gallows",
  theme: "auto",
  alphabetical: false,
  ...DEFAULT_GAME,
};

type Fields = Record<string, unknown>;

/**
 * Version 1 stored its defaults too, so only what differs from them is a choice. The list and the length stay
 * together, since today's default for one may not suit a choice of the other.
 */
function choicesInVersion1({ list = "everyday", length = null, ...rest }: Fields): Fields {
  const defaults: Fields = {
    mode: "hurtful",
    lives: "auto",
    showCount: false,
    xray: false,
    picture: "gallows",
    theme: "auto",
  };
  return {
    ...Object.fromEntries(Object.entries(rest).filter(([name, value]) => value !== defaults[name])),
    ...((list !== "everyday" || length !== null) && { list, minLength: length, maxLength: length }),
  };
}

/** The choices in a stored record of any version, unchecked. */
export const choicesIn = (raw: Fields): Fields => (raw.version === 1 ? choicesInVersion1(raw) : raw);
