/**
 * Everything that the site says, in Spanish. It is model-written, and en.ts explains each message.
 * It is meant for both Spain and Latin America, says “tú”, and gives the player no gender.
 *
 * host: cuervo (normal, amable, tacaño, malvado, implacable, astuto, misterioso) · miss: fallo · guess: jugada
 * par: par · board: tablero · place: casilla · fit: encajar · switch: cambio · corner: acorralar · family: familia
 * hint: ayuda · clue: pista · x-ray: rayos X · replay: repaso · daily puzzle: palabra del día · game: partida, or
 * juego for one that is made · challenge: reto · lesson: lección · room: sala · player: participante · nickname: apodo
 */

import type { Reasons } from "../../engine/causes.ts";
import type { FileKind } from "../../engine/reader/file-kinds.ts";
import type { Mode, Par } from "../../engine/rules/types.ts";
import { formatsFor } from "./formats.ts";
import type { Refusals } from "./types.ts";

export const lang: string = "es";
export const locale: string = "es";
export const ownName: string = "Español";
export const format = /* @__PURE__ */ formatsFor(locale);

const misses = (count: number) => format.plural(count, { one: "# fallo", other: "# fallos" });
const words = (count: number) => format.plural(count, { one: "# palabra", other: "# palabras" });
const letters = (count: number) => format.plural(count, { one: "# letra", other: "# letras" });
const hintCount = (count: number) => format.plural(count, { one: "# ayuda", other: "# ayudas" });
const dayCount = (count: number) => format.plural(count, { one: "# día", other: "# días" });
const times = (count: number) => format.plural(count, { one: "una vez", other: "# veces" });
const playerCount = (count: number) =>
  format.plural(count, { one: "# participante", other: "# participantes" });
const pointCount = (count: number) => format.plural(count, { one: "# punto", other: "# puntos" });
const theHosts = (names: string[]) => format.and(names.map((name) => `el cuervo ${name}`));
const range = ({ atLeast, atMost }: Par) => (atLeast === atMost ? `${atMost}` : `${atLeast}–${atMost}`);
/** A letter takes an article, and a word in quotation marks does not. */
const named = (guess: string) => (guess.startsWith("«") ? guess : `la ${guess}`);

export const plainName: string = "El ahorcado";
export const noScript: string = "Este juego necesita JavaScript.";

export const hosts: Record<Mode, { name: string; inSentence: string; line: string }> = {
  normal: { name: "Normal", inSentence: "normal", line: "Nunca cambia de palabra." },
  helpful: { name: "Amable", inSentence: "amable", line: "Cambia de palabra para que aciertes." },
  hurtful: { name: "Tacaño", inSentence: "tacaño", line: "Se guarda todas las palabras que puede." },
  evil: { name: "Malvado", inSentence: "malvado", line: "Si puede decirte que no, lo hace." },
  ruthless: { name: "Implacable", inSentence: "implacable", line: "Calcula qué te hará fallar más." },
  sly: {
    name: "Astuto",
    inSentence: "astuto",
    line: "Cambia mucho de palabra, pero no siempre en tu contra.",
  },
  mystery: {
    name: "Misterioso",
    inSentence: "misterioso",
    line: "Cualquiera menos el astuto, en secreto. ¿Sabrás cuál?",
  },
};

export const previews = {
  puzzle: (day: string) => `Palabra del ${day}`,
  pages: {
    home: {
      description: "El cuervo puede hacer trampa, pero nunca miente. Acorrálalo y mira cómo confiesa.",
    },
    daily: {
      title: "Palabra del día",
      description:
        "Un tablero al día, el mismo para todo el mundo, contra el cuervo más implacable. ¿Lograrás el par?",
    },
    game: { description: "Adivina la palabra, letra a letra." },
    room: { description: "Entra en la sala y adivina la palabra en grupo." },
    challenge: { description: "Te retan a adivinar la palabra." },
    replay: {
      title: "Repaso de una partida",
      description: "Recorre una partida paso a paso y mira qué escondía el cuervo en cada jugada.",
    },
    builder: {
      title: "Crea tu juego",
      description:
        "Convierte una palabra o una lista de vocabulario en un juego, con enlace, código QR y widget para tu web.",
    },
    owner: { title: "Tu reto", description: "Su enlace, sus resultados y sus palabras." },
    join: {
      title: "Entrar en una sala",
      description: "Escribe el código de la pantalla grande y juega en grupo contra el cuervo.",
    },
    cheat: {
      title: "Haz trampa",
      description:
        "El cuervo pregunta y tú respondes. Haz toda la trampa que quieras, pero que no te atrape mintiendo.",
    },
    missing: {
      title: "Esta página no existe",
      description: "Puede que el enlace esté mal escrito o que quien lo creó lo haya eliminado.",
    },
  },
  pictures: {
    gallows: "Un cuervo con sombrero de copa, posado en una horca",
    balloons: "Un cuervo con sombrero de copa, junto a unos globos",
  },
};

export const page = {
  loading: "Pensando una palabra…",
  cannotOpen: "No se puede abrir esta partida",
  newGame: "Jugar otra partida",
  listGone: "Tus palabras ya no están, así que usaré una mía.",
  daily: (date: string) => `Palabra del ${format.date(date)}`,
  branch: "Otro intento. No cuenta en las estadísticas.",
  finishLast: "Terminar la anterior",
  today: "La palabra de hoy",
  tryToday: "Prueba la palabra de hoy",
  playMore: "Otras palabras",
  nextWord: "Otra palabra",
  streak: (days: number) => `Racha: ${dayCount(days)}.`,
  midnight: "A medianoche habrá una palabra nueva.",
};

export const archive = {
  button: "Otros días",
  title: "Palabras del día",
  lead: "Un ✓ es una victoria, con tus fallos al lado. Los días pasados no cuentan para la racha.",
  month: (month: string) =>
    new Date(month).toLocaleDateString(locale, { month: "long", year: "numeric", timeZone: "UTC" }),
  won: {
    mark: (count: number) => `✓ ${count}`,
    spoken: (date: string, count: number) => `${format.date(date)}: ganaste con ${misses(count)}`,
  },
  lost: { mark: () => "✗", spoken: (date: string) => `${format.date(date)}: perdiste` },
  begun: { mark: () => "sigue", spoken: (date: string) => `${format.date(date)}: sin terminar` },
  unplayed: { mark: () => "", spoken: (date: string) => `${format.date(date)}: sin jugar` },
};

export const unloaded = {
  text: "Una parte de la página no se cargó. Recárgala cuando tengas conexión: tu partida está guardada.",
  reload: "Recargar",
};

export const missing = {
  title: "Esta página no existe",
  text: "Puede que el enlace esté mal escrito o que quien lo creó lo haya eliminado.",
};

export const help = {
  button: "Cómo jugar",
  title: "Cómo se juega",
  points: [
    [
      "Adivina la palabra, letra a letra.",
      "Escribe o toca las letras. Si fallas una letra o una palabra, pierdes una vida.",
    ],
    [
      "El cuervo puede hacer trampa, pero nunca miente.",
      "Se guarda todas las palabras que encajan en el tablero y puede cambiar la suya por cualquiera de ellas. Al final te muestra cada cambio.",
    ],
    [
      "Aun así, puedes acorralarlo.",
      "El par es el número de fallos que no siempre se pueden evitar, ni jugando a la perfección. Si no cambias las vidas, tienes suficientes para ganar.",
    ],
  ],
  xray: ["¿Quieres ver cómo lo hace?", "Activa los rayos X en Ajustes."],
  more: <E>(builderLink: (text: string) => E, apiLink: (text: string) => E) => [
    builderLink("Crea un juego con tus palabras"),
    " o juega desde un programa con ",
    apiLink("la API"),
    ".",
  ],
};

export const fields = {
  host: "Cuervo",
  leading: {
    helpful: { name: "Amable", line: "El cuervo amable cambia de palabra para que aciertes." },
    normal: { name: "Honesto", line: "El cuervo normal elige una palabra y no la cambia." },
    sly: { name: "Astuto", line: "El cuervo astuto cambia mucho de palabra, pero no siempre en tu contra." },
  },
  moreHosts: "Cuervos más duros y un misterio",
  par: "«Suficientes» son siempre más vidas que el par: los fallos que no siempre se pueden evitar, ni jugando a la perfección.",
  lives: "Vidas",
  enough: "Suficientes",
  unlimited: "Sin límite",
  lifeCount: (count: number) => format.plural(count, { one: "# vida", other: "# vidas" }),
  picture: "Dibujo",
  pictures: { gallows: "Horca", balloons: "Globos (sin horca)" },
  theme: "Tema",
  themes: { auto: "Automático", light: "Claro", dark: "Oscuro" },
};

