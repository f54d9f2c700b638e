/** The names that people give columns, in lower case and without accents. */

const setOf = (names: string): Set<string> => new Set(names.split(/,\s*/).map(normalName));

/** A header cell as it is compared: "Wörter (2):" becomes "worter 2". */
export function normalName(cell: string): string {
  if (/^[a-z]{0,80}$/.test(cell)) return cell;
  const parted = cell.slice(0, 80).toLowerCase().normalize("NFD");
  const bare = parted.replace(/\p{M}|\(s\)/gu, "");
  return bare.replace(/[^\p{L}\p{N}#]+/gu, " ").trim();
}

const WORD_NAMES = setOf(`word, words, term, terms, vocab, vocabulary, spelling, spellings, headword, lemma,
  keyword, keywords, phrase, phrases, wordlist, word list, spelling list, spelling word, spelling words,
  vocabulary word, vocabulary words, vocab word, vocab words, sight word, sight words, key word, key words,
  target word, key term, word phrase, word or phrase, mot, mots, terme, vocabulaire, palabra, palabras, término,
  vocabulario, Wort, Wörter, Begriff, Vokabel, Vokabeln, parola, parole, palavra, palavras, termo, woord,
  woorden, ord, sana, sanat, słowo, słowa, słówko, slovo, szó, cuvânt, kelime, sözcük, kata, слово, слова, λέξη,
  λέξεις, מילה, كلمة, الكلمة, शब्द, 単語, ことば`);

const CLUE_NAMES =
  setOf(`hint, hints, clue, clues, definition, definitions, meaning, description, sens, definición,
  significado, Bedeutung, definizione, definição, значение, определение`);
const CATEGORY_NAMES = setOf("category, topic, theme");

/** Other columns that say something about the word, and so do not hold it. */
const DETAIL_NAMES = setOf(`#, no, nr, n, num, number, id, index, rank, count, freq, frequency, score, points,
  length, level, grade, year, week, unit, lesson, date, difficulty, group, type, tag, tags, guid, deck, notetype,
  pos, part of speech, example, examples, sentence, example sentence, note, notes, comment, comments, pronunciation,
  synonyms, antonyms, meanings, niveau, exemple, nivel, ejemplo, Beispiel, Nummer, número`);

/** Columns that may or may not hold the word. */
const OTHER_NAMES =
  setOf(`name, front, back, question, answer, translation, traduction, traducción, Übersetzung,
  перевод, singular, plural, synonym, antonym, English, French, Spanish, German, Italian, Portuguese, Dutch, Russian,
  Greek, Latin, Polish, Turkish, Arabic, Hebrew, Japanese, Chinese, Welsh, Irish, anglais, français, espagnol,
  allemand, inglés, español, francés, Englisch, Deutsch, Französisch, Spanisch, inglese, italiano, português,
  Engels, Nederlands, русский, английский`);

const NUMBERED_GROUP = /^(week|list|set|group|unit|lesson|level|year|grade|column) \d+$/;

export type Kind = keyof typeof KINDS;
const KINDS = {
  // A number after it, as in "Word 2", is ignored.
  word: (name: string) => WORD_NAMES.has(name.replace(/ ?\d+$/, "")),
  clue: (name: string) => CLUE_NAMES.has(name),
  category: (name: string) => CATEGORY_NAMES.has(name),
  detail: (name: string) => DETAIL_NAMES.has(name) || CLUE_NAMES.has(name) || CATEGORY_NAMES.has(name),
  other: (name: string) => OTHER_NAMES.has(name) || NUMBERED_GROUP.test(name),
};

/** Whether a cell is a usual name for a column of this kind, or of any. */
export function isNamed(cell: string, kind?: Kind): boolean {
  const name = normalName(cell);
  return kind ? KINDS[kind](name) : Object.values(KINDS).some((test) => test(name));
}
