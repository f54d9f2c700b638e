import * as t from "#messages/owned";
import * as ownerText from "#messages/owner";
import { api } from "../../lib/api.ts";
import { button, h, p, setChildren, sheet } from "../../lib/dom.ts";
import * as format from "../../lib/format.ts";
import { type Owned, ownerPath } from "../../lib/owned.ts";
import { shorten } from "../../lib/refusals.ts";
import { deleteOwned, forget, isGone, listedItems, updateOwned } from "./belongings.ts";
import { confirmThen } from "./confirm.ts";
import { loadSource } from "./source.ts";

/** Each row that shows costs a request or two, to learn whether it is still there. */
const FIRST_ROWS = 5;

async function refresh(item: Owned): Promise<void> {
  try {
    if (item.kind === "challenge") await loadSource(item);
    else await updateOwned({ ...item, size: (await api.list(item.id)).count });
  } catch (error) {
    // Any other failure says nothing of the item, whose row stays as it was.
    if (isGone(error)) await forget(item.id);
  }
}

/** "Made in this browser": each challenge leads to its owner's page. */
export function ownedSection(): HTMLElement {
  const rows = h("ul", { class: "owned", tabindex: -1 });
  const showAll = button(t.showAll, showEvery, "quiet");
  const element = sheet(t.title, rows, showAll, p("aside", t.line));
  const checked = new Set<string>();
  let limit = FIRST_ROWS;
  let shown = "";

  function row(item: Owned): HTMLElement {
    const { kind, name, date, size } = item;
    const facts = [
      kind === "list" && t.list,
      date && format.date(date),
      size !== undefined && t.size({ size }),
    ]
      .filter(Boolean)
      .join(" · ");
    const label = [h("b", { dir: "auto" }, name), " ", h("small", { class: "aside" }, facts)];
    if (kind === "challenge") return h("li", {}, h("a", { href: ownerPath(item) }, ...label));
    const ask = (): unknown =>
      confirmThen(
        ownerText.deleteTitle({ name: shorten(name) }),
        t.listWarning,
        ownerText.deleteForGood,
        () => deleteOwned(item).then(check),
      );
    return h("li", {}, h("span", {}, ...label), button(ownerText.delete, ask, "quiet"));
  }

  function draw(): void {
    const items = listedItems();
    const state = JSON.stringify(items.slice(0, limit));
    if (state !== shown) setChildren(rows, ...items.slice(0, limit).map(row));
    shown = state;
    element.hidden = !items.length;
    showAll.hidden = items.length <= limit;
  }

  async function check(): Promise<void> {
    draw();
    const unchecked = listedItems()
      .slice(0, limit)
      .filter(({ id }) => !checked.has(id));
    if (!unchecked.length) return;
    for (const { id } of unchecked) checked.add(id);
    await Promise.all(unchecked.map(refresh));
    // Rows that have gone make room for others.
    await check();
  }

  function showEvery(): void {
    limit = Infinity;
    check();
    rows.focus();
  }
  check();
  return element;
}
