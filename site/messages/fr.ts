/**
 * Everything that the site says, in French. It is model-written, and no native speaker has checked it.
 * en.ts explains each message.
 *
 * Players are “tu”, and whoever makes a game or runs a room is “vous”. The space before : ; ? ! and in « » is no-break.
 * Hangman: le pendu. Host: corbeau. Miss: erreur. Par: objectif. Board: grille. Hint: joker. Clue: indice.
 * Guess: essai. Switch: changement. Cornered: coincé. Challenge: défi. Lesson: leçon. Room: salle. X-ray: rayons X.
 * Family: famille. Replay: film de la partie. Daily puzzle: grille du jour. Nickname: pseudo.
 */

import type { Reasons } from "../../engine/causes.ts";
import type { FileKind } from "../../engine/reader/file-kinds.ts";
import type { Mode, Par } from "../../engine/rules/types.ts";
import { formatsFor } from "./formats.ts";
import type { Refusals } from "./types.ts";

export const lang: string = "fr";
export const locale: string = "fr-FR";
export const ownName: string = "Français";
export const format = /* @__PURE__ */ formatsFor(locale);

const misses = (count: number) => format.plural(count, { one: "# erreur", other: "# erreurs" });
const words = (count: number) => format.plural(count, { one: "# mot", other: "# mots" });
const letters = (count: number) => format.plural(count, { one: "# lettre", other: "# lettres" });
const hintCount = (count: number) => format.plural(count, { one: "# joker", other: "# jokers" });
const dayCount = (count: number) => format.plural(count, { one: "# jour", other: "# jours" });
const playerCount = (count: number) => format.plural(count, { one: "# joueur", other: "# joueurs" });
const pointCount = (count: number) => format.plural(count, { one: "# point", other: "# points" });
const times = (count: number) => format.plural(count, { 1: "une fois", other: "# fois" });
const theHosts = (names: string[]) => format.and(names.map((name) => `le corbeau ${name}`));
const range = ({ atLeast, atMost }: Par) => (atLeast === atMost ? `${atMost}` : `${atLeast}–${atMost}`);
const parGoal = (par: Par) =>
  par.atMost
    ? `de ne pas dépasser ${range(par)} ${format.plural(par.atMost, { one: "erreur", other: "erreurs" })}. Même en jouant parfaitement, on ne peut pas toujours faire mieux.`
    : "de ne faire aucune erreur. En jouant parfaitement, c’est possible.";
const withFirst = (day: string) => day.replace(/^1\s/, "1er ");
const dayName = (date: string) => withFirst(format.date(date));
const fullDate = (date: unknown) => withFirst(format.dateWithYear(date));

export const plainName: string = "Le Pendu";
export const noScript: string = "Ce jeu a besoin de JavaScript.";

export const hosts: Record<Mode, { name: string; inSentence: string; line: string }> = {
  normal: { name: "Normal", inSentence: "normal", line: "Il choisit un mot et le garde." },
  helpful: {
    name: "Serviable",
    inSentence: "serviable",
    line: "Il change de mot pour que la lettre soit bonne.",
  },
  hurtful: { name: "Méchant", inSentence: "méchant", line: "Il garde un maximum de mots en réserve." },
  evil: { name: "Diabolique", inSentence: "diabolique", line: "Il dit non dès qu’un mot le lui permet." },
  ruthless: {
    name: "Impitoyable",
    inSentence: "impitoyable",
    line: "Il calcule ce qui fera faire le plus d’erreurs.",
  },
  sly: { name: "Rusé", inSentence: "rusé", line: "Il change souvent de mot, mais pas toujours pour gagner." },
  mystery: {
    name: "Mystère",
    inSentence: "mystère",
    line: "L’un des autres, en secret, sauf le rusé. Mais lequel ?",
  },
};

export const previews = {
  puzzle: (day: string) => `Grille du ${day}`,
  pages: {
    home: { description: "Le corbeau peut tricher, mais il ne ment jamais. Coince-le, et il avouera tout." },
    daily: {
      title: "Grille du jour",
      description:
        "Chaque jour, la même grille pour tous, contre le corbeau impitoyable. Atteindras-tu l’objectif ?",
    },
    game: { description: "Trouve le mot, lettre par lettre." },
    room: { description: "Rejoins la salle, et trouve le mot avec les autres." },
    challenge: { description: "On te met au défi de trouver le mot." },
    replay: {
      title: "Le film de la partie",
      description: "Revois une partie coup par coup, et découvre ce que le corbeau cachait à chaque essai.",
    },
    builder: {
      title: "Créez votre pendu",
      description:
        "Transformez un mot ou une liste d’orthographe en jeu, avec un lien, un code QR et un widget pour votre site.",
    },
    owner: { title: "Votre défi", description: "Son lien, ses résultats et ses mots." },
    join: {
      title: "Rejoindre une salle",
      description: "Tape le code affiché sur le grand écran, et affronte le corbeau avec les autres.",
    },
    cheat: {
      title: "À toi de tricher",
      description:
        "Le corbeau devine, et tu réponds. Triche tant que tu veux, mais ne te fais pas prendre à mentir.",
    },
    missing: {
      title: "Page introuvable",
      description: "Le lien est peut-être mal recopié, ou il a été supprimé.",
    },
  },
  pictures: {
    gallows: "Un corbeau en haut-de-forme, perché sur une potence",
    balloons: "Un corbeau en haut-de-forme, à côté d’un bouquet de ballons",
  },
};

export const page = {
  loading: "Je cherche un mot…",
  cannotOpen: "Impossible d’ouvrir cette partie",
  newGame: "Nouvelle partie",
  listGone: "Tes mots ont disparu, alors j’ai pris un des miens.",
  daily: (date: string) => `Grille du ${dayName(date)}`,
  branch: "Seconde chance, hors statistiques.",
  finishLast: "Finir la précédente",
  today: "Grille du jour",
  tryToday: "Essayer la grille du jour",
  playMore: "Autres mots",
  nextWord: "Mot suivant",
  streak: (days: number) => `Série : ${dayCount(days)}.`,
  midnight: "Nouvelle grille à minuit.",
};

export const archive = {
  button: "Archives",
  title: "Grilles du jour",
  lead: "✓ marque une victoire, avec ton nombre d’erreurs. Les jours passés ne comptent pas pour la série.",
  month: (month: string) =>
    new Date(month).toLocaleDateString(locale, { month: "long", year: "numeric", timeZone: "UTC" }),
  won: {
    mark: (count: number) => `✓ ${count}`,
    spoken: (date: string, count: number) => `${dayName(date)} : gagné avec ${misses(count)}`,
  },
  lost: { mark: () => "perdu", spoken: (date: string) => `${dayName(date)} : perdu` },
  begun: { mark: () => "à finir", spoken: (date: string) => `${dayName(date)} : à finir` },
  unplayed: { mark: () => "", spoken: (date: string) => `${dayName(date)} : pas joué` },
};

export const unloaded = {
  text: "La page ne s’est pas chargée en entier. À recharger au retour de la connexion : la partie est conservée.",
  reload: "Recharger",
};

export const missing = {
  title: "Cette page n’existe pas",
  text: "Le lien est peut-être mal recopié, ou il a été supprimé.",
};

export const help = {
  button: "Aide",
  title: "Comment jouer",
  points: [
    [
      "Trouve le mot, lettre par lettre.",
      "Tape au clavier ou touche l’écran. Une mauvaise lettre ou un mauvais mot coûte une vie.",
    ],
    [
      "Le corbeau peut tricher, mais il ne ment jamais.",
      "Il garde en réserve tous les mots qui vont dans la grille, et peut remplacer le sien par l’un d’eux. À la fin, il te montre chaque changement.",
    ],
    [
      "Tu peux quand même le coincer.",
      "L’objectif, c’est le nombre d’erreurs qu’on ne peut pas toujours éviter, même en jouant parfaitement. Si tu ne changes pas le nombre de vies, tu en as assez pour gagner.",
    ],
  ],
  xray: ["Envie de le voir à l’œuvre ?", "Active les rayons X dans les Réglages."],
  more: <E>(builderLink: (text: string) => E, apiLink: (text: string) => E) => [
    builderLink("Crée un jeu avec tes propres mots"),
    ", ou fais jouer un programme grâce à ",
    apiLink("l’API"),
    ".",
  ],
};

export const fields = {
  host: "Corbeau",
  leading: {
    helpful: { name: "Gentil", line: "Le corbeau serviable change de mot pour que la lettre soit bonne." },
    normal: { name: "Honnête", line: "Le corbeau normal choisit un mot et le garde." },
    sly: { name: "Rusé", line: "Le corbeau rusé change souvent de mot, mais pas toujours pour gagner." },
  },
  moreHosts: "Des corbeaux plus coriaces, et un mystère",
  par: "« De quoi gagner », c’est toujours plus que l’objectif : les erreurs qu’on ne peut pas toujours éviter, même en jouant parfaitement.",
  lives: "Vies",
  enough: "De quoi gagner",
  unlimited: "Illimitées",
  lifeCount: (count: number) => format.plural(count, { one: "# vie", other: "# vies" }),
  picture: "Dessin",
  pictures: { gallows: "Potence", balloons: "Ballons (doux)" },
  theme: "Thème",
  themes: { auto: "Automatique", light: "Clair", dark: "Sombre" },
};

