import { h, span } from "../lib/dom.ts";
import { capitals, type Script, spellOut, writing } from "../lib/text.ts";
import * as t from "../messages/index.ts";

export interface Board {
  element: HTMLElement;
  /** Shows a text of the board's shape. `mark` gives the cell at an index a class. */
  show(text: string, mark?: (index: number) => string | false): void;
}

/** A longer word breaks into even rows, since its letters would be too small to read. */
const WIDEST_ROW = 22;

const widthOf = (length: number): number => Math.ceil(length / (Math.ceil(length / WIDEST_ROW) || 1));

function measure(pattern: string): { columns: number; rows: number } {
  const lengths = pattern.split(" ").map((word) => [...word].length);
  const total = [...pattern].length;
  const balanced = Math.min(total, Math.max(12, Math.ceil(Math.sqrt(total * 6))));
  const columns = Math.max(lengths.length > 1 ? balanced : 1, ...lengths.map(widthOf));
  let rows = 1;
  let used = -1;
  for (const length of lengths) {
    if (used >= 0 && used + 1 + length > columns) [rows, used] = [rows + 1, -1];
    rows += Math.ceil(length / columns) - 1;
    used += 1 + length;
  }
  return { columns, rows };
}

/** A cell for each character, wrapped between words. Cells last, so that only a changed one animates. */
export function createBoard(pattern: string, script: Script): Board {
  const { columns, rows } = measure(pattern);
  const words = [span("word")];
  const cells = [...pattern].map((character, index) => {
    if (character === " ") return void words.push(span("word"));
    const isLetter = /[_\p{Lu}\p{Ll}\p{Lo}]/u.test(character);
    return words[words.length - 1].appendChild(
      h("span", { class: isLetter ? "cell" : "sign", "--i": index }),
    );
  });
  const element = h(
    "div",
    { class: "board", role: "img", "--columns": columns, "--rows": rows },
    h("div", { class: "words", ...writing(script) }, ...words),
  );

  const show: Board["show"] = (text, mark) => {
    element.setAttribute("aria-label", t.common.board(spellOut(text, script.lang)));
    [...capitals(text, script.lang)].forEach((character, index) => {
      const cell = cells[index];
      if (!cell) return;
      const letter = character === "_" ? "" : character;
      if (cell.textContent !== letter) cell.replaceChildren(letter && h("span", {}, letter));
      cell.dataset.mark = mark?.(index) || "";
    });
  };
  show(pattern);
  return { element, show };
}
