import * as fieldsText from "#messages/fields";
import * as navText from "#messages/nav";
import * as pageText from "#messages/page";
import * as playText from "#messages/play";
import * as t from "#messages/settings";
import { rearrangeKeyboards } from "../game/keyboard.ts";
import { button, div, h } from "../lib/dom.ts";
import { checkbox, choice, field, select } from "../lib/fields.ts";
import { PICTURE_OPTIONS, THEME_OPTIONS } from "../lib/game-fields.ts";
import type { PictureName } from "../lib/pictures.ts";
import { choose, settingsStore } from "../lib/settings.ts";
import { applyTheme, type Theme } from "../lib/theme.ts";
import { openDialog } from "./dialog.ts";
import { languageField } from "./language-field.ts";
import { createRulesFields } from "./rules-fields.ts";

export interface RulesHooks {
  /** Whether a game is under way, which keeps the rules that it began with. */
  isUnderWay: boolean;
  onNewGame(): void;
  /** Called when the sheet is only closed, with the rules changed. */
  onChanged(): void;
}

interface Hooks {
  /** Called when another picture is chosen, which shows at once. */
  onPicture(name: PictureName): void;
  /** Absent where a challenge sets the rules. */
  rules?: RulesHooks;
}

/** Settings are saved as they change. Those of the rules count from the next game. */
export function openSettings(shownPicture: string, { onPicture, rules }: Hooks): void {
  const rulesNow = (): string =>
    JSON.stringify({ ...settingsStore.read(), picture: 0, theme: 0, alphabetical: 0 });
  const rulesBefore = rulesNow();
  const picture = select(PICTURE_OPTIONS, shownPicture);
  const theme = select(THEME_OPTIONS, settingsStore.read().theme);
  const alphabetical = checkbox(settingsStore.read().alphabetical);
  const status = h("p", { role: "status" });

  picture.onchange = () => {
    choose({ picture: picture.value as PictureName });
    onPicture(picture.value as PictureName);
  };
  theme.onchange = () => {
    choose({ theme: theme.value as Theme });
    applyTheme(theme.value as Theme);
  };
  alphabetical.onchange = () => {
    choose({ alphabetical: alphabetical.checked });
    rearrangeKeyboards();
  };
  function onRuleChange(): void {
    status.textContent = rules?.isUnderWay && rulesNow() !== rulesBefore ? pageText.fromNextGame : "";
  }
  const start = button(t.start, () => dialog.close("new"), "primary");
  const dialog = openDialog(
    navText.settings,
    // First, for someone who can read nothing else here.
    div("fields", languageField()),
    rules && createRulesFields(onRuleChange),
    div("fields", field(fieldsText.picture, picture), field(fieldsText.theme, theme)),
    choice(alphabetical, playText.keyOrder, t.keyOrderLine),
    rules && div("dialog-foot", status, start),
  );
  dialog.addEventListener("close", () => {
    if (dialog.returnValue === "new") rules?.onNewGame();
    else if (rulesNow() !== rulesBefore) rules?.onChanged();
  });
}