export const settings = {
  title: "Réglages",
  language: "Langue",
  browserLanguage: "Celle du navigateur",
  languageLater: "La langue changera au retour de la connexion.",
  list: "Liste de mots",
  englishLists: "Les listes fournies sont en anglais. Pour des mots français, crée ton propre jeu.",
  lists: {
    common: "Mots courants",
    easy: "Mots faciles",
    everyday: "Mots du quotidien",
    full: "Tout le dictionnaire",
  },
  sized: (name: string, count: number) => `${name} (${format.number(count)})`,
  reveal: "Lettres offertes",
  shown: (count: number) => format.plural(count, { 0: "Aucune", other: "# au départ" }),
  shortest: "Longueur min.",
  longest: "Longueur max.",
  any: "Peu importe",
  letters: (count: number) => letters(count),
  parOfLength: (length: number, par: Par) =>
    `Sur une grille vide de ${letters(length)}, l’objectif est ${parGoal(par)}`,
  count: "Compteur",
  countLine: "Affiche le nombre de mots encore possibles. Sauf avec le corbeau mystère.",
  xrayLine: "Montre ce que cache le corbeau pendant la partie. Sauf avec le corbeau mystère.",
  fromNextGame: "Ce sera pour la prochaine partie. Celle-ci garde ses règles.",
  start: "Nouvelle partie",
};

export const keyOrder = {
  label: "Touches dans l’ordre alphabétique",
  line: "Pour les petits qui ne connaissent pas encore le clavier.",
};

export const statistics = {
  title: "Statistiques",
  streak: "Jours de suite",
  best: "Meilleure série",
  dailies: "Grilles du jour",
  mysteries: "Mystères percés",
  columns: { host: "Corbeau", played: "Jouées", won: "Gagnées", misses: "Erreurs (moy.)", run: "Série max." },
  beaten: "✓ Battu",
  hostsBeaten: (count: number, all: number) =>
    format.plural(count, {
      0: `Tu n’as encore battu aucun des ${all} corbeaux.`,
      one: `Tu as battu # corbeau sur ${all}.`,
      other: `Tu as battu # corbeaux sur ${all}.`,
    }),
  local: "Ces statistiques ne sont gardées que dans ce navigateur.",
  export: "Exporter",
  fileName: "pendu-statistiques",
  import: "Importer",
  imported: "Statistiques importées, et ajoutées à celles d’ici.",
  nothingNew: "Tout ce que contient ce fichier était déjà compté.",
  guessed:
    "Ce fichier ne dit pas de quel navigateur il vient. Ses parties ressemblent à celles d’ici, alors je n’ai ajouté que les nouvelles.",
  otherGames: "Non, ce sont d’autres parties",
  tooLarge: "C’est plus que ce navigateur ne peut garder. Rien n’a été modifié.",
  tooNew: "Ce fichier vient d’une version plus récente du jeu. Rien n’a été modifié.",
  notExport: "Ce fichier n’est pas un export de ces statistiques. Rien n’a été modifié.",
};

export const common = {
  name: "Le Pendu tricheur",
  logo: <E>(italic: (text: string) => E) => ["Le Pendu ", italic("tricheur")],
  englishWords: "Les mots sont en anglais.",
  site: "Site",
  play: "Jouer",
  daily: "Du jour",
  make: "Créer",
  playAGame: "Faire une partie",
  close: "Fermer",
  copied: "Copié",
  textToCopy: "Texte à copier",
  blocked: (status: number) =>
    `Un filtre ou un pare-feu a bloqué l’accès au jeu (erreur ${status}). Il faut réessayer, ou changer de réseau.`,
  failed: "L’envoi a échoué. Il faut vérifier la connexion, puis réessayer.",
  refused: "Cela n’a pas pu se faire.",
  unknownCause: "inutilisable",
  unknownHost: { name: "Inconnu", inSentence: "inconnu", line: "" },
  // With no word, the marks fill a key-sized tile, which has no room for their spaces.
  quoted: (word: string) => (word.trim() ? `« ${word} »` : "«»"),
  par: range,
  signs: { _: "case vide", " ": "espace", "-": "trait d’union", "'": "apostrophe" },
  board: (spelling: string) => `Le mot : ${spelling}`,
};

export const connection = {
  slow: "Le serveur se fait attendre…",
  busy: "Le serveur est occupé. Nouvelle tentative…",
  offline: "Pas de connexion. Nouvelle tentative…",
  stopped: "Le serveur ne répond pas.",
  retry: "Réessayer",
};

export const play = {
  title: "La partie",
  letters: "Lettres",
  typeLetter: "Tape une lettre",
  rightKey: (letter: string) => `${letter}, bonne lettre`,
  wrongKey: (letter: string) => `${letter}, mauvaise lettre`,
  wrongGuesses: "Erreurs :",
  lives: (count: number) =>
    format.plural(count, { 0: "Plus de vies", one: "Encore # vie", other: "Encore # vies" }),
  unlimited: "Vies illimitées",
  par: (par: Par) => `Objectif ${range(par)}`,
  parMeaning: (par: Par) => `L’objectif est ${parGoal(par)}`,
  host: (name: string) => `Corbeau ${name.toLowerCase()}`,
  hostMeaning: (name: string, line: string) =>
    `Corbeau ${name.toLowerCase()} : ${line.charAt(0).toLowerCase()}${line.slice(1)}`,
  possible: <E>(count: number, number: E) => [
    number,
    format.plural(count, { one: " mot possible", other: " mots possibles" }),
  ],
  fall: (count: number) => `−${format.number(count)}`,
  corneredStamp: "Coincé !",
  hint: "Joker",
  hints: (left: number) => `Joker (${left})`,
  clue: "Indice",
  showClue: "Voir l’indice",
  spokenClue: (clue: string) => `Indice : ${clue}`,
  guessWord: "Tenter le mot",
  wholeWord: "Le mot entier",
  yourWord: "Ton mot",
  guess: "Valider",
  cancel: "Annuler",
  giveUp: "Abandonner",
  confirm: "Oui, j’abandonne",
  keepPlaying: "Je continue",

  word: (gift = "Choisis une lettre.") => `J’ai un mot en tête. ${gift}`,
  phrase: (gift = "Choisis une lettre.") => `J’ai une expression en tête. ${gift}`,
  cheats: (gift = "Choisis une lettre.") =>
    `Je triche en changeant de mot, mais sans jamais mentir. Coince-moi ! ${gift}`,
  helps: (gift = "Choisis une lettre.") =>
    `Je triche en changeant de mot pour t’aider, sans jamais mentir. ${gift}`,
  given: (letters: string[]) =>
    format.plural(letters.length, {
      1: `Je t’offre le ${letters[0]}.`,
      other: `Je t’offre ${format.and(letters)}.`,
    }),
  accents: (key: string, accented: string) => `Choisis une lettre : ${key} vaut aussi pour ${accented}.`,
  branched: "Va pour une seconde chance. Où en étions-nous ?",
  resumed: "Voyons, où en étions-nous ?",
  clueGiven: "C’est si gentiment demandé.",
  noClue: "Pas d’indice pour ce mot. Débrouille-toi.",
  suggest: (letter: string) => `À ta place, j’essaierais le ${letter}.`,
  repeated: (guess: string) => `Tu as déjà essayé ${guess}. Je ne le compte pas.`,
  hit: (guess: string, places: number) =>
    format.plural(places, { 1: `Oui, ${guess}.`, other: `Oui, # fois ${guess}.` }),
  miss: (guess: string) => `Pas de ${guess}.`,
  wrongWord: (guess: string) => `Ce n’est pas ${guess}.`,
  won: "C’est bien ça. Tu m’as eu.",
  lost: "Et c’était ta dernière vie.",
  careful: "Attention…",
  afterHit: ["", "Bien vu.", "Quelle chance.", "Soit.", "Hum."],
  afterMiss: ["", "Quel dommage.", "Vraiment navré.", "Bien tenté, pourtant.", "Pas de chance."],
  ruledOut: (count: number) => [
    `Mais ça me coûte ${words(count)}.`,
    `J’y laisse quand même ${words(count)}.`,
    `Une erreur utile : ${words(count)} en moins.`,
  ],
  downTo: (left: number) => [
    `Il me reste ${words(left)}.`,
    `Plus que ${words(left)}. Hum.`,
    `J’ai encore ${words(left)}.`,
  ],
  fewLeft: (left: number) => [
    `Plus que ${words(left)}. Il fait chaud, non ?`,
    `Seulement ${words(left)}. Même pas peur.`,
    `À peine ${words(left)}. Tu insistes ?`,
  ],
  cornered: "Coincé ! Plus qu’un mot, et je ne peux plus en changer.",
  oneLeft: "Il n’y a plus qu’un mot possible.",
  spoken: (remark: string, board: string, lives: string) => `${remark} ${board}. ${lives}.`,
};

export const xray = {
  title: "Rayons X",
  word: "Le mot du corbeau",
  possible: "Encore possibles",
  host: "Corbeau du prochain essai",
  families: "Familles de la lettre",
  guess: "La jouer",
  willChoose: "sera choisie",
  willAllow: (host: string, letter: string, count: number) =>
    `Le corbeau ${host} dira oui au ${letter}, et gardera ${words(count)}.`,
  willDeny: (host: string, letter: string, count: number) =>
    `Le corbeau ${host} dira non au ${letter}, et gardera ${words(count)}.`,
  chose: <E>(host: string, guess: string, board: E, count: number, before: number) => [
    `Pour ${guess}, le corbeau ${host} a choisi `,
    board,
    ` et gardé ${words(count)} sur ${format.number(before)}.`,
  ],
  all: "Tous les mots qui conviennent",
  words: "Mots possibles",
  more: "Voir plus de mots",
};

export const families = {
  title: "Familles",
  miss: "erreur",
  held: "contient son mot",
  more: (count: number) => format.plural(count, { one: "# autre famille", other: "# autres familles" }),
  smaller: (count: number) =>
    format.plural(count, { one: "Et # autre, plus petite.", other: "Et # autres, plus petites." }),
};