export const settings = {
  title: "Ajustes",
  language: "Idioma",
  browserLanguage: "El del navegador",
  languageLater: "El idioma cambiará cuando tengas conexión.",
  list: "Lista de palabras",
  englishLists:
    "Las listas incluidas están en inglés. Para jugar en español, crea un juego con tus palabras.",
  lists: {
    common: "Inglés común",
    easy: "Inglés fácil",
    everyday: "Inglés cotidiano",
    full: "Todo el diccionario",
  },
  sized: (name: string, count: number) => `${name} (${format.number(count)})`,
  reveal: "Letras de regalo",
  shown: (count: number) => format.plural(count, { 0: "Ninguna", other: "# al empezar" }),
  shortest: "Longitud mínima",
  longest: "Longitud máxima",
  any: "Cualquiera",
  letters,
  parOfLength: (length: number, par: Par) =>
    `En un tablero vacío de ${letters(length)}, el par es ${range(par)}: los fallos que no siempre se pueden evitar, ni jugando a la perfección.`,
  count: "Contador",
  countLine: "Muestra cuántas palabras son posibles todavía. No funciona con el cuervo misterioso.",
  xrayLine: "Mira qué esconde el cuervo mientras juegas. No funciona con el cuervo misterioso.",
  fromNextGame: "Se aplicará desde la próxima partida. Esta sigue con sus reglas.",
  start: "Empezar otra partida",
};

export const keyOrder = {
  label: "Teclas en orden alfabético",
  line: "Para los más pequeños, que aún no conocen el teclado.",
};

export const statistics = {
  title: "Estadísticas",
  streak: "Racha diaria",
  best: "Mejor racha",
  dailies: "Días jugados",
  mysteries: "Misterios resueltos",
  columns: {
    host: "Cuervo",
    played: "Partidas",
    won: "Ganadas",
    misses: "Fallos (media)",
    run: "Mejor racha",
  },
  beaten: "✓ Vencido",
  hostsBeaten: (count: number, all: number) =>
    count ? `Ya venciste a ${count} de los ${all} cuervos.` : `Aún tienes ${all} cuervos por vencer.`,
  local: "Estos datos solo se guardan en este navegador.",
  export: "Exportar",
  fileName: "ahorcado-estadisticas",
  import: "Importar",
  imported: "Datos importados y sumados a los que había.",
  nothingNew: "Todo lo de ese archivo ya estaba contado.",
  guessed:
    "Ese archivo no dice de qué navegador viene. Parecen partidas que ya están aquí, así que solo añadí lo nuevo.",
  otherGames: "No, son otras partidas",
  tooLarge: "Es más de lo que este navegador puede guardar. No se cambió nada.",
  tooNew: "Ese archivo es de una versión más nueva del juego. No se cambió nada.",
  notExport: "Ese archivo no es una exportación de estas estadísticas. No se cambió nada.",
};

export const common = {
  name: "El ahorcado tramposo",
  logo: <E>(italic: (text: string) => E) => ["Ahorcado ", italic("tramposo")],
  englishWords: "Las palabras están en inglés.",
  site: "Sitio",
  play: "Jugar",
  daily: "Hoy",
  make: "Crear",
  playAGame: "Jugar una partida",
  close: "Cerrar",
  copied: "Copiado",
  textToCopy: "Texto para copiar",
  blocked: (status: number) =>
    `Un filtro o un cortafuegos bloqueó la conexión con el juego (error ${status}). Inténtalo de nuevo o usa otra red.`,
  failed: "No se pudo enviar. Revisa tu conexión e inténtalo de nuevo.",
  refused: "No se pudo hacer.",
  unknownCause: "no se puede usar",
  unknownHost: { name: "Desconocido", inSentence: "desconocido", line: "" },
  quoted: (word: string) => `«${word}»`,
  par: range,
  signs: { _: "hueco", " ": "espacio", "-": "guion", "'": "apóstrofo" },
  board: (spelling: string) => `La palabra: ${spelling}`,
};

export const connection = {
  slow: "El servidor tarda en responder…",
  busy: "El servidor está ocupado. Reintentando…",
  offline: "Sin conexión. Reintentando…",
  stopped: "No hay conexión con el servidor.",
  retry: "Reintentar",
};

export const play = {
  title: "La partida",
  letters: "Letras",
  typeLetter: "Escribe una letra",
  rightKey: (letter: string) => `${letter}, acierto`,
  wrongKey: (letter: string) => `${letter}, fallo`,
  wrongGuesses: "Fallos:",
  lives: (count: number) => format.plural(count, { one: "Queda # vida", other: "Quedan # vidas" }),
  unlimited: "Vidas sin límite",
  par: (par: Par) => `Par ${range(par)}`,
  parMeaning: (par: Par) =>
    `El par es ${range(par)}: los fallos que no siempre se pueden evitar, ni jugando a la perfección.`,
  host: (name: string) => `Cuervo ${name.toLowerCase()}`,
  hostMeaning: (name: string, line: string) => `Cuervo ${name.toLowerCase()}. ${line}`,
  possible: <E>(count: number, number: E) => [
    number,
    format.plural(count, { one: " palabra posible", other: " palabras posibles" }),
  ],
  fall: (count: number) => `−${format.number(count)}`,
  corneredStamp: "¡Acorralado!",
  hint: "Ayuda",
  hints: (left: number) => `Ayuda (${left})`,
  clue: "Pista",
  showClue: "Ver la pista",
  spokenClue: (clue: string) => `Pista: ${clue}`,
  guessWord: "Decir la palabra",
  wholeWord: "La palabra entera",
  yourWord: "Tu palabra",
  guess: "Probar",
  cancel: "Cancelar",
  giveUp: "Me rindo",
  confirm: "Sí, me rindo",
  keepPlaying: "Seguir jugando",

  word: (gift = "Elige una letra.") => `Estoy pensando en una palabra. ${gift}`,
  phrase: (gift = "Elige una letra.") => `Estoy pensando en una frase. ${gift}`,
  cheats: (gift = "Elige una letra.") =>
    `Hago trampa: cambio de palabra, pero nunca miento. A ver si me atrapas. ${gift}`,
  helps: (gift = "Elige una letra.") =>
    `Hago trampa: cambio de palabra para ayudarte, y nunca miento. ${gift}`,
  given: (letters: string[]) => `Te regalo ${format.and(letters.map(named))}.`,
  accents: (key: string, accented: string) => `Elige una letra: la ${key} vale también por ${accented}.`,
  branched: "Otro intento, entonces. ¿Por dónde íbamos?",
  resumed: "A ver, ¿por dónde íbamos?",
  clueGiven: "Ya que lo pides con tanta educación…",
  noClue: "Esta palabra no tiene pista. Tendrás que pensar.",
  suggest: (letter: string) => `Yo en tu lugar probaría la ${letter}.`,
  repeated: (guess: string) => `Ya probaste ${named(guess)}. Esta no te la cobro.`,
  hit: (guess: string, places: number) =>
    format.plural(places, { 1: `Sí, ${named(guess)} está.`, other: `Sí, ${named(guess)} está # veces.` }),
  miss: (guess: string) => `La ${guess} no está.`,
  wrongWord: (guess: string) => `No es ${guess}.`,
  won: "Esa es. Me atrapaste.",
  lost: "Y esa era tu última vida.",
  careful: "Ahora, cuidado.",
  afterHit: ["", "Buen ojo.", "Pura suerte.", "Sigue, sigue.", "Mmm."],
  afterMiss: ["", "Qué lástima.", "Cuánto lo siento.", "Buen intento, eso sí.", "Mala suerte."],
  ruledOut: (count: number) => [
    `Pero eso me costó ${words(count)}.`,
    `Aun así, pierdo ${words(count)}.`,
    `Un fallo útil: ${words(count)} menos.`,
  ],
  downTo: (left: number) => [
    `Me quedo con ${words(left)}.`,
    `Bajo a ${words(left)}. Mmm.`,
    `Todavía tengo ${words(left)}.`,
  ],
  fewLeft: (left: number) => [
    `Solo tengo ${words(left)}. ¿No hace calor aquí?`,
    `Apenas ${words(left)}. No me preocupa.`,
    `${words(left)}, nada más. ¿Era necesario?`,
  ],
  cornered: "¡Acorralado! Me queda una palabra y no puedo cambiarla.",
  oneLeft: "Ya solo encaja una palabra.",
  spoken: (remark: string, board: string, lives: string) => `${remark} ${board}. ${lives}.`,
};

export const xray = {
  title: "Rayos X",
  word: "La palabra del cuervo",
  possible: "Aún posibles",
  host: "Cuervo de la próxima jugada",
  families: "Familias de la letra",
  guess: "Probarla",
  willChoose: "la elegirá",
  willAllow: (host: string, letter: string, count: number) =>
    `El cuervo ${host} dirá que sí a la ${letter} y se quedará con ${words(count)}.`,
  willDeny: (host: string, letter: string, count: number) =>
    `El cuervo ${host} dirá que no a la ${letter} y se quedará con ${words(count)}.`,
  chose: <E>(host: string, guess: string, board: E, count: number, before: number) => [
    `Con ${named(guess)}, el cuervo ${host} eligió `,
    board,
    ` y se quedó con ${format.number(count)} de ${words(before)}.`,
  ],
  all: "Todas las palabras que encajan",
  words: "Palabras posibles",
  more: "Más palabras",
};

export const families = {
  title: "Familias",
  miss: "fallo",
  held: "tiene su palabra",
  more: (count: number) => format.plural(count, { one: "# familia más", other: "# familias más" }),
  smaller: (count: number) =>
    format.plural(count, { one: "Y otra más pequeña.", other: "Y otras # más pequeñas." }),
};

const fittedCount = (count: number) =>
  format.plural(count, {
    one: "En el tablero encajaba # palabra",
    other: "En el tablero encajaban # palabras",
  });

