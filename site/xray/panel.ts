import type { HostMode } from "../../engine/rules/types.ts";
import type { Game } from "../../protocol/responses.ts";
import type { Stage } from "../game/stage.ts";
import { api, explain, isProblem } from "../lib/api.ts";
import { button, h, setChildren } from "../lib/dom.ts";
import { field, type Option, select, setOptions } from "../lib/fields.ts";
import { HOST_MODE_IDS, MODES } from "../lib/modes.ts";
import { capitals, formatCount, keyOf, writing } from "../lib/text.ts";
import { familyBars } from "../replay/families.ts";

export interface XrayPanel {
  gameId: string;
  element: HTMLElement;
  show(game: Game): void;
  nextMode(): HostMode;
}

const PAGE_OF_WORDS = 100;
/** How long a mouse rests on a key before its families are fetched. */
const HOVER_MS = 200;

/** Adds the host's hand beside the table: its word, the others open to it, and how a letter would split them. */
export function createXray(first: Game, stage: Stage): XrayPanel {
  const { id, lang } = first;
  const modeOptions = HOST_MODE_IDS.map((each): Option => [each, MODES[each].name]);
  const mode = select(modeOptions, first.mode);
  const modeLine = h("p", { class: "aside" }, MODES[first.mode].line);
  const letter = select([]);
  const target = h("dd", { class: "target", ...writing(first) }, "…");
  const count = h("dd", { class: "count" }, "…");
  const families = h("div");
  const words = h("p", { class: "word-cloud", tabindex: 0, role: "group", "aria-label": "Possible words" });
  const more = button("More words", showMore, "quiet small");
  const play = button("Guess it", () => stage.guess({ letter: letter.value }));
  let listed: string[] = [];
  let asked = 0;

  function listWords(all: string[], possible: number): void {
    listed = all;
    setChildren(words, h("span", writing(first), all.join(", ")));
    more.hidden = all.length >= possible;
  }

  async function showMore(): Promise<void> {
    const [own, before] = [asked, listed];
    const page = await api.xray(id, { offset: before.length, limit: PAGE_OF_WORDS });
    if (own === asked) listWords([...before, ...page.words], page.possible);
  }

  async function look(): Promise<void> {
    const own = ++asked;
    try {
      const hand = await api.xray(id, { letter: letter.value || undefined, limit: PAGE_OF_WORDS });
      if (own !== asked) return;
      setChildren(target, capitals(hand.target, lang));
      setChildren(count, formatCount(hand.possible));
      listWords(hand.words, hand.possible);
      const places = (text: string): string =>
        `${[...text].map((each) => keyOf(each, first) === letter.value)}`;
      const marked = hand.families?.find(({ pattern }) => places(pattern) === places(hand.target));
      setChildren(families, familyBars(hand.families ?? [], { script: first, marked, mark: "its word" }));
    } catch (error) {
      if (!isProblem(error, "game_over")) setChildren(families, h("p", { role: "alert" }, explain(error)));
    }
  }

  let hover = 0;
  function lookAtKey({ target, pointerType }: PointerEvent): void {
    clearTimeout(hover);
    const key = (target as Element).closest<HTMLElement>(".key:not(.hit, .miss)")?.dataset.letter;
    if (!key || key === letter.value || pointerType === "touch" || !element.isConnected) return;
    hover = window.setTimeout(() => {
      letter.value = key;
      void look();
    }, HOVER_MS);
  }

  // A property, so that the next game's panel takes this one's place.
  stage.element.onpointerover = lookAtKey;
  letter.onchange = look;
  mode.onchange = () => setChildren(modeLine, MODES[mode.value as HostMode].line);
  const element = h(
    "section",
    { class: "xray sheet stack", "aria-label": "X-ray" },
    h("h2", {}, "X-ray"),
    h(
      "dl",
      { class: "figures" },
      h("div", {}, h("dt", {}, "The host’s word"), target),
      h("div", {}, h("dt", {}, "Still possible"), count),
    ),
    h("div", {}, field("Host for the next guess", mode), modeLine),
    h("div", { class: "row" }, field("Families of the letter", letter), play),
    families,
    h("div", {}, h("h3", {}, "Every word that fits"), words, more),
  );
  stage.element.append(element);

  return {
    gameId: id,
    element,
    nextMode: () => mode.value as HostMode,
    show({ alphabet, guessed }) {
      const open = alphabet.filter((each) => !guessed.includes(each));
      setOptions(
        letter,
        open.map((each) => [each, capitals(each, lang)]),
        letter.value,
      );
      void look();
    },
  };
}
