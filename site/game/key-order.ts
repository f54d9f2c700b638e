import { h } from "../lib/dom.ts";
import { capitals } from "../lib/text.ts";
import * as t from "../messages/index.ts";
import { choose, settingsStore } from "../storage/settings.ts";
import { addToKeyboards, rearrangeKeyboards } from "./keyboard.ts";
import { alphabeticalRows, usualRows } from "./layouts.ts";

/** For a page with no Settings: gives each keyboard that has two orders a key that turns the alphabetical one on and off. */
export function offerKeyOrder(): void {
  addToKeyboards((script) => {
    if (`${usualRows(script, t.lang, navigator.language)}` === `${alphabeticalRows(script)}`)
      return undefined;
    const { alphabet, lang } = script;
    const isOn = (): boolean => settingsStore.read().alphabetical;
    function onclick(): void {
      choose({ alphabetical: !isOn() });
      element.ariaPressed = `${isOn()}`;
      rearrangeKeyboards();
    }
    const letters = capitals(alphabet.slice(0, 3).join(""), lang);
    const attributes = { type: "button", class: "key-order", lang: t.lang, title: t.keyOrder.label, onclick };
    const element = h(
      "button",
      { ...attributes, "aria-label": `${letters} (${t.keyOrder.label})`, "aria-pressed": `${isOn()}` },
      letters,
    );
    return element;
  });
}
