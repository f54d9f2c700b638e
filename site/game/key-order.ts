import * as language from "#messages/language";
import * as t from "#messages/play";
import { h } from "../lib/dom.ts";
import { choose, settingsStore } from "../lib/settings.ts";
import { capitals } from "../lib/text.ts";
import { alphabeticalRows, usualRows } from "../ui/layouts.ts";
import { addToKeyboards, rearrangeKeyboards } from "./keyboard.ts";

/** For a page with no Settings: gives each keyboard that has two orders a key that turns the alphabetical one on and off. */
export function offerKeyOrder(): void {
  addToKeyboards((script) => {
    if (`${usualRows(script, language.tag, navigator.language)}` === `${alphabeticalRows(script)}`)
      return undefined;
    const { alphabet, lang } = script;
    const isOn = (): boolean => settingsStore.read().alphabetical;
    function onclick(): void {
      choose({ alphabetical: !isOn() });
      element.ariaPressed = `${isOn()}`;
      rearrangeKeyboards();
    }
    const letters = capitals(alphabet.slice(0, 3).join(""), lang);
    const attributes = { type: "button", class: "key-order", lang: language.tag, title: t.keyOrder, onclick };
    const element = h(
      "button",
      { ...attributes, "aria-label": `${letters} (${t.keyOrder})`, "aria-pressed": `${isOn()}` },
      letters,
    );
    return element;
  });
}
