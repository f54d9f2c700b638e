import * as commonText from "#messages/common";
import * as playText from "#messages/play";
import * as t from "#messages/xray";
import type { HostMode } from "../../engine/rules/types.ts";
import type { Game } from "../../protocol/schemas/game-schemas.ts";
import { api, isProblem } from "../lib/api.ts";
import { alertLine, button, div, dl, figure, h, moveFocus, p, setChildren, sheet } from "../lib/dom.ts";
import { field, type Option, select, setOptions } from "../lib/fields.ts";
import * as format from "../lib/format.ts";
import { HOST_MODE_IDS, hostOf } from "../lib/modes.ts";
import { explain } from "../lib/refusals.ts";
import { addStyles } from "../lib/styles.ts";
import { capitals, writing } from "../lib/text.ts";
import styles from "../styles/xray.css?text";
import type { GameController } from "./controller.ts";
import { forecast, outcome } from "./xray-choice.ts";

addStyles(styles);

export interface XrayPanel {
  gameId: string;
  element: HTMLElement;
  show(game: Game): void;
  /** The host picked for the next guess, unless it is the game's own. */
  nextMode(): HostMode | undefined;
}

const PAGE_OF_WORDS = 100;
/** How long a mouse rests on a key before its families are fetched. */
const HOVER_MS = 200;

/** Adds the host's hand beside the game: its word, the others open to it, and how a letter would split them. */
export function createXray(first: Game, controller: GameController): XrayPanel {
  const { id, lang } = first;
  // The game's own host is offered even if this page does not know it, or the next guess would change it.
  const modeOptions = [...new Set([...HOST_MODE_IDS, first.mode])].map((id): Option => [id, hostOf(id).name]);
  const mode = select(modeOptions, first.mode);
  const modeLine = p("aside", hostOf(first.mode).line);
  const letter = Object.assign(select([]), { lang });
  const target = h("dd", { class: "target", ...writing(first) }, "…");
  const count = h("dd", { class: "count" }, "…");
  const chose = h("p", { class: "chose", role: "status", tabindex: -1 });
  const families = h("div");
  const words = h("p", { class: "word-cloud", tabindex: 0, role: "group", "aria-label": t.words });
  const more = button(t.more, showMore, "quiet small");
  const undo = button(playText.undo, () => controller.session.undo(first), "small");
  const { undone } = controller.session;
  let play = guessButton();
  let shown = first;
  let listed: string[] = [];
  let asked = 0;
  /** The turn that `chose` tells of. */
  let told = first.turns;

  /** Each turn has its own, so that a double tap cannot guess the next letter too. */
  function guessButton(): HTMLElement {
    const own = button(t.guess, async () => {
      if (own.ariaDisabled) return;
      own.ariaDisabled = "true";
      await controller.guess({ letter: letter.value });
      own.ariaDisabled = null;
      moveFocus(chose);
      chose.scrollIntoView({ block: "nearest" });
    });
    return own;
  }

  function pickHost(wanted: string): void {
    mode.value = wanted;
    setChildren(modeLine, hostOf(wanted).line);
  }

  const nextMode = (): HostMode | undefined =>
    mode.value === first.mode ? undefined : (mode.value as HostMode);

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
      const hand = await api.xray(id, {
        letter: letter.value || undefined,
        mode: nextMode(),
        limit: PAGE_OF_WORDS,
      });
      if (own !== asked) return;
      setChildren(target, capitals(hand.target, lang));
      setChildren(count, format.number(hand.possible));
      listWords(hand.words, hand.possible);
      setChildren(families, ...forecast(hand, letter.value, mode.value, first));
    } catch (error) {
      if (!isProblem(error, "game_over")) setChildren(families, alertLine(explain(error)));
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

  // Properties, so that the next game's panel takes this one's place.
  controller.onPlayed = (guess, result) => {
    if (result.id !== id) return;
    setChildren(chose, ...outcome(guess, result, shown));
    told = result.turns;
    if (guess.mode) pickHost(first.mode);
  };
  controller.element.onpointerover = lookAtKey;
  letter.onchange = look;
  mode.onchange = () => {
    pickHost(mode.value);
    void look();
  };
  const element = sheet(
    t.title,
    chose,
    div("hand", dl("figures", figure(t.word, target), figure(t.possible, count)), undo),
    h("div", {}, field(t.host, mode), modeLine),
    div("row", field(t.families, letter), play),
    families,
    h("div", {}, h("h3", {}, t.all), words, more),
  );
  element.classList.add("xray");
  controller.element.append(element);
  // The letter that was taken back is the one to look at again.
  const [retried] = undone?.guessed.slice(first.guessed.length) ?? [];
  if (undone) {
    const [word] = undone.wrongWords.slice(first.wrongWords.length);
    const guess = retried
      ? commonText.letter({ letter: capitals(retried, lang) })
      : word && commonText.quoted({ word });
    setChildren(chose, guess && t.undone({ guess }));
    moveFocus(first.turns ? undo : chose);
  }

  return {
    gameId: id,
    element,
    nextMode,
    show(game) {
      // The key under the mouse may be the one just guessed, which the menu no longer has.
      clearTimeout(hover);
      if (game.turns > told) setChildren(chose);
      if (game.turns > shown.turns) {
        const spent = play;
        play = guessButton();
        spent.replaceWith(play);
      }
      shown = game;
      undo.hidden = game.turns === 0;
      const open = game.alphabet.filter((each) => !game.guessed.includes(each));
      const options = open.map((each): Option => [each, capitals(each, lang)]);
      setOptions(letter, options, letter.value || retried);
      void look();
    },
  };
}