export const replay = {
  loading: "Le corbeau cherche ses notes…",
  none: "Pas de partie à revoir ici",
  notOver: "Le corbeau ne dévoile son jeu qu’à la fin de la partie.",
  goOn: "Continuer la partie",
  title: <E>(word: E) => ["La chasse au mot ", word],
  wonUnderPar: (count: number, hosts: string[]) =>
    `Victoire contre ${theHosts(hosts)}, avec ${misses(count)} de moins que l’objectif.`,
  wonOverPar: (count: number, hosts: string[]) =>
    `Victoire contre ${theHosts(hosts)}, avec ${misses(count)} de plus que l’objectif.`,
  wonOnPar: (hosts: string[]) => `Victoire contre ${theHosts(hosts)} : objectif atteint.`,
  wonWithHints: (count: number, hosts: string[]) =>
    `Victoire contre ${theHosts(hosts)}, avec ${hintCount(count)}.`,
  won: (hosts: string[]) => `Victoire contre ${theHosts(hosts)}.`,
  lost: (hosts: string[]) => `Défaite contre ${theHosts(hosts)}.`,
  branch: "C’était une seconde chance : la partie ne compte pas.",
  xray: "Avec les rayons X, la partie ne compte pas.",
  terms: "L’objectif, ce sont les erreurs qu’on ne peut pas toujours éviter, même en jouant parfaitement.",
  tryAgain: "Rejouer à partir d’ici",
  takesBack: (guess: string) => `Annule l’essai ${guess}. La nouvelle partie ne compte pas.`,
  fromTheStart: "Reprend cette grille au début. La nouvelle partie ne compte pas.",
  misses: (count: number) => format.plural(count, { one: "Erreur", other: "Erreurs" }),
  dodges: (count: number) => format.plural(count, { one: "Changement", other: "Changements" }),
  par: "Objectif",
  back: "Précédent",
  next: "Suivant",
  guesses: "Essais",
  opening: "Le départ",
  place: (step: number, steps: number) => `Essai ${step} sur ${steps}`,
  wordsHeld: "Les mots qu’il avait en tête",
  copy: "Copier le lien de la partie",
  chart: (counts: number[]) =>
    `Mots possibles après chaque essai : ${counts.map((count) => format.number(count)).join(", puis ")}`,
  chartCaption: "Mots possibles après chaque essai. Un point creux marque une erreur.",

  fitted: <E>(count: number, word: E) => [
    format.plural(count, {
      one: "# mot allait dans la grille, et le corbeau pensait à ",
      other: "# mots allaient dans la grille, et le corbeau pensait à ",
    }),
    word,
    ".",
  ],
  fittedUnnamed: (count: number) =>
    format.plural(count, { one: "# mot allait dans la grille.", other: "# mots allaient dans la grille." }),
  hit: (guess: string) => `Tu as essayé ${guess} : bien vu.`,
  miss: (guess: string) => `Tu as essayé ${guess} : raté.`,
  dropped: <E>(host: string, old: E, next: E) => [`Le corbeau ${host} a remplacé `, old, " par ", next, "."],
  kept: <E>(host: string, word: E) => [`Le corbeau ${host} a gardé `, word, "."],
  swapped: (host: string) => `Le corbeau ${host} a changé de mot.`,
  stayed: (host: string) => `Le corbeau ${host} a gardé son mot.`,
  wasBest: "C’était la meilleure lettre.",
  best: (letter: string) => `La meilleure lettre était le ${letter}.`,
  cost: (count: number) => `Ce tour t’a coûté ${misses(count)} par rapport à l’objectif.`,
  costAtLeast: (count: number) => `Ce tour t’a coûté au moins ${misses(count)} par rapport à l’objectif.`,
  gained: "Le corbeau t’a fait gagner du terrain sur l’objectif.",
  costNothing: "Ton choix ne t’a rien coûté.",
  choices: "Les choix du corbeau",
  aboutFamilies:
    "Chaque essai répartit les mots possibles en familles, une pour chaque grille qu’il peut donner. Avance pour les voir.",
  ways: (count: number, guess: string) =>
    `${format.plural(count, { one: "# façon", other: "# façons" })} de répondre à ${guess}`,
  chosen: "choisie",
  othersSecret: "Les autres restent secrètes : elles dévoileraient les mots de la leçon.",
};

export const refusals = {
  invalid_letter: ({ letter }) => `« ${letter} » n’est pas une lettre de ce jeu. Choisis une touche.`,
  invalid_word: ({ word, reason }) => `Impossible de jouer « ${word} » : ${reason}.`,
  word_does_not_fit: ({ word, reason }) =>
    `« ${word} » ne va pas dans la grille : ${reason}. Tu ne perds pas de vie.`,
  too_many_words_guessed: ({ limit }) =>
    `Pas plus de ${format.plural(limit, { one: "# mauvais mot", other: "# mauvais mots" })} par partie. Continue avec des lettres.`,
  no_hints_left: "Tu n’as plus de jokers.",
  game_not_found: ({ days }) =>
    `Cette partie est introuvable. Une partie est supprimée ${dayCount(days)} après son dernier coup.`,
  challenge_not_found: "Il n’y a pas de défi ici. Il a peut-être été supprimé.",
  list_deleted: "La liste de mots de ce défi a été supprimée.",
  daily_not_found: ({ date, first, last }) =>
    `Il n’y a pas de grille pour le ${fullDate(date)}. Elles vont du ${fullDate(first)} au ${fullDate(last)}.`,
  unavailable: "Le serveur n’a pas pu terminer. Il faut réessayer.",
} satisfies Refusals;

const switchCount = (count: number) => format.plural(count, { 1: "Un changement", other: "# changements" });

export const ending = {
  title: "Le résultat",
  won: "Gagné !",
  justWon: "Gagné, de justesse !",
  lost: "Plus de vies",
  gaveUp: "Tu as abandonné",
  answer: <E>(word: E) => ["La réponse était ", word],
  misses,
  underPar: (count: number) => `objectif battu de ${count}`,
  overPar: (count: number) => `${count} de plus que l’objectif`,
  onPar: "objectif atteint",
  par: (par: Par) => `objectif ${range(par)}`,
  hints: hintCount,
  branch: "Seconde chance : la partie ne compte pas.",
  xray: "Avec les rayons X, la partie ne compte pas.",
  wordNet: "(WordNet, université de Princeton)",
  run: (wins: number) => format.plural(wins, { one: "# victoire.", other: "# victoires de suite." }),
  takeOn: (host: string) => `Affronter le corbeau ${host}`,
  playAgain: "Rejouer",
  replay: "Revoir",

  loading: "Le corbeau s’éclaircit la voix…",
  askAgain: "Redemander",
  question: "A-t-il triché ?",
  ask: "Donne ton verdict, et le corbeau dévoilera son jeu.",
  accuse: "Il a triché",
  acquit: "Il a été honnête",
  calledIt: "Tu as vu juste.",
  suspected: "Tu as du flair.",
  fooled: "Tu n’y as vu que du feu.",
  notGuilty: "Non coupable.",

  cheated: "J’avoue : j’ai triché.",
  helped: "J’ai triché. Pour toi.",
  changed: (hosts: string[], count: number) =>
    `J’étais ${theHosts(hosts)}, et j’ai changé ${times(count)} de mot.`,
  fair: "J’ai été honnête.",
  oneWord: "Un seul mot, du début à la fin.",
  ready: "J’étais prêt à tricher.",
  fairThisTime: "J’ai été honnête, pour une fois.",
  unchanged: (hosts: string[]) =>
    `J’étais ${theHosts(hosts)}, mais je n’ai pas eu l’occasion de changer de mot.`,
  noChoice: "Aucun autre mot ne convenait : je n’ai rien à avouer.",
  stillToCome: (guesses: string[]) =>
    `J’ai changé de mot quand tu as essayé ${format.and(guesses)}. Ceux d’avant ? Tu les croiseras bien assez tôt.`,
  notHeld: (guesses: string[]) => `Tu as aussi essayé ${format.and(guesses)}, mais je pensais à autre chose.`,

  skip: "Passer",
  watchAgain: "Revoir les aveux",
  atFirst: "Au début, je pensais à…",
  tried: (guess: string) => `Tu as essayé ${guess}…`,
  switched: (guess: string) => `Tu as essayé ${guess}, alors j’ai pris`,
  slipped: (guess: string) => `Tu as essayé ${guess}, alors j’ai filé vers`,
  ended: (switches: number, others: number) =>
    others
      ? `${switchCount(switches)} plus tard, voici mon mot. J’en cachais encore ${format.number(others)}`
      : `${switchCount(switches)} plus tard, voici mon mot`,
  held: "Le mot que j’ai gardé jusqu’au bout",

  switches: "Tous les changements",
  began: <E>(word: E, count: number) => ["J’ai commencé par ", word, `, parmi ${words(count)}.`],
};

export const turn = {
  right: <E>(guess: E) => [guess, ", réussi. "],
  wrong: <E>(guess: E) => [guess, ", raté. "],
  dropped: <E>(old: E, next: E) => ["Mot ", old, " remplacé par ", next, ". "],
  kept: <E>(word: E) => ["Mot ", word, " gardé. "],
  guessed: (word: string) => `Tu as tenté « ${word} »`,
  hidden: "un mot à venir",
  left: (count: number) => `encore ${words(count)}`,
};

export const advice = {
  costliest: (guess: string) => `Ton essai le plus coûteux : ${guess}`,
  longShot: (guess: string) => `Un pari risqué : ${guess}`,
  letterOdds: (count: number, possible: number) =>
    count
      ? `Cette lettre était dans ${format.number(count)} des ${words(possible)} possibles.`
      : `Cette lettre n’était dans aucun des ${words(possible)} possibles.`,
  wordOdds: (count: number, possible: number) =>
    count ? `Ce n’était qu’un des ${words(possible)} possibles.` : "Ce n’était pas un de mes mots.",
  cornered: "Tu m’avais coincé : il ne restait qu’un mot possible.",
  wasted: (count: number) =>
    format.plural(count, {
      0: "Ça t’a donc coûté une erreur, et à moi, rien.",
      1: "J’ai perdu ce mot-là, mais les autres étaient tout aussi durs à attraper.",
      other: "J’ai perdu ces mots-là, mais les autres étaient tout aussi durs à attraper.",
    }),
  better: (letter: string) => `J’aurais plutôt essayé le ${letter}.`,
  tryAgain: "Rejouer à partir de là",
  flawless: "Pas un essai de gâché",
  nothingLost: "Je les ai tous épluchés, et je n’ai rien à redire. C’est agaçant.",
};

