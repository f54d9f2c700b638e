/** Tells which of a few languages a phrase in the Latin alphabet is in. */
import { MODELLED, spells, strangenessOf } from "./guess-language.ts";

// In nats, for each word but `closeCall`.
const COSTS = { most: 4, wrongAccent: 10, unmodelled: 1, closeCall: 0.5 };

/** The trigrams come from word lists, which say little of the short words that fill a sentence. */
const SHORT_WORDS: Record<string, string> = {
  en: "a an and are as at be by for from has have he i in is it its my not of on or she that the they this to we what when where who with you your",
  es: "a al con cuando de del donde el en es esta hay la las lo los mi muy no o para por que se su tiene tu un una y yo",
  fr: "a au avec c ce d dans de des du elle en est et il j je l la le les ma mon ne on ou pas pour qu quand que qui sa se son sur tu un une y",
  de: "am auf aus das dem den der des die du ein eine einem einen er es hat ich im in ist man mit nicht oder sie und von was wenn wir wo zu zum",
  pt: "a ao as com da das de do dos e ela ele em eu mais muito na no o onde os ou para por quando que se seu sua tem um uma",
};

function costOf(word: string, lang: string): number {
  if (!spells(lang, word)) return COSTS.wrongAccent;
  if (!MODELLED.includes(lang)) return COSTS.unmodelled;
  const owners = MODELLED.filter((each) => SHORT_WORDS[each].split(" ").includes(word));
  if (owners.length > 0) return owners.includes(lang) ? 0 : COSTS.most;
  return Math.min(strangenessOf(word)[lang], COSTS.most);
}

/** A close call goes to `first`. */
export function likelierOf(phrase: string, first: string, second: string): string {
  const words =
    phrase
      .normalize()
      .toLowerCase()
      .match(/\p{sc=Latn}+/gu) ?? [];
  const lead = words.reduce((sum, word) => sum + costOf(word, first) - costOf(word, second), 0);
  return lead > COSTS.closeCall ? second : first;
}
