/**
 * Everything that the site says, in German. It is model-written, and no native speaker has checked it.
 * en.ts explains each message.
 *
 * Hangman: Galgenmännchen. Host, crow: Rabe. Cheat: schummeln. Switch: wechseln. Cornered: in der Falle.
 * Guess: raten, Versuch. Second try: zweiter Anlauf. Miss: Fehler. Par: Par. Hint: Tipp. Clue: Hinweis.
 * Board: Muster, or Rätsel as a thing to play. X-ray: Röntgenblick. Replay: Rückblick.
 * Family: Gruppe, since a Wortfamilie is something else at school.
 * Challenge: Aufgabe. Lesson: Lektion. Room: Raum. Vote: Abstimmen. Race: Rennen. Player: du, Person, alle.
 * The hosts: normal, hilfreich, gemein, böse, gnadenlos, listig, geheim.
 */

import type { Reasons } from "../../engine/causes.ts";
import type { FileKind } from "../../engine/reader/file-kinds.ts";
import type { Mode, Par } from "../../engine/rules/types.ts";
import { formatsFor } from "./formats.ts";
import type { Refusals } from "./types.ts";

export const lang: string = "de";
export const locale: string = "de-DE";
export const ownName: string = "Deutsch";
export const format = /* @__PURE__ */ formatsFor(locale);

const misses = (count: number) => `${format.number(count)} Fehler`;
const missesDative = (count: number) => format.plural(count, { one: "# Fehler", other: "# Fehlern" });
const words = (count: number) => format.plural(count, { one: "# Wort", other: "# Wörter" });
const wordsDative = (count: number) => format.plural(count, { one: "# Wort", other: "# Wörtern" });
const letters = (count: number) => format.plural(count, { one: "# Buchstabe", other: "# Buchstaben" });
const lettersOblique = (count: number) => `${format.number(count)} Buchstaben`;
const hintCount = (count: number) => format.plural(count, { one: "# Tipp", other: "# Tipps" });
const dayCount = (count: number) => format.plural(count, { one: "# Tag", other: "# Tage" });
const people = (count: number) => format.plural(count, { one: "# Person", other: "# Personen" });
const pointCount = (count: number) => format.plural(count, { one: "# Punkt", other: "# Punkte" });
const times = (count: number) => format.plural(count, { 1: "einmal", 2: "zweimal", other: "#-mal" });
const theHosts = (stems: string[]) => `${format.and(stems.map((stem) => `der ${stem}e`))} Rabe`;
const againstHosts = (stems: string[]) => `gegen ${format.and(stems.map((stem) => `den ${stem}en`))} Raben`;
const namedHost = (name: string) => `${name.replace(/e$/, "")}er Rabe`;
const range = ({ atLeast, atMost }: Par) => (atLeast === atMost ? `${atMost}` : `${atLeast}–${atMost}`);

export const plainName: string = "Galgenmännchen";
export const noScript: string = "Dieses Spiel braucht JavaScript.";

export const hosts: Record<Mode, { name: string; inSentence: string; line: string }> = {
  normal: { name: "Normal", inSentence: "normal", line: "Wählt ein Wort und bleibt dabei." },
  helpful: {
    name: "Hilfreich",
    inSentence: "hilfreich",
    line: "Wechselt das Wort, damit du richtig liegst.",
  },
  hurtful: { name: "Gemein", inSentence: "gemein", line: "Hält sich möglichst viele Wörter offen." },
  evil: { name: "Böse", inSentence: "bös", line: "Sagt Nein, solange irgendein Wort es zulässt." },
  ruthless: { name: "Gnadenlos", inSentence: "gnadenlos", line: "Plant voraus, was dir am meisten schadet." },
  sly: { name: "Listig", inSentence: "listig", line: "Wechselt oft das Wort, aber nicht immer gegen dich." },
  mystery: {
    name: "Geheim",
    inSentence: "geheim",
    line: "Kann jeder sein, nur nicht der listige. Durchschaust du ihn?",
  },
};

export const previews = {
  puzzle: (day: string) => `Tagesrätsel vom ${day}`,
  pages: {
    home: {
      description:
        "Der Rabe darf schummeln, aber er lügt nie. Lock ihn in die Falle und hör dir sein Geständnis an.",
    },
    daily: {
      title: "Tagesrätsel",
      description: "Jeden Tag ein Rätsel, für alle dasselbe, gegen den gnadenlosen Raben. Schaffst du Par?",
    },
    game: { description: "Finde das Wort, Buchstabe für Buchstabe." },
    room: { description: "Komm in den Raum und rate mit." },
    challenge: { description: "Eine Aufgabe für dich: Findest du das Wort?" },
    replay: {
      title: "Ein Rückblick",
      description:
        "Geh ein Spiel Schritt für Schritt durch und sieh, welches Wort der Rabe gerade im Kopf hatte.",
    },
    builder: {
      title: "Dein eigenes Spiel",
      description:
        "Mach aus einem Wort oder einer Liste von Lernwörtern ein Spiel, mit Link, QR-Code und Widget für deine Website.",
    },
    owner: { title: "Deine Aufgabe", description: "Link, Ergebnisse und Wörter." },
    join: {
      title: "Raum betreten",
      description: "Gib den Code vom großen Bildschirm ein und tritt mit den anderen gegen den Raben an.",
    },
    cheat: {
      title: "Du schummelst",
      description:
        "Der Rabe rät, du antwortest. Schummle, so viel du willst, aber lass dich nicht beim Lügen erwischen.",
    },
    missing: {
      title: "Seite nicht gefunden",
      description: "Vielleicht ist der Link falsch geschrieben, oder die Seite wurde gelöscht.",
    },
  },
  pictures: {
    gallows: "Ein Rabe mit Zylinder sitzt auf einem Galgen",
    balloons: "Ein Rabe mit Zylinder neben einem Bund Luftballons",
  },
};

export const page = {
  loading: "Ich denke mir ein Wort aus …",
  cannotOpen: "Dieses Spiel lässt sich nicht öffnen",
  newGame: "Neues Spiel",
  listGone: "Deine Wörter sind weg, also nehme ich eins von mir.",
  daily: (date: string) => `Tagesrätsel vom ${format.date(date)}`,
  branch: "Zweiter Anlauf. Er zählt nicht.",
  finishLast: "Letztes Rätsel beenden",
  today: "Das Rätsel von heute",
  tryToday: "Zum Tagesrätsel",
  playMore: "Andere Wörter",
  nextWord: "Nächstes Wort",
  streak: (days: number) => `Serie: ${dayCount(days)}.`,
  midnight: "Um Mitternacht kommt ein neues Rätsel.",
};

export const archive = {
  button: "Archiv",
  title: "Tagesrätsel",
  lead: "✓ heißt gewonnen, daneben stehen deine Fehler. ✗ heißt verloren. Alte Rätsel zählen nicht für die Serie.",
  month: (month: string) =>
    new Date(month).toLocaleDateString(locale, { month: "long", year: "numeric", timeZone: "UTC" }),
  won: {
    mark: (count: number) => `✓ ${count}`,
    spoken: (date: string, count: number) => `${format.date(date)}: gewonnen mit ${missesDative(count)}`,
  },
  lost: { mark: () => "✗", spoken: (date: string) => `${format.date(date)}: verloren` },
  begun: { mark: () => "läuft", spoken: (date: string) => `${format.date(date)}: angefangen` },
  unplayed: { mark: () => "", spoken: (date: string) => `${format.date(date)}: nicht gespielt` },
};

export const unloaded = {
  text: "Ein Teil der Seite fehlt. Lade sie neu, sobald du online bist. Dein Spiel bleibt erhalten.",
  reload: "Neu laden",
};

export const missing = {
  title: "Diese Seite gibt es nicht",
  text: "Vielleicht ist der Link falsch geschrieben, oder die Seite wurde gelöscht.",
};

export const help = {
  button: "Hilfe",
  title: "So geht’s",
  points: [
    [
      "Finde das Wort, Buchstabe für Buchstabe.",
      "Tippe auf die Tasten. Ein falscher Buchstabe oder ein falsches Wort kostet ein Leben.",
    ],
    [
      "Der Rabe darf schummeln, aber er lügt nie.",
      "Er merkt sich alle Wörter, die zum Muster passen, und kann zwischen ihnen wechseln. Am Ende zeigt er dir jeden Wechsel.",
    ],
    [
      "Du kannst ihn trotzdem fangen.",
      "Par ist die Zahl der Fehler, die selbst bei perfektem Spiel passieren können. Wenn du nichts umstellst, hast du genug Leben zum Gewinnen.",
    ],
  ],
  xray: ["Willst du ihm auf die Krallen schauen?", "Schalte in den Einstellungen den Röntgenblick ein."],
  more: <E>(builderLink: (text: string) => E, apiLink: (text: string) => E) => [
    builderLink("Erstelle ein Spiel mit eigenen Wörtern"),
    " oder spiel per Skript über ",
    apiLink("die API"),
    ".",
  ],
};

export const fields = {
  host: "Rabe",
  leading: {
    helpful: { name: "Nett", line: "Der hilfreiche Rabe wechselt das Wort, damit du richtig liegst." },
    normal: { name: "Fair", line: "Der normale Rabe wählt ein Wort und bleibt dabei." },
    sly: { name: "Listig", line: "Der listige Rabe wechselt oft das Wort, aber nicht immer gegen dich." },
  },
  moreHosts: "Härtere Raben und ein geheimer",
  par: "„Genug zum Sieg“ ist immer mehr als Par, also mehr als die Fehler, die selbst bei perfektem Spiel passieren können.",
  lives: "Leben",
  enough: "Genug zum Sieg",
  unlimited: "Unbegrenzt",
  lifeCount: (count: number) => `${format.number(count)} Leben`,
  picture: "Bild",
  pictures: { gallows: "Galgen", balloons: "Ballons (sanft)" },
  theme: "Design",
  themes: { auto: "Wie das Gerät", light: "Hell", dark: "Dunkel" },
};