export const friend = {
  titleWon: "Qui fera mieux que toi ?",
  titleLost: "Qui saura m’attraper ?",
  line: "Défie tes amis : même grille, même corbeau, mêmes chances.",
  name: "Ton prénom",
  nameLabel: "Ton prénom, si tu veux",
  challenge: "Lancer un défi",
  link: "Le lien de ton défi",
  send: "Envoyer le lien",
  scores: <E>(link: (text: string) => E) => [link("Voir les scores"), ". Tu les retrouveras dans « Créer »."],
  listed: (answer: string) => `Défi entre amis : « ${answer} »`,
  won: (count: number, url: string) =>
    `J’ai attrapé le corbeau ${count ? `avec ${misses(count)}` : "sans une erreur"}. Même grille, à toi de jouer : ${url}`,
  lost: (url: string) => `Le corbeau m’a échappé. Même grille, à toi de jouer : ${url}`,
};

export const everyone = {
  title: "Et les autres ?",
  first: "Personne n’a fini avant toi. Reviens plus tard pour voir qui te suit.",
  turnout: (played: number, won: number) =>
    won === played
      ? `${format.number(played)} personnes ont joué, et toutes ont gagné.`
      : format.plural(won, {
          0: `${format.number(played)} personnes ont joué, et aucune n’a gagné.`,
          one: `${format.number(played)} personnes ont joué, et une seule a gagné.`,
          other: `${format.number(played)} personnes ont joué, et # ont gagné.`,
        }),
  best: "Tu as le meilleur score pour l’instant.",
  jointBest: "Personne n’a fait mieux que toi.",
  ahead: (count: number) =>
    format.plural(count, { one: "Une personne a fait mieux que toi.", other: "# ont fait mieux que toi." }),
  you: "Toi",
  lost: "Perdu",
  axis: "Les joueurs, par nombre d’erreurs",
  spokenWon: (count: number, missed: number) =>
    `${format.plural(count, { one: "# victoire", other: "# victoires" })} avec ${misses(missed)}. `,
  spokenLost: (count: number) => format.plural(count, { one: "# défaite. ", other: "# défaites. " }),
};

export const share = {
  button: "Partager",
  hosts: (names: string[]) =>
    `${format.plural(names.length, { one: "Corbeau", other: "Corbeaux" })} ${format.and(names).toLowerCase()}`,
  won: { plain: "Gagné", xray: "Gagné avec les rayons X", branch: "Gagné à la seconde chance" },
  lost: { plain: "Perdu", xray: "Perdu avec les rayons X", branch: "Perdu à la seconde chance" },
  changed: (count: number) => `Il a changé ${times(count)} de mot.`,
};

export const lesson = {
  lead: (rounds: number | null) =>
    rounds
      ? format.plural(rounds, {
          one: "Ton défi : trouver un mot.",
          other: "# mots à trouver, lettre par lettre.",
        })
      : "Trouve le mot, lettre par lettre.",
  sentBy: <E>(name: E) => [name, " te met au défi de trouver un mot."],
  nickname: "Ton pseudo (si tu veux)",
  kept: (days: number) =>
    `On ne garde que ton pseudo et tes résultats. Ils sont effacés ${dayCount(days)} après ta dernière partie.`,
  keptAndShown: (days: number) =>
    `On ne garde que ton pseudo et tes résultats. Les autres voient ton score. Tout est effacé ${dayCount(days)} après ta dernière partie.`,
  who: "Qui joue ?",
  goOnAs: <E>(name: E) => ["C’est moi, ", name],
  someoneNew: "Quelqu’un d’autre ?",
  numbered: (place: number) => `Joueur ${format.number(place)}`,
  namesake: (name: string, place: number) => `${name} (${format.number(place)})`,
  guest: "Anonyme",
  notYou: "Ce n’est pas toi ?",
  playerGone: "Ces résultats ont été effacés. Tu peux recommencer.",
  asGuest: "Jouer sans score",
  retry: "Réessayer",

  progress: (word: number, rounds: number | null) =>
    rounds ? `Mot ${format.number(word)} sur ${format.number(rounds)}` : `Mot ${format.number(word)}`,
  finished: "Terminé",
  next: "Mot suivant",
  soFar: "Mes mots déjà joués",
  toSummary: "Voir mes résultats",
  summary: "Tes résultats",
  found: (found: number, played: number) =>
    format.plural(
      played,
      found < played
        ? { one: "Ce mot t’a échappé.", other: `Tu as trouvé ${words(found)} sur #.` }
        : { one: "Tu as trouvé le mot.", other: "Tu as trouvé les # mots." },
    ),
  words: (count: number) => format.plural(count, { one: "Ton mot", other: "Tes mots" }),
  result: (isWon: boolean, missCount: number, hints: number) => {
    if (!isWon) return "Pas trouvé";
    return hints ? `Trouvé, ${misses(missCount)}, ${hintCount(hints)}` : `Trouvé, ${misses(missCount)}`;
  },
  practise: (count: number) =>
    format.plural(count, { one: "Réviser le mot manqué", other: "Réviser les # mots manqués" }),
  practiceIsFree: "Réviser ne change pas ton résultat.",
  practice: (word: number, count: number) => `Révision ${format.number(word)} sur ${format.number(count)}`,
  back: "Retour à mes mots",

  yours: "C’est votre propre lien",
  owner: "Ouvrir sa page privée",
  ownerLink: "C’est votre jeu. Voir les résultats",
  playAnyway: "Y jouer moi-même",
};

export const scores = {
  title: "Scores",
  all: "Tous les scores",
  loading: "Je compte…",
  none: "Personne n’a encore joué.",
  columns: { place: "Rang", name: "Nom", won: "Trouvé", misses: "Erreurs", hints: "Jokers" },
  yes: "Oui",
  no: "Non",
  wins: (wins: number, played: number) => `${format.number(wins)} sur ${format.number(played)}`,
  more: (count: number) =>
    format.plural(count, { one: "Et # autre personne.", other: "Et # autres personnes." }),
  you: "Toi",
  youNamed: (name: string) => `${name} (toi)`,
  sender: "Score à battre",
  nameless: "Sans nom",
  ahead: "Tu as battu ton adversaire.",
  behind: "Ton adversaire a fait mieux.",
  level: "Égalité parfaite.",
  neither: "Deux à zéro pour le corbeau.",
  line: <E>(name: E, result: string) => [name, " : ", result],
};

export const lessonRefusals = {
  challenge_full: ({ limit }) => `Ce défi compte déjà ${playerCount(limit)} : il n’y a plus de place.`,
  standings_hidden: "Les scores sont maintenant privés.",
} satisfies Refusals;

export const widget = {
  plainLine: "Trouve le mot, lettre par lettre.",
  line: "Le corbeau peut tricher, mais il ne ment jamais.",
  cannotStart: "Ce jeu ne peut pas démarrer",
  unknown: (name: string, known: string[]) =>
    `Le paramètre « ${name} » n’existe pas. Les paramètres sont ${format.and(known)}.`,
  notAmong: (name: string, value: string, allowed: readonly string[]) =>
    `« ${name} » doit valoir ${format.or(allowed)}, et non « ${value} ».`,
  badLength: (value: string, most: number) =>
    `« length » doit être un nombre de 1 à ${most}, et non « ${value} ».`,
  badLives: (value: string, most: number) =>
    `« lives » doit être un nombre de 1 à ${most}, ou unlimited, et non « ${value} ».`,
  badWords: (value: string) =>
    `« words » doit contenir des mots séparés par des virgules, et non « ${value} ».`,
  badAccent: (value: string) =>
    `« accent » doit être une couleur, comme 0e6a60 ou teal, et non « ${value} ».`,
  badLang: (value: string) =>
    `« lang » est incorrect : « ${value} » n’est pas un code de langue, comme fr ou pt-BR, pour lequel il existe un clavier.`,
  withChallenge: (name: string) =>
    `« challenge » a ses propres réglages : « ${name} » ne peut pas s’y ajouter.`,
  listAndWords: "Indiquez « list » ou « words », mais pas les deux.",
  langAlone: "« lang » ne s’emploie qu’avec « words ».",
  noList: (value: string, builtIn: string[]) =>
    `La liste « ${value} » n’existe pas ; elle a peut-être été supprimée. Les listes fournies sont ${format.and(builtIn)}.`,
  noLength: (length: number, lengths: number[]) =>
    `La liste n’a aucun mot pour « length » = ${length}. Longueurs disponibles : ${format.and(lengths)}.`,
  noWords: (word: string, reason: string) => `Aucun mot de « words » n’est jouable. « ${word} » : ${reason}.`,
  leftOut: (word: string, reason: string) => `Écarté de « words » : « ${word} » (${reason}).`,
  leftOutMore: (word: string, reason: string, more: number) =>
    `Écartés de « words » : « ${word} » (${reason}) et ${format.plural(more, { one: "# autre", other: "# autres" })}.`,
};

