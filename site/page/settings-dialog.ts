import type { List } from "../../protocol/responses.ts";
import { api } from "../lib/api.ts";
import { button, h } from "../lib/dom.ts";
import { checkbox, choice, field, type Option, select, setOptions } from "../lib/fields.ts";
import {
  createModePicker,
  LIVES_OPTIONS,
  livesFromText,
  livesToText,
  PICTURE_OPTIONS,
  THEME_OPTIONS,
} from "../lib/game-fields.ts";
import { formatPar, plural } from "../lib/text.ts";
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

const ANY_LENGTH: Option = ["", "Any"];

function save(changes: Fields): void {
  settingsStore.update((settings) => Object.assign(settings, parseSettings({ ...settings, ...changes })));
}

function lengthOptions(list: List): Option[] {
  return list.lengths.map(({ length, par }) => [
    `${length}`,
    plural(length, "letter") + (par ? `, par ${formatPar(par)}` : ""),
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
    setOptions(
      list,
      [...builtIn, ...own].map(({ id, name }) => [id, name]),
      settings.list,
    );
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
    h("div", { class: "fields" }, field("Word list", list), field("Length", length), field("Lives", lives)),
    choice(showCount, "Count", "Show how many words are still possible."),
    choice(xray, "X-ray", "See the host’s hand as you play. Not with a mystery host."),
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
    "Settings",
    onRules && createRules(),
    h("div", { class: "fields", onchange }, field("Picture", picture), field("Theme", theme)),
    onRules &&
      h(
        "div",
        { class: "dialog-foot" },
        button("Start a new game", () => dialog.close("new"), "primary"),
      ),
  );
  dialog.addEventListener("close", () => {
    const isAsked = dialog.returnValue === "new";
    if (isAsked || rulesNow() !== rulesBefore) onRules?.(isAsked);
  });
}