export const replay = {
  loading: "Buscando las notas del cuervo…",
  none: "Aquí no hay repaso",
  notOver: "El cuervo solo muestra sus cartas cuando termina la partida.",
  goOn: "Seguir con la partida",
  title: <E>(word: E) => ["A la caza de ", word],
  wonUnderPar: (count: number, hosts: string[]) =>
    `Victoria contra ${theHosts(hosts)}, con ${count} bajo par.`,
  wonOverPar: (count: number, hosts: string[]) =>
    `Victoria contra ${theHosts(hosts)}, con ${count} sobre par.`,
  wonOnPar: (hosts: string[]) => `Victoria contra ${theHosts(hosts)}, justo en el par.`,
  wonWithHints: (count: number, hosts: string[]) =>
    `Victoria contra ${theHosts(hosts)}, con ${hintCount(count)}.`,
  won: (hosts: string[]) => `Victoria contra ${theHosts(hosts)}.`,
  lost: (hosts: string[]) => `Derrota contra ${theHosts(hosts)}.`,
  branch: "Fue un segundo intento, así que no cuenta.",
  xray: "Se jugó con rayos X, así que no cuenta.",
  terms: "El par indica los fallos que no siempre se pueden evitar, ni jugando a la perfección.",
  tryAgain: "Reintentar desde aquí",
  takesBack: (guess: string) => `Retira ${named(guess)}. La nueva partida no cuenta.`,
  fromTheStart: "Empieza de nuevo con este tablero. La nueva partida no cuenta.",
  misses: (count: number) => format.plural(count, { one: "Fallo", other: "Fallos" }),
  dodges: (count: number) => format.plural(count, { one: "Cambio", other: "Cambios" }),
  par: "Par",
  back: "Anterior",
  next: "Siguiente",
  guesses: "Jugadas",
  opening: "El inicio",
  place: (step: number, steps: number) => `Jugada ${step} de ${steps}`,
  wordsHeld: "Las palabras que tuvo",
  copy: "Copiar el enlace del repaso",
  chart: (counts: number[]) =>
    `Palabras posibles tras cada jugada: ${counts.map((count) => format.number(count)).join(", luego ")}`,
  chartCaption: "Palabras posibles tras cada jugada. Un punto hueco es un fallo.",

  fitted: <E>(count: number, word: E) => [`${fittedCount(count)}, y el cuervo tenía `, word, "."],
  fittedUnnamed: (count: number) => `${fittedCount(count)}.`,
  hit: (guess: string) => `Acertaste con ${named(guess)}.`,
  miss: (guess: string) => `Fallaste con ${named(guess)}.`,
  dropped: <E>(host: string, old: E, next: E) => [`El cuervo ${host} cambió `, old, " por ", next, "."],
  kept: <E>(host: string, word: E) => [`El cuervo ${host} siguió con `, word, "."],
  swapped: (host: string) => `El cuervo ${host} cambió su palabra por otra.`,
  stayed: (host: string) => `El cuervo ${host} siguió con su palabra.`,
  wasBest: "Era la mejor letra.",
  best: (letter: string) => `La mejor letra era la ${letter}.`,
  cost: (count: number) => `Esta jugada te costó ${misses(count)} respecto al par.`,
  costAtLeast: (count: number) => `Esta jugada te costó al menos ${misses(count)} respecto al par.`,
  gained: "El cuervo te dejó ganarle terreno al par.",
  costNothing: "La tuya no te costó nada.",
  choices: "Las opciones del cuervo",
  aboutFamilies:
    "Cada jugada reparte las palabras posibles en familias, una por cada tablero que podría salir. Avanza para verlas.",
  ways: (count: number, guess: string) =>
    `${format.plural(count, { one: "# forma", other: "# formas" })} de responder a ${named(guess)}`,
  chosen: "elegida",
  othersSecret: "Las demás son secretas, porque revelarían las palabras de la lección.",
};

export const refusals = {
  invalid_letter: ({ letter }) => `«${letter}» no es una letra de este juego. Elige una tecla.`,
  invalid_word: ({ word, reason }) => `No se puede jugar «${word}»: ${reason}.`,
  word_does_not_fit: ({ word, reason }) =>
    `«${word}» no encaja en el tablero: ${reason}. No pierdes ninguna vida.`,
  too_many_words_guessed: ({ limit }) =>
    `En esta partida solo puedes fallar ${words(limit)}. Sigue con letras.`,
  no_hints_left: "No quedan ayudas.",
  game_not_found: ({ days }) =>
    `Esta partida no existe. Las partidas se eliminan ${dayCount(days)} después de la última jugada.`,
  challenge_not_found: "Aquí no hay ningún reto. Puede que quien lo creó lo haya eliminado.",
  list_deleted: "Quien creó la lista de palabras de este reto la eliminó.",
  daily_not_found: ({ date, first, last }) =>
    `No hay palabra del día para el ${format.dateWithYear(date)}. Las hay del ${format.dateWithYear(first)} al ${format.dateWithYear(last)}.`,
  unavailable: "El servidor no pudo terminar. Inténtalo de nuevo.",
} satisfies Refusals;

const switchCount = (count: number) => format.plural(count, { one: "un cambio", other: "# cambios" });

export const ending = {
  title: "El resultado",
  won: "¡Ganaste!",
  justWon: "¡Ganaste por poco!",
  lost: "Sin vidas",
  gaveUp: "Te rendiste",
  answer: <E>(word: E) => ["La respuesta era ", word],
  misses,
  underPar: (count: number) => `${count} bajo par`,
  overPar: (count: number) => `${count} sobre par`,
  onPar: "justo en el par",
  par: (par: Par) => `par ${range(par)}`,
  hints: hintCount,
  branch: "Es un segundo intento, así que no cuenta.",
  xray: "Jugaste con rayos X, así que no cuenta.",
  wordNet: "(WordNet, Universidad de Princeton)",
  run: (wins: number) => format.plural(wins, { one: "# victoria.", other: "# victorias seguidas." }),
  takeOn: (host: string) => `Atrévete con el cuervo ${host}`,
  playAgain: "Jugar otra",
  replay: "Repaso",

  loading: "El cuervo se aclara la garganta…",
  askAgain: "Preguntar otra vez",
  question: "¿Hizo trampa?",
  ask: "Da tu veredicto y el cuervo mostrará sus cartas.",
  accuse: "Hizo trampa",
  acquit: "Jugó limpio",
  calledIt: "Acertaste.",
  suspected: "Sospechabas con razón.",
  fooled: "Te engañé.",
  notGuilty: "Soy inocente.",

  cheated: "Lo confieso: hice trampa.",
  helped: "Hice trampa. Por ti.",
  changed: (hosts: string[], count: number) =>
    `Yo era ${theHosts(hosts)} y cambié de palabra ${times(count)}.`,
  fair: "Jugué limpio.",
  oneWord: "Una sola palabra, de principio a fin.",
  ready: "Pensaba hacer trampa.",
  fairThisTime: "Jugué limpio, por esta vez.",
  unchanged: (hosts: string[]) => `Yo era ${theHosts(hosts)}, pero no llegué a cambiar de palabra.`,
  noChoice: "No encajaba ninguna otra palabra, así que no tengo nada que confesar.",
  stillToCome: (guesses: string[]) =>
    `Cambié de palabra cuando probaste ${format.and(guesses.map(named))}. ¿Qué tenía antes? Pronto lo verás.`,
  notHeld: (guesses: string[]) =>
    `También probaste ${format.and(guesses.map(named))}, pero yo tenía otra palabra.`,

  skip: "Saltar",
  watchAgain: "Ver otra vez",
  atFirst: "Al principio pensaba en…",
  tried: (guess: string) => `Probaste ${named(guess)}…`,
  switched: (guess: string) => `Probaste ${named(guess)}, así que cambié a`,
  slipped: (guess: string) => `Probaste ${named(guess)}, así que me escapé a`,
  ended: (switches: number, others: number) =>
    others
      ? `Tras ${switchCount(switches)} terminé en esta, con ${words(others)} más bajo el ala`
      : `Tras ${switchCount(switches)} terminé en esta`,
  held: "La palabra que tuve todo el tiempo",

  switches: "Todos los cambios",
  began: <E>(word: E, count: number) => [
    "Empecé con ",
    word,
    format.plural(count, { one: ", la única posible.", other: ", una de # palabras." }),
  ],
};

export const turn = {
  right: <E>(guess: E) => [guess, ", acierto. "],
  wrong: <E>(guess: E) => [guess, ", fallo. "],
  dropped: <E>(old: E, next: E) => ["Cambió ", old, " por ", next, ". "],
  kept: <E>(word: E) => ["Siguió con ", word, ". "],
  guessed: (word: string) => `Probaste «${word}»`,
  hidden: "una que ya verás",
  left: (count: number) => format.plural(count, { one: "queda # palabra", other: "quedan # palabras" }),
};

export const advice = {
  costliest: (guess: string) => `Tu jugada más cara: ${named(guess)}`,
  longShot: (guess: string) => `Mucho riesgo: ${named(guess)}`,
  letterOdds: (count: number, possible: number) =>
    count
      ? `Estaba en ${format.number(count)} de las ${words(possible)} que encajaban.`
      : `No estaba en ninguna de las ${words(possible)} que encajaban.`,
  wordOdds: (count: number, possible: number) =>
    count ? `Era solo una de las ${words(possible)} que encajaban.` : "No estaba entre mis palabras.",
  cornered: "Me tenías acorralado: solo encajaba una palabra.",
  wasted: (count: number) =>
    format.plural(count, {
      0: "A ti te costó un fallo; a mí, nada.",
      1: "Perdí esa, pero las demás eran igual de difíciles de atrapar.",
      other: "Perdí esas, pero las demás eran igual de difíciles de atrapar.",
    }),
  better: (letter: string) => `Yo habría probado la ${letter}.`,
  tryAgain: "Reintentar desde ahí",
  flawless: "Ni una mala jugada",
  nothingLost: "Las revisé todas y no puedo criticar ninguna. Qué fastidio.",
};