export const builder = {
  lead: "Vos mots, mes ruses. Créez un jeu pour un proche ou toute une classe.",
  list: "Une liste de mots",
  language: "Langue",
  enye: "Je vois un ñ. Est-ce de l’espagnol ? Si oui, le Ñ aura sa propre touche. En anglais, il se joue avec le N.",
  spanish: "C’est de l’espagnol",
  english: "C’est de l’anglais",
  title: "Titre",
  exampleTitle: "Les mots de la semaine",
  makeLink: "Créer le lien",
  cancel: "Annuler",
  addFirst: "Ajoutez d’abord un mot ou deux.",
  unread: "Certains mots n’ont pas été lus : voyez plus haut.",
  lookFirst: "J’ai un doute sur certaines lignes. Vérifiez-les plus haut, puis appuyez de nouveau.",
  mendFirst: "Corrigez d’abord les lignes en rouge, ou écartez-les.",
  answerFirst: "Indiquez d’abord si les mots sont en espagnol.",
  tooMany: (limit: number, over: number) =>
    `Le tableau est limité à ${words(limit)}. Retirez-en ${format.number(over)}, ou choisissez un fichier qui les contient tous.`,
};

export const oneWord = {
  title: "Devine mon mot",
  secret: "Mot secret",
  clue: "Indice (facultatif)",
  cheat: "Laisser le corbeau tricher",
  typeFirst: "Saisissez d’abord un mot ou une expression.",
};

export const reading = {
  paste: "Collez vos mots, ou déposez un fichier : texte, CSV ou Excel",
  example: "habitat - où vit un animal\nprédateur - il chasse\nchaîne alimentaire",
  add: "Ajouter au tableau",
  chooseFile: "Choisir un fichier",
  myWords: "Mes mots",
  sending: "Envoi des mots…",
  reading: "Lecture des mots…",
  read: (count: number, file?: string) =>
    `${format.plural(count, { one: "# mot lu", other: "# mots lus" })}${file ? ` dans ${file}` : ""}.`,
  wordColumn: "Colonne des mots",
  clueColumn: "Colonne des indices",
  column: (column: number, sample: string) => `Colonne ${column} : ${sample}`,
  allColumns: "Toutes",
  noClues: "Aucune",
  chooseLanguage: "Choisir la langue",
  looksRight: "C’est correct",
  doubtAt: (line: number, text: string, doubt: string) => `Ligne ${line}, « ${text} ». ${doubt}`,
  skippedLines: "Lignes écartées",
  skipped: (count: number) => format.plural(count, { one: "# ligne écartée", other: "# lignes écartées" }),
  skippedSome: (count: number, shown: number) =>
    `${format.number(count)} lignes écartées, dont voici les ${shown} premières`,
  skippedLine: <E>(line: number, text: E, faint: (text: string) => E, reason: string) => [
    `Ligne ${line} : `,
    text,
    " ",
    faint(`(${reason})`),
  ],
  addBack: "L’ajouter",
  sized: (name: string, count: number) => `${name} : ${words(count)}`,
  tooMany: (limit: number) =>
    `Le tableau est limité à ${words(limit)} : cette liste sera donc envoyée en entier à l’enregistrement, et jouée sans indices.`,
  setAside: (count: number) =>
    format.plural(count, {
      one: "Le mot du tableau est mis de côté.",
      other: "Les # mots du tableau sont mis de côté.",
    }),
  useTable: "Utiliser plutôt le tableau",
  backToTable: "Retour au tableau.",
};

export const table = {
  title: "Mots et indices",
  word: "Mot",
  clue: "Indice",
  wordAt: (place: number) => `Mot ${place}`,
  clueAt: (place: number) => `Indice ${place}`,
  removeAt: (place: number) => `Retirer le mot ${place}`,
  wordPlaceholder: "Saisir un mot",
  cluePlaceholder: "Pas d’indice",
  unplayable: (reason: string) => `Ce mot n’est pas jouable : ${reason}.`,
  repeated: (place: number) => `C’est déjà le mot n° ${place}.`,
  noWord: "Cet indice n’a pas de mot.",
  longClue: (limit: number) => `Raccourcissez l’indice à ${limit} caractères.`,
  use: (names: string[]) => `Utiliser ${format.and(names.map((name) => `« ${name} »`))}`,
  leaveOut: "Écarter",
  keep: "Garder",
  join: "Ajouter à l’indice précédent",
  joined: (word: string) => `Texte ajouté à l’indice précédent : « ${word} ».`,
  size: (count: number) => `Le tableau contient ${words(count)}.`,
  toCheck: (count: number) => format.plural(count, { one: "Vérifier # ligne", other: "Vérifier # lignes" }),
  added: (word: string) => `Mot ajouté : « ${word} ».`,
  removed: (word: string) => (word ? `Mot retiré : « ${word} ».` : "Ligne retirée."),
  replaced: (word: string) => `Mot remplacé : « ${word} ».`,
  undo: "Annuler",
  onlyThese: "Ne garder que les nouveaux mots",
  othersRemoved: "Les anciens mots ont été retirés.",
  clear: "Vider le tableau",
  cleared: "Le tableau est vide.",
  everyday: "Pas de liste ? Prendre des mots anglais du quotidien",
};

export const rules = {
  clues: "Indices",
  clueRules: { shown: "Affichés", "on-request": "Sur demande", hidden: "Masqués" },
  more: "Vies, dessin et autres options",
  rounds: "Chaque joueur reçoit",
  everyWord: "Chaque mot une fois",
  asManyAsLiked: "Des mots à volonté",
  someWords: (count: number) => words(count),
  noEnd: "Des mots sans fin",
  theirPicture: "À leur choix",
  conceal: "Garder la triche secrète",
  concealLine: "Le lien indique seulement « Le Pendu ». Le corbeau avoue à la fin.",
  standings: "Montrer à chacun les scores des autres",
  standingsLine: "Toute personne qui a le lien voit les pseudos, les victoires et les erreurs.",
};

export const cheating = {
  never: "Pour qu’il y ait de la triche, choisissez un autre corbeau.",
  rule: "Il ne peut échanger que des mots de même longueur et de même forme, et de même indice si celui-ci est affiché.",
  withList: "Il peut échanger tous les mots de la liste qui ont la même longueur et la même forme.",
  noRivals: "Mais ici, il ne peut pas tricher : vous n’avez pas deux mots qui aillent dans la même grille.",
  pinned: (count: number, all: number) =>
    `Mais ici, il ne peut pas tricher : chaque indice désigne un seul mot. Avec des indices masqués ou sur demande, il le pourrait sur ${format.number(count)} de vos ${words(all)}.`,
  room: (count: number, all: number, most: number) =>
    `Il peut tricher sur ${format.number(count)} de vos ${words(all)}, en choisissant parmi ${format.number(most)} au plus, et moins à mesure qu’ils sont joués.`,
  untilAsked: "Une fois l’indice demandé, il doit s’y tenir.",
  keepsYours: "Sinon, il garde votre mot.",
  swapsYours:
    "Il peut remplacer votre mot par un mot anglais du quotidien de même longueur : la partie peut donc finir sur un autre mot.",
  cluePins: "Impossible : l’indice désigne votre mot. Retirez l’indice pour qu’il puisse tricher.",
  onlyEnglish: "Impossible : il ne connaît que des mots anglais pour remplacer le vôtre.",
  noLookalike: "Impossible : il ne connaît aucun autre mot de cette longueur et de cette forme.",
};

export const owned = {
  title: "Créés dans ce navigateur",
  line: "Retrouvez le lien, les résultats et les mots de chaque jeu.",
  showAll: "Tout afficher",
  oneWord: (title: string, word: string) => `${title} : ${word}`,
  sample: (first: string[], hasMore: boolean) => `${first.join(", ")}${hasMore ? "…" : ""}`,
  rematch: "Un défi entre amis",
  untitled: "Un défi",
  facts: (isList: boolean, date?: string, size?: number) =>
    [
      isList && "Liste de mots",
      date && dayName(date),
      size === 0 ? "ses mots ont été supprimés" : size && words(size),
    ]
      .filter(Boolean)
      .join(" · "),
  listWarning: "Les liens et les widgets qui utilisent cette liste ne fonctionneront plus.",
};

export const owner = {
  ready: "Votre lien est prêt.",
  facts: (size: number, name: string, isSecret: boolean) =>
    `${words(size)} · corbeau ${name.toLowerCase()}${isSecret ? ", en secret" : ""}`,
  cannotOpen: "Impossible d’ouvrir cette page",
  wrongKey:
    "Il faut le lien privé en entier, avec la clé qui suit le « # ». Copiez-le de nouveau là où vous l’avez conservé.",
  listGone:
    "Sa liste de mots a été supprimée : personne ne peut plus y jouer. Modifiez ce jeu pour lui donner des mots, ou supprimez-le.",
  makeAnother: "Créer un jeu",

  playersLink: "Le lien des joueurs",
  copyLink: "Copier le lien",
  project: "Projeter",
  qrCode: "Le lien sous forme de code QR",
  saveCode: "Enregistrer le code QR",
  codeFileName: "pendu-qr",
  onlyHere:
    "Ce lien ne fonctionne que sur cet ordinateur. Pour d’autres appareils, ouvrez cette page à l’adresse réseau du serveur.",

  private: "Votre lien privé",
  privateLine:
    "L’adresse de cette page permet de l’ouvrir sur n’importe quel ordinateur. Ne la donnez pas aux joueurs : avec elle, on peut voir les mots et les résultats, tout modifier et tout supprimer.",
  copyPrivate: "Copier le lien privé",
  remember: "Le garder dans ce navigateur",
  listedHere:
    "Ce jeu figure dans « Créer », dans ce navigateur. Conservez aussi le lien : personne ne pourra le retrouver.",
  notListedHere: "Ce jeu n’est pas gardé dans ce navigateur.",

  edit: "Modifier",
  editing: "Modifier votre jeu",
  editLine:
    "Le lien et les résultats sont conservés. Chaque joueur reçoit les mots corrigés ou ajoutés, et les mots retirés ne comptent plus. Les parties en cours se terminent sans changement.",
  save: "Enregistrer",
  discard: "Ne rien changer",
  saved: "C’est enregistré. Le même lien mène désormais à la nouvelle version.",
  copy: "Copier pour une autre classe",
  copyLine: "La copie a les mêmes mots et les mêmes règles, mais son propre lien et ses propres résultats.",
  makeCopy: "Créer la copie",
  delete: "Supprimer",
  deleteTitle: (name: string) => `Supprimer « ${name} » ?`,
  deleteWarning: "Son lien et ses widgets ne fonctionneront plus, et ses résultats seront effacés.",
  deleteForGood: "Supprimer pour de bon",
  deleted: "Supprimé",
  deletedLine: "Le jeu et ses résultats ont été effacés.",
};