export const settings = {
  title: "Einstellungen",
  language: "Sprache",
  browserLanguage: "Wie der Browser",
  languageLater: "Die Sprache wechselt, sobald du online bist.",
  list: "Wortliste",
  englishLists: "Die fertigen Listen sind auf Englisch. Für deutsche Wörter erstellst du ein eigenes Spiel.",
  lists: {
    common: "Häufige Wörter",
    easy: "Leichte Wörter",
    everyday: "Alltagswörter",
    full: "Ganzes Wörterbuch",
  },
  sized: (name: string, count: number) => `${name} (${format.number(count)})`,
  reveal: "Startbuchstaben",
  shown: (count: number) => format.plural(count, { 0: "Keine", other: "# geschenkt" }),
  shortest: "Kürzestes Wort",
  longest: "Längstes Wort",
  any: "Egal",
  letters: (count: number) => letters(count),
  parOfLength: (length: number, par: Par) =>
    `Bei ${length} leeren Stellen ist Par ${range(par)}: So viele Fehler können selbst bei perfektem Spiel passieren.`,
  count: "Zähler",
  countLine: "Zeigt, wie viele Wörter noch möglich sind. Nicht beim geheimen Raben.",
  xrayLine: "Schau dem Raben in die Karten. Nicht beim geheimen Raben.",
  fromNextGame: "Das gilt ab dem nächsten Spiel. Dieses behält seine Regeln.",
  start: "Neues Spiel starten",
};

export const keyOrder = {
  label: "Tasten nach dem Abc ordnen",
  line: "Für Kinder, die die Tastatur noch nicht kennen.",
};

export const statistics = {
  title: "Statistik",
  streak: "Tage in Serie",
  best: "Beste Serie",
  dailies: "Tagesrätsel gespielt",
  mysteries: "Raben durchschaut",
  columns: { host: "Rabe", played: "Spiele", won: "Siege", misses: "Fehler je Spiel", run: "Beste Serie" },
  beaten: "✓ Besiegt",
  hostsBeaten: (count: number, all: number) => `Du hast ${count} von ${all} Raben besiegt.`,
  local: "Die Statistik wird nur in diesem Browser gespeichert.",
  export: "Exportieren",
  fileName: "galgenmaennchen-statistik",
  import: "Importieren",
  imported: "Importiert und dazugezählt.",
  nothingNew: "Alles in dieser Datei war schon gezählt.",
  guessed:
    "In der Datei steht nicht, aus welchem Browser sie stammt. Die Spiele kommen mir bekannt vor, also habe ich nur Neues dazugezählt.",
  otherGames: "Nein, das sind andere Spiele",
  tooLarge: "So viel kann dieser Browser nicht speichern. Es wurde nichts geändert.",
  tooNew: "Die Datei stammt aus einer neueren Version des Spiels. Es wurde nichts geändert.",
  notExport: "Die Datei ist kein Export dieser Statistik. Es wurde nichts geändert.",
};

export const common = {
  name: "Schummel-Galgenmännchen",
  logo: <E>(italic: (text: string) => E) => [italic("Schummel-"), "Galgen"],
  englishWords: "Die Wörter sind auf Englisch.",
  site: "Website",
  play: "Spielen",
  daily: "Heute",
  make: "Erstellen",
  playAGame: "Eine Runde spielen",
  close: "Schließen",
  copied: "Kopiert",
  textToCopy: "Text zum Kopieren",
  blocked: (status: number) =>
    `Ein Filter oder eine Firewall hat das blockiert (Fehler ${status}). Versuch es noch einmal oder in einem anderen Netz.`,
  failed: "Das kam nicht an. Prüf deine Verbindung und versuch es noch einmal.",
  refused: "Das hat nicht geklappt.",
  unknownCause: "lässt sich nicht verwenden",
  unknownHost: { name: "Unbekannt", inSentence: "unbekannt", line: "" },
  quoted: (word: string) => `„${word}“`,
  par: range,
  signs: { _: "Lücke", " ": "Leerzeichen", "-": "Bindestrich", "'": "Apostroph" },
  board: (spelling: string) => `Das Wort: ${spelling}`,
};

export const connection = {
  slow: "Der Server lässt auf sich warten …",
  busy: "Der Server hat viel zu tun. Neuer Versuch …",
  offline: "Keine Verbindung. Neuer Versuch …",
  stopped: "Der Server ist nicht erreichbar.",
  retry: "Noch einmal",
};

export const play = {
  title: "Das Spiel",
  letters: "Buchstaben",
  typeLetter: "Gib einen Buchstaben ein",
  rightKey: (letter: string) => `${letter}, richtig`,
  wrongKey: (letter: string) => `${letter}, falsch`,
  wrongGuesses: "Falsch geraten:",
  lives: (count: number) => `Noch ${format.number(count)} Leben`,
  unlimited: "Unendlich viele Leben",
  par: (par: Par) => `Par ${range(par)}`,
  parMeaning: (par: Par) =>
    `Par ist ${range(par)}: So viele Fehler können selbst bei perfektem Spiel passieren.`,
  host: (name: string) => namedHost(name),
  hostMeaning: (name: string, line: string) => `${namedHost(name)}: ${line}`,
  possible: <E>(count: number, number: E) => [
    number,
    format.plural(count, { one: " Wort möglich", other: " Wörter möglich" }),
  ],
  fall: (count: number) => `−${format.number(count)}`,
  corneredStamp: "In der Falle!",
  hint: "Tipp",
  hints: (left: number) => `Tipp (${left})`,
  clue: "Hinweis",
  showClue: "Hinweis zeigen",
  spokenClue: (clue: string) => `Hinweis: ${clue}`,
  guessWord: "Wort raten",
  wholeWord: "Das ganze Wort",
  yourWord: "Dein Wort",
  guess: "Raten",
  cancel: "Zurück",
  giveUp: "Aufgeben",
  confirm: "Ja, aufgeben",
  keepPlaying: "Weiterspielen",

  word: (gift = "Wähl einen Buchstaben.") => `Ich habe ein Wort im Kopf. ${gift}`,
  phrase: (gift = "Wähl einen Buchstaben.") => `Diesmal besteht die Lösung aus mehreren Wörtern. ${gift}`,
  cheats: (gift = "Wähl einen Buchstaben.") =>
    `Ich tausche heimlich Wörter, lüge aber nie. Fang mich! ${gift}`,
  helps: (gift = "Wähl einen Buchstaben.") =>
    `Ich schummle für dich und wechsle mein Wort, aber ich lüge nie. ${gift}`,
  given: (letters: string[]) =>
    format.plural(letters.length, {
      1: `Das ${letters[0]} schenke ich dir.`,
      other: `${format.and(letters)} schenke ich dir.`,
    }),
  accents: (key: string, accented: string) => `Wähl einen Buchstaben: ${key} gilt auch für ${accented}.`,
  branched: "Ein zweiter Anlauf also. Wo waren wir?",
  resumed: "Nun, wo waren wir?",
  clueGiven: "Weil du so nett fragst.",
  noClue: "Zu diesem Wort gibt es keinen Hinweis. Da musst du allein durch.",
  suggest: (letter: string) => `An deiner Stelle würde ich das ${letter} nehmen.`,
  repeated: (guess: string) => `${guess} hattest du schon. Das kostet nichts.`,
  hit: (guess: string, places: number) =>
    format.plural(places, { 1: `Ja, ${guess}.`, other: `Ja, ${guess} an # Stellen.` }),
  miss: (guess: string) => `Kein ${guess}.`,
  wrongWord: (guess: string) => `${guess} ist es nicht.`,
  won: "Das ist es. Du hast mich.",
  lost: "Und das war dein letztes Leben.",
  careful: "Jetzt aber Vorsicht.",
  afterHit: ["", "Gut erkannt.", "Glück gehabt.", "Na schön.", "Hm."],
  afterMiss: ["", "Wie schade.", "Bedaure sehr.", "Aber hübsch geraten.", "So ein Pech."],
  ruledOut: (count: number) => [
    `Aber das kostet mich ${words(count)}.`,
    `Dafür bin ich ${words(count)} los.`,
    `Ein nützlicher Fehler: ${words(count)} weniger.`,
  ],
  downTo: (left: number) => [
    `Mir ${format.plural(left, { one: "bleibt # Wort", other: "bleiben # Wörter" })}.`,
    `Noch ${words(left)}. Hm.`,
    `Ich habe immer noch ${words(left)}.`,
  ],
  fewLeft: (left: number) => [
    `Nur noch ${words(left)}. Mir wird warm.`,
    `Noch ${words(left)}. Ich bin ganz ruhig.`,
    `Bloß noch ${words(left)}. Muss das sein?`,
  ],
  cornered: "In der Falle! Nur noch ein Wort, ich kann nicht mehr wechseln.",
  oneLeft: "Jetzt passt nur noch ein Wort.",
  spoken: (remark: string, board: string, lives: string) => `${remark} ${board}. ${lives}.`,
};

export const xray = {
  title: "Röntgenblick",
  word: "Wort des Raben",
  possible: "Noch möglich",
  host: "Rabe für den nächsten Versuch",
  families: "Gruppen für",
  guess: "Raten",
  willChoose: "seine Wahl",
  willAllow: (host: string, letter: string, count: number) =>
    `Der ${host}e Rabe wird „Ja, ${letter}“ sagen und ${words(count)} behalten.`,
  willDeny: (host: string, letter: string, count: number) =>
    `Der ${host}e Rabe wird „Kein ${letter}“ sagen und ${words(count)} behalten.`,
  chose: <E>(host: string, guess: string, board: E, count: number, before: number) => [
    `Bei ${guess} wählte der ${host}e Rabe `,
    board,
    ` und behielt ${format.number(count)} von ${wordsDative(before)}.`,
  ],
  all: "Alle Wörter, die passen",
  words: "Mögliche Wörter",
  more: "Mehr Wörter",
};

export const families = {
  title: "Gruppen",
  miss: "Fehler",
  held: "mit seinem Wort",
  more: (count: number) => format.plural(count, { one: "# weitere Gruppe", other: "# weitere Gruppen" }),
  smaller: (count: number) => `Und ${format.number(count)} kleinere.`,
};