export const friend = {
  titleWon: "¿Alguien lo hará mejor?",
  titleLost: "¿Alguien podrá atraparme?",
  line: "Mismo tablero, mismo cuervo, misma suerte.",
  name: "Tu nombre",
  nameLabel: "Tu nombre, si quieres",
  challenge: "Retar a alguien",
  link: "El enlace del reto",
  send: "Enviar el enlace",
  scores: <E>(link: (text: string) => E) => [
    link("Mira las puntuaciones"),
    ". También las encontrarás en «Crear».",
  ],
  listed: (answer: string) => `Reto amistoso: «${answer}»`,
  won: (count: number, url: string) =>
    `Atrapé al cuervo con ${misses(count)}. Te toca, con el mismo tablero: ${url}`,
  lost: (url: string) => `El cuervo se me escapó. Te toca, con el mismo tablero: ${url}`,
};

export const everyone = {
  title: "Cómo le fue a la gente",
  first: "Nadie terminó antes que tú. Vuelve más tarde para ver quién te sigue.",
  turnout: (played: number, won: number) =>
    won === played
      ? `Jugaron ${format.number(played)} personas y todas ganaron.`
      : format.plural(won, {
          0: `Jugaron ${format.number(played)} personas y ninguna ganó.`,
          one: `Jugaron ${format.number(played)} personas y ganó una.`,
          other: `Jugaron ${format.number(played)} personas y ganaron #.`,
        }),
  best: "Tu resultado es el mejor hasta ahora.",
  jointBest: "Nadie lo hizo mejor que tú.",
  ahead: (count: number) =>
    format.plural(count, { one: "Te superó una persona.", other: "Te superaron # personas." }),
  you: "Tú",
  lost: "Perdió",
  axis: "Personas, según sus fallos",
  spokenWon: (count: number, missed: number) =>
    `${format.plural(count, { one: "Una persona ganó", other: "# personas ganaron" })} con ${misses(missed)}. `,
  spokenLost: (count: number) =>
    format.plural(count, { one: "Una persona perdió. ", other: "# personas perdieron. " }),
};

export const share = {
  button: "Compartir",
  hosts: (names: string[]) =>
    `${format.plural(names.length, { one: "Cuervo", other: "Cuervos" })} ${format.and(names).toLowerCase()}`,
  won: { plain: "Gané", xray: "Gané con rayos X", branch: "Gané al segundo intento" },
  lost: { plain: "Perdí", xray: "Perdí con rayos X", branch: "Perdí al segundo intento" },
  changed: (count: number) => `El cuervo cambió de palabra ${times(count)}.`,
};

export const lesson = {
  lead: (rounds: number | null) =>
    rounds
      ? format.plural(rounds, {
          one: "Te retan a adivinar una palabra.",
          other: "Adivina # palabras, letra a letra.",
        })
      : "Adivina la palabra, letra a letra.",
  sentBy: <E>(name: E) => [name, " te reta a adivinar una palabra."],
  nickname: "Tu apodo (si quieres)",
  kept: (days: number) =>
    `Solo se guardan tu apodo y tus resultados. Se borran ${dayCount(days)} después de tu última partida.`,
  keptAndShown: (days: number) =>
    `Solo se guardan tu apodo y tus resultados. Los demás ven tu puntuación. Todo se borra ${dayCount(days)} después de tu última partida.`,
  who: "¿Quién juega?",
  goOnAs: <E>(name: E) => ["Soy ", name],
  someoneNew: "¿Otra persona?",
  numbered: (place: number) => `Participante ${format.number(place)}`,
  namesake: (name: string, place: number) => `${name} (${format.number(place)})`,
  guest: "Visitante",
  notYou: "¿No eres tú?",
  playerGone: "Esos resultados se borraron. Puedes empezar de nuevo.",
  asGuest: "Jugar sin puntuación",
  retry: "Reintentar",

  progress: (word: number, rounds: number | null) =>
    rounds ? `Palabra ${format.number(word)} de ${format.number(rounds)}` : `Palabra ${format.number(word)}`,
  finished: "Terminaste",
  next: "Siguiente palabra",
  soFar: "Mis palabras",
  toSummary: "Mira cómo te fue",
  summary: "Así te fue",
  found: (found: number, played: number) =>
    format.plural(
      played,
      found < played
        ? { one: "Esa palabra se te escapó.", other: `Adivinaste ${format.number(found)} de # palabras.` }
        : { one: "Adivinaste la palabra.", other: "Adivinaste las # palabras." },
    ),
  words: (count: number) => format.plural(count, { one: "Tu palabra", other: "Tus palabras" }),
  result: (isWon: boolean, missCount: number, hints: number) => {
    if (!isWon) return "Sin adivinar";
    return hints ? `Adivinada, ${misses(missCount)}, ${hintCount(hints)}` : `Adivinada, ${misses(missCount)}`;
  },
  practise: (count: number) =>
    format.plural(count, { one: "Practicar la que fallaste", other: "Practicar las # que fallaste" }),
  practiceIsFree: "Practicar no cambia tu resultado.",
  practice: (word: number, count: number) => `Práctica ${format.number(word)} de ${format.number(count)}`,
  back: "Volver a mis palabras",

  yours: "Este enlace es tuyo",
  owner: "Abrir su página privada",
  ownerLink: "Lo creaste tú. Mira los resultados",
  playAnyway: "Jugar yo también",
};

export const scores = {
  title: "Puntuaciones",
  all: "Todas las puntuaciones",
  loading: "Contando…",
  none: "Todavía no ha jugado nadie.",
  columns: { place: "N.º", name: "Nombre", won: "Adivinó", misses: "Fallos", hints: "Ayudas" },
  yes: "Sí",
  no: "No",
  wins: (wins: number, played: number) => `${format.number(wins)} de ${format.number(played)}`,
  more: (count: number) => `Y ${playerCount(count)} más.`,
  you: "Tú",
  youNamed: (name: string) => `${name} (tú)`,
  sender: "Quien retó",
  nameless: "Sin nombre",
  ahead: "Le ganaste a quien te retó.",
  behind: "Quien te retó lo hizo mejor.",
  level: "Empate total.",
  neither: "Aquí solo ganó el cuervo.",
  line: <E>(name: E, result: string) => [name, ": ", result.toLowerCase()],
};

export const lessonRefusals = {
  challenge_full: ({ limit }) => `Este reto ya tiene ${playerCount(limit)} y no caben más.`,
  standings_hidden: "Ahora las puntuaciones son privadas.",
} satisfies Refusals;

export const widget = {
  plainLine: "Adivina la palabra, letra a letra.",
  line: "El cuervo puede hacer trampa, pero nunca miente.",
  cannotStart: "Este juego no puede empezar",
  unknown: (name: string, known: string[]) =>
    `No existe el parámetro «${name}». Los parámetros son ${format.and(known)}.`,
  notAmong: (name: string, value: string, allowed: readonly string[]) =>
    `«${name}» debe ser ${format.or(allowed)}, no «${value}».`,
  badLength: (value: string, most: number) => `«length» debe ser un número del 1 al ${most}, no «${value}».`,
  badLives: (value: string, most: number) =>
    `«lives» debe ser un número del 1 al ${most}, o bien unlimited, no «${value}».`,
  badWords: (value: string) => `«words» debe contener palabras separadas por comas, no «${value}».`,
  badAccent: (value: string) => `«accent» debe ser un color, como 0e6a60 o teal, no «${value}».`,
  badLang: (value: string) =>
    `Error en «lang»: «${value}» no es el código de un idioma que tenga teclado, como es o pt-BR.`,
  withChallenge: (name: string) => `«challenge» trae sus propios ajustes, así que no admite «${name}».`,
  listAndWords: "Indica «list» o «words», pero no ambos.",
  langAlone: "«lang» solo se usa con «words».",
  noList: (value: string, builtIn: string[]) =>
    `No existe la lista «${value}»; puede que se haya eliminado. Las listas incluidas son ${format.and(builtIn)}.`,
  noLength: (length: number, lengths: number[]) =>
    `La lista no tiene palabras con «length» ${length}. Las tiene de ${format.and(lengths)}.`,
  noWords: (word: string, reason: string) =>
    `No se puede jugar ninguna palabra de «words». «${word}»: ${reason}.`,
  leftOut: (word: string, reason: string) => `Se omitió de «words»: «${word}» (${reason}).`,
  leftOutMore: (word: string, reason: string, more: number) =>
    `Se omitieron de «words»: «${word}» (${reason}) y ${format.number(more)} más.`,
};