const missesAndHints = (missed: number, hints: number) =>
  hints ? `${misses(missed)} et ${hintCount(hints)}` : misses(missed);

export const results = {
  title: "Résultats",
  table: "Le tableau des résultats",
  loading: "Chargement des résultats…",
  nobody: "Personne n’a encore joué. Les résultats s’afficheront ici automatiquement.",
  summary: (count: number, done: number) =>
    format.plural(done, {
      0: `${playerCount(count)}. Personne n’a terminé.`,
      one: `${playerCount(count)}, dont # a terminé.`,
      other: `${playerCount(count)}, dont # ont terminé.`,
    }),
  hardest: (names: string[]) =>
    `${format.plural(names.length, { one: "Le plus difficile", other: "Les plus difficiles" })} jusqu’ici : ${format.and(names)}.`,
  player: "Nom",
  played: "Joués",
  won: "Trouvés",
  score: "Score",
  word: "Mot",
  noName: "Sans nom",
  you: "Vous",
  namesake: (name: string, count: number) => `${name} (${count})`,
  live: (name: string) => `${name} (en direct)`,
  withdrawn: "ne compte plus",
  playing: "En cours",
  progress: (played: number, rounds: number | null) =>
    rounds === null ? `${played}` : `${played} sur ${rounds}`,
  lostBy: (lost: number, played: number) =>
    `${format.plural(lost, { one: "# échec", other: "# échecs" })} sur ${played}`,
  game: (isWon: boolean, missed: number, hints: number) =>
    isWon ? `Trouvé avec ${missesAndHints(missed, hints)}` : `Manqué avec ${missesAndHints(missed, hints)}`,
  mark: (isWon: boolean, missed: number, hints: number) =>
    `${isWon ? "✓" : "✗"} ${missed}${hints ? "*" : ""}`,
  legend:
    "Les mots les plus difficiles viennent en premier. ✓ trouvé, ✗ manqué, avec le nombre d’erreurs. * joker utilisé.",
  someWords: (count: number) =>
    `Voici les ${count} plus difficiles : le fichier à télécharger les contient tous.`,
  refresh: "Actualiser",
  download: "Télécharger pour Excel",
  fileName: (name: string) => `${name} - résultats`,
  remove: "Retirer",
  removeName: (name: string) => `Retirer ${name}`,
  removeTitle: (name: string) => `Retirer « ${name} » ?`,
  removeWarning: "Son pseudo et ses résultats seront effacés. Le lien lui permettra de recommencer.",
  privacy: (days: number) =>
    `Seuls le pseudo et les résultats de chaque joueur sont conservés. Ils sont effacés ${dayCount(days)} après sa dernière partie.`,
};

export const csv = {
  separator: ";",
  columns: { number: "N°", name: "Nom", played: "Joués", won: "Trouvés", misses: "Erreurs", hints: "Jokers" },
  won: (missed: number, hints: number) =>
    hints ? `trouvé, ${misses(missed)}, ${hintCount(hints)}` : `trouvé, ${misses(missed)}`,
  lost: (missed: number, hints: number) =>
    hints ? `manqué, ${misses(missed)}, ${hintCount(hints)}` : `manqué, ${misses(missed)}`,
};

export const embedding = {
  title: "Essayer le jeu, et l’intégrer à un site",
  preview: "Aperçu de votre jeu",
  line: "Vos parties ici ne comptent pas dans les résultats. Le code lance le même jeu que le lien, et suit vos modifications.",
  language: "Langue de la page",
  visitorsOwn: "Celle du visiteur",
  asTheLink: "Comme le lien",
  accent: "Couleur",
  kind: "Type de code",
  kinds: { frame: "Iframe simple", element: "Hauteur auto" },
  snippet: "Code pour votre site",
  copy: "Copier le code",
};

export const setupRefusals = {
  invalid_word: ({ word, reason }) => `Le mot « ${word} » n’est pas jouable : ${reason}.`,
  invalid_field: "Une des valeurs saisies est trop longue, ou inutilisable.",
  list_not_found: "Cette liste n’existe pas. Elle a peut-être été supprimée.",
  no_words_of_length: ({ lengths }) =>
    `La liste n’a aucun mot de cette longueur. Longueurs disponibles : ${format.and(lengths)}.`,
  unsupported_language: ({ tag }) => `Il n’y a pas de clavier pour « ${tag} ».`,
  too_many_words: ({ limit, line }) =>
    `Une liste est limitée à ${words(limit)}. La ligne ${line} dépasse cette limite.`,
  body_too_large: ({ bytes }: { bytes: number }) =>
    `Cela dépasse ${format.number(bytes / 2 ** 20, { maximumFractionDigits: 2 })} Mo, la taille maximale d’une liste.`,
  unreadable_body: "L’envoi s’est interrompu avant la fin. Réessayez.",
  wrong_token: "Ce n’est pas la bonne clé privée.",
  rate_limited: ({ seconds = 60 }) =>
    `Trop de demandes depuis cette adresse. Il faut réessayer dans ${format.plural(seconds, { one: "# seconde", other: "# secondes" })}.`,
} satisfies Refusals;

export const wordCauses = {
  too_long: ({ limit }) => `il dépasse ${limit} caractères`,
  holds_blank: () => "il contient « _ », qui marque une case vide",
  unprintable: () => "il contient un caractère de contrôle ou illisible",
  foreign_letter: ({ character }) => `« ${character} » n’est pas dans l’alphabet de cette langue`,
  no_letters: () => "il n’y a aucune lettre",
  other_length: ({ length, board }) =>
    `il a ${format.plural(length, { one: "# caractère", other: "# caractères" })}, et il en faut ${board}`,
  place_taken: ({ place, character }) => `la case ${place} contient « ${character} »`,
  place_needs_letter: ({ place }) => `la case ${place} cache une lettre de l’alphabet`,
  wrong_letter: ({ character }) => `« ${character} » est une mauvaise lettre`,
  would_show: ({ place, character }) => `on verrait déjà « ${character} » dans la case ${place}`,
} satisfies Partial<Reasons>;

export const lineCauses = {
  duplicate: ({ line }) => `doublon : se joue comme un mot de la ligne ${line}`,
  title: () => "un titre",
  ends_in_colon: () => "un titre : se termine par un deux-points",
  header: () => "un en-tête",
  comment: () => "un commentaire ou un intertitre",
  separator_line: () => "indique le séparateur",
  line_break: () => "contient un saut de ligne",
  holds_separator: () => "contient un séparateur, donc peut-être plusieurs mots",
  unmatched_quote: () => "contient un guillemet isolé",
  spreadsheet_error: () => "une erreur de tableur",
  web_address: () => "une adresse web",
  garbled: () => "accents illisibles : enregistrez le fichier en UTF-8",
  rest_of_row: () => "la suite d’une très longue ligne",
  empty_cell: ({ column }) => `rien dans la colonne ${column}`,
  cell_without_letters: ({ column }) => `aucune lettre dans la colonne ${column}`,
  other_column: ({ column, wordColumn }) =>
    `la colonne ${column} est écartée, ici et plus bas : les mots sont dans la colonne ${wordColumn}`,
  other_sheet: () => "une autre feuille : seule la première feuille non vide est lue",
  not_a_string: () => "ce n’est pas un mot entre guillemets",
  outside_array: () => "hors du tableau JSON des mots",

  maybe_heading: () => "On dirait un titre, et non un mot à deviner.",
  maybe_wrapped: () => "On dirait la fin de la ligne précédente, et non un mot à deviner.",
  maybe_field: ({ name }) => `On dirait le champ « ${name} » d’un mot, et non un mot à deviner.`,
  maybe_total: () => "On dirait le total du tableau, et non un mot à deviner.",
  maybe_several: () => "On dirait plusieurs mots. En l’état, ils se jouent comme un seul.",
  maybe_clue: () => "On dirait un mot et son indice. En l’état, il faudra deviner le tout.",
  has_brackets: () => "En l’état, il faudra aussi deviner la partie entre parenthèses.",
  number_left_out: () => "J’ai écarté le nombre qui était à côté. Il fait peut-être partie du nom.",
  clue_cut: ({ limit }) => `Cet indice était trop long : je l’ai coupé à ${limit} caractères.`,
  encoding: ({ encoding }) =>
    `Le fichier n’indique pas son encodage : j’ai pris celui d’Europe occidentale (${encoding}). Si les accents semblent faux, choisissez la langue de la liste.`,
  unclear_column: ({ column }) =>
    `Difficile de dire quelle colonne contient les mots. J’ai pris la colonne ${column}.`,
} satisfies Partial<Reasons>;

const notJson = (why: string) =>
  `Ce fichier n’est pas du JSON valide : ${why}. Une liste s’écrit ainsi : ["chat", "chien"].`;

