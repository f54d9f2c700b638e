/** Tells the language of words in the Latin alphabet, by their accents and by their runs of three letters. */
import signs from "../../data/alphabets/signs.json" with { type: "json" };
import { strangenessBy } from "./trigrams.ts";

const ACCENTED: Record<string, string> = signs.accented;
/** The languages with a built-in list, which are known by more than their accents. */
export const MODELLED = Object.keys(signs.trigrams);
/** English words that look foreign. Without them, "llama, zebra, koala" would pass for Spanish. */
const LOANS = new Set(signs.englishLoans.split(" "));
export const strangenessOf = strangenessBy(signs.trigrams);
const WORDS_READ = 300;

// In nats. One plain word cannot outweigh the expected language's head start, and one accent can.
const WEIGHTS = { headStart: 3.5, benefitOfDoubt: 0.7, mostForWord: 4, wrongAccent: 10 };
/** The share of the words that only some other language can spell, above which it is taken. */
const TELLING_SHARE = 0.1;

/** Where a language never has an accent that it has elsewhere. Or "città" would be French, and "corazón" Portuguese. */
const MISPLACED: Record<string, RegExp> = { fr: /[^çjl]à|à.|è$|[^o]ù/, pt: /.à|ò|[áéíóú]n$/ };

export function spells(lang: string, word: string): boolean {
  const lower = word.toLowerCase();
  const hasLetters = [...lower].every((letter) => letter <= "z" || ACCENTED[lang]?.includes(letter));
  return hasLetters && !MISPLACED[lang]?.test(lower);
}

function likeliestModelled(words: string[], expected: string): string {
  const costs = MODELLED.map((lang) => ({ lang, cost: lang === expected ? -WEIGHTS.headStart : 0 }));
  for (const word of words) {
    const lower = word.toLowerCase();
    const strangeness: Record<string, number> = {
      ...strangenessOf(lower),
      ...(LOANS.has(lower) && { en: 0 }),
    };
    // A word with a capital may be a name, unless it looks like a German noun.
    if (/^[A-Z][a-z]+$/.test(word) && strangeness.de > 0) strangeness[expected] = 0;
    for (const each of costs) {
      const doubt = each.lang === expected ? WEIGHTS.benefitOfDoubt : 0;
      each.cost += spells(each.lang, word)
        ? Math.min(strangeness[each.lang], WEIGHTS.mostForWord) - doubt
        : WEIGHTS.wrongAccent;
    }
  }
  return costs.sort((a, b) => a.cost - b.cost)[0].lang;
}

/**
 * `expected` is the page's language, and `own` the user's. Where `own` has no built-in list, it is taken for words
 * that it can spell, unless they look English: Italian would pass for Spanish.
 */
export function guessLanguage(text: string, expected: string, own = expected): string {
  const words = (text.match(/\p{sc=Latn}+/gu) ?? []).slice(0, WORDS_READ);
  if (words.length === 0) return expected;
  const spelt = (lang: string): number => words.filter((word) => spells(lang, word)).length;
  const modelled = likeliestModelled(words, MODELLED.includes(expected) ? expected : "en");
  const [other] = [own, ...Object.keys(ACCENTED)].sort((a, b) => spelt(b) - spelt(a));
  const isOwn = other === own && own in ACCENTED && !MODELLED.includes(own) && modelled !== "en";
  const lead = spelt(other) - Math.max(...MODELLED.map(spelt));
  return isOwn || lead > TELLING_SHARE * words.length ? other : modelled;
}