export const replay = {
  loading: "Der Rabe sucht seine Notizen …",
  none: "Hier gibt es keinen Rückblick",
  notOver: "Der Rabe deckt seine Karten erst auf, wenn das Spiel vorbei ist.",
  goOn: "Weiterspielen",
  title: <E>(word: E) => ["Die Jagd auf ", word],
  wonUnderPar: (count: number, hosts: string[]) => `Mit ${count} unter Par ${againstHosts(hosts)} gewonnen.`,
  wonOverPar: (count: number, hosts: string[]) => `Mit ${count} über Par ${againstHosts(hosts)} gewonnen.`,
  wonOnPar: (hosts: string[]) => `Genau mit Par ${againstHosts(hosts)} gewonnen.`,
  wonWithHints: (count: number, hosts: string[]) =>
    `Mit ${hintCount(count)} ${againstHosts(hosts)} gewonnen.`,
  won: (hosts: string[]) => `Gewonnen ${againstHosts(hosts)}.`,
  lost: (hosts: string[]) => `Verloren ${againstHosts(hosts)}.`,
  branch: "Das war ein zweiter Anlauf und zählt nicht.",
  xray: "Der Röntgenblick war an, darum zählt es nicht.",
  terms: "Par ist die Zahl der Fehler, die selbst bei perfektem Spiel passieren können.",
  tryAgain: "Ab hier noch einmal",
  takesBack: (guess: string) => `Nimmt ${guess} zurück. Das neue Spiel zählt nicht.`,
  fromTheStart: "Beginnt dieses Rätsel von vorn. Das neue Spiel zählt nicht.",
  misses: (_count: number) => "Fehler",
  dodges: (_count: number) => "Wechsel",
  par: "Par",
  back: "Zurück",
  next: "Weiter",
  guesses: "Versuche",
  opening: "Der Anfang",
  place: (step: number, steps: number) => `Versuch ${step} von ${steps}`,
  wordsHeld: "Die Wörter in seinem Kopf",
  copy: "Link zum Rückblick kopieren",
  chart: (counts: number[]) =>
    `Mögliche Wörter nach jedem Versuch: ${counts.map((count) => format.number(count)).join(", dann ")}`,
  chartCaption: "Mögliche Wörter nach jedem Versuch. Ein hohler Punkt ist ein Fehler.",

  fitted: <E>(count: number, word: E) => [
    `${format.plural(count, { one: "# Wort passte", other: "# Wörter passten" })} zum Muster, und der Rabe dachte an `,
    word,
    ".",
  ],
  fittedUnnamed: (count: number) =>
    format.plural(count, { one: "# Wort passte zum Muster.", other: "# Wörter passten zum Muster." }),
  hit: (guess: string) => `${guess} war ein Treffer.`,
  miss: (guess: string) => `${guess} war ein Fehler.`,
  dropped: <E>(host: string, old: E, next: E) => [`Der ${host}e Rabe wechselte von `, old, " zu ", next, "."],
  kept: <E>(host: string, word: E) => [`Der ${host}e Rabe blieb bei `, word, "."],
  swapped: (host: string) => `Der ${host}e Rabe wechselte sein Wort.`,
  stayed: (host: string) => `Der ${host}e Rabe blieb bei seinem Wort.`,
  wasBest: "Das war der beste Buchstabe.",
  best: (letter: string) => `Der beste Buchstabe war ${letter}.`,
  cost: (count: number) => `Gemessen an Par hat dich dieser Versuch ${misses(count)} gekostet.`,
  costAtLeast: (count: number) =>
    `Gemessen an Par hat dich dieser Versuch mindestens ${misses(count)} gekostet.`,
  gained: "Gemessen an Par hat dir der Rabe etwas geschenkt.",
  costNothing: "Deiner hat dich nichts gekostet.",
  choices: "Die Auswahl des Raben",
  aboutFamilies:
    "Jeder Versuch teilt die möglichen Wörter in Gruppen: eine für jedes Muster, das entstehen kann. Mit „Weiter“ siehst du sie.",
  ways: (count: number, guess: string) =>
    `${format.plural(count, { one: "# mögliche Antwort", other: "# mögliche Antworten" })} auf ${guess}`,
  chosen: "gewählt",
  othersSecret: "Die anderen bleiben geheim, denn sie würden die Wörter der Lektion verraten.",
};

export const refusals = {
  invalid_letter: ({ letter }) => `„${letter}“ gibt es in diesem Spiel nicht. Wähl eine der Tasten.`,
  invalid_word: ({ word, reason }) => `„${word}“ geht nicht: ${reason}.`,
  word_does_not_fit: ({ word, reason }) => `„${word}“ passt nicht: ${reason}. Das kostet kein Leben.`,
  too_many_words_guessed: ({ limit }) =>
    `Mehr als ${format.number(limit)} falsche Wörter gehen nicht. Mach mit Buchstaben weiter.`,
  no_hints_left: "Du hast keine Tipps mehr.",
  game_not_found: ({ days }) =>
    `Dieses Spiel gibt es nicht. Ein Spiel wird ${dayCount(days)} nach dem letzten Zug gelöscht.`,
  challenge_not_found: "Hier gibt es keine Aufgabe. Vielleicht wurde sie gelöscht.",
  list_deleted: "Die Wortliste zu dieser Aufgabe wurde gelöscht.",
  daily_not_found: ({ date, first, last }) =>
    `Für den ${format.dateWithYear(date)} gibt es kein Rätsel, nur vom ${format.dateWithYear(first)} bis zum ${format.dateWithYear(last)}.`,
  unavailable: "Der Server hat das nicht geschafft. Versuch es noch einmal.",
} satisfies Refusals;

const afterSwitches = (count: number) =>
  format.plural(count, { 1: "Nach einem Wechsel", other: "Nach # Wechseln" });

export const ending = {
  title: "Das Ergebnis",
  won: "Gewonnen!",
  justWon: "Knapp gewonnen!",
  lost: "Keine Leben mehr",
  gaveUp: "Aufgegeben",
  answer: <E>(word: E) => ["Die Lösung war ", word],
  misses,
  underPar: (count: number) => `${count} unter Par`,
  overPar: (count: number) => `${count} über Par`,
  onPar: "genau Par",
  par: (par: Par) => `Par ${range(par)}`,
  hints: hintCount,
  branch: "Ein zweiter Anlauf, darum zählt es nicht.",
  xray: "Mit Röntgenblick, darum zählt es nicht.",
  wordNet: "(WordNet, Princeton University)",
  run: (wins: number) => `${format.number(wins)} Siege in Folge.`,
  takeOn: (host: string) => `Gegen den ${host}en Raben spielen`,
  playAgain: "Noch mal",
  replay: "Rückblick",

  loading: "Der Rabe räuspert sich …",
  askAgain: "Noch einmal fragen",
  question: "Hat er geschummelt?",
  ask: "Entscheide dich, dann deckt der Rabe seine Karten auf.",
  accuse: "Geschummelt",
  acquit: "Fair gespielt",
  calledIt: "Durchschaut.",
  suspected: "Zu Recht verdächtigt.",
  fooled: "Reingelegt.",
  notGuilty: "Unschuldig.",

  cheated: "Ich gestehe: Ich habe geschummelt.",
  helped: "Ich habe geschummelt. Für dich.",
  changed: (hosts: string[], count: number) =>
    `Ich war ${theHosts(hosts)} und habe mein Wort ${times(count)} gewechselt.`,
  fair: "Ich habe fair gespielt.",
  oneWord: "Ein Wort, von Anfang bis Ende.",
  ready: "Ich wollte ja schummeln.",
  fairThisTime: "Ich habe fair gespielt. Diesmal.",
  unchanged: (hosts: string[]) => `Ich war ${theHosts(hosts)}, kam aber nie dazu, mein Wort zu wechseln.`,
  noChoice: "Kein anderes Wort hat gepasst, also habe ich nichts zu gestehen.",
  stillToCome: (guesses: string[]) =>
    `Bei ${format.and(guesses)} habe ich gewechselt. Woran ich vorher dachte? Diese Wörter kommen noch früh genug dran.`,
  notHeld: (guesses: string[]) =>
    `Du hast auch ${format.and(guesses)} geraten, aber daran dachte ich gerade nicht.`,

  skip: "Überspringen",
  watchAgain: "Noch mal ansehen",
  atFirst: "Zuerst dachte ich an …",
  tried: (guess: string) => `Du hast ${guess} geraten …`,
  switched: (guess: string) => `Du hast ${guess} geraten, also wechselte ich zu`,
  slipped: (guess: string) => `Du hast ${guess} geraten, also floh ich zu`,
  ended: (switches: number, others: number) =>
    others
      ? `${afterSwitches(switches)} landete ich hier und hatte noch ${words(others)} unterm Hut`
      : `${afterSwitches(switches)} landete ich hier`,
  held: "An dieses Wort dachte ich die ganze Zeit",

  switches: "Alle Wechsel",
  began: <E>(word: E, count: number) => [
    "Ich begann mit ",
    word,
    format.plural(count, { one: ", meinem einzigen Wort.", other: ", einem von # Wörtern." }),
  ],
};

export const turn = {
  right: <E>(guess: E) => [guess, ", richtig. "],
  wrong: <E>(guess: E) => [guess, ", falsch. "],
  dropped: <E>(old: E, next: E) => ["Wechsel von ", old, " zu ", next, ". "],
  kept: <E>(word: E) => ["Es blieb bei ", word, ". "],
  guessed: (word: string) => `Du hast „${word}“ geraten`,
  hidden: "noch geheim",
  left: (count: number) => `noch ${words(count)}`,
};

export const advice = {
  costliest: (guess: string) => `Dein teuerster Versuch: ${guess}`,
  longShot: (guess: string) => `Ziemlich gewagt: ${guess}`,
  letterOdds: (count: number, possible: number) =>
    count
      ? `Es steckte in ${format.number(count)} von ${format.number(possible)} passenden Wörtern.`
      : format.plural(possible, {
          2: "Es steckte in keinem der beiden passenden Wörter.",
          other: "Es steckte in keinem der # passenden Wörter.",
        }),
  wordOdds: (count: number, possible: number) =>
    count
      ? `Es war nur eins von ${format.number(possible)} passenden Wörtern.`
      : "Es war nicht unter meinen Wörtern.",
  cornered: "Ich saß in der Falle: Nur noch ein Wort passte.",
  wasted: (count: number) =>
    format.plural(count, {
      0: "Dich hat das einen Fehler gekostet, mich gar nichts.",
      1: "Das eine war ich los, aber der Rest war genauso schwer zu fangen.",
      other: "Die war ich los, aber der Rest war genauso schwer zu fangen.",
    }),
  better: (letter: string) => `An deiner Stelle hätte ich das ${letter} genommen.`,
  tryAgain: "Ab dort noch einmal",
  flawless: "Kein Versuch verschenkt",
  nothingLost: "Ich habe alle geprüft und finde nichts zu meckern. Wie lästig.",
};