export const fileCauses = {
  unknown_encoding: () =>
    "Ce fichier n’est pas en UTF-8, et ses lettres ne semblent pas d’Europe occidentale. Choisissez sa langue plus haut, ou réenregistrez-le en « UTF-8 » ou « CSV UTF-8 ».",
  unclosed_quote: ({ line, text }) =>
    `La ligne ${line}, « ${text} », ouvre un guillemet sans le refermer. Fermez-le ou retirez-le.`,
  json_unclosed: () => notJson("un crochet, une accolade ou un guillemet n’est pas refermé"),
  bad_json: ({ text }) => notJson(`l’erreur se trouve à « ${text} »`),
  damaged_workbook: () =>
    "Ce classeur ou ce fichier ZIP est endommagé ou incomplet. Réenregistrez-le en .xlsx ou en CSV.",
  workbook_too_large: ({ megabytes }) =>
    `Une fois décompressé, ce classeur dépasse ${megabytes} Mo. Enregistrez plutôt les mots en CSV.`,
} satisfies Partial<Reasons>;

export const fileRefusals = {
  unreadable:
    "Impossible de lire ce fichier comme une liste de mots. Choisissez du texte brut, du CSV, du JSON ou un classeur .xlsx.",
  empty: "La liste est vide.",
  nothingPlayable: (line: number, text: string, reason: string) =>
    `Rien n’est jouable. Ligne ${line}, « ${text} » : ${reason}.`,
  oneOnEachLine: "Mettez un mot ou une expression par ligne, ou séparez-les par des virgules.",
  chooseLanguage: (language: string) =>
    `La liste a été lue en ${language}. Si ce n’est pas sa langue, choisissez la bonne plus haut. Certaines écritures, comme le chinois, n’ont pas de clavier.`,
};

const notAList = (kind: string, remedy: string) =>
  `C’est ${kind} : impossible d’y lire une liste de mots. ${remedy}`;
const COPY_OUT = "Copiez les mots et collez-les ici, ou enregistrez-les en texte brut (.txt).";
const SAVE_SHEET = "Enregistrez-le en .xlsx ou en CSV, puis envoyez ce nouveau fichier.";
const UNPACK = "Décompressez-la et envoyez la liste qu’elle contient.";
const TYPE_OUT = "Saisissez ou collez les mots sous forme de texte.";

export const fileKinds: Record<FileKind, () => string> = {
  pdf: () => notAList("un PDF", COPY_OUT),
  png: () => notAList("une image PNG", TYPE_OUT),
  jpeg: () => notAList("une image JPEG", TYPE_OUT),
  gif: () => notAList("une image GIF", TYPE_OUT),
  webp: () => notAList("une image WebP", TYPE_OUT),
  tiff: () => notAList("une image TIFF", TYPE_OUT),
  bmp: () => notAList("une image BMP", TYPE_OUT),
  heic: () => notAList("une image HEIC ou AVIF", TYPE_OUT),
  media: () => notAList("un fichier audio ou vidéo", TYPE_OUT),
  archive: () => notAList("une archive compressée", UNPACK),
  gzip: () => notAList("une archive gzip", UNPACK),
  zip: () => notAList("une archive ZIP", UNPACK),
  sqlite: () => notAList("une base de données SQLite", "Exportez les mots en CSV."),
  encrypted: () =>
    notAList("un fichier Office protégé par un mot de passe", "Enregistrez-en une copie sans mot de passe."),
  doc: () => notAList("un document Word (.doc)", COPY_OUT),
  docx: () => notAList("un document Word (.docx)", COPY_OUT),
  xls: () => notAList("un ancien classeur Excel (.xls)", SAVE_SHEET),
  xlsb: () => notAList("un classeur Excel binaire (.xlsb)", SAVE_SHEET),
  office: () =>
    notAList(
      "un ancien fichier Word, Excel ou PowerPoint",
      `${COPY_OUT} Un classeur peut être envoyé en .xlsx ou en CSV.`,
    ),
  pptx: () => notAList("une présentation PowerPoint", COPY_OUT),
  ods: () => notAList("un classeur OpenDocument (.ods)", SAVE_SHEET),
  odt: () => notAList("un fichier OpenDocument (.odt)", COPY_OUT),
  iwork: () => notAList("un document Pages ou Numbers", "Exportez-le en texte brut, en CSV ou en .xlsx."),
  apkg: () => notAList("un paquet Anki", "Exportez les notes du paquet au format texte (.txt)."),
  rtf: () => notAList("un document en texte enrichi (RTF)", COPY_OUT),
  html: () => notAList("une page HTML", COPY_OUT),
  xml: () => notAList("un document XML", COPY_OUT),
  multipart: () => notAList("un formulaire multipart", COPY_OUT),
  binary: () =>
    notAList("un fichier binaire", "Envoyez du texte brut, du CSV, du JSON ou un classeur .xlsx."),
};

export const nav = {
  cheat: "Tricher",
  more: "Plus",
};

export const ways = {
  title: "D’autres façons de jouer",
  cheat: "Le corbeau devine, et c’est toi qui triches.",
  together: "Ouvre une salle en direct, pour une classe ou une fête.",
  join: "Rejoindre une salle",
  joinLine: "Tape le code affiché sur le grand écran.",
  make: "Un mot pour tes amis, ou une liste pour une classe.",
};

export const undo = {
  button: "Annuler",
  done: (guess: string) => `L’essai ${guess} est annulé.`,
};

export const lecture = {
  xray: "Activer les rayons X pour tous",
  xrayLine:
    "Pour un cours : les joueurs voient le mot du corbeau et ses choix, et peuvent annuler un essai. Les scores ne veulent alors plus dire grand-chose.",
  length: "Longueur des mots",
  anyLength: "Peu importe",
  locale: "Langue de la page des joueurs",
  theirLocale: "À leur choix",
};

const forcedMisses = (count: number) =>
  format.plural(count, { one: "# erreur forcée", other: "# erreurs forcées" });

export const cheat = {
  title: "À toi de tricher",
  invitation:
    "À moi de deviner. Pense à un mot anglais, et change de mot quand tu veux. Mais si aucun mot ne colle à tes réponses, je le verrai.",
  goal: "Pousse le corbeau à faire le plus d’erreurs possible. L’objectif, c’est le score d’une triche parfaite.",
  start: (length: number) => `Jouer avec ${letters(length)}`,
  otherLength: "Ou une autre longueur",
  length: letters,

  thinking: "Voyons voir…",
  question: <E>(letter: E) => ["Un ", letter, " ?"],
  opening: "Touche ses cases, ou dis-moi non.",
  afterHit: ["Évidemment.", "Je m’en doutais.", "Comme prévu.", "Je suis plutôt doué."],
  afterMiss: [
    "Non ? Hum.",
    "C’était pour te tester.",
    "Comme par hasard.",
    "Je l’ai fait exprès.",
    "Vraiment ?",
  ],
  tookBack: "Soit. Je n’ai rien entendu.",
  spoken: (remark: string, question: string, board: string, count: number) =>
    `${remark} ${question} ${board}. ${forcedMisses(count)}.`,
  places: (letter: string) => `Les cases du ${letter}`,
  place: (place: number) => `Case ${place}`,
  filledPlace: (place: number, letter: string) => `Case ${place} : ${letter}`,
  no: (letter: string) => `Pas de ${letter}`,
  yes: (letter: string, count: number) =>
    `Oui, ${letter} dans ${format.plural(count, { one: "# case", other: "# cases" })}`,
  forced: (count: number) => misses(count),
  parMeaning: (par: Par) =>
    `L’objectif est de ${range(par)} : le maximum d’erreurs qu’une triche parfaite peut imposer à un adversaire parfait.`,
  startOver: "Recommencer",

  answers: "Tes réponses. Touches-en une pour y revenir.",
  takeBackHit: (letter: string) => `Retirer mon oui au ${letter}`,
  takeBackMiss: (letter: string) => `Retirer mon non au ${letter}`,

  aid: "Voir les réponses possibles",
  aidLine: "Chaque réponse garde une famille de mots. Touche celle que tu veux donner.",
  familySize: words,

  cornered: <E>(word: E) => ["C’est ", word, " !"],
  corneredLine: "Je ne connais aucun autre mot qui colle à tes réponses.",
  concede: "Tu as trouvé",
  dispute: "Non, pas du tout",

  caught: "Je t’y prends !",
  saidNo: (letter: string) =>
    `Tu dis qu’il n’y a pas de ${letter}, mais je ne connais aucun mot qui convienne.`,
  saidYes: <E>(letter: string, board: E) => [
    `Pour le ${letter}, tu as répondu `,
    board,
    ", mais je ne connais aucun mot qui convienne.",
  ],
  lastWords: (count: number) =>
    format.plural(count, {
      one: "Jusque-là, un seul mot convenait :",
      other: "Jusque-là, # mots convenaient :",
    }),
  moreWords: (count: number) => format.plural(count, { one: "et # autre", other: "et # autres" }),
  takeItBack: "Retirer ma réponse",
  nameIt: "Ou pensais-tu à un vrai mot ? Dis-le-moi.",
  nameOther: "Alors, quel est ton mot ?",
  checkWord: "Vérifier",
  notLetters: "Seulement des lettres de A à Z, s’il te plaît.",
  wrongLength: (word: string, count: number, length: number) =>
    `${word} a ${letters(count)}, et ta grille en a ${length}.`,
  deniedLetter: (word: string, letter: string) => `Il y a un ${letter} dans ${word}, et tu m’as dit non.`,
  absentLetter: (word: string, letter: string) =>
    `Il n’y a pas de ${letter} dans ${word}, et tu m’as dit oui.`,
  misplacedLetter: (word: string, letter: string) =>
    `Dans ${word}, le ${letter} n’est pas là où tu me l’as dit.`,

  result: (count: number) => (count ? `Tu m’as fait faire ${misses(count)}` : "Pas une seule erreur"),
  admitted: <E>(word: E) => [
    "Je ne connaissais pas ",
    word,
    ". Ce mot colle à toutes tes réponses : je dois te croire sur parole.",
  ],
  overPar: "Mieux que l’objectif. Je n’étais pas en forme, n’en parlons plus.",
  onPar: "Objectif atteint : on ne peut pas mieux tricher. Tu as déjà fait ça, non ?",
  overRule: "Mieux qu’en gardant toujours la plus grande famille. Tu as un don, hélas.",
  onRule: "Autant qu’en gardant toujours la plus grande famille. Peux-tu faire mieux ?",
  underRule: "En gardant toujours la plus grande famille, tu aurais fait mieux. Tu es trop honnête.",
  you: "Toi",
  rule: "Plus grande famille",
  par: "Objectif",
  ruleMeaning:
    "« Plus grande famille » : les erreurs du corbeau quand on triche en gardant toujours le plus de mots.",
  again: "Tricher encore",
  slip: (letter: string) => `Après ta réponse au ${letter}, l’objectif était hors de portée.`,
  retry: (letter: string) => `Revenir au ${letter}`,

  shareScore: (count: number, length: number) =>
    `J’ai fait faire ${misses(count)} au corbeau sur un mot de ${letters(length)}.`,
  shareMarks: (par: Par, rule: number) =>
    `L’objectif est de ${range(par)}, et la règle de la plus grande famille donne ${rule}.`,
  shareUnknown: "Il ne connaissait pas mon mot.",
  shareUnaided: "Et sans aucune aide.",
};

