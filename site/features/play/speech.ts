/** A word that is said, and a clue that is read aloud. It loads only for a game that has one. */

import * as t from "#messages/speech";
import { redraw } from "../../lib/redraw.ts";
import { spellOut } from "../../lib/text.ts";
import { languageOf, mayGetVoices, speak, voiceFor } from "../../lib/voices.ts";
import { aside, button, spoken } from "../../ui/controls.ts";
import { effect, html, local, type View, when } from "../../ui/view.ts";
import * as css from "./speech.css";

const LOOK_MS = 3000;
const LOOK_MS_PER_LETTER = 300;

const SPEAKER = html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"
  ><path d="M4 9v6h3l5 4V5L7 9zM16 9q2 3 0 6M19 6q4 6 0 12" /></svg>`;

/** Says the word at once, where the browser allows that, and at each tap. */
function hearing(word: string, voice: SpeechSynthesisVoice): View {
  return local(
    () => ({ wasHeard: false }),
    (state) => {
      function onStart(): void {
        state.wasHeard = true;
        redraw();
      }
      // A voice takes a word in capitals for initials.
      const say = (): void => speak(word.toLocaleLowerCase(languageOf(voice.lang)), voice, onStart);
      return html`<button type="button" class="button ${state.wasHeard ? "" : "primary"} ${css.hear}" @click=${say}
        ${effect(voice.name, say)}>${SPEAKER}${state.wasHeard ? t.hearAgain : t.hear}</button>`;
    },
  );
}

interface Looks {
  /** Stands for the look that is under way, so that an earlier one's timer leaves it alone. */
  current?: object;
  hasLooked: boolean;
  hasGuessed?: boolean;
}

function setLook(looks: Looks, isShown: boolean): void {
  looks.current = isShown ? {} : undefined;
  looks.hasLooked ||= isShown;
  redraw();
}

/** Shows the word for a few seconds. Typing covers it at once. */
function shownWord(looks: Looks, word: string, lang: string): View {
  function coverSoon(): void {
    const { current } = looks;
    const cover = (): unknown => looks.current === current && setLook(looks, false);
    setTimeout(cover, LOOK_MS + LOOK_MS_PER_LETTER * word.length);
    addEventListener("input", cover, { once: true, capture: true });
  }
  // An alert, and not an announcement, which would stay in the log for a screen reader to go back to.
  return html`<p class=${css.look} role="alert" ${effect(looks.current, coverSoon)}
    ><b lang=${lang} dir="auto">${word}</b>${spoken(`: ${spellOut(word, lang)}`)}</p>`;
}

function lookButton(looks: Looks, hasVoice: boolean): View {
  const toggle = (): void => setLook(looks, !looks.current);
  if (looks.current) return button(t.cover, toggle);
  if (hasVoice) return button(t.cannotHear, toggle, `quiet ${css.cannotHear}`);
  return button(looks.hasLooked ? t.lookAgain : t.look, toggle);
}

/**
 * The word can be heard at any time, and looked at until the first guess. With no voice it shows once unasked, even
 * after a guess, since the pupil may never have had it. Give it a new key for each word.
 */
export function saidWord(word: string, lang: string, hasGuessed: boolean): View {
  const voice = voiceFor(lang);
  const isSilent = !voice && !mayGetVoices();
  return local<Looks>(
    () => ({ hasLooked: false }),
    (looks) => {
      if (hasGuessed && !looks.hasGuessed) looks.current = undefined;
      looks.hasGuessed = hasGuessed;
      if (isSilent && !looks.hasLooked) setLook(looks, true);
      return html`<div class=${css.said}>
        ${when(voice, (voice) => hearing(word, voice))}
        ${when(looks.current, () => shownWord(looks, word, lang))}
        ${hasGuessed ? when(isSilent && !looks.current, () => aside(t.covered)) : lookButton(looks, !!voice)}
      </div>`;
    },
  );
}

export { clueLanguage } from "../../lib/clue-language.ts";

/** `lang` is the clue's own, from `clueLanguage`. */
export function clueReader(clue: string, lang?: string): View {
  // A voice would name an emoji, which may be the answer, and would say "underscore" for a blank.
  const text = clue.replace(/[\p{ExtPict}\p{RI}\p{EMod}]|_+/gu, "…");
  const reader = (voice: SpeechSynthesisVoice): View => html`
    <button type="button" class="button quiet ${css.reader}" title=${t.readClue} aria-label=${t.readClue}
      @click=${() => speak(text, voice)}>${SPEAKER}</button>`;
  return when(lang ? voiceFor(lang) : undefined, reader);
}
