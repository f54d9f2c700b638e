import * as t from "#messages/common";
import { clustersOf, withMarkHolders } from "../../engine/words/clusters.ts";
import { h, span } from "../lib/dom.ts";
import { capitals, type Script, spellOut, writing } from "../lib/text.ts";

export interface Board {
  element: HTMLElement;
  /** Shows a text of the board's shape. `mark` gives a cell a class, by the index of its first code point. */
  show(text: string, mark?: (index: number) => string | false): void;
}

/** A longer word breaks into even rows, since its letters would be too small to read. */
const WIDEST_ROW = 22;

const widthOf = (length: number): number => Math.ceil(length / (Math.ceil(length / WIDEST_ROW) || 1));

function measure(pattern: string): { columns: number; rows: number } {
  const lengths = pattern.split(" ").map((word) => clustersOf(word).length);
  const total = clustersOf(pattern).length;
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

/** A cell for each character with its marks, wrapped between words. Cells last, so that only a changed one animates. */
export function createBoard(pattern: string, script: Script): Board {
  const { columns, rows } = measure(pattern);
  const words = [span("word")];
  let end = 0;
  const places = clustersOf(pattern).flatMap((cluster, order) => {
    const start = end;
    end += [...cluster].length;
    if (cluster === " ") {
      words.push(span("word"));
      return [];
    }
    const isLetter = /^[_\p{Lu}\p{Ll}\p{Lo}]/u.test(cluster);
    const cell = h("span", { class: isLetter ? "cell" : "sign", "--i": order });
    words[words.length - 1].append(cell);
    return { cell, start, end };
  });
  const element = h(
    "div",
    { class: "board", role: "img", "--columns": columns, "--rows": rows },
    h("div", { class: "words", ...writing(script) }, ...words),
  );

  const show: Board["show"] = (text, mark) => {
    element.setAttribute("aria-label", t.board({ spelling: spellOut(text, script.lang) }));
    const characters = [...capitals(text, script.lang)];
    for (const { cell, start, end } of places) {
      const drawn = withMarkHolders(characters.slice(start, end).join(""));
      const letter = drawn[0] === "_" ? "" : drawn;
      if (cell.textContent !== letter) cell.replaceChildren(letter && h("span", {}, letter));
      cell.classList.toggle("holder", letter[0] === "◌");
      cell.dataset.mark = mark?.(start) || "";
    }
  };
  show(pattern);
  return { element, show };
}
