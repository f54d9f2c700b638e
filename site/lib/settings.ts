import * as v from "valibot";
import type { Mode } from "../../engine/rules/types.ts";
import { DEFAULT_GAME } from "../../protocol/default-game.ts";
import { MODE_IDS } from "./modes.ts";
import { PICTURES, type PictureName } from "./pictures.ts";
import { redraw } from "./redraw.ts";
import { count, maybe, text, version } from "./schemas.ts";
import { createStore } from "./store.ts";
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
  value === null || (v.is(count, value) && value > 0 && value <= most);

const length = v.custom<number | null>((value) => isNullOrUpTo(64, value));

const choices = v.object({
  version: version(2),
  mode: maybe(v.picklist(MODE_IDS)),
  list: maybe(text),
  minLength: maybe(length),
  maxLength: maybe(length),
  reveal: maybe(
    v.pipe(
      count,
      v.check((letters) => letters <= MOST_REVEALED),
    ),
  ),
  lives: maybe(v.custom<Lives>((value) => value === "auto" || isNullOrUpTo(99, value))),
  showCount: maybe(v.boolean()),
  xray: maybe(v.boolean()),
  picture: maybe(v.picklist(PICTURES)),
  theme: maybe(v.picklist(THEMES)),
  alphabetical: maybe(v.boolean()),
});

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

export const parseSettings = (raw: Fields): Choices =>
  v.parse(choices, raw.version === 1 ? choicesInVersion1(raw) : raw);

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
