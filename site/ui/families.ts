import * as t from "#messages/families";
import type { FamilyView } from "../../engine/rules/types.ts";
import { withMarkHolders } from "../../engine/words/clusters.ts";
import { number } from "../lib/format.ts";
import { redraw } from "../lib/redraw.ts";
import { capitals, type Script, spellOut, writing } from "../lib/text.ts";
import { button } from "./controls.ts";
import * as css from "./families.css";
import { takeFocus } from "./focus.ts";
import { html, keyed, local, type View, variables, when } from "./view.ts";

const SHOWN = 7;

interface Options {
  script: Script;
  /** The count of all families, where only some are given. */
  total?: number;
  /** The family of the word that the host holds. Like the chosen one, it is listed however small it is. */
  held?: FamilyView;
  /** The words that mark the chosen family. */
  mark: string;
}

/** A board within a line of text. */
export const smallBoard = (pattern: string, script: Script): View =>
  html`<span class=${css.pattern} role="img" aria-label=${spellOut(pattern, script.lang)} dir=${writing(script).dir}
    ><span lang=${script.lang}>${withMarkHolders(capitals(pattern, script.lang))}</span></span>`;

/** A guess's families as bars, largest first. */
export function familyBars(families: FamilyView[], options: Options): View {
  const { script, total = families.length, held, mark } = options;
  const first = families.filter((family, index) => index < SHOWN || family.chosen || family === held);
  const rest = families.filter((family) => !first.includes(family));
  const largest = Math.max(...first.map(({ count }) => count));
  const bar = (family: FamilyView): View => html`
    <li class=${family.chosen ? css.chosen : ""} .style=${variables({ share: family.count / largest })}>
      ${smallBoard(family.pattern, script)}
      <span class=${css.tags}>
        ${when(!family.hit, () => html`<i>${t.miss}</i>`)}
        ${when(family === held, () => html`<span class="held">${t.held}</span>`)}
        ${when(family.chosen, () => html`<b>${mark}</b>`)}
      </span>
      <span class=${css.count}>${number(family.count)}</span>
      <span class=${css.bar}></span>
      <small lang=${script.lang} dir=${writing(script).dir}>${family.examples.join(", ")}</small>
    </li>`;

  function list(state: { showsAll: boolean }): View {
    function showAll(): void {
      state.showsAll = true;
      redraw();
    }
    const more = state.showsAll
      ? when(total - families.length, (count) => t.smaller({ count }))
      : when(rest.length, () => button(t.more({ count: total - first.length }), showAll, "quiet small"));
    const bars = [...first, ...(state.showsAll ? rest : [])].map(bar);
    return html`<div><ol class=${css.families} aria-label=${t.title} tabindex="-1" ${takeFocus(state.showsAll)}>${bars}</ol>${more}</div>`;
  }
  return keyed(
    families,
    local(() => ({ showsAll: false }), list),
  );
}
