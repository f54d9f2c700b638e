import type { Mode } from "../../engine/rules/types.ts";
import { DEFAULT_GAME } from "../../protocol/default-game.ts";
import { MODE_IDS } from "./modes.ts";
import { PICTURES, type PictureName } from "./pictures.ts";
import { redraw } from "./redraw.ts";
import { createStore, type Fields, isCount, isText, oneOf } from "./store.ts";
import { THEMES, type Theme } from "./theme.ts";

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

/** Only what the player chose is stored, so the rest follows the defaults of the day. */
type Choices = Partial<Settings> & { version: 2 };

export const MOST_REVEALED = 3;
const DEFAULTS: Settings = {
  lives: "auto",
  xray: false,
  picture: "gallows",
  theme: "auto",
  alphabetical: false,
  ...DEFAULT_GAME,
};

const isNullOrUpTo = (most: number, value: unknown): boolean =>
  value === null || (isCount(value) && value > 0 && value <= most);

const CHECKS: Record<keyof Settings, (value: unknown) => unknown> = {
  mode: (value) => oneOf(MODE_IDS, value, undefined),
  list: isText,
  minLength: (value) => isNullOrUpTo(64, value),
  maxLength: (value) => isNullOrUpTo(64, value),
  reveal: (value) => isCount(value) && value <= MOST_REVEALED,
  lives: (value) => value === "auto" || isNullOrUpTo(99, value),
  showCount: (value) => typeof value === "boolean",
  xray: (value) => typeof value === "boolean",
  picture: (value) => oneOf(PICTURES, value, undefined),
  theme: (value) => oneOf(THEMES, value, undefined),
  alphabetical: (value) => typeof value === "boolean",
};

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

export function parseSettings(raw: Fields): Choices {
  const given = raw.version === 1 ? choicesInVersion1(raw) : raw;
  const sound = Object.entries(CHECKS).filter(([name, isSound]) => isSound(given[name]));
  return { version: 2, ...Object.fromEntries(sound.map(([name]) => [name, given[name]])) };
}

const store = createStore("settings", parseSettings);

export const settingsStore = { read: (): Settings => ({ ...DEFAULTS, ...store.read() }) };

export function choose(changes: Partial<Settings>): void {
  store.update((choices) => Object.assign(choices, changes));
  redraw();
}

export function forgetChoices(...names: (keyof Settings)[]): void {
  store.update((choices) => {
    for (const name of names) delete choices[name];
  });
}