export const friend = {
  titleWon: "Wer kann es besser?",
  titleLost: "Ob mich jemand anderes fängt?",
  line: "Gleiches Rätsel, gleicher Rabe, gleiches Glück.",
  name: "Dein Name",
  nameLabel: "Dein Name, wenn du magst",
  challenge: "Jemanden herausfordern",
  link: "Der Link zum Verschicken",
  send: "Link senden",
  scores: <E>(link: (text: string) => E) => [
    link("Zur Rangliste"),
    ". Du findest sie später unter „Erstellen“.",
  ],
  listed: (answer: string) => `Herausforderung: „${answer}“`,
  won: (count: number, url: string) =>
    `Ich habe den Raben mit ${missesDative(count)} gefangen. Gleiches Rätsel, du bist dran: ${url}`,
  lost: (url: string) => `Der Rabe ist mir entwischt. Gleiches Rätsel, du bist dran: ${url}`,
};

export const everyone = {
  title: "So lief es bei allen",
  first: "Vor dir war noch niemand fertig. Schau später, wer nach dir kommt.",
  turnout: (played: number, won: number) =>
    won === played
      ? `${format.number(played)} haben gespielt, und alle haben gewonnen.`
      : format.plural(won, {
          0: `${format.number(played)} haben gespielt, und niemand hat gewonnen.`,
          one: `${format.number(played)} haben gespielt, und eine Person hat gewonnen.`,
          other: `${format.number(played)} haben gespielt, und # haben gewonnen.`,
        }),
  best: "Dein Ergebnis ist bisher das beste.",
  jointBest: "Niemand war besser als du.",
  ahead: (count: number) =>
    format.plural(count, { one: "Eine Person war besser als du.", other: "# waren besser als du." }),
  you: "Du",
  lost: "✗",
  axis: "Alle, nach Fehlern (✗ = verloren)",
  spokenWon: (count: number, missed: number) => `${times(count)} mit ${missesDative(missed)} gewonnen. `,
  spokenLost: (count: number) => `${times(count)} verloren. `,
};

export const share = {
  button: "Teilen",
  hosts: (names: string[]) => format.and(names.map(namedHost)),
  won: { plain: "Gewonnen", xray: "Mit Röntgenblick gewonnen", branch: "Im zweiten Anlauf gewonnen" },
  lost: { plain: "Verloren", xray: "Mit Röntgenblick verloren", branch: "Im zweiten Anlauf verloren" },
  changed: (count: number) => `Er hat sein Wort ${times(count)} gewechselt.`,
};

export const lesson = {
  lead: (rounds: number | null) =>
    rounds
      ? format.plural(rounds, {
          one: "Ein Wort wartet auf dich. Findest du es?",
          other: "Finde # Wörter, Buchstabe für Buchstabe.",
        })
      : "Finde das Wort, Buchstabe für Buchstabe.",
  sentBy: <E>(name: E) => [name, " fordert dich heraus: Findest du das Wort?"],
  nickname: "Spitzname (wenn du magst)",
  kept: (days: number) =>
    `Nur dein Spitzname und deine Ergebnisse werden gespeichert. ${dayCount(days)} nach deinem letzten Spiel wird alles gelöscht.`,
  keptAndShown: (days: number) =>
    `Nur dein Spitzname und deine Ergebnisse werden gespeichert. Die anderen sehen dich in der Rangliste. ${dayCount(days)} nach deinem letzten Spiel wird alles gelöscht.`,
  who: "Wer spielt?",
  goOnAs: <E>(name: E) => ["Ich bin ", name],
  someoneNew: "Jemand anderes?",
  numbered: (place: number) => `Person ${format.number(place)}`,
  namesake: (name: string, place: number) => `${name} (${format.number(place)})`,
  guest: "Gast",
  notYou: "Nicht du?",
  playerGone: "Diese Ergebnisse wurden gelöscht. Du kannst neu anfangen.",
  asGuest: "Ohne Wertung spielen",
  retry: "Noch einmal",

  progress: (word: number, rounds: number | null) =>
    rounds ? `Wort ${format.number(word)} von ${format.number(rounds)}` : `Wort ${format.number(word)}`,
  finished: "Fertig",
  next: "Nächstes Wort",
  soFar: "Meine Wörter bisher",
  toSummary: "Zum Ergebnis",
  summary: "Dein Ergebnis",
  found: (found: number, played: number) =>
    format.plural(
      played,
      found < played
        ? {
            one: "Das Wort ist dir entwischt.",
            other: `Du hast ${format.number(found)} von # Wörtern gefunden.`,
          }
        : {
            one: "Du hast das Wort gefunden.",
            2: "Du hast beide Wörter gefunden.",
            other: "Du hast alle # Wörter gefunden.",
          },
    ),
  words: (count: number) => format.plural(count, { one: "Dein Wort", other: "Deine Wörter" }),
  result: (isWon: boolean, missCount: number, hints: number) => {
    if (!isWon) return "Nicht gefunden";
    return hints ? `Gefunden, ${misses(missCount)}, ${hintCount(hints)}` : `Gefunden, ${misses(missCount)}`;
  },
  practise: (count: number) =>
    format.plural(count, { one: "Das verpasste Wort üben", other: "Die # verpassten Wörter üben" }),
  practiceIsFree: "Üben ändert nichts an deinem Ergebnis.",
  practice: (word: number, count: number) => `Übung ${format.number(word)} von ${format.number(count)}`,
  back: "Zu meinen Wörtern",

  yours: "Das ist dein eigener Link",
  owner: "Private Seite öffnen",
  ownerLink: "Von dir erstellt. Zu den Ergebnissen",
  playAnyway: "Selbst spielen",
};

export const scores = {
  title: "Rangliste",
  all: "Ganze Rangliste",
  loading: "Ich zähle …",
  none: "Noch hat niemand gespielt.",
  columns: { place: "Platz", name: "Name", won: "Gelöst", misses: "Fehler", hints: "Tipps" },
  yes: "Ja",
  no: "Nein",
  wins: (wins: number, played: number) => `${format.number(wins)} von ${format.number(played)}`,
  more: (count: number) => format.plural(count, { one: "Und # weitere Person.", other: "Und # weitere." }),
  you: "Du",
  youNamed: (name: string) => `${name} (du)`,
  sender: "Absender",
  nameless: "Ohne Namen",
  ahead: "Du hast das Duell gewonnen.",
  behind: "Du hast das Duell verloren.",
  level: "Unentschieden.",
  neither: "Der Rabe hat euch beide besiegt.",
  line: <E>(name: E, result: string) => [name, ": ", result],
};

export const lessonRefusals = {
  challenge_full: ({ limit }) => `Bei dieser Aufgabe spielen schon ${people(limit)} mit. Mehr geht nicht.`,
  standings_hidden: "Die Rangliste ist jetzt privat.",
} satisfies Refusals;

export const widget = {
  plainLine: "Finde das Wort, Buchstabe für Buchstabe.",
  line: "Der Rabe darf schummeln, aber er lügt nie.",
  cannotStart: "Dieses Spiel kann nicht starten",
  unknown: (name: string, known: string[]) =>
    `Den Parameter „${name}“ gibt es nicht. Es gibt ${format.and(known)}.`,
  notAmong: (name: string, value: string, allowed: readonly string[]) =>
    `„${name}“ muss ${format.or(allowed)} sein, nicht „${value}“.`,
  badLength: (value: string, most: number) =>
    `„length“ muss eine Zahl von 1 bis ${most} sein, nicht „${value}“.`,
  badLives: (value: string, most: number) =>
    `„lives“ muss eine Zahl von 1 bis ${most} oder unlimited sein, nicht „${value}“.`,
  badWords: (value: string) => `„words“ braucht Wörter mit Kommas dazwischen, nicht „${value}“.`,
  badAccent: (value: string) => `„accent“ muss eine Farbe wie 0e6a60 oder teal sein, nicht „${value}“.`,
  badLang: (value: string) =>
    `„lang“ muss ein Sprachkürzel wie de oder pt-BR sein, für das es eine Tastatur gibt, nicht „${value}“.`,
  withChallenge: (name: string) =>
    `„challenge“ bringt eigene Einstellungen mit und geht nicht zusammen mit „${name}“.`,
  listAndWords: "Gib „list“ oder „words“ an, nicht beides.",
  langAlone: "„lang“ geht nur zusammen mit „words“.",
  noList: (value: string, builtIn: string[]) =>
    `Die Liste „${value}“ gibt es nicht. Vielleicht wurde sie gelöscht. Die fertigen Listen heißen ${format.and(builtIn)}.`,
  noLength: (length: number, lengths: number[]) =>
    `Die Liste hat keine Wörter mit „length“ ${length}, nur mit ${format.and(lengths)}.`,
  noWords: (word: string, reason: string) => `Kein Wort aus „words“ ist spielbar. „${word}“: ${reason}.`,
  leftOut: (word: string, reason: string) => `Aus „words“ weggelassen: „${word}“ (${reason}).`,
  leftOutMore: (word: string, reason: string, more: number) =>
    `Aus „words“ weggelassen: „${word}“ (${reason}) und ${format.plural(more, { one: "# weiteres", other: "# weitere" })}.`,
};

