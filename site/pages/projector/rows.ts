export interface Row<Item> {
  element: HTMLElement;
  show(item: Item): void;
}

/** Keeps a list's rows in step with its items. A row lasts, so that it keeps the focus and its bar can grow. */
export function keepRows<Item extends { name: string }>(
  list: HTMLElement,
  make: (name: string) => Row<Item>,
): (items: Item[]) => void {
  let rows = new Map<string, Row<Item>>();
  return (items) => {
    const next = new Map(items.map(({ name }) => [name, rows.get(name) ?? make(name)]));
    for (const [name, { element }] of rows) if (!next.has(name)) element.remove();
    rows = next;
    [...rows.values()].forEach(({ element, show }, index) => {
      if (list.children[index] !== element) list.insertBefore(element, list.children[index] ?? null);
      show(items[index]);
    });
  };
}
