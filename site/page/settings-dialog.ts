import type { List } from "../../protocol/schemas/list-schemas.ts";
import { api } from "../lib/api.ts";
import { button, div, h } from "../lib/dom.ts";
import { checkbox, choice, field, type Option, select, setOptions } from "../lib/fields.ts";
import {
  createModePicker,
  LIVES_OPTIONS,
  livesFromText,
  livesToText,
  PICTURE_OPTIONS,
  THEME_OPTIONS,
} from "../lib/game-fields.ts";
import { lookUp } from "../lib/refusals.ts";
import * as t from "../messages/index.ts";
import { ownedStore } from "../storage/owned.ts";
import { parseSettings, settingsStore } from "../storage/settings.ts";
import type { Fields } from "../storage/store.ts";
import { openDialog } from "./dialog.ts";

interface Hooks {
  /** Called when the picture or the theme changes, which shows at once. */
  onLooks(): void;
  /** Absent where a challenge sets the rules. `isAsked` is false when the sheet was only closed. */
  onRules?(isAsked: boolean): void;
}

const ANY_LENGTH: Option = ["", t.settings.any];

function save(changes: Fields): void {
  settingsStore.update((settings) => Object.assign(settings, parseSettings({ ...settings, ...changes })));
}

function lengthOptions(list: List): Option[] {
  return list.lengths.map(({ length, par }) => [
    `${length}`,
    par ? t.settings.lettersAndPar(length, par) : t.settings.letters(length),
  ]);
}

function createRules(): HTMLElement {
  const settings = settingsStore.read();
  const mode = createModePicker(settings.mode);
  // Until the lists arrive, each menu holds only its present value.
  const list = select([[settings.list, "…"]]);
  const length = select([settings.length ? [`${settings.length}`, "…"] : ANY_LENGTH]);
  const lives = select(LIVES_OPTIONS, livesToText(settings.lives));
  const showCount = checkbox(settings.showCount);
  const xray = checkbox(settings.xray);
  xray.disabled = settings.mode === "mystery";

  function onchange(): void {
    xray.disabled = mode.value() === "mystery";
    save({
      mode: mode.value(),
      list: list.value,
      length: Number(length.value),
      lives: livesFromText(lives.value),
      showCount: showCount.checked,
      xray: xray.checked,
    });
  }

  void api.lists().then((builtIn) => {
    const own = ownedStore.read().items.filter(({ kind }) => kind === "list");
    const options = [...builtIn, ...own].map(
      ({ id, name }): Option => [id, lookUp(t.settings.lists, id) ?? name],
    );
    setOptions(list, options, settings.list);
    async function showLengths(): Promise<void> {
      const id = list.value;
      const chosen = builtIn.find((each) => each.id === id) ?? (await api.list(id).catch(() => undefined));
      if (id !== list.value) return;
      setOptions(length, [ANY_LENGTH, ...(chosen ? lengthOptions(chosen) : [])], length.value);
      onchange();
    }
    list.addEventListener("change", showLengths);
    return showLengths();
  });

  return h(
    "div",
    { class: "stack", onchange },
    mode.element,
    div(
      "fields",
      field(t.settings.list, list),
      field(t.settings.length, length),
      field(t.fields.lives, lives),
    ),
    choice(showCount, t.settings.count, t.settings.countLine),
    choice(xray, t.xray.title, t.settings.xrayLine),
  );
}

/** Settings are saved as they change. Those of the rules count from the next game. */
export function openSettings(shownPicture: string, { onLooks, onRules }: Hooks): void {
  const rulesNow = (): string => JSON.stringify({ ...settingsStore.read(), picture: 0, theme: 0 });
  const rulesBefore = rulesNow();
  const picture = select(PICTURE_OPTIONS, shownPicture);
  const theme = select(THEME_OPTIONS, settingsStore.read().theme);
  function onchange(): void {
    save({ picture: picture.value, theme: theme.value });
    onLooks();
  }
  const dialog = openDialog(
    t.settings.title,
    onRules && createRules(),
    h("div", { class: "fields", onchange }, field(t.fields.picture, picture), field(t.fields.theme, theme)),
    onRules &&
      div(
        "dialog-foot",
        button(t.settings.start, () => dialog.close("new"), "primary"),
      ),
  );
  dialog.addEventListener("close", () => {
    const isAsked = dialog.returnValue === "new";
    if (isAsked || rulesNow() !== rulesBefore) onRules?.(isAsked);
  });
}
