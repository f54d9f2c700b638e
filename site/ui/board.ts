import * as t from "#messages/common";
import { clustersOf, withMarkHolders } from "../../engine/words/clusters.ts";
import { capitals, type Script, spellOut, writing } from "../lib/text.ts";
import * as css from "./board.css";
import { classes, html, keyed, type View, variables, when } from "./view.ts";

interface Options {
  /** What the cells show, if not the pattern itself. It has the pattern's shape. */
  text?: string;
  /** A cell's `data-mark`, by the index of its first code point. */
  mark?(index: number): string | false;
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

/** A cell for each character with its marks, wrapped between words. */
export function board(pattern: string, script: Script, { text = pattern, mark }: Options = {}): View {
  const characters = [...capitals(text, script.lang)];
  const words: View[][] = [[]];
  let end = 0;
  for (const [order, cluster] of clustersOf(pattern).entries()) {
    const start = end;
    end += [...cluster].length;
    if (cluster === " ") {
      words.push([]);
      continue;
    }
    const drawn = withMarkHolders(characters.slice(start, end).join(""));
    const isLetter = /^[_\p{Lu}\p{Ll}\p{Lo}]/u.test(cluster);
    // Keyed, so that a letter animates when it changes, and only then.
    const letter = when(drawn[0] !== "_", () => keyed(drawn, html`<span>${drawn}</span>`));
    words[words.length - 1].push(
      html`<span class=${classes(isLetter ? css.cell : css.sign, drawn[0] === "◌" && css.holder)}
        data-mark=${mark?.(start) || ""} .style=${variables({ i: order })}>${letter}</span>`,
    );
  }
  return html`<div class=${css.board} role="img" aria-label=${t.board({ spelling: spellOut(text, script.lang) })} .style=${variables(measure(pattern))}
    ><div class=${css.words} lang=${script.lang} dir=${writing(script).dir}>${words.map((cells) => html`<span class=${css.word}>${cells}</span>`)}</div></div>`;
}