export const builder = {
  lead: "Tus palabras, mis trucos. Crea un juego y envíaselo a alguien o a toda una clase.",
  list: "Una lista de palabras",
  language: "Idioma",
  enye: "Veo una ñ. ¿Las palabras están en español? Entonces la Ñ tendrá su tecla. En inglés se juega con la N.",
  spanish: "Es español",
  english: "Es inglés",
  title: "Título",
  exampleTitle: "Palabras de la semana",
  makeLink: "Crear el enlace",
  cancel: "Cancelar",
  addFirst: "Primero añade alguna palabra.",
  unread: "Hay palabras que no se leyeron: mira más arriba.",
  lookFirst: "Tengo dudas con algunas líneas. Revísalas arriba y vuelve a pulsar el botón.",
  mendFirst: "Primero corrige o quita las filas marcadas en rojo.",
  answerFirst: "Primero indica si las palabras están en español.",
  tooMany: (limit: number, over: number) =>
    `En la tabla caben ${words(limit)}. Quita ${format.number(over)} o elige un archivo que las tenga todas.`,
};

export const oneWord = {
  title: "Adivina mi palabra",
  secret: "Palabra secreta",
  clue: "Pista, si quieres",
  cheat: "Dejar que el cuervo haga trampa",
  typeFirst: "Primero escribe una palabra o una frase.",
};

export const reading = {
  paste: "Pega tus palabras o arrastra un archivo: texto, CSV o Excel",
  example: "hábitat - donde vive un animal\ndepredador - caza a otros\ncadena alimentaria",
  add: "Añadir a la tabla",
  chooseFile: "Elegir archivo",
  myWords: "Mis palabras",
  sending: "Enviando las palabras…",
  reading: "Leyendo las palabras…",
  read: (count: number, file?: string) => (file ? `Leí ${words(count)} de ${file}.` : `Leí ${words(count)}.`),
  wordColumn: "Tomar palabras de",
  clueColumn: "Tomar pistas de",
  column: (column: number, sample: string) => `Columna ${column}: ${sample}`,
  allColumns: "Todas las columnas",
  noClues: "Ninguna columna",
  chooseLanguage: "Elegir el idioma",
  looksRight: "Está bien así",
  doubtAt: (line: number, text: string, doubt: string) => `Línea ${line}, «${text}». ${doubt}`,
  skippedLines: "Líneas omitidas",
  skipped: (count: number) => format.plural(count, { one: "# línea omitida", other: "# líneas omitidas" }),
  skippedSome: (count: number, shown: number) =>
    `${format.number(count)} líneas omitidas; estas son las primeras ${shown}`,
  skippedLine: <E>(line: number, text: E, faint: (text: string) => E, reason: string) => [
    `Línea ${line}: `,
    text,
    " ",
    faint(`(${reason})`),
  ],
  addBack: "Añadirla",
  sized: (name: string, count: number) => `${name}: ${words(count)}`,
  tooMany: (limit: number) =>
    `En la tabla caben ${format.number(limit)}, así que esta lista se subirá entera al guardar y se jugará sin pistas.`,
  setAside: (count: number) =>
    format.plural(count, {
      one: "La palabra de la tabla queda aparte.",
      other: "Las # palabras de la tabla quedan aparte.",
    }),
  useTable: "Usar la tabla",
  backToTable: "De vuelta a la tabla.",
};

export const table = {
  title: "Palabras y pistas",
  word: "Palabra",
  clue: "Pista",
  wordAt: (place: number) => `Palabra ${place}`,
  clueAt: (place: number) => `Pista ${place}`,
  removeAt: (place: number) => `Quitar la palabra ${place}`,
  wordPlaceholder: "Nueva palabra",
  cluePlaceholder: "Sin pista",
  unplayable: (reason: string) => `No se puede jugar: ${reason}.`,
  repeated: (place: number) => `Es igual que la palabra ${place}.`,
  noWord: "A esta pista le falta su palabra.",
  longClue: (limit: number) => `Acorta la pista a ${limit} caracteres.`,
  use: (names: string[]) => `Usar ${format.and(names.map((name) => `«${name}»`))}`,
  leaveOut: "Quitarla",
  keep: "Conservarla",
  join: "Unirla a la pista de arriba",
  joined: (word: string) => `Se unió «${word}» a la pista de arriba.`,
  size: (count: number) => `La tabla tiene ${words(count)}.`,
  toCheck: (count: number) => format.plural(count, { one: "Revisar # fila", other: "Revisar # filas" }),
  added: (word: string) => `Se añadió «${word}».`,
  removed: (word: string) => (word ? `Se quitó «${word}».` : "Se quitó una fila."),
  replaced: (word: string) => `Se reemplazó «${word}».`,
  undo: "Deshacer",
  onlyThese: "Dejar solo las palabras nuevas",
  othersRemoved: "Se quitaron las palabras anteriores.",
  clear: "Vaciar la tabla",
  cleared: "La tabla está vacía.",
  everyday: "¿Sin palabras? Usa inglés cotidiano",
};

export const rules = {
  clues: "Pistas",
  clueRules: { shown: "Visibles", "on-request": "Si se piden", hidden: "Ocultas" },
  more: "Vidas, dibujo y más",
  rounds: "Cada participante juega",
  everyWord: "Cada palabra una vez",
  asManyAsLiked: "Las que quiera",
  someWords: (count: number) => words(count),
  noEnd: "Palabras sin fin",
  theirPicture: "Cada cual elige",
  conceal: "Mantener la trampa en secreto",
  concealLine: "El enlace solo dice «El ahorcado». El cuervo confiesa al final.",
  standings: "Mostrar las puntuaciones a todo el grupo",
  standingsLine: "Cualquiera que tenga el enlace verá apodos, victorias y fallos.",
};

const ofYours = (count: number, all: number) =>
  format.plural(all, { one: "tu palabra", other: `${format.number(count)} de tus # palabras` });

export const cheating = {
  never: "Si quieres que haga trampa, elige otro cuervo.",
  rule: "Solo puede cambiar entre palabras de igual longitud y forma, y con la misma pista si está a la vista.",
  withList: "Puede cambiar entre todas las palabras de la lista de igual longitud y forma.",
  noRivals: "Pero aquí no puede hacer trampa: no tienes dos palabras que encajen en un mismo tablero.",
  pinned: (count: number, all: number) =>
    `Pero aquí no puede hacer trampa: cada pista lo ata a su palabra. Con las pistas en «Ocultas» o «Si se piden», podría hacerla en ${ofYours(count, all)}.`,
  room: (count: number, all: number, most: number) =>
    `Puede hacer trampa en ${ofYours(count, all)}. Elige entre ${format.number(most)} como mucho, y entre menos a medida que van saliendo.`,
  untilAsked: "En cuanto se pide una pista, tiene que respetarla.",
  keepsYours: "Por ahora, el cuervo no cambia tu palabra.",
  swapsYours:
    "Puede cambiar tu palabra por una del inglés cotidiano igual de larga, así que la partida podría terminar con otra.",
  cluePins: "No puede: la pista lo ata a tu palabra. Quítala para que pueda.",
  onlyEnglish: "No puede: solo conoce palabras en inglés por las que cambiar la tuya.",
  noLookalike: "No puede: no conoce otra palabra de esta longitud y forma.",
};

export const owned = {
  title: "Creados en este navegador",
  line: "Cada uno lleva a su enlace, sus resultados y sus palabras.",
  showAll: "Mostrar todos",
  oneWord: (title: string, word: string) => `${title}: ${word}`,
  sample: (first: string[], hasMore: boolean) => `${first.join(", ")}${hasMore ? "…" : ""}`,
  rematch: "Un reto amistoso",
  untitled: "Un reto",
  facts: (isList: boolean, date?: string, size?: number) =>
    [
      isList && "Lista de palabras",
      date && format.date(date),
      size === 0 ? "sus palabras se eliminaron" : size && words(size),
    ]
      .filter(Boolean)
      .join(" · "),
  listWarning: "Los enlaces y widgets que usan esta lista dejarán de funcionar.",
};

export const owner = {
  ready: "Tu enlace está listo.",
  facts: (size: number, name: string, isSecret: boolean) =>
    `${words(size)} · Cuervo ${name.toLowerCase()}${isSecret ? ", en secreto" : ""}`,
  cannotOpen: "No se puede abrir esta página",
  wrongKey:
    "Hace falta el enlace privado completo, con la clave que va después de «#». Vuelve a copiarlo de donde lo guardaste.",
  listGone:
    "Su lista de palabras se eliminó, así que nadie puede jugar. Edítalo para darle palabras o elimínalo.",
  makeAnother: "Crear un juego",

  playersLink: "El enlace para jugar",
  copyLink: "Copiar el enlace",
  project: "Mostrar en un proyector",
  qrCode: "El enlace como código QR",
  saveCode: "Guardar el código QR",
  codeFileName: "ahorcado-qr",
  onlyHere:
    "Este enlace solo funciona en este dispositivo. Para usarlo en otros, abre esta página con la dirección de red del servidor.",

  private: "Tu enlace privado",
  privateLine:
    "Con la dirección de esta página puedes abrirla en cualquier dispositivo. No se la des a quienes juegan: permite ver las palabras y los resultados, editar y eliminar.",
  copyPrivate: "Copiar el enlace privado",
  remember: "Recordarlo en este navegador",
  listedHere: "En este navegador aparece en «Crear». Guarda también el enlace: nadie puede recuperarlo.",
  notListedHere: "Este navegador no lo tiene en su lista.",

  edit: "Editar",
  editing: "Edita tu juego",
  editLine:
    "El enlace y los resultados se conservan. Todos jugarán cada palabra que corrijas o añadas, y las que quites dejan de contar. Las partidas en curso terminan sin cambios.",
  save: "Guardar los cambios",
  discard: "Descartarlos",
  saved: "Guardado. El mismo enlace abre ahora la nueva versión.",
  copy: "Copiar para otra clase",
  copyLine: "La copia tiene las mismas palabras y reglas, pero su propio enlace y sus propios resultados.",
  makeCopy: "Crear la copia",
  delete: "Eliminar",
  deleteTitle: (name: string) => `¿Eliminar «${name}»?`,
  deleteWarning: "Su enlace y sus widgets dejarán de funcionar, y sus resultados se borrarán.",
  deleteForGood: "Eliminar para siempre",
  deleted: "Eliminado",
  deletedLine: "El juego y sus resultados ya no existen.",
};

