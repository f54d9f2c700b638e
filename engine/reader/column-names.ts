/** The names that people give columns, in lower case and without accents. */

function setOf(names: string): Set<string> {
  return new Set(names.split(/,\s*/).map(normalName));
}

/** A header cell as it is compared: "Wörter (2):" becomes "worter 2". */
export function normalName(cell: string): string {
  const bare = cell.slice(0, 80).normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  return bare
    .replace(/\(s\)/g, "")
    .replace(/[^\p{L}\p{N}#]+/gu, " ")
    .trim();
}

const WORD_NAMES = setOf(`word, words, term, terms, vocab, vocabulary, spelling, spellings, headword, lemma,
  keyword, keywords, phrase, phrases, wordlist, word list, spelling list, spelling word, spelling words,
  vocabulary word, vocabulary words, vocab word, vocab words, sight word, sight words, key word, key words,
  target word, key term, word phrase, word or phrase, mot, mots, terme, vocabulaire, palabra, palabras, término,
  vocabulario, Wort, Wörter, Begriff, Vokabel, Vokabeln, parola, parole, palavra, palavras, termo, woord,
  woorden, ord, sana, sanat, słowo, słowa, słówko, slovo, szó, cuvânt, kelime, sözcük, kata, слово, слова, λέξη,
  λέξεις, מילה, كلمة, الكلمة, शब्द, 単語, ことば`);

/** Columns that say something about the word, and so do not hold it. */
const DETAIL_NAMES = setOf(`#, no, nr, n, num, number, id, index, rank, count, freq, frequency, score, points,
  length, level, grade, year, week, unit, lesson, date, difficulty, category, topic, theme, group, type, tag, tags,
  pos, part of speech, definition, definitions, meaning, description, hint, clue, example, examples, sentence,
  example sentence, note, notes, comment, comments, pronunciation, niveau, sens, exemple, nivel, definición,
  significado, ejemplo, Bedeutung, Beispiel, Nummer, número, definizione, definição, значение, определение`);

/** Columns that may or may not hold the word. */
const OTHER_NAMES =
  setOf(`name, front, back, question, answer, translation, traduction, traducción, Übersetzung,
  перевод, singular, plural, synonym, antonym, English, French, Spanish, German, Italian, Portuguese, Dutch, Russian,
  Greek, Latin, Polish, Turkish, Arabic, Hebrew, Japanese, Chinese, Welsh, Irish, anglais, français, espagnol,
  allemand, inglés, español, francés, Englisch, Deutsch, Französisch, Spanisch, inglese, italiano, português,
  Engels, Nederlands, русский, английский`);

const NUMBERED_GROUP = /^(week|list|set|group|unit|lesson|level|year|grade|column) \d+$/;

const CLUE_NAMES =
  setOf(`hint, hints, clue, clues, definition, definitions, meaning, description, sens, definición,
  significado, Bedeutung, definizione, definição, значение, определение`);
export const isClueName = (cell = ""): boolean => CLUE_NAMES.has(normalName(cell));

export type NameKind = "word" | "detail" | "other";

/** What a usual column name says of its column. A number after it, as in "Word 2", is ignored. */
export function kindOfName(cell: string): NameKind | undefined {
  const name = normalName(cell);
  if (WORD_NAMES.has(name.replace(/ ?\d+$/, ""))) return "word";
  if (DETAIL_NAMES.has(name)) return "detail";
  if (NUMBERED_GROUP.test(name)) return "other";
  return OTHER_NAMES.has(name) ? "other" : undefined;
}
