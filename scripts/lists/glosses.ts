import { isOffensive } from "./filter.ts";
import type { Sense } from "./wordnet.ts";

const UNFIT_USAGES = /obscenity|disparagement|ethnic_slur|trade_?name|trademark/;
// How a gloss marks an insult.
const MARKED =
  /(offensive|vulgar|obscene|insulting|abusive|contemptuous) (term|name|word|slang|expression|way)|[(;] ?(\w+ ){0,3}(offensive|vulgar)(ly)?\)|derogat|disparaging|pejorative|ethnic slur|mentally irregular|unattractive unpleasant|term of (abuse|disparagement|contempt)/;
const SEXUAL =
  /(?<!a)sexual|\bsex (act|organ|appeal|life)|(have|having|for) sex\b|intercourse|genital|lust(ful)?\b|lascivious|lewd|promiscu|seduc|adulter(y|ous|er)|brothel|virgin(ity)?\b|buttocks|effeminate|unchaste/;
// WordNet's files of the body and of people, where a sense is known by the company that it keeps.
const PERSONAL = [8, 18];
const MILD = ["pixy", "mammy", "scallywag"];
const LONGEST = { withAsides: 100, inAll: 160 };

// Innocent wording that the word filter would refuse, and with it the usual sense of "beetle" or "child".
const REWORDINGS: [RegExp, string][] = [
  [/\bhorny\b/g, "hornlike"],
  [/\bretards\b/g, "slows"],
  [/ (of either sex|in both sexes|regardless of sex or age|descended from the African wild ass)\b/g, ""],
];

/** A gloss without its example sentences. */
function meaningOf({ gloss }: Sense): string {
  const meaning = gloss.replace(/(^|[;:,]? +)\(?(e\.g\.,? )?".*/, "");
  return REWORDINGS.reduce((text, [from, to]) => text.replace(from, to), meaning);
}

/** Whether a sense may be shown to a class. */
export function isFit(sense: Sense): boolean {
  const meaning = meaningOf(sense).toLowerCase();
  const company = PERSONAL.includes(sense.subject) ? sense.synonyms : [];
  const words = [
    ...(shortGloss(sense)
      .toLowerCase()
      .match(/[a-z]+/g) ?? []),
    ...company,
  ];
  return (
    meaning !== "" &&
    !sense.usages.some((usage) => UNFIT_USAGES.test(usage)) &&
    !MARKED.test(meaning) &&
    !SEXUAL.test(meaning) &&
    !words.some((word) => isOffensive(word) && !MILD.includes(word))
  );
}

/** A gloss's first clause, in a line or two. */
export function shortGloss(sense: Sense): string {
  const clause = meaningOf(sense)
    .replace(/\([^()]*(`|;|followed by)[^()]*\)/g, "")
    .split(";")[0]
    .replace(/`([^`']*)'/g, "‘$1’");
  const text = (clause.length > LONGEST.withAsides ? clause.replace(/\([^()]*\)/g, "") : clause)
    .replace(/\s+/g, " ")
    .replace(/^ | (?=,)|[ :,]+$/g, "");
  return text.length > LONGEST.inAll ? `${text.slice(0, text.lastIndexOf(" ", LONGEST.inAll - 1))}…` : text;
}