const missesAndHints = (missed: number, hints: number) =>
  hints ? `${misses(missed)} y ${hintCount(hints)}` : misses(missed);

export const results = {
  title: "Resultados",
  table: "La tabla de resultados",
  loading: "Cargando los resultados…",
  nobody: "Todavía no ha jugado nadie. Los resultados aparecerán aquí automáticamente.",
  summary: (count: number, done: number) =>
    `${playerCount(count)}. ${format.plural(done, { 0: "Nadie ha terminado", one: "Ya terminó #", other: "Ya terminaron #" })}.`,
  hardest: (names: string[]) => `Lo más difícil hasta ahora: ${format.and(names)}.`,
  player: "Nombre",
  played: "Partidas",
  won: "Ganadas",
  score: "Resultado",
  word: "Palabra",
  noName: "Sin nombre",
  you: "Tú",
  namesake: (name: string, count: number) => `${name} (${count})`,
  live: (name: string) => `${name} (en directo)`,
  withdrawn: "no cuenta",
  playing: "Sigue jugando",
  progress: (played: number, rounds: number | null) =>
    rounds === null ? `${played}` : `${played} de ${rounds}`,
  lostBy: (lost: number, played: number) =>
    `${format.plural(lost, { one: "falló #", other: "fallaron #" })} de ${played}`,
  game: (isWon: boolean, missed: number, hints: number) =>
    `${isWon ? "Ganó" : "Perdió"} con ${missesAndHints(missed, hints)}`,
  mark: (isWon: boolean, missed: number, hints: number) =>
    `${isWon ? "✓" : "✗"} ${missed}${hints ? "*" : ""}`,
  legend:
    "Las palabras más difíciles van primero. El ✓ es una victoria y la ✗ una derrota, con sus fallos al lado. El * indica que pidió ayuda.",
  someWords: (count: number) => `Estas son las ${count} más difíciles; en la descarga están todas.`,
  refresh: "Actualizar",
  download: "Descargar para Excel",
  fileName: (name: string) => `${name} - resultados`,
  remove: "Quitar",
  removeName: (name: string) => `Quitar a ${name}`,
  removeTitle: (name: string) => `¿Quitar a «${name}»?`,
  removeWarning: "Se borrarán su apodo y sus resultados. Podrá empezar de nuevo desde el enlace.",
  privacy: (days: number) =>
    `De cada participante solo se guardan un apodo y los resultados, que se borran ${dayCount(days)} después de su última partida.`,
};

export const csv = {
  separator: ";",
  columns: {
    number: "N.º",
    name: "Nombre",
    played: "Partidas",
    won: "Ganadas",
    misses: "Fallos",
    hints: "Ayudas",
  },
  won: (missed: number, hints: number) =>
    hints ? `ganó, ${misses(missed)}, ${hintCount(hints)}` : `ganó, ${misses(missed)}`,
  lost: (missed: number, hints: number) =>
    hints ? `perdió, ${misses(missed)}, ${hintCount(hints)}` : `perdió, ${misses(missed)}`,
};

export const embedding = {
  title: "Pruébalo e insértalo en tu web",
  preview: "Vista previa de tu juego",
  line: "Lo que juegues aquí no cuenta en los resultados. El código abre el mismo juego que el enlace y refleja tus cambios.",
  language: "Idioma de la página",
  visitorsOwn: "El de cada visitante",
  asTheLink: "El del enlace",
  accent: "Color",
  kind: "Tipo de código",
  kinds: { frame: "Iframe simple", element: "Autoajustable" },
  snippet: "Código para tu web",
  copy: "Copiar el código",
};

export const setupRefusals = {
  invalid_word: ({ word, reason }) => `No se puede jugar con la respuesta «${word}»: ${reason}.`,
  invalid_field: "Algo de lo que escribiste es demasiado largo o no se puede usar.",
  list_not_found: "Esa lista no existe. Puede que se haya eliminado.",
  no_words_of_length: ({ lengths }) =>
    `La lista no tiene palabras de esa longitud. Las tiene de ${format.and(lengths)} letras.`,
  unsupported_language: ({ tag }) => `No hay teclado para «${tag}».`,
  too_many_words: ({ limit, line }) => `Una lista admite hasta ${words(limit)}. La línea ${line} ya no cabe.`,
  body_too_large: ({ bytes }: { bytes: number }) =>
    `Ocupa más de ${format.number(bytes / 2 ** 20, { maximumFractionDigits: 2 })} MB, que es el máximo para una lista.`,
  unreadable_body: "El envío se cortó antes de terminar. Inténtalo de nuevo.",
  wrong_token: "Esta no es la clave de quien lo creó.",
  rate_limited: ({ seconds = 60 }) =>
    `Llegaron demasiadas solicitudes desde esta dirección. Inténtalo de nuevo en ${format.plural(seconds, { one: "# segundo", other: "# segundos" })}.`,
} satisfies Refusals;

export const wordCauses = {
  too_long: ({ limit }) => `tiene más de ${limit} caracteres`,
  holds_blank: () => "contiene «_», que marca un hueco",
  unprintable: () => "contiene un carácter de control o ilegible",
  foreign_letter: ({ character }) => `«${character}» no está en el alfabeto del idioma`,
  no_letters: () => "no tiene letras",
  other_length: ({ length, board }) =>
    `tiene ${format.plural(length, { one: "# carácter", other: "# caracteres" })} y el tablero tiene ${board}`,
  place_taken: ({ place, character }) => `en la casilla ${place} va «${character}»`,
  place_needs_letter: ({ place }) => `la casilla ${place} esconde una letra del alfabeto`,
  wrong_letter: ({ character }) => `ya sabes que «${character}» no está`,
  would_show: ({ place, character }) => `«${character}» ya se vería en la casilla ${place}`,
} satisfies Partial<Reasons>;

export const lineCauses = {
  duplicate: ({ line }) => `repetida: se juega igual que una palabra de la línea ${line}`,
  title: () => "un título",
  ends_in_colon: () => "un título: termina en dos puntos",
  header: () => "un encabezado",
  comment: () => "un comentario o un título",
  separator_line: () => "indica el separador",
  line_break: () => "contiene un salto de línea",
  holds_separator: () => "contiene un separador, así que podrían ser varias palabras",
  unmatched_quote: () => "tiene unas comillas sin pareja",
  spreadsheet_error: () => "un error de la hoja de cálculo",
  web_address: () => "una dirección web",
  garbled: () => "las tildes se leen mal: guarda el archivo como UTF-8",
  rest_of_row: () => "el resto de una fila muy larga",
  empty_cell: ({ column }) => `no tiene nada en la columna ${column}`,
  cell_without_letters: ({ column }) => `no tiene letras en la columna ${column}`,
  other_column: ({ column, wordColumn }) =>
    `la columna ${column} se omite de aquí en adelante: las palabras están en la columna ${wordColumn}`,
  other_sheet: () => "otra hoja: solo se lee la primera que tiene contenido",
  not_a_string: () => "no es una palabra entre comillas",
  outside_array: () => "está fuera de la lista de palabras",

  maybe_heading: () => "Parece un título, no una palabra para adivinar.",
  maybe_wrapped: () => "Parece el final de la línea anterior, no una palabra para adivinar.",
  maybe_field: ({ name }) => `Parece el campo «${name}» de una palabra, no una palabra para adivinar.`,
  maybe_total: () => "Parece el total de la tabla, no una palabra para adivinar.",
  maybe_several: () => "Parecen varias palabras. Tal como está, se juega como una sola.",
  maybe_clue: () => "Parece una palabra con su pista. Tal como está, hay que adivinarlo todo.",
  has_brackets: () => "Tal como está, también hay que adivinar lo que va entre paréntesis.",
  number_left_out: () => "Omití el número que había al lado. Puede que sea parte del nombre.",
  clue_cut: ({ limit }) => `Esta pista era demasiado larga, así que la recorté a ${limit} caracteres.`,
  encoding: ({ encoding }) =>
    `El archivo no indica su codificación, así que usé la de Europa occidental (${encoding}). Si las tildes se ven mal, elige el idioma de la lista.`,
  unclear_column: ({ column }) => `No está claro qué columna tiene las palabras. Usé la columna ${column}.`,
} satisfies Partial<Reasons>;

const notJson = (why: string) =>
  `El archivo no es un JSON válido: ${why}. Una lista se escribe así: ["gato", "perro"].`;

