import * as language from "#messages/language";
import * as t from "#messages/play";
import type { Game } from "../../protocol/schemas/game-schemas.ts";
import { h, setChildren } from "../lib/dom.ts";
import { settingsStore } from "../lib/settings.ts";
import { capitals, type Script, writing } from "../lib/text.ts";
import { alphabeticalRows, usualRows } from "../ui/layouts.ts";

export interface Keyboard {
  element: HTMLElement;
  show(game: Game): void;
  /** Marks a key as waiting for its answer, or as the hint. */
  flag(letter: string, flag: "waiting" | "hinted", on: boolean): void;
}

const REARRANGE = "rearrange";
let extraKey: ((script: Script) => HTMLElement | undefined) | undefined;

/** Ends the last row of each keyboard made from now on with a control of the page's own. */
export function addToKeyboards(make: typeof extraKey): void {
  extraKey = make;
}

/** Has the keyboards on the page follow a change in Settings. */
export function rearrangeKeyboards(): void {
  for (const each of document.querySelectorAll(".keyboard")) each.dispatchEvent(new Event(REARRANGE));
}

/** The on-screen keys. They are one tab stop, and the arrow keys move among them. */
export function createKeyboard(script: Script, press: (letter: string) => void): Keyboard {
  const { lang, dir } = writing(script);
  const keys = new Map(script.alphabet.map((letter) => [letter, key(letter)]));
  const extra = extraKey?.(script);
  const element = h("div", {
    class: "keyboard",
    role: "toolbar",
    "aria-label": t.letters,
    dir,
    onkeydown,
  });
  let rows: HTMLElement[][] = [];

  function key(letter: string): HTMLElement {
    const attributes = { type: "button", class: "key", "data-letter": letter, onclick: () => press(letter) };
    return h("button", attributes, capitals(letter, lang));
  }

  function makeTabStop(stop: EventTarget | null): void {
    for (const each of rows.flat()) each.tabIndex = each === stop ? 0 : -1;
  }

  function onkeydown(event: KeyboardEvent): void {
    const from = event.target as HTMLElement;
    const row = rows.findIndex((each) => each.includes(from));
    const inRow = (other?: HTMLElement[]) => other?.[Math.min(rows[row].indexOf(from), other.length - 1)];
    const order = rows.flat();
    const forward = dir === "rtl" ? -1 : 1;
    const neighbours: Record<string, HTMLElement | undefined> = {
      ArrowLeft: order[order.indexOf(from) - forward],
      ArrowRight: order[order.indexOf(from) + forward],
      ArrowUp: inRow(rows[row - 1]),
      ArrowDown: inRow(rows[row + 1]),
    };
    if (!(event.key in neighbours) || event.altKey || event.metaKey) return;
    event.preventDefault();
    neighbours[event.key]?.focus();
  }

  function arrange(): void {
    const hadFocus = document.activeElement === extra;
    const letters = settingsStore.read().alphabetical
      ? alphabeticalRows(script)
      : usualRows(script, language.tag, navigator.language);
    rows = letters.map((row) => row.map((letter) => keys.get(letter) as HTMLElement));
    if (extra) rows[rows.length - 1].push(extra);
    element.style.setProperty("--columns", `${Math.max(...rows.map(({ length }) => length))}`);
    setChildren(element, ...rows.map((row) => h("div", { lang }, ...row)));
    makeTabStop(rows[0][0]);
    if (hadFocus) extra?.focus();
  }
  element.addEventListener(REARRANGE, arrange);
  element.addEventListener("focusin", ({ target }) => makeTabStop(target));
  arrange();

  return {
    element,
    show({ guessed, wrong }) {
      for (const letter of guessed) {
        const element = keys.get(letter);
        const isMiss = wrong.includes(letter);
        element?.classList.add(isMiss ? "miss" : "hit");
        element?.setAttribute(
          "aria-label",
          (isMiss ? t.wrongKey : t.rightKey)({ letter: capitals(letter, lang) }),
        );
      }
    },
    flag: (letter, flag, on) => void keys.get(letter)?.classList.toggle(flag, on),
  };
}