export const builder = {
  lead: "Deine Wörter, meine Tricks. Erstelle ein Spiel zum Verschicken oder für die ganze Klasse.",
  list: "Eine Wortliste",
  language: "Sprache der Wörter",
  enye: "Ich sehe ein ñ. Ist das Spanisch? Dann bekommt Ñ eine eigene Taste. Auf Englisch zählt es als N.",
  spanish: "Es ist Spanisch",
  english: "Es ist Englisch",
  title: "Titel",
  exampleTitle: "Lernwörter der Woche",
  makeLink: "Link erstellen",
  cancel: "Abbrechen",
  addFirst: "Trag zuerst ein paar Wörter ein.",
  unread: "Einige Wörter wurden nicht eingelesen, siehe oben.",
  lookFirst: "Bei einigen Zeilen war ich unsicher. Sieh sie dir oben an und drück dann noch einmal.",
  mendFirst: "Korrigiere zuerst die rot markierten Zeilen oder lass sie weg.",
  answerFirst: "Gib zuerst an, ob die Wörter spanisch sind.",
  tooMany: (limit: number, over: number) =>
    `In die Tabelle passen ${words(limit)}. Entferne ${format.number(over)} oder wähle eine Datei, in der alle stehen.`,
};

export const oneWord = {
  title: "Errate mein Wort",
  secret: "Geheimes Wort",
  clue: "Hinweis, wenn du magst",
  cheat: "Der Rabe darf schummeln",
  typeFirst: "Gib zuerst ein Wort oder einen Ausdruck ein.",
};

export const reading = {
  paste: "Füge deine Wörter ein oder zieh eine Datei hierher: Text, CSV oder Excel",
  example: "Revier - wo ein Tier lebt\nRaubtier - es jagt andere\nNahrungskette",
  add: "In die Tabelle",
  chooseFile: "Datei wählen",
  myWords: "Meine Wörter",
  sending: "Die Wörter werden gesendet …",
  reading: "Die Wörter werden eingelesen …",
  read: (count: number, file?: string) =>
    file ? `${words(count)} aus ${file} eingelesen.` : `${words(count)} eingelesen.`,
  wordColumn: "Wörter aus",
  clueColumn: "Hinweise aus",
  column: (column: number, sample: string) => `Spalte ${column}: ${sample}`,
  allColumns: "allen Spalten",
  noClues: "keiner Spalte",
  chooseLanguage: "Sprache wählen",
  looksRight: "Stimmt so",
  doubtAt: (line: number, text: string, doubt: string) => `Zeile ${line}, „${text}“. ${doubt}`,
  skippedLines: "Weggelassene Zeilen",
  skipped: (count: number) =>
    format.plural(count, { one: "# Zeile weggelassen", other: "# Zeilen weggelassen" }),
  skippedSome: (count: number, shown: number) =>
    `${format.number(count)} Zeilen weggelassen, hier die ersten ${shown}`,
  skippedLine: <E>(line: number, text: E, faint: (text: string) => E, reason: string) => [
    `Zeile ${line}: `,
    text,
    " ",
    faint(`(${reason})`),
  ],
  addBack: "Aufnehmen",
  sized: (name: string, count: number) => `${name}: ${words(count)}`,
  tooMany: (limit: number) =>
    `In die Tabelle passen nur ${words(limit)}. Darum wird diese Liste beim Speichern ganz hochgeladen und ohne Hinweise gespielt.`,
  setAside: (count: number) =>
    format.plural(count, {
      one: "Das Wort aus der Tabelle wird nicht verwendet.",
      other: "Die # Wörter aus der Tabelle werden nicht verwendet.",
    }),
  useTable: "Doch die Tabelle nehmen",
  backToTable: "Jetzt gilt wieder die Tabelle.",
};

export const table = {
  title: "Wörter und Hinweise",
  word: "Wort",
  clue: "Hinweis",
  wordAt: (place: number) => `Wort ${place}`,
  clueAt: (place: number) => `Hinweis ${place}`,
  removeAt: (place: number) => `Wort ${place} entfernen`,
  wordPlaceholder: "Neues Wort",
  cluePlaceholder: "Kein Hinweis",
  unplayable: (reason: string) => `Nicht spielbar: ${reason}.`,
  repeated: (place: number) => `Das steht schon als Wort ${place} da.`,
  noWord: "Zu diesem Hinweis fehlt das Wort.",
  longClue: (limit: number) => `Kürze den Hinweis auf ${limit} Zeichen.`,
  use: (names: string[]) => `${format.and(names.map((name) => `„${name}“`))} nehmen`,
  leaveOut: "Weglassen",
  keep: "Behalten",
  join: "An den Hinweis darüber hängen",
  joined: (word: string) => `„${word}“ an den Hinweis darüber gehängt.`,
  size: (count: number) => `Die Tabelle hat ${words(count)}.`,
  toCheck: (count: number) => format.plural(count, { one: "# Zeile prüfen", other: "# Zeilen prüfen" }),
  added: (word: string) => `„${word}“ hinzugefügt.`,
  removed: (word: string) => (word ? `„${word}“ entfernt.` : "Eine Zeile entfernt."),
  replaced: (word: string) => `„${word}“ ersetzt.`,
  undo: "Rückgängig",
  onlyThese: "Nur die neuen Wörter behalten",
  othersRemoved: "Die früheren Wörter sind entfernt.",
  clear: "Tabelle leeren",
  cleared: "Die Tabelle ist leer.",
  everyday: "Keine Wörter? Nimm Alltagsenglisch",
};

export const rules = {
  clues: "Hinweise",
  clueRules: { shown: "Sichtbar", "on-request": "Auf Wunsch", hidden: "Verborgen" },
  more: "Leben, Bild und mehr",
  rounds: "Wörter pro Person",
  everyWord: "Jedes Wort einmal",
  asManyAsLiked: "Beliebig viele",
  someWords: (count: number) => words(count),
  noEnd: "Ohne Ende",
  theirPicture: "Freie Wahl",
  conceal: "Schummeln geheim halten",
  concealLine: "Der Link zeigt nur „Galgenmännchen“. Am Ende gesteht der Rabe.",
  standings: "Rangliste für alle zeigen",
  standingsLine: "Wer den Link hat, sieht Spitznamen, Siege und Fehler.",
};

export const cheating = {
  never: "Zum Schummeln brauchst du einen anderen Raben.",
  rule: "Er kann nur zwischen Wörtern gleicher Länge und Form wechseln. Ist ein Hinweis sichtbar, muss auch der gleich sein.",
  withList: "Er kann zwischen allen Wörtern der Liste wechseln, die in Länge und Form gleich sind.",
  noRivals: "Hier kann er aber nicht schummeln: Keine zwei deiner Wörter passen zum selben Muster.",
  pinned: (count: number, all: number) =>
    `Hier kann er aber nicht schummeln: Jeder Hinweis legt sein Wort fest. Stehen die Hinweise auf „Verborgen“ oder „Auf Wunsch“, kann er es bei ${format.number(count)} von ${wordsDative(all)}.`,
  room: (count: number, all: number, most: number) =>
    `Er kann bei ${format.number(count)} von ${wordsDative(all)} schummeln und hat dabei höchstens ${format.number(most)} zur Auswahl. Gespielte Wörter fallen weg.`,
  untilAsked: "Sobald jemand den Hinweis aufdeckt, muss sich der Rabe daran halten.",
  keepsYours: "Ohne Haken bleibt er bei deinem Wort.",
  swapsYours:
    "Er darf zu einem gleich langen englischen Alltagswort wechseln. Das Spiel kann also mit einem anderen Wort enden.",
  cluePins: "Das kann er nicht: Der Hinweis legt dein Wort fest. Lass den Hinweis weg, dann geht es.",
  onlyEnglish: "Das kann er nicht: Zum Wechseln kennt er nur englische Wörter.",
  noLookalike: "Das kann er nicht: Er kennt kein anderes Wort dieser Länge und Form.",
};

export const owned = {
  title: "In diesem Browser erstellt",
  line: "Jeder Eintrag führt zu Link, Ergebnissen und Wörtern.",
  showAll: "Alle zeigen",
  oneWord: (title: string, word: string) => `${title}: ${word}`,
  sample: (first: string[], hasMore: boolean) => `${first.join(", ")}${hasMore ? " …" : ""}`,
  rematch: "Eine Herausforderung",
  untitled: "Eine Aufgabe",
  facts: (isList: boolean, date?: string, size?: number) =>
    [isList && "Wortliste", date && format.date(date), size === 0 ? "Wörter gelöscht" : size && words(size)]
      .filter(Boolean)
      .join(" · "),
  listWarning: "Links und Widgets mit dieser Liste funktionieren dann nicht mehr.",
};

export const owner = {
  ready: "Dein Link ist fertig.",
  facts: (size: number, name: string, isSecret: boolean) =>
    isSecret ? `${words(size)} · ${namedHost(name)}, getarnt` : `${words(size)} · ${namedHost(name)}`,
  cannotOpen: "Diese Seite lässt sich nicht öffnen",
  wrongKey:
    "Sie braucht den ganzen privaten Link, samt dem Schlüssel hinter dem „#“. Kopiere ihn noch einmal vollständig.",
  listGone:
    "Die Wortliste wurde gelöscht, darum kann niemand spielen. Gib der Aufgabe unter „Bearbeiten“ neue Wörter oder lösche sie.",
  makeAnother: "Spiel erstellen",

  playersLink: "Der Link zum Spielen",
  copyLink: "Link kopieren",
  project: "Am Beamer zeigen",
  qrCode: "Der Link als QR-Code",
  saveCode: "Code speichern",
  codeFileName: "galgenmaennchen-qr",
  onlyHere:
    "Dieser Link funktioniert nur auf diesem Computer. Für andere Geräte öffne diese Seite über die Netzwerkadresse des Servers.",

  private: "Dein privater Link",
  privateLine:
    "Mit diesem Link öffnest du die Seite auf jedem Computer. Gib ihn nicht weiter: Wer ihn hat, kann Wörter und Ergebnisse sehen, bearbeiten und löschen.",
  copyPrivate: "Privaten Link kopieren",
  remember: "In diesem Browser merken",
  listedHere:
    "In diesem Browser findest du die Seite unter „Erstellen“. Bewahre den Link trotzdem auf: Niemand kann ihn wiederherstellen.",
  notListedHere: "Dieser Browser merkt sich die Seite nicht.",

  edit: "Bearbeiten",
  editing: "Spiel bearbeiten",
  editLine:
    "Link und Ergebnisse bleiben. Korrigierte und neue Wörter bekommen alle, entfernte zählen nicht mehr. Laufende Spiele gehen unverändert zu Ende.",
  save: "Änderungen speichern",
  discard: "Verwerfen",
  saved: "Gespeichert. Derselbe Link führt jetzt zur neuen Fassung.",
  copy: "Kopie für andere Klasse",
  copyLine: "Die Kopie hat dieselben Wörter und Regeln, aber einen eigenen Link und eigene Ergebnisse.",
  makeCopy: "Kopie erstellen",
  delete: "Löschen",
  deleteTitle: (name: string) => `„${name}“ löschen?`,
  deleteWarning: "Link und Widgets funktionieren dann nicht mehr, und die Ergebnisse werden gelöscht.",
  deleteForGood: "Endgültig löschen",
  deleted: "Gelöscht",
  deletedLine: "Das Spiel und seine Ergebnisse sind weg.",
};