export const fileCauses = {
  unknown_encoding: () =>
    "El archivo no está en UTF-8 y sus letras no parecen de Europa occidental. Elige su idioma arriba o vuelve a guardarlo como «UTF-8» o «CSV UTF-8».",
  unclosed_quote: ({ line, text }) =>
    `La línea ${line}, «${text}», abre unas comillas que no se cierran. Ciérralas o quítalas.`,
  json_unclosed: () => notJson("hay un corchete, una llave o unas comillas sin cerrar"),
  bad_json: ({ text }) => notJson(`el error está en «${text}»`),
  damaged_workbook: () =>
    "El libro de Excel o el archivo ZIP está dañado o incompleto. Vuelve a guardarlo como .xlsx o CSV.",
  workbook_too_large: ({ megabytes }) =>
    `El libro de Excel ocupa más de ${megabytes} MB al descomprimirlo. Guarda las palabras como CSV.`,
} satisfies Partial<Reasons>;

export const fileRefusals = {
  unreadable: "Este archivo no se puede leer como lista de palabras. Elige uno de texto, CSV, JSON o .xlsx.",
  empty: "La lista está vacía.",
  nothingPlayable: (line: number, text: string, reason: string) =>
    `No hay nada que se pueda jugar. Línea ${line}, «${text}»: ${reason}.`,
  oneOnEachLine: "Pon una palabra o frase en cada línea, o sepáralas con comas.",
  chooseLanguage: (language: string) =>
    `Se leyó como ${language}. Si es otro idioma, elígelo arriba. No hay teclado para escrituras como la china.`,
};

const notAList = (kind: string, remedy: string) =>
  `Esto es ${kind} y no se puede leer como lista de palabras. ${remedy}`;
const COPY_OUT = "Copia las palabras y pégalas aquí, o guárdalas como texto sin formato (.txt).";
const SAVE_SHEET = "Guarda el archivo como .xlsx o CSV y vuelve a elegirlo.";
const UNPACK = "Descomprímelo y elige la lista que contiene.";
const TYPE_OUT = "Escribe o pega las palabras como texto.";

export const fileKinds: Record<FileKind, () => string> = {
  pdf: () => notAList("un PDF", COPY_OUT),
  png: () => notAList("una imagen PNG", TYPE_OUT),
  jpeg: () => notAList("una imagen JPEG", TYPE_OUT),
  gif: () => notAList("una imagen GIF", TYPE_OUT),
  webp: () => notAList("una imagen WebP", TYPE_OUT),
  tiff: () => notAList("una imagen TIFF", TYPE_OUT),
  bmp: () => notAList("una imagen BMP", TYPE_OUT),
  heic: () => notAList("una imagen HEIC o AVIF", TYPE_OUT),
  media: () => notAList("un archivo de sonido o de video", TYPE_OUT),
  archive: () => notAList("un archivo comprimido", UNPACK),
  gzip: () => notAList("un archivo gzip", UNPACK),
  zip: () => notAList("un archivo ZIP", UNPACK),
  sqlite: () => notAList("una base de datos SQLite", "Exporta las palabras como CSV."),
  encrypted: () => notAList("un archivo de Office con contraseña", "Guarda una copia sin contraseña."),
  doc: () => notAList("un documento de Word (.doc)", COPY_OUT),
  docx: () => notAList("un documento de Word (.docx)", COPY_OUT),
  xls: () => notAList("un libro antiguo de Excel (.xls)", SAVE_SHEET),
  xlsb: () => notAList("un libro binario de Excel (.xlsb)", SAVE_SHEET),
  office: () =>
    notAList(
      "un archivo antiguo de Word, Excel o PowerPoint",
      `${COPY_OUT} Si es una hoja de cálculo, guárdala como .xlsx o CSV.`,
    ),
  pptx: () => notAList("una presentación de PowerPoint", COPY_OUT),
  ods: () => notAList("una hoja de cálculo OpenDocument (.ods)", SAVE_SHEET),
  odt: () => notAList("un archivo OpenDocument (.odt)", COPY_OUT),
  iwork: () => notAList("un documento de Pages o Numbers", "Expórtalo como texto sin formato, CSV o .xlsx."),
  apkg: () => notAList("un paquete de Anki", "Exporta el mazo como «Notas en texto plano»."),
  rtf: () => notAList("un documento de texto enriquecido (RTF)", COPY_OUT),
  html: () => notAList("una página HTML", COPY_OUT),
  xml: () => notAList("un documento XML", COPY_OUT),
  multipart: () => notAList("un formulario multiparte", COPY_OUT),
  binary: () => notAList("un archivo binario", "Elige un archivo de texto, CSV, JSON o .xlsx."),
};

export const nav = {
  cheat: "Haz trampa",
  more: "Más",
};

export const ways = {
  title: "Más formas de jugar",
  cheat: "El cuervo adivina y la trampa la haces tú.",
  together: "Abre una sala en vivo para una clase o una fiesta.",
  join: "Entrar en una sala",
  joinLine: "Escribe el código de la pantalla grande.",
  make: "Una palabra para alguien o una lista para tu clase.",
};

export const undo = {
  button: "Deshacer",
  done: (guess: string) => `Retiraste ${named(guess)}.`,
};

export const lecture = {
  xray: "Mostrar los rayos X a todo el grupo",
  xrayLine:
    "Para explicarlo en clase: se ven la palabra del cuervo y sus opciones, y se pueden deshacer jugadas. Así, las puntuaciones dicen poco.",
  length: "Longitud de las palabras",
  anyLength: "Cualquiera",
  locale: "Idioma de la página del juego",
  theirLocale: "Cada cual elige",
};

export const cheat = {
  title: "Haz trampa",
  invitation:
    "Me toca adivinar. Piensa una palabra en inglés y cámbiala cuando quieras. Pero si ninguna encaja con tus respuestas, te atraparé.",
  goal: "Haz que el cuervo falle todo lo posible. El par es lo que logra una trampa perfecta.",
  start: (length: number) => `Jugar con ${letters(length)}`,
  otherLength: "O con otra longitud",
  length: letters,

  thinking: "Déjame pensar…",
  question: <E>(letter: E) => ["¿Tiene la ", letter, "?"],
  opening: "Toca sus casillas o dime que no.",
  afterHit: ["Naturalmente.", "Lo sabía.", "Tal como esperaba.", "Qué bueno soy en esto."],
  afterMiss: ["¿No? Mmm.", "Solo te ponía a prueba.", "Qué casualidad.", "Fallé a propósito.", "¿De verdad?"],
  tookBack: "Está bien. Yo no oí nada.",
  spoken: (remark: string, question: string, board: string, count: number) =>
    `${remark} ${question} ${board}. El cuervo lleva ${misses(count)}.`,
  places: (letter: string) => `Las casillas de la ${letter}`,
  place: (place: number) => `Casilla ${place}`,
  filledPlace: (place: number, letter: string) => `Casilla ${place}: ${letter}`,
  no: (letter: string) => `No tiene ${letter}`,
  yes: (letter: string, count: number) =>
    `Sí, ${letter} en ${format.plural(count, { one: "# casilla", other: "# casillas" })}`,
  forced: (count: number) => `Fallos del cuervo: ${count}`,
  parMeaning: (par: Par) =>
    `El par es ${range(par)}: el máximo de fallos que una trampa perfecta le saca a quien adivina a la perfección.`,
  startOver: "Reiniciar",

  answers: "Tus respuestas. Toca una para volver a ella.",
  takeBackHit: (letter: string) => `Retirar tu sí a la ${letter}`,
  takeBackMiss: (letter: string) => `Retirar tu no a la ${letter}`,

  aid: "Mostrar las respuestas posibles",
  aidLine: "Cada respuesta te deja una familia de palabras. Toca la que quieras dar.",
  familySize: words,

  cornered: <E>(word: E) => ["¡Es ", word, "!"],
  corneredLine: "No conozco otra palabra que encaje con tus respuestas.",
  concede: "Sí, esa es",
  dispute: "No, no es esa",

  caught: "¡Te atrapé!",
  saidNo: (letter: string) =>
    `Dijiste que no tiene ${letter}, y así no encaja ninguna palabra que yo conozca.`,
  saidYes: <E>(letter: string, board: E) => [
    `A la ${letter} respondiste `,
    board,
    ", y así no encaja ninguna palabra que yo conozca.",
  ],
  lastWords: (count: number) =>
    format.plural(count, {
      one: "Hasta entonces encajaba una palabra:",
      other: "Hasta entonces encajaban # palabras:",
    }),
  moreWords: (count: number) => `y ${format.number(count)} más`,
  takeItBack: "Lo retiro",
  nameIt: "¿O tenías una palabra de verdad? Dímela.",
  nameOther: "Entonces, ¿cuál es tu palabra?",
  checkWord: "Comprobar",
  notLetters: "Solo letras de la A a la Z, sin Ñ ni tildes, por favor.",
  wrongLength: (word: string, count: number, length: number) =>
    `${word} tiene ${letters(count)} y tu tablero tiene ${length}.`,
  deniedLetter: (word: string, letter: string) => `${word} tiene la ${letter}, y me dijiste que no.`,
  absentLetter: (word: string, letter: string) => `${word} no tiene la ${letter}, y me dijiste que sí.`,
  misplacedLetter: (word: string, letter: string) => `${word} no tiene la ${letter} donde me dijiste.`,

  result: (count: number) => (count ? `Me hiciste fallar ${times(count)}` : "Ni un solo fallo"),
  admitted: <E>(word: E) => [
    "No conocía ",
    word,
    ". Encaja con todas tus respuestas, así que tendré que creerte.",
  ],
  overPar: "Más que el par. No era mi día, y no se hable más del asunto.",
  onPar: "Justo el par: no se puede hacer mejor trampa. ¿Ya lo habías hecho antes?",
  overRule: "Mejor que elegir siempre la familia mayor. Tienes talento, lamento decirlo.",
  onRule: "Lo mismo que eligiendo siempre la familia mayor. ¿Puedes mejorarlo?",
  underRule: "Eligiendo siempre la familia mayor me habrías hecho fallar más. Te sobra honradez.",
  you: "Tú",
  rule: "Familia mayor",
  par: "Par",
  ruleMeaning: "«Familia mayor» es lo que falla el cuervo contra quien siempre se queda con más palabras.",
  again: "Jugar otra",
  slip: (letter: string) => `Tras tu respuesta a la ${letter}, ya no podías llegar al par.`,
  retry: (letter: string) => `Volver a la ${letter}`,

  shareScore: (count: number, length: number) =>
    `Hice fallar al cuervo ${times(count)} con ${letters(length)}.`,
  shareMarks: (par: Par, rule: number) =>
    `El par es ${range(par)}, y la regla de la familia mayor logra ${rule}.`,
  shareUnknown: "No conocía mi palabra.",
  shareUnaided: "No miré las respuestas posibles.",
};