export const room = {
  open: "Jouer ensemble",
};

export const roomOffer = {
  start: "Jouer en direct",
  line: "En direct, chacun entre avec un code, puis on vote ou on fait la course. Les courses s’ajoutent aux résultats.",
};

export const roomJoin = {
  title: "Rejoindre une salle",
  code: "Code de la salle",
  find: "Trouver la salle",
  codeLength: (length: number) =>
    `Le code a ${format.plural(length, { other: "# caractères" })}. Il est sur le grand écran.`,
  stranger: (character: string) => `Aucun code ne contient « ${character} ». Regarde bien.`,
  backTo: (code: string) => `Retour à la salle ${code}`,
  openOne: "Ouvrir ma propre salle",
  room: (code: string) => `Salle ${code}`,
  nickname: "Ton pseudo",
  join: "Entrer",
  nameFirst: "Tape d’abord un pseudo.",
  shown: "Tout le monde dans la salle verra ton pseudo.",
  removed: "On t’a fait sortir de la salle. Tu peux revenir avec un autre pseudo.",
  forgotten: "La salle ne te reconnaît plus. Entre de nouveau.",
  replaced: "Tu es déjà dans cette salle, dans un autre onglet",
  useThisTab: "Utiliser cet onglet",
  connecting: "Toc, toc…",
};

export const roomPlay = {
  title: "Tous contre le corbeau",
  styles: {
    vote: { name: "Vote", line: "Une seule grille pour tous. On joue la lettre qui a le plus de votes." },
    race: { name: "Course", line: "À chacun sa grille et son corbeau. Pour gagner : le moins d’erreurs." },
  },
  youAreIn: <E>(name: E) => ["Te voilà, ", name],
  waitStart: "La partie va bientôt commencer.",
  vote: "Vote pour une lettre.",
  sending: (letter: string) => `Envoi de ton vote pour le ${letter}…`,
  voted: (letter: string) => `Tu as voté pour le ${letter}. On attend les autres.`,
  scored: (points: number) => `${pointCount(points)} pour ta lettre ! Vote encore.`,
  race: "Trouve le mot avec le moins d’erreurs possible.",
  waitRacers: "On attend que les autres finissent.",
  waitWord: "On attend le mot suivant.",
  waitScores: "On attend le classement final.",
  waitAgain: "Reste ici pour jouer la prochaine partie.",
  alreadyPlayed: (letter: string) => `Le ${letter} est déjà joué. Choisis une autre lettre.`,
  tie: (letters: string[], drawn: string) =>
    `Égalité entre ${format.and(letters)}. Le sort a choisi le ${drawn}.`,
  timeLeft: "Temps restant",
  secondsLeft: (count: number) =>
    format.plural(count, { one: "Encore # seconde.", other: "Encore # secondes." }),
  unfinished: "Le mot s’est envolé",
  seeHow: "Voir comment",
  endings: (count: number) =>
    `Tout le monde avait le même mot au départ. J’ai fini sur ${format.plural(count, { other: "# mots différents" })}.`,
  switched: (count: number) =>
    `J’ai changé de mot pour ${format.plural(count, { one: "# personne", other: "# personnes" })}.`,
  over: "Partie terminée",
  youWin: "À toi la première place !",
  playAlone: "Jouer en solo",
  points: (count: number) => pointCount(count),
  place: (rank: number, points: number) => `Tu es numéro ${format.number(rank)}, avec ${pointCount(points)}.`,
  standings: "Classement",
};

export const roomOwner = {
  opening: "Ouverture d’une salle…",
  cannotOpen: "Impossible d’ouvrir cette salle",
  notYours: "Pour animer cette salle, il faut le navigateur qui l’a ouverte, ou son lien privé.",
  joinInstead: "Y entrer pour jouer",
  running: (code: string) => `Votre salle ${code} est encore ouverte`,
  goBack: "Y retourner",
  openNew: "Ouvrir une nouvelle salle",

  invitation: "Comment entrer",
  goTo: <E>(address: E) => ["Va sur ", address, " et tape"],
  locked: "La salle est verrouillée",
  haveCode: "Un code ? Rejoindre une salle",
  count: (count: number) => playerCount(count),
  nobody: "Personne pour l’instant",
  noDevices:
    "Pas de téléphones ? Choisissez « Vote », appuyez sur « Lancer », puis tapez les lettres proposées à voix haute.",
  needsRacers: "Il faut au moins un joueur pour une course.",
  away: "hors ligne",

  controls: "Animer la salle",
  style: "Mode de jeu",
  voteTime: "Durée du vote",
  raceTime: "Durée par mot",
  seconds: (count: number) => format.plural(count, { one: "# seconde", other: "# secondes" }),
  minutes: (count: number) => format.plural(count, { one: "# minute", other: "# minutes" }),
  noLimit: "Sans limite",
  start: "Lancer",
  closeVote: "Clore le vote",
  reveal: "Révéler le mot",
  endRound: "Finir la manche",
  toScores: "Classement final",
  end: "Finir la partie",
  endWarning: "Le classement final va s’afficher. À la prochaine partie, les points repartiront de zéro.",
  fullScreen: "Plein écran",
  playToo: "Jouer aussi",
  playTooLine: "Votre grille et votre clavier s’afficheront sur cet écran.",

  players: "Joueurs",
  lock: "Verrouiller la salle",
  lockLine: "Plus personne ne peut entrer, sauf ceux qui y étaient déjà.",
  removeLine: "Une personne retirée perd ses points, et peut revenir avec un autre pseudo.",
  removed: (name: string) => `${name} n’est plus dans la salle.`,
  privateLine:
    "Le lien privé permet d’animer cette salle depuis un autre appareil. Ne le donnez pas aux joueurs.",

  votes: "Votes",
  turnout: (voted: number, present: number) =>
    `${format.plural(voted, { one: "# vote", other: "# votes" })} sur ${format.number(present)}`,
  howToVote:
    "Touche une lettre sur ton écran. Si elle est jouée et qu’elle est bonne, tu marques des points.",
  awaited: (names: string[]) => `On attend ${format.and(names)}.`,
  firstVote: "Le chrono repart au premier vote.",
  callOut: "Proposez une lettre à voix haute",
  typeIt: "La personne aux commandes la tape, ou clique sur sa touche.",
  lastPlayed: <E>(guess: E) => ["Dernier essai : ", guess],

  racing: "La course",
  finished: (done: number, all: number) =>
    format.plural(done, {
      0: "Personne n’a encore fini",
      one: `# sur ${format.number(all)} a fini`,
      other: `# sur ${format.number(all)} ont fini`,
    }),
  found: (found: number, blanks: number) => `${letters(found)} sur ${format.number(blanks)}`,
  solved: "Trouvé",
  out: "Perdu",
  solvedBy: (solved: number, all: number) =>
    solved ? `Trouvé par ${format.number(solved)} sur ${format.number(all)}` : "Personne n’a trouvé",
  solver: "a trouvé",
  noEndings: "Personne n’a joué ce mot",
  ownWords: "Il ne restait pas les mêmes mots à tout le monde.",
  moreNames: (count: number) => format.plural(count, { one: "et # autre", other: "et # autres" }),
  winner: <E>(name: E) => [name, " l’emporte"],
  winners: (count: number) => `${playerCount(count)} se partagent la première place`,
  thanks: "Vous avez bien joué. Mais j’étais le mieux habillé.",
  recorded: "Les courses comptent dans les résultats.",
  seeResults: "Résultats de la leçon",
};

export const roomRefusals = {
  room_not_found:
    "Aucune salle n’a ce code. Vérifie-le, ou demandes-en un nouveau : une salle ferme après un jour sans activité.",
  room_locked: "Cette salle est verrouillée. Demande qu’on te l’ouvre, puis réessaie.",
  room_full: "Cette salle est pleine.",
  name_taken: "Ce pseudo est déjà pris. Ajoute une lettre, ou choisis-en un autre.",
  name_refused: "Pas question d’afficher ça sur le grand écran. Choisis un autre pseudo.",
  invalid_field: "Ça ne va pas. Essaie quelque chose de court, avec des lettres ou des chiffres.",
  no_clue: "Pas d’indice pour ce mot. Débrouille-toi.",
  no_votes: "Personne n’a encore voté.",
  already_guessed: "C’est déjà joué. Il faut choisir autre chose.",
  wrong_token: "Ce n’est pas la bonne clé privée.",
  rate_limited: "Pas si vite ! Il faut attendre un instant, puis réessayer.",
} satisfies Refusals & Record<"no_votes" | "already_guessed", string>;
