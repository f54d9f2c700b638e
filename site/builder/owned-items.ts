import { api, isProblem } from "../lib/api.ts";
import { button, div, h, moveFocus, setChildren } from "../lib/dom.ts";
import { explain } from "../lib/refusals.ts";
import * as t from "../messages/index.ts";
import { type Owned, ownedStore } from "../storage/owned.ts";

export const challengePath = ({ id, picture }: Owned): string =>
  `/c/${id}${picture ? `?picture=${picture}` : ""}`;

/** The lists and challenges made in this browser, which their owner may delete. */
export class OwnedItems {
  readonly element: HTMLElement;
  readonly #onDeleted: ((id: string) => void)[] = [];
  readonly #rows = h("ul", { class: "owned" });
  readonly #status = h("p", { class: "aside", role: "status" });
  readonly #heading = h("h2", { tabindex: -1 }, t.builder.owned);

  constructor() {
    this.element = h("section", { class: "sheet stack" }, this.#heading, this.#rows, this.#status);
    this.#draw();
    this.element.hidden = !this.#rows.children.length;
  }

  add(item: Owned): void {
    ownedStore.update(({ items }) => items.unshift(item));
    this.element.hidden = false;
    setChildren(this.#status);
    this.#draw();
  }

  async delete({ kind, id, token }: Owned): Promise<void> {
    try {
      await (kind === "list" ? api.deleteList(id, token) : api.deleteChallenge(id, token));
    } catch (error) {
      if (!isProblem(error, "list_not_found", "challenge_not_found", "list_deleted")) throw error;
    }
    ownedStore.update((value) => {
      value.items = value.items.filter((item) => item.id !== id);
    });
    this.#draw();
    for (const listener of this.#onDeleted) listener(id);
  }

  whenDeleted(listener: (id: string) => void): void {
    this.#onDeleted.push(listener);
  }

  #draw(): void {
    setChildren(this.#rows, ...ownedStore.read().items.map((item) => this.#row(item)));
  }

  #row(item: Owned): HTMLElement {
    const { kind, name } = item;
    const label =
      kind === "list"
        ? h("b", { dir: "auto" }, name)
        : h("a", { href: challengePath(item), dir: "auto" }, name);
    const about = h("span", {}, label, " ", h("small", { class: "aside" }, t.builder.ownedKinds[kind]));
    const ask = button(t.builder.delete, () => confirm(), "quiet small");
    const row = h("li", {}, about, ask);
    const report = (text: string): void => setChildren(this.#status, text);

    const remove = async (): Promise<void> => {
      await this.delete(item).then(
        () => report(t.builder.deleted(name)),
        (error) => report(explain(error, t.setupRefusals)),
      );
      moveFocus(this.#heading);
    };
    function keep(): void {
      setChildren(row, about, ask);
      moveFocus(ask);
    }
    function confirm(): void {
      const stay = button(t.builder.keep, keep, "quiet small");
      const warning = h("span", {}, t.builder.deleteWarning(name));
      setChildren(row, warning, div("row", button(t.builder.deleteForGood, remove, "small"), stay));
      moveFocus(stay);
    }
    return row;
  }
}