export const room = {
  open: "Jugar en grupo",
};

export const roomOffer = {
  start: "Jugar en vivo",
  line: "En una partida en vivo, el grupo entra con un código y luego vota o compite en una carrera. Las carreras cuentan en los resultados.",
};

export const roomJoin = {
  title: "Entrar en una sala",
  code: "Código de la sala",
  find: "Buscar la sala",
  codeLength: (length: number) =>
    `El código tiene ${format.plural(length, { other: "# caracteres" })}. Está en la pantalla grande.`,
  stranger: (character: string) => `Ningún código lleva «${character}». Míralo otra vez.`,
  backTo: (code: string) => `Volver a la sala ${code}`,
  openOne: "Abre tu propia sala",
  room: (code: string) => `Sala ${code}`,
  nickname: "Tu apodo",
  join: "Entrar",
  nameFirst: "Primero escribe un apodo.",
  shown: "Toda la sala verá tu apodo.",
  removed: "Te sacaron de la sala. Puedes volver a entrar con otro nombre.",
  forgotten: "La sala ya no te reconoce. Vuelve a entrar.",
  replaced: "Ya estás en esta sala en otra pestaña",
  useThisTab: "Usar esta pestaña",
  connecting: "Toc, toc…",
};

export const roomPlay = {
  title: "Todos contra el cuervo",
  styles: {
    vote: { name: "Votación", line: "Un solo tablero. Se juega la letra más votada." },
    race: { name: "Carrera", line: "Un tablero y un cuervo por persona. Gana quien falle menos." },
  },
  youAreIn: <E>(name: E) => ["Ya estás dentro, ", name],
  waitStart: "Espera a que empiece la partida.",
  vote: "Vota por una letra.",
  sending: (letter: string) => `Enviando tu voto por la ${letter}…`,
  voted: (letter: string) => `Votaste por la ${letter}. Espera a los demás.`,
  scored: (points: number) => `¡${pointCount(points)} por tu letra! Vota otra vez.`,
  race: "Adivina la palabra. Gana quien falle menos.",
  waitRacers: "Espera a que terminen los demás.",
  waitWord: "Espera la siguiente palabra.",
  waitScores: "Espera la puntuación final.",
  waitAgain: "Quédate aquí y jugarás también la próxima partida.",
  alreadyPlayed: (letter: string) => `La ${letter} ya salió. Elige otra.`,
  tie: (letters: string[], drawn: string) =>
    `Empate entre ${format.and(letters.map(named))}. Por sorteo, salió la ${drawn}.`,
  timeLeft: "Tiempo restante",
  secondsLeft: (count: number) =>
    format.plural(count, { one: "Queda # segundo.", other: "Quedan # segundos." }),
  unfinished: "Se escapó",
  seeHow: "Mira cómo",
  endings: (count: number) =>
    `Empecé con la misma palabra para toda la sala. Terminé con ${format.plural(count, { other: "# distintas" })}.`,
  switched: (count: number) =>
    `Cambié de palabra con ${format.plural(count, { one: "# persona", other: "# personas" })}.`,
  over: "Fin de la partida",
  youWin: "¡El primer puesto es tuyo!",
  playAlone: "Jugar por mi cuenta",
  points: pointCount,
  place: (rank: number, points: number) =>
    `Estás en el puesto ${format.number(rank)}, con ${pointCount(points)}.`,
  standings: "Clasificación",
};

export const roomOwner = {
  opening: "Abriendo una sala…",
  cannotOpen: "No se puede abrir esta sala",
  notYours: "Esta sala solo se puede dirigir desde el navegador que la abrió o con su enlace privado.",
  joinInstead: "Entrar para jugar",
  running: (code: string) => `Tu sala ${code} sigue abierta`,
  goBack: "Volver a la sala",
  openNew: "Abrir otra sala",

  invitation: "Cómo entrar",
  goTo: <E>(address: E) => ["Entra en ", address, " y escribe"],
  locked: "La sala está bloqueada",
  haveCode: "¿Tienes un código? Entra en una sala",
  count: playerCount,
  nobody: "Todavía no hay nadie",
  noDevices: "¿No hay teléfonos? Elige «Votación», pulsa «Empezar» y escribe las letras que te digan.",
  needsRacers: "Para una carrera hace falta al menos una persona.",
  away: "ausente",

  controls: "Dirigir la sala",
  style: "Modo de juego",
  voteTime: "Tiempo para votar",
  raceTime: "Tiempo por palabra",
  seconds: (count: number) => format.plural(count, { one: "# segundo", other: "# segundos" }),
  minutes: (count: number) => format.plural(count, { one: "# minuto", other: "# minutos" }),
  noLimit: "Sin límite",
  start: "Empezar",
  closeVote: "Cerrar votación",
  reveal: "Revelar palabra",
  endRound: "Terminar ronda",
  toScores: "Puntuación final",
  end: "Terminar partida",
  endWarning: "Se mostrará la puntuación final. La próxima partida empezará de cero.",
  fullScreen: "Pantalla completa",
  playToo: "Jugar yo",
  playTooLine: "Tu tablero y tus teclas se verán en esta pantalla.",

  players: "Participantes",
  lock: "Bloquear la sala",
  lockLine: "No podrá entrar nadie más. Quienes ya entraron sí pueden volver.",
  removeLine: "Si quitas a alguien, pierde sus puntos y puede volver a entrar con otro nombre.",
  removed: (name: string) => `Quitaste a ${name}.`,
  privateLine:
    "El enlace privado permite dirigir esta sala desde otro dispositivo. No se lo des a quienes juegan.",

  votes: "Votos",
  turnout: (voted: number, present: number) => `Votos: ${format.number(voted)} de ${format.number(present)}`,
  howToVote: "Toca una letra en tu pantalla. Si sale elegida y está en la palabra, ganas puntos.",
  awaited: (names: string[]) => `Esperando a ${format.and(names)}.`,
  firstVote: "El reloj vuelve a correr con el primer voto.",
  callOut: "Di una letra en voz alta",
  typeIt: "Quien maneja esta pantalla la escribe o hace clic en su tecla.",
  lastPlayed: <E>(guess: E) => ["Última jugada: ", guess],

  racing: "La carrera",
  finished: (done: number, all: number) =>
    `${format.plural(done, { one: "Terminó #", other: "Terminaron #" })} de ${format.number(all)}`,
  found: (found: number, blanks: number) => `${format.number(found)} de ${letters(blanks)}`,
  solved: "Adivinó",
  out: "Sin vidas",
  solvedBy: (solved: number, all: number) =>
    solved
      ? `${format.plural(solved, { one: "La adivinó #", other: "La adivinaron #" })} de ${format.number(all)}`
      : "Nadie la adivinó",
  solver: "la adivinó",
  noEndings: "Nadie jugó esta palabra",
  ownWords: "No a todo el mundo le quedaban las mismas palabras.",
  moreNames: (count: number) => `y ${format.number(count)} más`,
  winner: <E>(name: E) => ["Gana ", name],
  winners: (count: number) => `${playerCount(count)} comparten el primer puesto`,
  thanks: "Un público a mi altura. Aunque yo iba mejor vestido.",
  recorded: "Las carreras cuentan en los resultados.",
  seeResults: "Ver resultados",
};

export const roomRefusals = {
  room_not_found:
    "No hay ninguna sala con este código. Revísalo o pide otro: las salas se cierran tras un día sin usarse.",
  room_locked: "Esta sala está bloqueada. Pide a quien la dirige que la abra y vuelve a intentarlo.",
  room_full: "Esta sala está llena.",
  name_taken: "Ese nombre ya está en uso. Añade tu inicial o elige otro.",
  name_refused: "No pienso poner eso en la pantalla grande. Elige otro nombre.",
  invalid_field: "Eso no se puede usar. Prueba algo corto, con letras o números.",
  no_clue: "Esta palabra no tiene pista. Tendrás que pensar.",
  no_votes: "Todavía no ha votado nadie.",
  already_guessed: "Esa ya salió. Elige otra.",
  wrong_token: "Esta no es la clave de quien creó la sala.",
  rate_limited: "Demasiado a la vez. Espera un momento y vuelve a intentarlo.",
} satisfies Refusals & Record<"no_votes" | "already_guessed", string>;