const withMissesAndHints = (missed: number, hints: number) =>
  hints ? `mit ${missesDative(missed)} und ${hintCount(hints)}` : `mit ${missesDative(missed)}`;

export const results = {
  title: "Ergebnisse",
  table: "Tabelle der Ergebnisse",
  loading: "Die Ergebnisse werden geladen …",
  nobody: "Noch hat niemand gespielt. Die Ergebnisse erscheinen hier von selbst.",
  summary: (count: number, done: number) => `${people(count)}, davon ${format.number(done)} fertig.`,
  hardest: (names: string[]) => `Bisher am schwersten: ${format.list(names)}.`,
  player: "Name",
  played: "Gespielt",
  won: "Gelöst",
  score: "Ergebnis",
  word: "Wort",
  noName: "Ohne Namen",
  you: "Du",
  namesake: (name: string, count: number) => `${name} (${count})`,
  live: (name: string) => `${name} (live)`,
  withdrawn: "zählt nicht",
  playing: "Spielt noch",
  progress: (played: number, rounds: number | null) =>
    rounds === null ? `${played}` : `${played} von ${rounds}`,
  lostBy: (lost: number, played: number) => `${lost} von ${played} verloren`,
  game: (isWon: boolean, missed: number, hints: number) =>
    `${isWon ? "Gelöst" : "Verloren"} ${withMissesAndHints(missed, hints)}`,
  mark: (isWon: boolean, missed: number, hints: number) =>
    `${isWon ? "✓" : "✗"} ${missed}${hints ? "*" : ""}`,
  legend:
    "Die schwersten Wörter kommen zuerst. ✓ heißt gelöst, ✗ verloren, daneben die Zahl der Fehler. * heißt mit Tipp.",
  someWords: (count: number) => `Das sind die ${count} schwersten. Der Download enthält alle.`,
  refresh: "Aktualisieren",
  download: "Download für Excel",
  fileName: (name: string) => `${name} - Ergebnisse`,
  remove: "Entfernen",
  removeName: (name: string) => `${name} entfernen`,
  removeTitle: (name: string) => `„${name}“ entfernen?`,
  removeWarning: "Spitzname und Ergebnisse werden gelöscht. Die Person kann über den Link neu anfangen.",
  privacy: (days: number) =>
    `Von jeder Person werden nur Spitzname und Ergebnisse gespeichert. ${dayCount(days)} nach ihrem letzten Spiel wird beides gelöscht.`,
};

export const csv = {
  separator: ";",
  columns: {
    number: "Nr.",
    name: "Name",
    played: "Gespielt",
    won: "Gelöst",
    misses: "Fehler",
    hints: "Tipps",
  },
  won: (missed: number, hints: number) =>
    hints ? `gelöst, ${misses(missed)}, ${hintCount(hints)}` : `gelöst, ${misses(missed)}`,
  lost: (missed: number, hints: number) =>
    hints ? `verloren, ${misses(missed)}, ${hintCount(hints)}` : `verloren, ${misses(missed)}`,
};

export const embedding = {
  title: "Ausprobieren und einbetten",
  preview: "Vorschau deines Spiels",
  line: "Was du hier spielst, zählt nicht zu den Ergebnissen. Der HTML-Code zeigt dasselbe Spiel wie der Link, auch nach Änderungen.",
  language: "Sprache der Seite",
  visitorsOwn: "Je nach Browser",
  asTheLink: "Wie beim Link",
  accent: "Akzentfarbe",
  kind: "Art der Einbettung",
  kinds: { frame: "Einfacher iframe", element: "Passt sich an" },
  snippet: "HTML-Code für deine Website",
  copy: "HTML-Code kopieren",
};

export const setupRefusals = {
  invalid_word: ({ word, reason }) => `Die Lösung „${word}“ ist nicht spielbar: ${reason}.`,
  invalid_field: "Eine Eingabe ist zu lang oder lässt sich nicht verwenden.",
  list_not_found: "Diese Liste gibt es nicht. Vielleicht wurde sie gelöscht.",
  no_words_of_length: ({ lengths }) =>
    `Die Liste hat keine Wörter dieser Länge, nur mit ${format.or(lengths)} Zeichen.`,
  unsupported_language: ({ tag }) => `Für „${tag}“ gibt es keine Tastatur.`,
  too_many_words: ({ limit, line }) =>
    `In eine Liste passen ${words(limit)}. Ab Zeile ${line} sind es zu viele.`,
  body_too_large: ({ bytes }: { bytes: number }) =>
    `Das ist zu groß. Eine Liste darf höchstens ${format.number(bytes / 2 ** 20, { maximumFractionDigits: 2 })} MB haben.`,
  unreadable_body: "Das Hochladen ist abgebrochen. Versuch es noch einmal.",
  wrong_token: "Das ist nicht der richtige Schlüssel.",
  rate_limited: ({ seconds = 60 }) =>
    `Von dieser Adresse kamen zu viele Anfragen. Versuch es in ${format.plural(seconds, { one: "# Sekunde", other: "# Sekunden" })} noch einmal.`,
} satisfies Refusals;

export const wordCauses = {
  too_long: ({ limit }) => `länger als ${limit} Zeichen`,
  holds_blank: () => "enthält „_“, das Zeichen für eine Lücke",
  unprintable: () => "enthält ein Steuerzeichen oder ein unlesbares Zeichen",
  foreign_letter: ({ character }) => `„${character}“ gehört nicht zum Alphabet dieser Sprache`,
  no_letters: () => "enthält keine Buchstaben",
  other_length: ({ length, board }) => `${length} Zeichen statt ${board}`,
  place_taken: ({ place, character }) => `an Stelle ${place} steht „${character}“`,
  place_needs_letter: ({ place }) => `an Stelle ${place} gehört ein Buchstabe`,
  wrong_letter: ({ character }) => `„${character}“ kommt nicht vor`,
  would_show: ({ place, character }) => `„${character}“ wäre an Stelle ${place} schon zu sehen`,
} satisfies Partial<Reasons>;

export const lineCauses = {
  duplicate: ({ line }) => `doppelt: spielt sich wie ein Wort in Zeile ${line}`,
  title: () => "ein Titel",
  ends_in_colon: () => "ein Titel: endet mit Doppelpunkt",
  header: () => "eine Kopfzeile",
  comment: () => "ein Kommentar oder eine Überschrift",
  separator_line: () => "nennt das Trennzeichen",
  line_break: () => "enthält einen Zeilenumbruch",
  holds_separator: () => "enthält ein Trennzeichen, also vielleicht mehrere Wörter",
  unmatched_quote: () => "enthält ein einzelnes Anführungszeichen",
  spreadsheet_error: () => "ein Fehlerwert aus der Tabelle",
  web_address: () => "eine Webadresse",
  garbled: () => "Umlaute oder Akzente sind kaputt: Speichere die Datei als UTF-8",
  rest_of_row: () => "der Rest einer sehr langen Zeile",
  empty_cell: ({ column }) => `Spalte ${column} ist leer`,
  cell_without_letters: ({ column }) => `keine Buchstaben in Spalte ${column}`,
  other_column: ({ column, wordColumn }) =>
    `Spalte ${column} wird ab hier weggelassen: Die Wörter stehen in Spalte ${wordColumn}`,
  other_sheet: () => "ein weiteres Blatt: Nur das erste mit Inhalt wird gelesen",
  not_a_string: () => "kein Wort in Anführungszeichen",
  outside_array: () => "außerhalb des Arrays mit den Wörtern",

  maybe_heading: () => "Das sieht nach einer Überschrift aus, nicht nach einem Ratewort.",
  maybe_wrapped: () => "Das sieht nach dem Ende der Zeile darüber aus, nicht nach einem Ratewort.",
  maybe_field: ({ name }) =>
    `Das sieht nach der Angabe „${name}“ zu einem Wort aus, nicht nach einem Ratewort.`,
  maybe_total: () => "Das sieht nach der Summe der Tabelle aus, nicht nach einem Ratewort.",
  maybe_several: () => "Das sieht nach mehreren Wörtern aus. Bleibt es so, wird es als eins gespielt.",
  maybe_clue: () => "Das sieht nach einem Wort mit Hinweis aus. Bleibt es so, muss alles erraten werden.",
  has_brackets: () => "Bleibt es so, muss auch der Teil in Klammern erraten werden.",
  number_left_out: () => "Die Zahl daneben habe ich weggelassen. Vielleicht gehört sie zum Namen.",
  clue_cut: ({ limit }) => `Dieser Hinweis war zu lang, darum habe ich ihn auf ${limit} Zeichen gekürzt.`,
  encoding: ({ encoding }) =>
    `Die Datei nennt ihre Zeichenkodierung nicht, darum habe ich sie als westeuropäisch gelesen (${encoding}). Wenn Umlaute oder Akzente falsch aussehen, wähle die Sprache der Liste.`,
  unclear_column: ({ column }) =>
    `Es ist nicht klar, in welcher Spalte die Wörter stehen. Ich habe Spalte ${column} genommen.`,
} satisfies Partial<Reasons>;

const notJson = (why: string) =>
  `Die Datei ist kein gültiges JSON: ${why}. Eine Liste sieht so aus: ["Katze", "Hund"].`;

