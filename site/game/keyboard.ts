import type { Game } from "../../protocol/schemas/game-schemas.ts";
import { h } from "../lib/dom.ts";
import { capitals, type Script, writing } from "../lib/text.ts";
import * as t from "../messages/index.ts";

export interface Keyboard {
  element: HTMLElement;
  show(game: Game): void;
  /** Marks a key as waiting for its answer, or as the hint. */
  flag(letter: string, flag: "waiting" | "hinted", on: boolean): void;
}

const QWERTY = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];

/** English has one layout that everyone knows. Other languages have several, so they keep their alphabet's order. */
function rowsOf({ lang, alphabet }: Script): string[][] {
  if (/^en\b/.test(lang) && alphabet.length === 26) return QWERTY.map((row) => [...row]);
  const count = Math.max(3, Math.ceil(alphabet.length / 10));
  const edge = (row: number): number => Math.ceil((row * alphabet.length) / count);
  return Array.from({ length: count }, (_, row) => alphabet.slice(edge(row), edge(row + 1)));
}

/** The on-screen keys. They are one tab stop, and the arrow keys move among them. */
export function createKeyboard(script: Script, press: (letter: string) => void): Keyboard {
  const rows = rowsOf(script);
  const { lang, dir } = writing(script);
  const keys = new Map<string, HTMLElement>();

  function key(letter: string, row: number, column: number): HTMLElement {
    const forward = dir === "rtl" ? -1 : 1;
    const inRow = (other?: string[]): string | undefined => other?.[Math.min(column, other.length - 1)];
    const order = rows.flat();
    const neighbours: Record<string, string | undefined> = {
      ArrowLeft: order[order.indexOf(letter) - forward],
      ArrowRight: order[order.indexOf(letter) + forward],
      ArrowUp: inRow(rows[row - 1]),
      ArrowDown: inRow(rows[row + 1]),
    };
    const element = h(
      "button",
      {
        type: "button",
        class: "key",
        tabindex: keys.size ? -1 : 0,
        "data-letter": letter,
        onclick: () => press(letter),
        onfocus() {
          for (const other of keys.values()) other.tabIndex = other === element ? 0 : -1;
        },
        onkeydown(event: KeyboardEvent) {
          if (!(event.key in neighbours) || event.altKey || event.metaKey) return;
          event.preventDefault();
          keys.get(neighbours[event.key] ?? letter)?.focus();
        },
      },
      capitals(letter, lang),
    );
    keys.set(letter, element);
    return element;
  }

  return {
    element: h(
      "div",
      { class: "keyboard", role: "toolbar", "aria-label": t.play.letters, dir, "--columns": rows[0].length },
      ...rows.map((letters, row) =>
        h("div", { lang }, ...letters.map((letter, column) => key(letter, row, column))),
      ),
    ),
    show({ guessed, wrong }) {
      for (const letter of guessed) {
        const element = keys.get(letter);
        const isMiss = wrong.includes(letter);
        element?.classList.add(isMiss ? "miss" : "hit");
        element?.setAttribute(
          "aria-label",
          (isMiss ? t.play.wrongKey : t.play.rightKey)(capitals(letter, lang)),
        );
      }
    },
    flag: (letter, flag, on) => void keys.get(letter)?.classList.toggle(flag, on),
  };
}
