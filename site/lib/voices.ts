/** Speaks with the device's own voices. Any other would send the text away. */

import { redraw } from "./redraw.ts";
import { baseLanguage } from "./text.ts";

/** A browser may take seconds to list its voices, and may say nothing if it has none. */
const LISTING_MS = 6000;
/** One listing may be followed by a fuller one. */
const RELISTING_MS = 1000;
const RATE = 0.85;
/** Apple lists joke and robot voices among the real ones. */
const NOVELTY = /eloquence|speech\.synthesis\.voice/;
/** These errors are no fault of the voice. `not-allowed` is a browser that speaks only after a tap. */
const PASSING_ERRORS = ["not-allowed", "interrupted", "canceled"];

const synthesis: SpeechSynthesis | undefined = globalThis.speechSynthesis;
const failed = new Set<string>();
let isListing = synthesis?.getVoices().length === 0;

function endListing(): void {
  isListing = false;
  redraw();
}

setTimeout(endListing, LISTING_MS);
// Before Safari 16 it has no events.
synthesis?.addEventListener?.("voiceschanged", () => {
  setTimeout(endListing, RELISTING_MS);
  redraw();
});

/** Android writes `fr_FR`, and Norwegian goes by two tags. */
const normalised = (tag: string): string => tag.toLowerCase().replace("_", "-").replace(/^no\b/, "nb");
export const languageOf = (tag: string): string => baseLanguage(normalised(tag));

/** Whether it is too soon to say that there is no voice. */
export const mayGetVoices = (): boolean => isListing;

/** The best voice for a language: of the user's region, or else of the one where most people speak it. */
export function voiceFor(lang: string): SpeechSynthesisVoice | undefined {
  const language = languageOf(lang);
  const usual = `${language}-${new Intl.Locale(lang).maximize().region}`;
  const regions = [...navigator.languages.filter((tag) => tag.includes("-")), usual, language].map(
    normalised,
  );
  function rank(voice: SpeechSynthesisVoice): number {
    const region = [...regions, normalised(voice.lang)].indexOf(normalised(voice.lang));
    return 1000 * Number(NOVELTY.test(voice.voiceURI)) + 2 * region + Number(!voice.default);
  }
  return synthesis
    ?.getVoices()
    .filter((voice) => voice.localService && languageOf(voice.lang) === language && !failed.has(voice.name))
    .sort((a, b) => rank(a) - rank(b))[0];
}

/** Speaks in place of whatever is being spoken. A voice that fails is not offered again. */
export function speak(text: string, voice: SpeechSynthesisVoice, onStart?: () => void): void {
  const utterance = Object.assign(new SpeechSynthesisUtterance(text), {
    voice,
    lang: voice.lang,
    rate: RATE,
  });
  utterance.onstart = onStart ?? null;
  utterance.onerror = ({ error }): void => {
    if (!PASSING_ERRORS.includes(error)) failed.add(voice.name);
    redraw();
  };
  synthesis?.cancel();
  synthesis?.speak(utterance);
}