export const fileCauses = {
  unknown_encoding: () =>
    "Die Datei ist weder UTF-8 noch westeuropäisch kodiert. Wähle oben ihre Sprache oder speichere sie neu als „UTF-8“ oder „CSV UTF-8“.",
  unclosed_quote: ({ line, text }) =>
    `In Zeile ${line}, „${text}“, wird ein Anführungszeichen nicht geschlossen. Schließe oder entferne es.`,
  json_unclosed: () => notJson("Eine Klammer oder ein Anführungszeichen wird nie geschlossen"),
  bad_json: ({ text }) => notJson(`Der Fehler liegt bei „${text}“`),
  damaged_workbook: () =>
    "Die Arbeitsmappe oder ZIP-Datei ist beschädigt oder unvollständig. Speichere sie neu als .xlsx oder CSV.",
  workbook_too_large: ({ megabytes }) =>
    `Die Arbeitsmappe ist entpackt größer als ${megabytes} MB. Speichere die Wörter stattdessen als CSV.`,
} satisfies Partial<Reasons>;

export const fileRefusals = {
  unreadable:
    "Diese Datei lässt sich nicht als Wortliste lesen. Nimm reinen Text, CSV, JSON oder eine .xlsx-Arbeitsmappe.",
  empty: "Die Liste ist leer.",
  nothingPlayable: (line: number, text: string, reason: string) =>
    `Nichts davon ist spielbar. Zeile ${line}, „${text}“: ${reason}.`,
  oneOnEachLine: "Schreib in jede Zeile ein Wort oder einen Ausdruck, oder setz Kommas dazwischen.",
  chooseLanguage: (language: string) =>
    `Die Liste wurde als ${language} gelesen. Stimmt das nicht, wähle oben ihre Sprache. Für Schriften wie die chinesische gibt es keine Tastatur.`,
};

const notAList = (kind: string, remedy: string) =>
  `Das ist ${kind} und lässt sich nicht als Wortliste lesen. ${remedy}`;
const COPY_OUT =
  "Kopiere die Wörter heraus und füge sie hier ein, oder speichere sie als reinen Text (.txt).";
const SAVE_SHEET = "Speichere die Datei als .xlsx oder CSV und wähle dann diese.";
const UNPACK = "Entpacke es und wähle die Wortliste darin.";
const TYPE_OUT = "Tippe die Wörter ab oder füge sie als Text ein.";

export const fileKinds: Record<FileKind, () => string> = {
  pdf: () => notAList("ein PDF", COPY_OUT),
  png: () => notAList("ein PNG-Bild", TYPE_OUT),
  jpeg: () => notAList("ein JPEG-Bild", TYPE_OUT),
  gif: () => notAList("ein GIF-Bild", TYPE_OUT),
  webp: () => notAList("ein WebP-Bild", TYPE_OUT),
  tiff: () => notAList("ein TIFF-Bild", TYPE_OUT),
  bmp: () => notAList("ein BMP-Bild", TYPE_OUT),
  heic: () => notAList("ein HEIC- oder AVIF-Bild", TYPE_OUT),
  media: () => notAList("eine Audio- oder Videodatei", TYPE_OUT),
  archive: () => notAList("ein komprimiertes Archiv", UNPACK),
  gzip: () => notAList("ein gzip-Archiv", UNPACK),
  zip: () => notAList("ein ZIP-Archiv", UNPACK),
  sqlite: () => notAList("eine SQLite-Datenbank", "Exportiere die Wörter als CSV."),
  encrypted: () => notAList("eine passwortgeschützte Office-Datei", "Speichere eine Kopie ohne Passwort."),
  doc: () => notAList("ein Word-Dokument (.doc)", COPY_OUT),
  docx: () => notAList("ein Word-Dokument (.docx)", COPY_OUT),
  xls: () => notAList("eine alte Excel-Arbeitsmappe (.xls)", SAVE_SHEET),
  xlsb: () => notAList("eine binäre Excel-Arbeitsmappe (.xlsb)", SAVE_SHEET),
  office: () =>
    notAList(
      "eine alte Word-, Excel- oder PowerPoint-Datei",
      `${COPY_OUT} Eine Tabelle geht auch als .xlsx oder CSV.`,
    ),
  pptx: () => notAList("eine PowerPoint-Präsentation", COPY_OUT),
  ods: () => notAList("eine OpenDocument-Tabelle (.ods)", SAVE_SHEET),
  odt: () => notAList("eine OpenDocument-Datei (.odt)", COPY_OUT),
  iwork: () => notAList("ein Pages- oder Numbers-Dokument", "Exportiere es als reinen Text, CSV oder .xlsx."),
  apkg: () => notAList("ein Anki-Paket", "Exportiere die Notizen des Stapels als Textdatei (.txt)."),
  rtf: () => notAList("ein RTF-Dokument", COPY_OUT),
  html: () => notAList("eine HTML-Seite", COPY_OUT),
  xml: () => notAList("ein XML-Dokument", COPY_OUT),
  multipart: () => notAList("ein Multipart-Formular", COPY_OUT),
  binary: () => notAList("eine Binärdatei", "Nimm reinen Text, CSV, JSON oder eine .xlsx-Arbeitsmappe."),
};

export const nav = {
  cheat: "Schummeln",
  more: "Mehr",
};

export const ways = {
  title: "So kannst du auch spielen",
  cheat: "Der Rabe rät, und du schummelst.",
  together: "Öffne einen Raum für die Klasse oder eine Party.",
  join: "Raum betreten",
  joinLine: "Gib den Code vom großen Bildschirm ein.",
  make: "Ein Wort zum Verschicken oder eine Liste für die Klasse.",
};

export const undo = {
  button: "Rückgängig",
  done: (guess: string) => `${guess} ist zurückgenommen.`,
};

export const lecture = {
  xray: "Röntgenblick für alle",
  xrayLine:
    "Zum Vorführen: Alle sehen das Wort des Raben und seine Auswahl und können Versuche zurücknehmen. Die Ergebnisse sagen dann wenig aus.",
  length: "Wortlänge",
  anyLength: "Egal",
  locale: "Sprache der Spielseite",
  theirLocale: "Freie Wahl",
};

export const cheat = {
  title: "Du schummelst",
  invitation:
    "Jetzt rate ich. Denk an ein englisches Wort und wechsle es, wann du willst. Aber wenn kein Wort zu deinen Antworten passt, erwische ich dich.",
  goal: "Lass den Raben möglichst oft falsch raten. Wer perfekt schummelt, schafft Par.",
  start: (length: number) => `Mit ${lettersOblique(length)} spielen`,
  otherLength: "Oder eine andere Länge",
  length: letters,

  thinking: "Mal überlegen …",
  question: <E>(letter: E) => ["Ein ", letter, "?"],
  opening: "Tippe auf die Stellen oder sag Nein.",
  afterHit: ["Natürlich.", "Dachte ich mir.", "Wie erwartet.", "Ich bin eben gut."],
  afterMiss: [
    "Nein? Hm.",
    "Das war nur ein Test.",
    "Wie überaus praktisch.",
    "Das war Absicht.",
    "Bist du ganz sicher?",
  ],
  tookBack: "Na gut. Ich habe nichts gehört.",
  spoken: (remark: string, question: string, board: string, count: number) =>
    `${remark} ${question} ${board}. ${misses(count)} erzwungen.`,
  places: (letter: string) => `Die Stellen für ${letter}`,
  place: (place: number) => `Stelle ${place}`,
  filledPlace: (place: number, letter: string) => `Stelle ${place}: ${letter}`,
  no: (letter: string) => `Kein ${letter}`,
  yes: (letter: string, count: number) =>
    `Ja, ${letter} an ${format.plural(count, { one: "# Stelle", other: "# Stellen" })}`,
  forced: (count: number) => `${misses(count)} erzwungen`,
  parMeaning: (par: Par) =>
    `Par ist ${range(par)}: So viele Fehler kann perfektes Schummeln gegen perfektes Raten erzwingen.`,
  startOver: "Von vorn",

  answers: "Deine Antworten. Tippe auf eine, um dorthin zurückzugehen.",
  takeBackHit: (letter: string) => `Dein Ja zum ${letter} zurücknehmen`,
  takeBackMiss: (letter: string) => `Dein Nein zum ${letter} zurücknehmen`,

  aid: "Mögliche Antworten zeigen",
  aidLine: "Jede Antwort lässt dir eine Gruppe von Wörtern. Tippe auf eine, um so zu antworten.",
  familySize: words,

  cornered: <E>(word: E) => ["Es ist ", word, "!"],
  corneredLine: "Ich kenne kein anderes Wort, das zu deinen Antworten passt.",
  concede: "Du hast mich",
  dispute: "Nein, falsch",

  caught: "Erwischt!",
  saidNo: (letter: string) => `Du sagst, es gibt kein ${letter}. Dazu passt kein Wort, das ich kenne.`,
  saidYes: <E>(letter: string, board: E) => [
    `Deine Antwort auf ${letter} war `,
    board,
    ". Dazu passt kein Wort, das ich kenne.",
  ],
  lastWords: (count: number) =>
    format.plural(count, { one: "Bis dahin passte ein Wort:", other: "Bis dahin passten # Wörter:" }),
  moreWords: (count: number) => format.plural(count, { one: "und # weiteres", other: "und # weitere" }),
  takeItBack: "Zurücknehmen",
  nameIt: "Oder hattest du ein echtes Wort? Nenn es.",
  nameOther: "Wie heißt dein Wort denn?",
  checkWord: "Prüfen",
  notLetters: "Bitte nur Buchstaben von A bis Z.",
  wrongLength: (word: string, count: number, length: number) =>
    `${word} hat ${lettersOblique(count)}, dein Muster aber ${length}.`,
  deniedLetter: (word: string, letter: string) => `${word} hat ein ${letter}, und du hast Nein gesagt.`,
  absentLetter: (word: string, letter: string) => `${word} hat kein ${letter}, und du hast Ja gesagt.`,
  misplacedLetter: (word: string, letter: string) =>
    `In ${word} steht das ${letter} nicht da, wo du gesagt hast.`,

  result: (count: number) => (count ? `${misses(count)} erzwungen` : "Kein einziger Fehler"),
  admitted: <E>(word: E) => [
    word,
    " kannte ich nicht. Es passt zu allen Antworten, also muss ich dir wohl glauben.",
  ],
  overPar: "Mehr als Par. Ich war nicht in Form, und wir reden nie wieder davon.",
  onPar: "Das ist Par: Besser kann niemand schummeln. Machst du das öfter?",
  overRule: "Besser, als immer die größte Gruppe zu behalten. Du hast Talent. Leider.",
  onRule: "Genau so viel bringt es, immer die größte Gruppe zu behalten. Schaffst du mehr?",
  underRule: "Immer die größte Gruppe zu behalten, hätte mich mehr gekostet. Du bist zu ehrlich.",
  you: "Du",
  rule: "Größte Gruppe",
  par: "Par",
  ruleMeaning: "„Größte Gruppe“: So viele Fehler macht der Rabe, wenn man immer die meisten Wörter behält.",
  again: "Noch mal schummeln",
  slip: (letter: string) => `Nach deiner Antwort auf ${letter} war Par nicht mehr zu schaffen.`,
  retry: (letter: string) => `Zurück zum ${letter}`,

  shareScore: (count: number, length: number) =>
    `Gegen mich hat der Rabe bei ${lettersOblique(length)} ${misses(count)} gemacht.`,
  shareMarks: (par: Par, rule: number) =>
    `Par ist ${range(par)}, und „immer die größte Gruppe“ bringt ${rule}.`,
  shareUnknown: "Er kannte mein Wort nicht.",
  shareUnaided: "Ganz ohne Hilfe.",
};

