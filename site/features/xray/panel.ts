/** The x-ray, beside the game. It is loaded only for a game that has one. */

import * as playText from "#messages/play";
import * as t from "#messages/xray";
import { number } from "../../lib/format.ts";
import { HOST_MODE_IDS, hostOf } from "../../lib/modes.ts";
import { capitals, keyOf, nameSentGuess, writing } from "../../lib/text.ts";
import { alertLine, aside, button, sheet } from "../../ui/controls.ts";
import { familyBars, smallBoard } from "../../ui/families.ts";
import { menu, type Option } from "../../ui/fields.ts";
import { figures } from "../../ui/figures.ts";
import { takeFocus } from "../../ui/focus.ts";
import { requestButton } from "../../ui/request-button.ts";
import { effect, html, keyed, nothing, type View, when } from "../../ui/view.ts";
import * as css from "./xray.css";
import { type News, Xray } from "./xray.ts";

export { Xray };

/** How long a mouse rests on a key before its families are fetched. */
const HOVER_MS = 200;

function newsText(news: News, lang: string): View {
  const { letter, word } = news.kind === "undone" ? news : news.guess;
  const guess = nameSentGuess({ letter, word }, lang);
  if (news.kind === "undone") return when(letter ?? word, () => t.undone({ guess }));
  const { result, before } = news;
  return t.chose({
    host: hostOf(news.guess.mode ?? result.mode).inSentence,
    guess,
    board: smallBoard(result.pattern, result),
    count: result.possible ?? 0,
    before: before.possible ?? 0,
  });
}

/** A letter's families, with the one that a host will take, and the one that holds its word. */
function forecast({ hand, failure, game }: Xray): View {
  if (failure) return alertLine(failure);
  if (!hand?.families) return nothing;
  const { families, target, asked } = hand;
  const places = (text: string): string => `${[...text].map((each) => keyOf(each, game) === asked.letter)}`;
  const held = families.find(({ pattern }) => places(pattern) === places(target));
  const names = { host: hostOf(asked.mode).inSentence, letter: capitals(asked.letter, game.lang) };
  const sentence = when(
    families.find(({ chosen }) => chosen),
    ({ hit, count }) =>
      html`<p class=${css.forecast}>${(hit ? t.willAllow : t.willDeny)({ ...names, count })}</p>`,
  );
  return [sentence, familyBars(families, { script: game, held, mark: t.willChoose })];
}

/** Has the x-ray look at the key under the mouse. A property, so that the next game's panel takes this one's place. */
function followMouse(xray: Xray, stage: HTMLElement): void {
  let timer = 0;
  stage.onpointerover = ({ target, pointerType }) => {
    clearTimeout(timer);
    const letter = (target as Element).closest<HTMLElement>("[data-letter]")?.dataset.letter ?? "";
    // Asked again after the wait, as the key may have been played meanwhile.
    const isWanted = (): boolean =>
      xray.play.game === xray.game && letter !== xray.letter && xray.openLetters.includes(letter);
    if (pointerType !== "touch" && isWanted())
      timer = window.setTimeout(() => isWanted() && xray.pick({ letter }), HOVER_MS);
  };
}

export function xrayPanel(xray: Xray): View {
  const { game, hand, news, ownGuesses } = xray;
  const { lang, dir } = writing(game);
  const isUndone = news?.kind === "undone";
  // The game's own host is offered even if this page does not know it, or the next guess would change it.
  const hosts = [...new Set([...HOST_MODE_IDS, game.mode])].map((mode): Option => [mode, hostOf(mode).name]);
  const letters = xray.openLetters.map((letter): Option => [letter, capitals(letter, lang), lang]);
  const target = hand ? html`<span lang=${lang} dir=${dir}>${capitals(hand.target, lang)}</span>` : "…";
  // Each turn has a button of its own, so that a double tap cannot guess the next letter too.
  const guessButton = keyed(
    game.turns,
    button(t.guess, () => xray.guess()),
  );

  const content = html`
    <p class=${css.chose} role="status" tabindex="-1" ${takeFocus(ownGuesses || (isUndone && !game.turns))}
      ${effect(ownGuesses, (line) => line.scrollIntoView({ block: "nearest" }))}
      ${effect(true, (line) => followMouse(xray, line.closest(".stage") as HTMLElement))}
      >${when(news, (latest) => newsText(latest, lang))}</p>
    <div class=${css.hand}>
      ${figures([t.word, target, css.target], [t.possible, hand ? number(hand.possible) : "…", "count"])}
      ${when(game.turns, () => button(playText.undo, () => xray.play.session.undo(game), "small", isUndone))}
    </div>
    <div>${menu(t.host, hosts, xray.mode, (mode) => xray.pick({ mode }))}${aside(hostOf(xray.mode).line)}</div>
    <div class="row">${menu(t.families, letters, xray.letter, (letter) => xray.pick({ letter }))}${guessButton}</div>
    <div>${forecast(xray)}</div>
    <div>
      <h3>${t.all}</h3>
      <p class=${css.wordCloud} tabindex="0" role="group" aria-label=${t.words}><span lang=${lang} dir=${dir}>${hand?.words.join(", ")}</span></p>
      ${when(hand && hand.words.length < hand.possible, () => requestButton(t.more, () => xray.loadMoreWords(), "quiet small"))}
    </div>`;
  return keyed(xray, sheet(t.title, content, css.xray));
}
