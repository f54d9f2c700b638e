import * as commonText from "#messages/common";
import * as fieldsText from "#messages/fields";
import * as t from "#messages/settings";
import * as xrayText from "#messages/xray";
import type { List } from "../../protocol/schemas/list-schemas.ts";
import { api } from "../lib/api.ts";
import { div, h, p } from "../lib/dom.ts";
import { checkbox, choice, field, type Option, select, setOptions } from "../lib/fields.ts";
import { createModePicker, livesFromText, livesOptions, livesToText } from "../lib/game-fields.ts";
import { englishNote } from "../lib/language.ts";
import { ownedStore } from "../lib/owned.ts";
import { lookUp } from "../lib/refusals.ts";
import { choose, MOST_REVEALED, type Settings, settingsStore } from "../lib/settings.ts";

const ANY_LENGTH = { minLength: null, maxLength: null };

function showLengths(menu: HTMLSelectElement, chosen: number | null, list?: List): void {
  const lengths = new Set([
    ...(list?.lengths.map(({ length }) => length) ?? []),
    ...(chosen ? [chosen] : []),
  ]);
  const options = [...lengths]
    .sort((a, b) => a - b)
    .map((length): Option => [`${length}`, t.letters({ count: length })]);
  setOptions(menu, [["", t.any], ...options], `${chosen}`);
}

/** A built-in list has its size, since "Common" and "Everyday" alone do not say which is the larger. */
function listLabel(id: string, name: string, list?: List): string {
  const builtIn = lookUp(commonText.lists, id);
  return builtIn && list ? t.sized({ name: builtIn, count: list.count }) : (builtIn ?? name);
}

/** The rules of the player's own games. Each is saved as it changes, and no other with it. */
export function createRulesFields(onChange: () => void): HTMLElement {
  const first = settingsStore.read();
  const lists = new Map<string, List>();
  const mode = createModePicker(first.mode);
  // Until the lists arrive, their menu holds only its present value.
  const list = select([[first.list, lookUp(commonText.lists, first.list) ?? "…"]]);
  const [shortest, longest] = [select([]), select([])];
  const reveals = Array.from(
    { length: MOST_REVEALED + 1 },
    (_, count): Option => [`${count}`, t.shown({ count })],
  );
  const reveal = select(reveals, `${first.reveal}`);
  const lives = select(livesOptions(first.lives), livesToText(first.lives));
  const [showCount, xray] = [checkbox(first.showCount), checkbox(first.xray)];
  const par = p("aside");

  function render(): void {
    const settings = settingsStore.read();
    const { minLength, maxLength } = settings;
    const words = lists.get(settings.list);
    showLengths(shortest, minLength, words);
    showLengths(longest, maxLength, words);
    for (const box of [showCount, xray]) box.disabled = settings.mode === "mystery";
    const only = words?.lengths.find(({ length }) => length === minLength && length === maxLength);
    par.textContent = only?.par ? t.parOfLength({ length: only.length, par: only.par }) : fieldsText.par;
  }

  async function loadList(id: string): Promise<List | undefined> {
    const found = lists.get(id) ?? (await api.list(id).catch(() => undefined));
    if (found) lists.set(id, found);
    render();
    return found;
  }

  function saveFrom(control: HTMLElement, read: () => Partial<Settings>): void {
    control.addEventListener("change", () => {
      choose(read());
      render();
      onChange();
    });
  }

  /** Where the ends of the range cross, the one just moved takes the other along. */
  function range(moved: HTMLSelectElement): Partial<Settings> {
    const [minLength, maxLength] = [shortest, longest].map(({ value }) => Number(value) || null);
    const isCrossed = minLength && maxLength && minLength > maxLength;
    return isCrossed
      ? { minLength: Number(moved.value), maxLength: Number(moved.value) }
      : { minLength, maxLength };
  }

  /** The player's own list is played whole. A built-in one keeps the range, if it has words in it. */
  function chosenList(): Partial<Settings> {
    const { minLength, maxLength } = settingsStore.read();
    const isOwn = ownedStore.read().items.some(({ id }) => id === list.value);
    const fits = lists
      .get(list.value)
      ?.lengths.some(({ length }) => length >= (minLength ?? 0) && length <= (maxLength ?? length));
    void loadList(list.value);
    return { list: list.value, ...((isOwn || !fits) && ANY_LENGTH) };
  }

  saveFrom(mode.element, () => ({ mode: mode.value() }));
  saveFrom(list, chosenList);
  for (const end of [shortest, longest]) saveFrom(end, () => range(end));
  saveFrom(reveal, () => ({ reveal: Number(reveal.value) }));
  saveFrom(lives, () => ({ lives: livesFromText(lives.value) }));
  saveFrom(showCount, () => ({ showCount: showCount.checked }));
  saveFrom(xray, () => ({ xray: xray.checked }));

  async function loadLists(): Promise<void> {
    const builtIn = (await api.lists().catch(() => [])).sort((a, b) => a.count - b.count);
    for (const each of builtIn) lists.set(each.id, each);
    const own = ownedStore.read().items.filter(({ kind }) => kind === "list");
    const present = await loadList(first.list);
    const names = new Map(
      [...builtIn, ...own, ...(present ? [present] : [])].map(({ id, name }) => [id, name]),
    );
    if (!names.has(first.list)) names.set(first.list, "…");
    const options = [...names].map(([id, name]): Option => [id, listLabel(id, name, lists.get(id))]);
    setOptions(list, options, first.list);
  }
  render();
  void loadLists();

  return h(
    "div",
    { class: "stack" },
    mode.element,
    div("fields", field(t.list, list)),
    englishNote("en") && p("aside", t.englishLists),
    div("fields", field(t.shortest, shortest), field(t.longest, longest), field(t.reveal, reveal)),
    div("fields", field(fieldsText.lives, lives)),
    par,
    choice(showCount, t.count, t.countLine),
    choice(xray, xrayText.title, t.xrayLine),
  );
}