export const room = {
  open: "Zusammen spielen",
};

export const roomOffer = {
  start: "Live spielen",
  line: "Alle kommen mit einem Code dazu und stimmen ab oder raten um die Wette. Rennen zählen zu den Ergebnissen.",
};

export const roomJoin = {
  title: "Raum betreten",
  code: "Raumcode",
  find: "Raum suchen",
  codeLength: (length: number) => `Der Code hat ${length} Zeichen. Er steht auf dem großen Bildschirm.`,
  stranger: (character: string) => `„${character}“ kommt in keinem Code vor. Schau noch einmal hin.`,
  backTo: (code: string) => `Zurück zu Raum ${code}`,
  openOne: "Eigenen Raum öffnen",
  room: (code: string) => `Raum ${code}`,
  nickname: "Spitzname",
  join: "Mitspielen",
  nameFirst: "Gib zuerst einen Spitznamen ein.",
  shown: "Alle im Raum sehen deinen Spitznamen.",
  removed: "Du wurdest aus dem Raum entfernt. Mit einem anderen Namen kannst du wieder mitspielen.",
  forgotten: "Der Raum kennt dich nicht mehr. Bitte melde dich neu an.",
  replaced: "Du bist schon in einem anderen Tab in diesem Raum",
  useThisTab: "Hier weitermachen",
  connecting: "Klopf, klopf …",
};

export const roomPlay = {
  title: "Alle gegen den Raben",
  styles: {
    vote: {
      name: "Abstimmen",
      line: "Ein Rätsel für alle. Der Buchstabe mit den meisten Stimmen wird gespielt.",
    },
    race: {
      name: "Rennen",
      line: "Alle raten für sich, mit eigenem Raben. Wer die wenigsten Fehler macht, gewinnt.",
    },
  },
  youAreIn: <E>(name: E) => ["Du bist dabei, ", name],
  waitStart: "Gleich geht es los.",
  vote: "Stimm für einen Buchstaben.",
  sending: (letter: string) => `Deine Stimme für ${letter} ist unterwegs …`,
  voted: (letter: string) => `Du hast für ${letter} gestimmt. Warte auf die anderen.`,
  scored: (points: number) => `${pointCount(points)} für deinen Buchstaben! Stimm wieder ab.`,
  race: "Finde das Wort mit möglichst wenigen Fehlern.",
  waitRacers: "Warte, bis die anderen fertig sind.",
  waitWord: "Gleich kommt das nächste Wort.",
  waitScores: "Gleich kommt der Endstand.",
  waitAgain: "Bleib hier, dann bist du auch im nächsten Spiel dabei.",
  alreadyPlayed: (letter: string) => `${letter} war schon dran. Wähl einen anderen Buchstaben.`,
  tie: (letters: string[], drawn: string) =>
    `Gleichstand bei ${format.and(letters)}. Das Los fiel auf ${drawn}.`,
  timeLeft: "Restzeit",
  secondsLeft: (count: number) => format.plural(count, { one: "Noch # Sekunde.", other: "Noch # Sekunden." }),
  unfinished: "Entwischt",
  seeHow: "Zeig, wie",
  endings: (count: number) =>
    `Ihr habt alle mit demselben Wort angefangen. Am Ende hatte ich ${format.number(count)} verschiedene.`,
  switched: (count: number) => `Bei ${format.number(count)} von euch habe ich mein Wort gewechselt.`,
  over: "Das Spiel ist aus",
  youWin: "Du bist auf Platz 1!",
  playAlone: "Allein spielen",
  points: (count: number) => pointCount(count),
  place: (rank: number, points: number) =>
    `Du hast ${pointCount(points)} und bist auf Platz ${format.number(rank)}.`,
  standings: "Rangliste",
};

export const roomOwner = {
  opening: "Der Raum wird geöffnet …",
  cannotOpen: "Dieser Raum lässt sich nicht öffnen",
  notYours:
    "Leiten kannst du diesen Raum nur in dem Browser, der ihn geöffnet hat, oder mit dem privaten Link.",
  joinInstead: "Stattdessen mitspielen",
  running: (code: string) => `Dein Raum ${code} ist noch offen`,
  goBack: "Zurück zum Raum",
  openNew: "Neuen Raum öffnen",

  invitation: "So spielst du mit",
  goTo: <E>(address: E) => ["Geh auf ", address, " und gib ein:"],
  locked: "Der Raum ist gesperrt",
  haveCode: "Mit Code einen Raum betreten",
  count: (count: number) => people(count),
  nobody: "Noch niemand da",
  noDevices: "Keine Handys? Wähle „Abstimmen“, drück „Start“ und tippe die zugerufenen Buchstaben ein.",
  needsRacers: "Für ein Rennen muss mindestens eine Person mitspielen.",
  away: "weg",

  controls: "Raum leiten",
  style: "Spielart",
  voteTime: "Zeit zum Abstimmen",
  raceTime: "Zeit pro Wort",
  seconds: (count: number) => format.plural(count, { one: "# Sekunde", other: "# Sekunden" }),
  minutes: (count: number) => format.plural(count, { one: "# Minute", other: "# Minuten" }),
  noLimit: "Unbegrenzt",
  start: "Start",
  closeVote: "Auszählen",
  reveal: "Wort aufgeben",
  endRound: "Runde beenden",
  toScores: "Endstand",
  end: "Spiel beenden",
  endWarning: "Dann erscheint der Endstand. Ein neues Spiel beginnt bei null Punkten.",
  fullScreen: "Vollbild",
  playToo: "Mitspielen",
  playTooLine: "Dein eigenes Rätsel und deine Tasten erscheinen auf diesem Bildschirm.",

  players: "Personen",
  lock: "Raum sperren",
  lockLine: "Es kommt niemand mehr dazu. Wer schon dabei ist, kann zurückkommen.",
  removeLine: "Wer entfernt wird, verliert alle Punkte und kann mit einem anderen Namen wieder mitspielen.",
  removed: (name: string) => `${name} wurde entfernt.`,
  privateLine: "Mit dem privaten Link leitest du den Raum von einem anderen Gerät aus. Gib ihn nicht weiter.",

  votes: "Stimmen",
  turnout: (voted: number, present: number) =>
    `${format.number(voted)} von ${format.plural(present, { one: "# Stimme", other: "# Stimmen" })}`,
  howToVote:
    "Tippe auf deinem Gerät einen Buchstaben an. Wird er gespielt und ist richtig, bekommst du Punkte.",
  awaited: (names: string[]) => `Wir warten auf ${format.and(names)}.`,
  firstVote: "Mit der ersten Stimme läuft die Uhr wieder.",
  callOut: "Ruft einen Buchstaben",
  typeIt: "Wer an diesem Gerät sitzt, tippt ihn ein oder klickt ihn an.",
  lastPlayed: <E>(guess: E) => ["Zuletzt gespielt: ", guess],

  racing: "Das Rennen",
  finished: (done: number, all: number) => `${format.number(done)} von ${format.number(all)} fertig`,
  found: (found: number, blanks: number) => `${format.number(found)} von ${format.number(blanks)} gefunden`,
  solved: "Gelöst",
  out: "Raus",
  solvedBy: (solved: number, all: number) =>
    `${format.number(solved)} von ${format.number(all)} ${solved === 1 ? "hat" : "haben"} es gelöst`,
  solver: "hat es gelöst",
  noEndings: "Niemand hat dieses Wort gespielt",
  ownWords: "Ihr hattet verschiedene Wörter übrig.",
  moreNames: (count: number) => `und ${format.number(count)} weitere`,
  winner: <E>(name: E) => [name, " gewinnt"],
  winners: (count: number) => `${people(count)} teilen sich Platz 1`,
  thanks: "Ihr habt euch wacker geschlagen. Ich war besser angezogen.",
  recorded: "Rennen zählen zu den Ergebnissen dieser Lektion.",
  seeResults: "Ergebnisse der Lektion",
};

export const roomRefusals = {
  room_not_found:
    "Zu diesem Code gibt es keinen Raum. Prüf ihn oder frag nach einem neuen: Ein Raum schließt, wenn ihn einen Tag lang niemand nutzt.",
  room_locked:
    "Dieser Raum ist gesperrt. Bitte die Spielleitung, ihn zu öffnen, und versuch es dann noch einmal.",
  room_full: "Dieser Raum ist voll.",
  name_taken: "Der Name ist schon vergeben. Häng einen Buchstaben an oder nimm einen anderen.",
  name_refused: "Das kommt mir nicht auf den großen Bildschirm. Nimm einen anderen Namen.",
  invalid_field: "Das geht nicht. Nimm etwas Kurzes aus Buchstaben oder Ziffern.",
  no_clue: "Zu diesem Wort gibt es keinen Hinweis. Da musst du allein durch.",
  no_votes: "Noch hat niemand abgestimmt.",
  already_guessed: "Das war schon dran. Wähl etwas anderes.",
  wrong_token: "Das ist nicht der richtige Schlüssel.",
  rate_limited: "Zu viel auf einmal. Warte kurz und versuch es dann noch einmal.",
} satisfies Refusals & Record<"no_votes" | "already_guessed", string>;
