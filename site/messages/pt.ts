/**
 * Brazilian Portuguese, model-written: no native speaker has checked it.
 * en.ts explains each message.
 *
 * host: corvo · miss: erro · guess: palpite · par: meta · board: tabuleiro · switch: troca · family: família
 * hint: dica · clue: pista · daily puzzle: forca do dia · challenge: desafio · lesson: atividade · room: sala
 * x-ray: raio X · scores: placar · settings: opções · nickname: nome no jogo (“apelido” is a surname in Portugal)
 * The hosts: normal, prestativo, maldoso, cruel, implacável, astuto, misterioso. The player is “você”, of no gender.
 */

import type { Reasons } from "../../engine/causes.ts";
import type { FileKind } from "../../engine/reader/file-kinds.ts";
import type { Mode, Par } from "../../engine/rules/types.ts";
import { formatsFor } from "./formats.ts";
import type { Refusals } from "./types.ts";

export const lang: string = "pt";
export const locale: string = "pt-BR";
export const ownName: string = "Português";
export const format = /* @__PURE__ */ formatsFor(locale);

/** The plural class `one` covers 0, but people write “0 erros”. */
const plural = (count: number, one: string, other: string) => format.plural(count, { 0: other, one, other });
const misses = (count: number) => plural(count, "# erro", "# erros");
const words = (count: number) => plural(count, "# palavra", "# palavras");
const letters = (count: number) => plural(count, "# letra", "# letras");
const hintCount = (count: number) => plural(count, "# dica", "# dicas");
const dayCount = (count: number) => plural(count, "# dia", "# dias");
const pointCount = (count: number) => plural(count, "# ponto", "# pontos");
const playerCount = (count: number) => plural(count, "# participante", "# participantes");
const times = (count: number) => format.plural(count, { 1: "uma vez", 2: "duas vezes", other: "# vezes" });
const theHosts = (names: string[]) =>
  `o corvo ${format.and(names.map((name, index) => (index ? `o ${name}` : name)))}`;
const range = ({ atLeast, atMost }: Par) => (atLeast === atMost ? `${atMost}` : `${atLeast}–${atMost}`);

export const plainName: string = "Jogo da Forca";
export const noScript: string = "Este jogo precisa de JavaScript.";

export const hosts: Record<Mode, { name: string; inSentence: string; line: string }> = {
  normal: { name: "Normal", inSentence: "normal", line: "Escolhe uma palavra e fica com ela." },
  helpful: { name: "Prestativo", inSentence: "prestativo", line: "Troca de palavra para você acertar." },
  hurtful: { name: "Maldoso", inSentence: "maldoso", line: "Guarda na manga o máximo de palavras." },
  evil: { name: "Cruel", inSentence: "cruel", line: "Diz “não” sempre que pode." },
  ruthless: {
    name: "Implacável",
    inSentence: "implacável",
    line: "Calcula o que vai fazer você errar mais.",
  },
  sly: { name: "Astuto", inSentence: "astuto", line: "Troca muito de palavra, mas nem sempre contra você." },
  mystery: {
    name: "Misterioso",
    inSentence: "misterioso",
    line: "Qualquer um, menos o astuto, em segredo. Qual será?",
  },
};

export const previews = {
  puzzle: (day: string) => `Forca do dia, ${day}`,
  pages: {
    home: { description: "O corvo pode trapacear, mas nunca mente. Deixe-o sem saída e ouça a confissão." },
    daily: {
      title: "Forca do dia",
      description:
        "Um tabuleiro por dia, igual para todos, contra o corvo mais implacável. Você chega à meta?",
    },
    game: { description: "Descubra a palavra, letra por letra." },
    room: { description: "Entre na sala e descubra a palavra com a turma." },
    challenge: { description: "Um desafio para você: descubra a palavra." },
    replay: {
      title: "Replay",
      description: "Reveja um jogo passo a passo e saiba o que o corvo escondia a cada palpite.",
    },
    builder: {
      title: "Crie seu jogo",
      description:
        "Transforme uma palavra ou uma lista em um jogo, com link, código QR e widget para o seu site.",
    },
    owner: { title: "Seu desafio", description: "O link, os resultados e as palavras." },
    join: {
      title: "Entrar em uma sala",
      description: "Digite o código do telão e enfrente o corvo com a turma.",
    },
    cheat: {
      title: "Você trapaceia",
      description:
        "O corvo adivinha e você responde. Trapaceie à vontade, mas não deixe que ele descubra uma mentira.",
    },
    missing: {
      title: "Página não encontrada",
      description: "O link pode estar errado, ou quem o criou pode tê-lo apagado.",
    },
  },
  pictures: {
    gallows: "Um corvo de cartola, pousado em uma forca",
    balloons: "Um corvo de cartola, ao lado de vários balões",
  },
};

export const page = {
  loading: "Pensando em uma palavra…",
  cannotOpen: "Não foi possível abrir este jogo",
  newGame: "Começar um novo jogo",
  listGone: "Suas palavras sumiram, então escolhi uma das minhas.",
  daily: (date: string) => `Forca do dia, ${format.date(date)}`,
  branch: "Nova tentativa. Não conta nas estatísticas.",
  finishLast: "Terminar a anterior",
  today: "Forca de hoje",
  tryToday: "Jogar a forca de hoje",
  playMore: "Outras palavras",
  nextWord: "Próxima palavra",
  streak: (days: number) => `Sequência: ${dayCount(days)}.`,
  midnight: "À meia-noite chega uma nova forca do dia.",
};

export const archive = {
  button: "Anteriores",
  title: "Forcas do dia",
  lead: "O ✓ marca uma vitória, com os seus erros. Os dias passados não contam para a sequência.",
  month: (month: string) =>
    new Date(month).toLocaleDateString(locale, { month: "long", year: "numeric", timeZone: "UTC" }),
  won: {
    mark: (count: number) => `✓ ${count}`,
    spoken: (date: string, count: number) => `${format.date(date)}: vitória com ${misses(count)}`,
  },
  lost: { mark: () => "perdeu", spoken: (date: string) => `${format.date(date)}: derrota` },
  begun: { mark: () => "aberta", spoken: (date: string) => `${format.date(date)}: aberta, falta terminar` },
  unplayed: { mark: () => "", spoken: (date: string) => `${format.date(date)}: não jogada` },
};

export const unloaded = {
  text: "Parte da página não carregou. Recarregue quando tiver internet: seu jogo está guardado.",
  reload: "Recarregar",
};

export const missing = {
  title: "Esta página não existe",
  text: "O link pode estar errado, ou quem o criou pode tê-lo apagado.",
};

export const help = {
  button: "Ajuda",
  title: "Como jogar",
  points: [
    ["Descubra a palavra, letra por letra.", "Digite ou toque. Cada letra ou palavra errada custa uma vida."],
    [
      "O corvo pode trapacear, mas nunca mente.",
      "Ele guarda todas as palavras que cabem no tabuleiro e pode trocar a dele por qualquer uma delas. No fim, mostra cada troca.",
    ],
    [
      "Mesmo assim, você pode deixá-lo sem saída.",
      "A meta é o número de erros que até um jogador perfeito pode cometer. Você recebe vidas suficientes para vencer, a não ser que mude isso.",
    ],
  ],
  xray: ["Quer ver o truque por dentro?", "Ligue o raio X em Opções."],
  more: <E>(builderLink: (text: string) => E, apiLink: (text: string) => E) => [
    builderLink("Crie um jogo com as suas palavras"),
    " ou jogue por meio de um programa, com ",
    apiLink("a API"),
    ".",
  ],
};

export const fields = {
  host: "Corvo",
  leading: {
    helpful: { name: "Gentil", line: "O corvo prestativo troca de palavra para você acertar." },
    normal: { name: "Honesto", line: "O corvo normal escolhe uma palavra e fica com ela." },
    sly: { name: "Astuto", line: "O corvo astuto troca muito de palavra, mas nem sempre contra você." },
  },
  moreHosts: "Corvos mais difíceis e um mistério",
  par: "“Suficientes” são sempre mais vidas do que a meta: os erros que até um jogador perfeito pode cometer.",
  lives: "Vidas",
  enough: "Suficientes",
  unlimited: "Sem limite",
  lifeCount: (count: number) => plural(count, "# vida", "# vidas"),
  picture: "Desenho",
  pictures: { gallows: "Forca", balloons: "Balões (mais leve)" },
  theme: "Tema",
  themes: { auto: "O do aparelho", light: "Claro", dark: "Escuro" },
};

export const settings = {
  title: "Opções",
  language: "Idioma",
  browserLanguage: "O do navegador",
  languageLater: "O idioma muda quando a internet voltar.",
  list: "Lista de palavras",
  englishLists:
    "As listas do jogo são em inglês. Para jogar em português, crie um jogo com as suas palavras.",
  lists: {
    common: "Palavras comuns",
    easy: "Palavras fáceis",
    everyday: "Do dia a dia",
    full: "Dicionário inteiro",
  },
  sized: (name: string, count: number) => `${name} (${format.number(count)})`,
  reveal: "Letras de brinde",
  shown: (count: number) => format.plural(count, { 0: "Nenhuma", other: "# no início" }),
  shortest: "Tamanho mínimo",
  longest: "Tamanho máximo",
  any: "Qualquer",
  letters: (count: number) => letters(count),
  parOfLength: (length: number, par: Par) =>
    `Em um tabuleiro vazio de ${letters(length)}, a meta é ${range(par)}: os erros que até um jogador perfeito pode cometer.`,
  count: "Contador",
  countLine: "Mostra quantas palavras ainda são possíveis. Não vale com o corvo misterioso.",
  xrayLine: "Mostra o que o corvo esconde enquanto você joga. Não vale com o corvo misterioso.",
  fromNextGame: "Isso vale a partir do próximo jogo. Neste, as regras não mudam.",
  start: "Começar um novo jogo",
};

export const keyOrder = {
  label: "Teclas em ordem alfabética",
  line: "Para crianças que ainda não conhecem o teclado.",
};

export const statistics = {
  title: "Estatísticas",
  streak: "Dias seguidos",
  best: "Melhor sequência",
  dailies: "Dias jogados",
  mysteries: "Mistérios resolvidos",
  columns: { host: "Corvo", played: "Jogos", won: "Vitórias", misses: "Erros por jogo", run: "Maior série" },
  beaten: "✓ Vencido",
  hostsBeaten: (count: number, all: number) => `Você venceu ${count} dos ${all} corvos.`,
  local: "Estes dados ficam só neste navegador.",
  export: "Exportar",
  fileName: "forca-estatisticas",
  import: "Importar",
  imported: "Dados importados e somados aos que já estavam aqui.",
  nothingNew: "Tudo o que há nesse arquivo já estava contado.",
  guessed: "Esse arquivo não diz de que navegador veio. Os jogos parecem os daqui, então somei só os novos.",
  otherGames: "Não, são outros jogos",
  tooLarge: "Isso é mais do que este navegador consegue guardar. Nada mudou.",
  tooNew: "Esse arquivo vem de uma versão mais nova do jogo. Nada mudou.",
  notExport: "Esse arquivo não é uma exportação destas estatísticas. Nada mudou.",
};

export const common = {
  name: "Forca Trapaceira",
  logo: <E>(italic: (text: string) => E) => ["Forca ", italic("Trapaceira")],
  englishWords: "As palavras são em inglês.",
  site: "Site",
  play: "Jogar",
  daily: "Do dia",
  make: "Criar",
  playAGame: "Jogar uma partida",
  close: "Fechar",
  copied: "Copiado",
  textToCopy: "Texto para copiar",
  blocked: (status: number) =>
    `Um filtro ou firewall bloqueou o acesso ao jogo (erro ${status}). Tente de novo ou use outra rede.`,
  failed: "Não foi possível enviar. Confira sua conexão e tente de novo.",
  refused: "Não foi possível fazer isso.",
  unknownCause: "não pode ser usada",
  unknownHost: { name: "Desconhecido", inSentence: "desconhecido", line: "" },
  quoted: (word: string) => `“${word}”`,
  par: range,
  signs: { _: "em branco", " ": "espaço", "-": "hífen", "'": "apóstrofo" },
  board: (spelling: string) => `A palavra: ${spelling}`,
};

export const connection = {
  slow: "Ainda esperando o servidor…",
  busy: "Servidor ocupado. Tentando de novo…",
  offline: "Sem conexão. Tentando de novo…",
  stopped: "O servidor não responde.",
  retry: "Tentar de novo",
};

export const play = {
  title: "O jogo",
  letters: "Letras",
  typeLetter: "Digite uma letra",
  rightKey: (letter: string) => `${letter}, certa`,
  wrongKey: (letter: string) => `${letter}, errada`,
  wrongGuesses: "Erros:",
  lives: (count: number) => format.plural(count, { 0: "Sem vidas", one: "# vida", other: "# vidas" }),
  unlimited: "Vidas sem limite",
  par: (par: Par) => `Meta ${range(par)}`,
  parMeaning: (par: Par) => `A meta é ${range(par)}: os erros que até um jogador perfeito pode cometer.`,
  host: (name: string) => `Corvo ${name}`,
  hostMeaning: (name: string, line: string) => `Corvo ${name}. ${line}`,
  possible: <E>(count: number, number: E) => [
    number,
    plural(count, " palavra possível", " palavras possíveis"),
  ],
  fall: (count: number) => `−${format.number(count)}`,
  corneredStamp: "Sem saída!",
  hint: "Dica",
  hints: (left: number) => `Dica (${left})`,
  clue: "Pista",
  showClue: "Ver a pista",
  spokenClue: (clue: string) => `Pista: ${clue}`,
  guessWord: "Arriscar palavra",
  wholeWord: "A palavra inteira",
  yourWord: "Palavra",
  guess: "Arriscar",
  cancel: "Cancelar",
  giveUp: "Desistir",
  confirm: "Sim, desistir",
  keepPlaying: "Continuar",

  word: (gift = "Escolha uma letra.") => `Pensei em uma palavra. ${gift}`,
  phrase: (gift = "Escolha uma letra.") => `Pensei em uma expressão. ${gift}`,
  cheats: (gift = "Escolha uma letra.") =>
    `Eu trapaceio: troco de palavra, mas nunca minto. Tente me pegar. ${gift}`,
  helps: (gift = "Escolha uma letra.") =>
    `Eu trapaceio: troco de palavra para ajudar você, e nunca minto. ${gift}`,
  given: (letters: string[]) =>
    plural(letters.length, `A letra ${letters[0]} é de brinde.`, `${format.and(letters)} são de brinde.`),
  accents: (key: string, accented: string) => `Escolha uma letra: ${key} também vale por ${accented}.`,
  branched: "Segunda chance, então. Onde paramos?",
  resumed: "Muito bem, onde paramos?",
  clueGiven: "Já que pediu com tanta educação.",
  noClue: "Esta palavra não tem pista. Agora é com você.",
  suggest: (letter: string) => `No seu lugar, eu tentaria o ${letter}.`,
  repeated: (guess: string) => `Você já tentou ${guess}. Essa eu não cobro.`,
  hit: (guess: string, places: number) =>
    format.plural(places, { 1: `Sim, ${guess}.`, other: `Sim, ${guess} em # lugares.` }),
  miss: (guess: string) => `Não tem ${guess}.`,
  wrongWord: (guess: string) => `Não é ${guess}.`,
  won: "É essa. Você me pegou.",
  lost: "E lá se foi sua última vida.",
  careful: "Agora, cuidado.",
  afterHit: ["", "Bom olho.", "Que sorte a sua.", "Vá em frente.", "Hum."],
  afterMiss: ["", "Que pena.", "Sinto muitíssimo.", "Mas foi um belo palpite.", "Que azar."],
  ruledOut: (count: number) => [
    `Mas isso me custou ${words(count)}.`,
    `Mas lá se ${plural(count, "vai # palavra", "vão # palavras")}.`,
    `Um erro útil: ${words(count)} a menos.`,
  ],
  downTo: (left: number) => [
    `Fico com ${words(left)}.`,
    `Agora tenho ${words(left)}. Hum.`,
    `Ainda tenho ${words(left)}.`,
  ],
  fewLeft: (left: number) => [
    `Só ${words(left)}. Está calor aqui, não?`,
    `Apenas ${words(left)}. Estou calmíssimo.`,
    `Só ${words(left)}. Precisava disso?`,
  ],
  cornered: "Sem saída! Só resta uma palavra, e não posso trocá-la.",
  oneLeft: "Agora só cabe uma palavra.",
  spoken: (remark: string, board: string, lives: string) => `${remark} ${board}. ${lives}.`,
};

export const xray = {
  title: "Raio X",
  word: "A palavra do corvo",
  possible: "Ainda possíveis",
  host: "Corvo do próximo palpite",
  families: "Famílias da letra",
  guess: "Jogar esta",
  willChoose: "vai escolher",
  willAllow: (host: string, letter: string, count: number) =>
    `O corvo ${host} vai dizer “sim” ao ${letter} e ficar com ${words(count)}.`,
  willDeny: (host: string, letter: string, count: number) =>
    `O corvo ${host} vai dizer “não” ao ${letter} e ficar com ${words(count)}.`,
  chose: <E>(host: string, guess: string, board: E, count: number, before: number) => [
    `Para ${guess}, o corvo ${host} escolheu `,
    board,
    ` e ficou com ${format.number(count)} de ${words(before)}.`,
  ],
  all: "Todas as palavras que cabem",
  words: "Palavras possíveis",
  more: "Mais palavras",
};

export const families = {
  title: "Famílias",
  miss: "erro",
  held: "palavra atual",
  more: (count: number) => plural(count, "Mais # família", "Mais # famílias"),
  smaller: (count: number) => plural(count, "E mais # menor.", "E mais # menores."),
};

export const replay = {
  loading: "Buscando as anotações do corvo…",
  none: "Não há replay aqui",
  notOver: "O corvo só conta tudo quando o jogo termina.",
  goOn: "Continuar o jogo",
  title: <E>(word: E) => ["Em busca de ", word],
  wonUnderPar: (count: number, hosts: string[]) =>
    `Vitória contra ${theHosts(hosts)}, com ${misses(count)} a menos que a meta.`,
  wonOverPar: (count: number, hosts: string[]) =>
    `Vitória contra ${theHosts(hosts)}, com ${misses(count)} a mais que a meta.`,
  wonOnPar: (hosts: string[]) => `Vitória contra ${theHosts(hosts)}, bem na meta.`,
  wonWithHints: (count: number, hosts: string[]) =>
    `Vitória contra ${theHosts(hosts)}, com ${hintCount(count)}.`,
  won: (hosts: string[]) => `Vitória contra ${theHosts(hosts)}.`,
  lost: (hosts: string[]) => `Derrota contra ${theHosts(hosts)}.`,
  branch: "Foi uma segunda tentativa, por isso não conta.",
  xray: "O raio X estava ligado, por isso não conta.",
  terms: "A meta é o número de erros que até um jogador perfeito pode cometer.",
  tryAgain: "Tentar de novo daqui",
  takesBack: (guess: string) => `Desfaz o palpite ${guess}. O novo jogo não conta.`,
  fromTheStart: "Recomeça neste tabuleiro. O novo jogo não conta.",
  misses: (count: number) => plural(count, "Erro", "Erros"),
  dodges: (count: number) => plural(count, "Troca", "Trocas"),
  par: "Meta",
  back: "Voltar",
  next: "Avançar",
  guesses: "Palpites",
  opening: "O começo",
  place: (step: number, steps: number) => `Palpite ${step}/${steps}`,
  wordsHeld: "As palavras em que ele pensou",
  copy: "Copiar o link do replay",
  chart: (counts: number[]) =>
    `Palavras possíveis após cada palpite: ${counts.map((count) => format.number(count)).join(", depois ")}`,
  chartCaption: "Palavras possíveis após cada palpite. Uma bolinha vazia é um erro.",

  fitted: <E>(count: number, word: E) => [
    `${plural(count, "# palavra cabia", "# palavras cabiam")} no tabuleiro, e o corvo pensava em `,
    word,
    ".",
  ],
  fittedUnnamed: (count: number) => `${plural(count, "# palavra cabia", "# palavras cabiam")} no tabuleiro.`,
  hit: (guess: string) => `Você tentou ${guess} e acertou.`,
  miss: (guess: string) => `Você tentou ${guess} e errou.`,
  dropped: <E>(host: string, old: E, next: E) => [`O corvo ${host} trocou `, old, " por ", next, "."],
  kept: <E>(host: string, word: E) => [`O corvo ${host} manteve `, word, "."],
  swapped: (host: string) => `O corvo ${host} trocou de palavra.`,
  stayed: (host: string) => `O corvo ${host} manteve a palavra.`,
  wasBest: "Era a melhor letra.",
  best: (letter: string) => `A melhor letra era ${letter}.`,
  cost: (count: number) => `Esta jogada custou ${misses(count)} em relação à meta.`,
  costAtLeast: (count: number) => `Esta jogada custou pelo menos ${misses(count)} em relação à meta.`,
  gained: "O corvo deixou você ganhar terreno em relação à meta.",
  costNothing: "Sua escolha não custou nada.",
  choices: "As opções do corvo",
  aboutFamilies:
    "Cada palpite divide as palavras possíveis em famílias, uma para cada jeito como o tabuleiro pode ficar. Avance para vê-las.",
  ways: (count: number, guess: string) => `${plural(count, "# resposta", "# respostas")} para ${guess}`,
  chosen: "escolhida",
  othersSecret: "As outras ficam em segredo, pois revelariam as palavras da atividade.",
};

export const refusals = {
  invalid_letter: ({ letter }) => `“${letter}” não é uma letra deste jogo. Escolha uma tecla.`,
  invalid_word: ({ word, reason }) => `Não dá para jogar “${word}”: ${reason}.`,
  word_does_not_fit: ({ word, reason }) =>
    `“${word}” não cabe no tabuleiro: ${reason}. Você não perdeu vida.`,
  too_many_words_guessed: ({ limit }) =>
    `Este jogo aceita até ${plural(limit, "# palavra errada", "# palavras erradas")}. Continue com letras.`,
  no_hints_left: "As dicas acabaram.",
  game_not_found: ({ days }) =>
    `Este jogo não foi encontrado. Os jogos são apagados ${dayCount(days)} após a última jogada.`,
  challenge_not_found: "Não há nenhum desafio aqui. Quem o criou pode tê-lo apagado.",
  list_deleted: "A lista de palavras deste desafio foi apagada por quem a criou.",
  daily_not_found: ({ date, first, last }) =>
    `Não há forca do dia para ${format.dateWithYear(date)}. As datas vão de ${format.dateWithYear(first)} a ${format.dateWithYear(last)}.`,
  unavailable: "O servidor não conseguiu terminar. Tente de novo.",
} satisfies Refusals;

const switchCount = (count: number) => format.plural(count, { 1: "uma troca", other: "# trocas" });

export const ending = {
  title: "O resultado",
  won: "Você venceu!",
  justWon: "Venceu por um triz!",
  lost: "Acabaram as vidas",
  gaveUp: "Você desistiu",
  answer: <E>(word: E) => ["A resposta era ", word],
  misses,
  underPar: (count: number) => `${count} a menos que a meta`,
  overPar: (count: number) => `${count} a mais que a meta`,
  onPar: "na meta",
  par: (par: Par) => `meta ${range(par)}`,
  hints: hintCount,
  branch: "Segunda tentativa, por isso não conta.",
  xray: "Com o raio X ligado, por isso não conta.",
  wordNet: "(WordNet, Universidade de Princeton)",
  run: (wins: number) => plural(wins, "# vitória.", "# vitórias seguidas."),
  takeOn: (host: string) => `Enfrentar o corvo ${host}`,
  playAgain: "Jogar de novo",
  replay: "Replay",

  loading: "O corvo limpa a garganta…",
  askAgain: "Perguntar de novo",
  question: "Ele trapaceou?",
  ask: "Diga o que você acha, e o corvo conta tudo.",
  accuse: "Trapaceou",
  acquit: "Jogou limpo",
  calledIt: "Na mosca.",
  suspected: "Fez bem em desconfiar.",
  fooled: "Enganei você.",
  notGuilty: "Sou inocente.",

  cheated: "Confesso: trapaceei.",
  helped: "Trapaceei. Por você.",
  changed: (hosts: string[], count: number) =>
    `Eu era ${theHosts(hosts)} e troquei de palavra ${times(count)}.`,
  fair: "Joguei limpo.",
  oneWord: "Uma só palavra, do começo ao fim.",
  ready: "Eu ia trapacear.",
  fairThisTime: "Joguei limpo, desta vez.",
  unchanged: (hosts: string[]) => `Eu era ${theHosts(hosts)}, mas não cheguei a trocar de palavra.`,
  noChoice: "Nenhuma outra palavra cabia, então não tenho nada a confessar.",
  stillToCome: (guesses: string[]) =>
    `Troquei quando você tentou ${format.and(guesses)}. Em que palavras eu pensava? Logo você vai saber.`,
  notHeld: (guesses: string[]) => `Você também tentou ${format.and(guesses)}, mas eu pensava em outra coisa.`,

  skip: "Pular",
  watchAgain: "Ver de novo",
  atFirst: "No começo, eu pensava em…",
  tried: (guess: string) => `Você tentou ${guess}…`,
  switched: (guess: string) => `Você tentou ${guess}, então mudei para`,
  slipped: (guess: string) => `Você tentou ${guess}, então escapei para`,
  ended: (switches: number, others: number) =>
    others
      ? `Após ${switchCount(switches)}, parei nesta, com mais ${words(others)} na manga`
      : `Após ${switchCount(switches)}, parei nesta`,
  held: "A palavra em que pensei o tempo todo",

  switches: "Todas as trocas",
  began: <E>(word: E, count: number) => [
    "Comecei com ",
    word,
    plural(count, ", a única possível.", ", uma entre # palavras."),
  ],
};

export const turn = {
  right: <E>(guess: E) => [guess, ", acerto. "],
  wrong: <E>(guess: E) => [guess, ", erro. "],
  dropped: <E>(old: E, next: E) => ["Troca de ", old, " por ", next, ". "],
  kept: <E>(word: E) => ["Sem troca: ", word, ". "],
  guessed: (word: string) => `Você arriscou “${word}”`,
  hidden: "ainda é segredo",
  left: (count: number) => plural(count, "resta # palavra", "restam # palavras"),
};

export const advice = {
  costliest: (guess: string) => `O palpite que custou mais caro: ${guess}`,
  longShot: (guess: string) => `Um tiro no escuro: ${guess}`,
  letterOdds: (count: number, possible: number) =>
    count
      ? `Essa letra estava em ${format.number(count)} das ${words(possible)} que cabiam.`
      : `Essa letra não estava em nenhuma das ${words(possible)} que cabiam.`,
  wordOdds: (count: number, possible: number) =>
    count ? `Era só uma das ${words(possible)} que cabiam.` : "Não estava entre as minhas palavras.",
  cornered: "Eu estava sem saída: só cabia uma palavra.",
  wasted: (count: number) =>
    format.plural(count, {
      0: "Para você, custou um erro. Para mim, nada.",
      1: "Perdi essa palavra, mas o resto continuou difícil do mesmo jeito.",
      other: "Perdi essas palavras, mas o resto continuou difícil do mesmo jeito.",
    }),
  better: (letter: string) => `Eu teria tentado o ${letter}.`,
  tryAgain: "Tentar de novo dali",
  flawless: "Nenhum palpite desperdiçado",
  nothingLost: "Conferi um por um e não achei defeito. Que chatice.",
};

export const friend = {
  titleWon: "Será que alguém faz melhor?",
  titleLost: "Será que alguém me pega?",
  line: "Tabuleiro, corvo e sorte iguais.",
  name: "Seu nome",
  nameLabel: "Seu nome, se quiser",
  challenge: "Desafiar alguém",
  link: "O link do desafio",
  send: "Enviar o link",
  scores: <E>(link: (text: string) => E) => [link("Veja o placar"), ". Ele também fica guardado em Criar."],
  listed: (answer: string) => `Desafio para alguém: “${answer}”`,
  won: (count: number, url: string) =>
    `Peguei o corvo ${count ? `com ${misses(count)}` : "sem errar"}. Mesmo tabuleiro, sua vez: ${url}`,
  lost: (url: string) => `O corvo escapou de mim. Mesmo tabuleiro, sua vez: ${url}`,
};

export const everyone = {
  title: "Como todos se saíram",
  first: "Você terminou antes de todo mundo. Volte mais tarde para comparar.",
  turnout: (played: number, won: number) =>
    won === played
      ? `${format.number(played)} pessoas jogaram, e todas venceram.`
      : `${format.number(played)} pessoas jogaram, e ${format.plural(won, { 0: "nenhuma venceu", one: "# venceu", other: "# venceram" })}.`,
  best: "Seu resultado é o melhor até agora.",
  jointBest: "Ninguém se saiu melhor que você.",
  ahead: (count: number) => `${plural(count, "# pessoa se saiu", "# pessoas se saíram")} melhor que você.`,
  you: "Você",
  lost: "Perdeu",
  axis: "Pessoas, por número de erros",
  spokenWon: (count: number, missed: number) =>
    `${plural(count, "# venceu", "# venceram")} com ${misses(missed)}. `,
  spokenLost: (count: number) => plural(count, "# perdeu. ", "# perderam. "),
};

export const share = {
  button: "Enviar",
  hosts: (names: string[]) => `${plural(names.length, "Corvo", "Corvos")} ${format.and(names)}`,
  won: { plain: "Venci", xray: "Venci com o raio X ligado", branch: "Venci na segunda tentativa" },
  lost: { plain: "Perdi", xray: "Perdi com o raio X ligado", branch: "Perdi na segunda tentativa" },
  changed: (count: number) => `Ele trocou de palavra ${times(count)}.`,
};

export const lesson = {
  lead: (rounds: number | null) =>
    rounds
      ? plural(rounds, "Seu desafio: descobrir uma palavra.", "# palavras para descobrir, letra por letra.")
      : "Descubra a palavra, letra por letra.",
  sentBy: <E>(name: E) => [name, " desafia você a descobrir uma palavra."],
  nickname: "Nome no jogo (se quiser)",
  kept: (days: number) =>
    `Só esse nome e seus resultados ficam guardados. Eles são apagados ${dayCount(days)} depois do seu último jogo.`,
  keptAndShown: (days: number) =>
    `Só esse nome e seus resultados ficam guardados. Os outros veem você no placar. Tudo é apagado ${dayCount(days)} depois do seu último jogo.`,
  who: "Quem vai jogar?",
  goOnAs: <E>(name: E) => ["Eu sou ", name],
  someoneNew: "Outra pessoa?",
  numbered: (place: number) => `Pessoa ${format.number(place)}`,
  namesake: (name: string, place: number) => `${name} (${format.number(place)})`,
  guest: "Visitante",
  notYou: "Não é você?",
  playerGone: "Os resultados dessa pessoa foram apagados. Você pode começar de novo.",
  asGuest: "Jogar fora do placar",
  retry: "Tentar de novo",

  progress: (word: number, rounds: number | null) =>
    rounds ? `Palavra ${format.number(word)} de ${format.number(rounds)}` : `Palavra ${format.number(word)}`,
  finished: "Terminei",
  next: "Próxima palavra",
  soFar: "Minhas palavras",
  toSummary: "Ver meu resultado",
  summary: "Seu resultado",
  found: (found: number, played: number) =>
    found < played
      ? plural(played, "Essa palavra escapou.", `Você acertou ${format.number(found)} de # palavras.`)
      : plural(played, "Você acertou a palavra.", "Você acertou as # palavras."),
  words: (count: number) => plural(count, "Sua palavra", "Suas palavras"),
  result: (isWon: boolean, missCount: number, hints: number) => {
    if (!isWon) return "Não acertou";
    return hints
      ? `Acertou, com ${misses(missCount)} e ${hintCount(hints)}`
      : `Acertou, com ${misses(missCount)}`;
  },
  practise: (count: number) => plural(count, "Treinar a que escapou", "Treinar as # que escaparam"),
  practiceIsFree: "O treino não muda o seu resultado.",
  practice: (word: number, count: number) => `Treino ${format.number(word)} de ${format.number(count)}`,
  back: "Voltar às minhas palavras",

  yours: "Este link é seu",
  owner: "Abrir a página privada",
  ownerLink: "Você criou este jogo. Veja os resultados",
  playAnyway: "Jogar mesmo assim",
};

export const scores = {
  title: "Placar",
  all: "Placar completo",
  loading: "Contando…",
  none: "Ninguém jogou ainda.",
  columns: { place: "Lugar", name: "Nome", won: "Acertou", misses: "Erros", hints: "Dicas" },
  yes: "Sim",
  no: "Não",
  wins: (wins: number, played: number) => `${format.number(wins)} de ${format.number(played)}`,
  more: (count: number) => `E mais ${playerCount(count)}.`,
  you: "Você",
  youNamed: (name: string) => `${name} (você)`,
  sender: "Quem desafiou",
  nameless: "Sem nome",
  ahead: "Você venceu quem fez o desafio.",
  behind: "Quem fez o desafio se saiu melhor.",
  level: "Deu empate.",
  neither: "Só o corvo venceu.",
  line: <E>(name: E, result: string) => [name, ": ", result],
};

export const lessonRefusals = {
  challenge_full: ({ limit }) => `Este desafio já tem ${playerCount(limit)}, e não cabe mais ninguém.`,
  standings_hidden: "O placar agora é privado.",
} satisfies Refusals;

export const widget = {
  plainLine: "Descubra a palavra, letra por letra.",
  line: "O corvo pode trapacear, mas nunca mente.",
  cannotStart: "Não foi possível começar o jogo",
  unknown: (name: string, known: string[]) =>
    `O parâmetro “${name}” não existe. Os parâmetros são ${format.and(known)}.`,
  notAmong: (name: string, value: string, allowed: readonly string[]) =>
    `“${name}” deve ser ${format.or(allowed)}, e não “${value}”.`,
  badLength: (value: string, most: number) => `“length” deve ser um número de 1 a ${most}, e não “${value}”.`,
  badLives: (value: string, most: number) =>
    `“lives” deve ser um número de 1 a ${most}, ou unlimited, e não “${value}”.`,
  badWords: (value: string) => `“words” deve ter palavras separadas por vírgulas, e não “${value}”.`,
  badAccent: (value: string) => `“accent” deve ser uma cor, como 0e6a60 ou teal, e não “${value}”.`,
  badLang: (value: string) =>
    `Erro em “lang”: “${value}” não é o código de um idioma com teclado no jogo, como en ou pt-BR.`,
  withChallenge: (name: string) => `“challenge” já traz suas próprias opções, por isso não aceita “${name}”.`,
  listAndWords: "Use “list” ou “words”, mas não os dois.",
  langAlone: "“lang” só pode ser usado com “words”.",
  noList: (value: string, builtIn: string[]) =>
    `A lista “${value}” não existe; talvez tenha sido apagada. As listas do jogo são ${format.and(builtIn)}.`,
  noLength: (length: number, lengths: number[]) =>
    `A lista não tem palavras com “length” ${length}. Os tamanhos que ela tem: ${format.and(lengths)}.`,
  noWords: (word: string, reason: string) =>
    `Nenhuma palavra de “words” pode ser jogada. “${word}”: ${reason}.`,
  leftOut: (word: string, reason: string) => `Ficou fora de “words”: “${word}” (${reason}).`,
  leftOutMore: (word: string, reason: string, more: number) =>
    `Ficaram fora de “words”: “${word}” (${reason}) e mais ${format.number(more)}.`,
};

export const builder = {
  lead: "Suas palavras, meus truques. Crie um jogo para uma pessoa ou para a turma toda.",
  list: "Uma lista de palavras",
  language: "Idioma",
  enye: "Vi um ñ. É espanhol? Nesse caso, o Ñ ganha uma tecla própria. Em inglês, ele sai com o N.",
  spanish: "É espanhol",
  english: "É inglês",
  title: "Título",
  exampleTitle: "Palavras da semana",
  makeLink: "Criar o link",
  cancel: "Cancelar",
  addFirst: "Primeiro, adicione uma ou duas palavras.",
  unread: "Algumas palavras não foram lidas: veja acima.",
  lookFirst: "Fiquei em dúvida em algumas linhas. Confira acima e aperte o botão de novo.",
  mendFirst: "Primeiro, corrija as linhas em vermelho ou deixe-as de fora.",
  answerFirst: "Primeiro, diga se as palavras são em espanhol.",
  tooMany: (limit: number, over: number) =>
    `Na tabela cabem ${words(limit)}. Remova ${format.number(over)} ou escolha um arquivo com todas elas.`,
};

export const oneWord = {
  title: "Adivinhe minha palavra",
  secret: "Palavra secreta",
  clue: "Pista, se quiser",
  cheat: "Deixar o corvo trapacear",
  typeFirst: "Primeiro, digite uma palavra ou expressão.",
};

export const reading = {
  paste: "Cole suas palavras ou arraste um arquivo: texto, CSV ou Excel",
  example: "habitat - onde um animal vive\npredador - caça outros animais\ncadeia alimentar",
  add: "Pôr na tabela",
  chooseFile: "Escolher arquivo",
  myWords: "Minhas palavras",
  sending: "Enviando as palavras…",
  reading: "Lendo as palavras…",
  read: (count: number, file?: string) => (file ? `Li ${words(count)} de ${file}.` : `Li ${words(count)}.`),
  wordColumn: "Coluna das palavras",
  clueColumn: "Coluna das pistas",
  column: (column: number, sample: string) => `Coluna ${column}: ${sample}`,
  allColumns: "Todas",
  noClues: "Nenhuma",
  chooseLanguage: "Escolher o idioma",
  looksRight: "Está certo",
  doubtAt: (line: number, text: string, doubt: string) => `Linha ${line}, “${text}”. ${doubt}`,
  skippedLines: "Linhas que ficaram de fora",
  skipped: (count: number) => plural(count, "# linha ficou de fora", "# linhas ficaram de fora"),
  skippedSome: (count: number, shown: number) =>
    `${format.number(count)} linhas ficaram de fora; veja as ${shown} primeiras`,
  skippedLine: <E>(line: number, text: E, faint: (text: string) => E, reason: string) => [
    `Linha ${line}: `,
    text,
    " ",
    faint(`(${reason})`),
  ],
  addBack: "Adicionar",
  sized: (name: string, count: number) => `${name}: ${words(count)}`,
  tooMany: (limit: number) =>
    `Na tabela cabem ${format.number(limit)}, por isso esta lista será enviada inteira ao salvar e jogada sem pistas.`,
  setAside: (count: number) =>
    plural(count, "A palavra da tabela fica de lado.", "As # palavras da tabela ficam de lado."),
  useTable: "Usar a tabela",
  backToTable: "De volta à tabela.",
};

export const table = {
  title: "Palavras e pistas",
  word: "Palavra",
  clue: "Pista",
  wordAt: (place: number) => `Palavra ${place}`,
  clueAt: (place: number) => `Pista ${place}`,
  removeAt: (place: number) => `Remover a palavra ${place}`,
  wordPlaceholder: "Nova palavra",
  cluePlaceholder: "Sem pista",
  unplayable: (reason: string) => `Não dá para jogar esta palavra: ${reason}.`,
  repeated: (place: number) => `Esta é igual à palavra ${place}.`,
  noWord: "Esta pista está sem palavra.",
  longClue: (limit: number) => `Encurte a pista para até ${limit} caracteres.`,
  use: (names: string[]) => `Usar ${format.and(names.map((name) => `“${name}”`))}`,
  leaveOut: "Deixar de fora",
  keep: "Manter",
  join: "Juntar à pista acima",
  joined: (word: string) => `Juntei “${word}” à pista acima.`,
  size: (count: number) => `A tabela tem ${words(count)}.`,
  toCheck: (count: number) => plural(count, "Conferir # linha", "Conferir # linhas"),
  added: (word: string) => `Adicionei “${word}”.`,
  removed: (word: string) => (word ? `Removi “${word}”.` : "Removi uma linha."),
  replaced: (word: string) => `Substituí “${word}”.`,
  undo: "Desfazer",
  onlyThese: "Manter só as palavras novas",
  othersRemoved: "Removi as palavras anteriores.",
  clear: "Limpar a tabela",
  cleared: "A tabela está vazia.",
  everyday: "Sem lista? Use o inglês do dia a dia",
};

export const rules = {
  clues: "Pistas",
  clueRules: { shown: "Visíveis", "on-request": "A pedido", hidden: "Ocultas" },
  more: "Vidas, desenho e mais",
  rounds: "Cada pessoa joga",
  everyWord: "Cada palavra uma vez",
  asManyAsLiked: "Quantas quiser",
  someWords: (count: number) => words(count),
  noEnd: "Palavras sem fim",
  theirPicture: "Quem joga escolhe",
  conceal: "Manter a trapaça em segredo",
  concealLine: "O link diz apenas “Jogo da Forca”. O corvo confessa no fim.",
  standings: "Mostrar o placar a quem joga",
  standingsLine: "Quem tiver o link vê os nomes, as vitórias e os erros.",
};

export const cheating = {
  never: "Se quiser trapaça, escolha outro corvo.",
  rule: "Ele só pode trocar entre palavras de mesmo tamanho e formato, e com a mesma pista, se ela estiver visível.",
  withList: "Ele pode trocar entre todas as palavras da lista que tenham o mesmo tamanho e formato.",
  noRivals:
    "Mas aqui ele não consegue trapacear: sua lista não tem duas palavras que caibam no mesmo tabuleiro.",
  pinned: (count: number, all: number) =>
    `Mas aqui ele não consegue trapacear: cada pista só serve para uma palavra. Com as pistas ocultas ou a pedido, conseguiria em ${format.number(count)} das suas ${words(all)}.`,
  room: (count: number, all: number, most: number) =>
    `Ele consegue trapacear em ${format.number(count)} das suas ${words(all)}, escolhendo entre ${format.number(most)} no máximo. As opções diminuem a cada palavra jogada.`,
  untilAsked: "Depois que alguém pede a pista, ele tem de respeitá-la.",
  keepsYours: "Assim como está, o corvo mantém a sua palavra.",
  swapsYours:
    "Ele pode trocar a sua por uma palavra comum do inglês, do mesmo tamanho, e o jogo pode terminar em outra palavra.",
  cluePins: "Ele não consegue: a pista só serve para a sua palavra. Tire a pista para permitir a trapaça.",
  onlyEnglish: "Ele não consegue: só conhece palavras em inglês para trocar pela sua.",
  noLookalike: "Ele não consegue: não conhece outra palavra com este tamanho e formato.",
};

export const owned = {
  title: "Criados neste navegador",
  line: "Abra um jogo para ver o link, os resultados e as palavras.",
  showAll: "Mostrar todos",
  oneWord: (title: string, word: string) => `${title}: ${word}`,
  sample: (first: string[], hasMore: boolean) => `${first.join(", ")}${hasMore ? "…" : ""}`,
  rematch: "Um desafio para alguém",
  untitled: "Um desafio",
  facts: (isList: boolean, date?: string, size?: number) =>
    [
      isList && "Lista de palavras",
      date && format.date(date),
      size === 0 ? "as palavras foram apagadas" : size && words(size),
    ]
      .filter(Boolean)
      .join(" · "),
  listWarning: "Os links e widgets que usam esta lista vão parar de funcionar.",
};

export const owner = {
  ready: "Seu link está pronto.",
  facts: (size: number, name: string, isSecret: boolean) =>
    isSecret ? `${words(size)} · Corvo ${name}, em segredo` : `${words(size)} · Corvo ${name}`,
  cannotOpen: "Não foi possível abrir esta página",
  wrongKey:
    "É preciso usar o link privado inteiro, com a chave que vem depois do “#”. Copie-o de novo de onde você o guardou.",
  listGone:
    "A lista de palavras foi apagada, por isso ninguém consegue jogar. Edite o jogo para pôr palavras, ou apague-o.",
  makeAnother: "Criar um jogo",

  playersLink: "O link para jogar",
  copyLink: "Copiar o link",
  project: "Mostrar no projetor",
  qrCode: "O link como código QR",
  saveCode: "Salvar o código QR",
  codeFileName: "forca-qr",
  onlyHere:
    "Este link só funciona neste computador. Para outros aparelhos, abra esta página pelo endereço de rede do servidor.",

  private: "Seu link privado",
  privateLine:
    "O endereço desta página serve para abri-la em qualquer computador. Não o mostre a quem vai jogar: com ele, dá para ver as palavras e os resultados, editar e apagar.",
  copyPrivate: "Copiar o link privado",
  remember: "Guardar neste navegador",
  listedHere: "Neste navegador, o jogo aparece em Criar. Guarde o link também: ninguém pode recuperá-lo.",
  notListedHere: "O jogo não está guardado neste navegador.",

  edit: "Editar",
  editing: "Edite seu jogo",
  editLine:
    "O link e os resultados continuam os mesmos. Todos jogam cada palavra corrigida ou adicionada, e as retiradas deixam de contar. Um jogo já começado termina como estava.",
  save: "Salvar alterações",
  discard: "Descartar",
  saved: "Alterações salvas. O mesmo link já abre a nova versão.",
  copy: "Copiar para outra turma",
  copyLine: "A cópia tem as mesmas palavras e regras, com link e resultados próprios.",
  makeCopy: "Criar a cópia",
  delete: "Apagar",
  deleteTitle: (name: string) => `Apagar “${name}”?`,
  deleteWarning: "O link e os widgets vão parar de funcionar, e os resultados serão apagados.",
  deleteForGood: "Apagar de vez",
  deleted: "Apagado",
  deletedLine: "O jogo e os resultados foram apagados.",
};

const missesAndHints = (missed: number, hints: number) =>
  hints ? `${misses(missed)} e ${hintCount(hints)}` : misses(missed);

export const results = {
  title: "Resultados",
  table: "Tabela de resultados",
  loading: "Buscando os resultados…",
  nobody: "Ninguém jogou ainda. Os resultados aparecem aqui automaticamente.",
  summary: (count: number, done: number) =>
    `${playerCount(count)}; ${format.plural(done, { 0: "ninguém terminou", one: "# terminou", other: "# terminaram" })}.`,
  hardest: (names: string[]) =>
    `${plural(names.length, "A mais difícil", "As mais difíceis")} até agora: ${format.and(names)}.`,
  player: "Nome",
  played: "Jogou",
  won: "Venceu",
  score: "Resultado",
  word: "Palavra",
  noName: "Sem nome",
  you: "Você",
  namesake: (name: string, count: number) => `${name} (${count})`,
  live: (name: string) => `${name} (ao vivo)`,
  withdrawn: "não conta",
  playing: "Ainda jogando",
  progress: (played: number, rounds: number | null) =>
    rounds === null ? `${played}` : `${played} de ${rounds}`,
  lostBy: (lost: number, played: number) => `${plural(lost, "# derrota", "# derrotas")} em ${played}`,
  game: (isWon: boolean, missed: number, hints: number) =>
    `${isWon ? "Venceu" : "Perdeu"} com ${missesAndHints(missed, hints)}`,
  mark: (isWon: boolean, missed: number, hints: number) =>
    `${isWon ? "✓" : "✗"} ${missed}${hints ? "*" : ""}`,
  legend:
    "As palavras mais difíceis vêm primeiro. ✓ é vitória e ✗ é derrota, com o número de erros. * indica uso de dica.",
  someWords: (count: number) => `Estas são as ${count} mais difíceis: o arquivo para Excel traz todas.`,
  refresh: "Atualizar",
  download: "Baixar para Excel",
  fileName: (name: string) => `${name} - resultados`,
  remove: "Remover",
  removeName: (name: string) => `Remover ${name}`,
  removeTitle: (name: string) => `Remover “${name}”?`,
  removeWarning: "O nome e os resultados dessa pessoa serão apagados. Ela pode recomeçar pelo link.",
  privacy: (days: number) =>
    `De cada participante, só ficam guardados o nome no jogo e os resultados, que são apagados ${dayCount(days)} após seu último jogo.`,
};

export const csv = {
  separator: ";",
  columns: { number: "Nº", name: "Nome", played: "Jogou", won: "Venceu", misses: "Erros", hints: "Dicas" },
  won: (missed: number, hints: number) =>
    hints ? `venceu, ${misses(missed)}, ${hintCount(hints)}` : `venceu, ${misses(missed)}`,
  lost: (missed: number, hints: number) =>
    hints ? `perdeu, ${misses(missed)}, ${hintCount(hints)}` : `perdeu, ${misses(missed)}`,
};

export const embedding = {
  title: "Teste e ponha no seu site",
  preview: "Prévia do seu jogo",
  line: "Seus testes aqui não entram nos resultados. O código abre o mesmo jogo que o link e acompanha suas alterações.",
  language: "Idioma da página",
  visitorsOwn: "O de quem visita",
  asTheLink: "O mesmo do link",
  accent: "Cor de destaque",
  kind: "Tipo de código",
  kinds: { frame: "Iframe simples", element: "Altura automática" },
  snippet: "Código para o seu site",
  copy: "Copiar o código",
};

export const setupRefusals = {
  invalid_word: ({ word, reason }) => `Não dá para jogar com a resposta “${word}”: ${reason}.`,
  invalid_field: "Algo que foi digitado é longo demais ou não pode ser usado.",
  list_not_found: "Essa lista não existe. Talvez tenha sido apagada.",
  no_words_of_length: ({ lengths }) =>
    `A lista não tem palavras desse tamanho. Os tamanhos que ela tem: ${format.and(lengths)}.`,
  unsupported_language: ({ tag }) => `Não há teclado para “${tag}”.`,
  too_many_words: ({ limit, line }) =>
    `Uma lista pode ter até ${words(limit)}. A linha ${line} passa do limite.`,
  body_too_large: ({ bytes }: { bytes: number }) =>
    `Isso passa de ${format.number(bytes / 2 ** 20, { maximumFractionDigits: 2 })} MB, o tamanho máximo de uma lista.`,
  unreadable_body: "O envio parou antes do fim. Tente de novo.",
  wrong_token: "Esta não é a chave de quem criou o jogo.",
  rate_limited: ({ seconds = 60 }) =>
    `Chegaram pedidos demais deste endereço. Tente de novo em ${plural(seconds, "# segundo", "# segundos")}.`,
} satisfies Refusals;

export const wordCauses = {
  too_long: ({ limit }) => `tem mais de ${limit} caracteres`,
  holds_blank: () => "contém “_”, que marca uma letra oculta",
  unprintable: () => "contém um caractere de controle ou ilegível",
  foreign_letter: ({ character }) => `“${character}” não faz parte do alfabeto do idioma`,
  no_letters: () => "não tem letras",
  other_length: ({ length, board }) =>
    `tem ${plural(length, "# caractere", "# caracteres")}, e o tabuleiro tem ${board}`,
  place_taken: ({ place, character }) => `a posição ${place} mostra “${character}”`,
  place_needs_letter: ({ place }) => `a posição ${place} esconde uma letra do alfabeto`,
  wrong_letter: ({ character }) => `“${character}” é uma letra errada`,
  would_show: ({ place, character }) => `“${character}” já apareceria na posição ${place}`,
} satisfies Partial<Reasons>;

export const lineCauses = {
  duplicate: ({ line }) => `repetida: no jogo, é igual a uma palavra da linha ${line}`,
  title: () => "um título",
  ends_in_colon: () => "um título: termina em dois-pontos",
  header: () => "um cabeçalho",
  comment: () => "um comentário ou título",
  separator_line: () => "indica o separador",
  line_break: () => "contém uma quebra de linha",
  holds_separator: () => "contém um separador, então podem ser várias palavras",
  unmatched_quote: () => "tem aspas sem par",
  spreadsheet_error: () => "um erro de planilha",
  web_address: () => "um endereço da internet",
  garbled: () => "os acentos estão corrompidos: salve o arquivo como UTF-8",
  rest_of_row: () => "o resto de uma linha muito longa",
  empty_cell: ({ column }) => `não tem nada na coluna ${column}`,
  cell_without_letters: ({ column }) => `não tem letras na coluna ${column}`,
  other_column: ({ column, wordColumn }) =>
    `a coluna ${column} fica de fora, daqui para baixo: as palavras estão na coluna ${wordColumn}`,
  other_sheet: () => "outra aba: só é lida a primeira que tem conteúdo",
  not_a_string: () => "não é uma palavra entre aspas",
  outside_array: () => "fora da lista (array) de palavras",

  maybe_heading: () => "Isto parece um título, e não uma palavra para adivinhar.",
  maybe_wrapped: () => "Isto parece o fim da linha de cima, e não uma palavra para adivinhar.",
  maybe_field: ({ name }) =>
    `Isto parece o campo “${name}” de uma palavra, e não uma palavra para adivinhar.`,
  maybe_total: () => "Isto parece o total da tabela, e não uma palavra para adivinhar.",
  maybe_several: () => "Parece que há várias palavras aqui. Assim como está, elas contam como uma só.",
  maybe_clue: () => "Isto parece uma palavra com a pista. Assim como está, será preciso adivinhar tudo.",
  has_brackets: () => "Assim como está, será preciso adivinhar também a parte entre parênteses.",
  number_left_out: () => "Deixei de fora o número ao lado. Talvez ele faça parte do nome.",
  clue_cut: ({ limit }) => `Esta pista era longa demais, então a reduzi a ${limit} caracteres.`,
  encoding: ({ encoding }) =>
    `O arquivo não informa sua codificação, então usei a da Europa Ocidental (${encoding}). Se os acentos parecerem errados, escolha o idioma da lista.`,
  unclear_column: ({ column }) => `Não está claro em que coluna ficam as palavras. Usei a coluna ${column}.`,
} satisfies Partial<Reasons>;

const notJson = (why: string) =>
  `O arquivo não é um JSON válido: ${why}. Uma lista é assim: ["gato", "pato"].`;

export const fileCauses = {
  unknown_encoding: () =>
    "O arquivo não está em UTF-8, e suas letras não parecem ser da Europa Ocidental. Escolha o idioma acima ou salve-o de novo como “UTF-8” ou “CSV UTF-8”.",
  unclosed_quote: ({ line, text }) =>
    `A linha ${line}, “${text}”, abre aspas que não se fecham. Feche as aspas ou remova-as.`,
  json_unclosed: () => notJson("falta fechar colchetes, chaves ou aspas"),
  bad_json: ({ text }) => notJson(`o erro está em “${text}”`),
  damaged_workbook: () =>
    "A planilha ou o ZIP está com defeito ou incompleto. Salve de novo como .xlsx ou CSV.",
  workbook_too_large: ({ megabytes }) =>
    `Descompactada, a planilha passa de ${megabytes} MB. Salve as palavras como CSV.`,
} satisfies Partial<Reasons>;

export const fileRefusals = {
  unreadable:
    "Não dá para ler este arquivo como lista de palavras. Escolha texto simples, CSV, JSON ou uma planilha .xlsx.",
  empty: "A lista está vazia.",
  nothingPlayable: (line: number, text: string, reason: string) =>
    `Não há nada que dê para jogar. Linha ${line}, “${text}”: ${reason}.`,
  oneOnEachLine: "Ponha uma palavra ou expressão em cada linha, ou separe-as com vírgulas.",
  chooseLanguage: (language: string) =>
    `A lista foi lida como ${language}. Se não for isso, escolha o idioma acima. Escritas como a chinesa não têm teclado.`,
};

const notAList = (kind: string, remedy: string) =>
  `Isto é ${kind}, que não dá para ler como lista de palavras. ${remedy}`;
const COPY_OUT = "Copie as palavras e cole-as aqui, ou salve-as como texto simples (.txt).";
const SAVE_SHEET = "Salve como .xlsx ou CSV e envie o novo arquivo.";
const UNPACK = "Descompacte-o e envie a lista que está dentro.";
const TYPE_OUT = "Digite ou cole as palavras como texto.";

export const fileKinds: Record<FileKind, () => string> = {
  pdf: () => notAList("um PDF", COPY_OUT),
  png: () => notAList("uma imagem PNG", TYPE_OUT),
  jpeg: () => notAList("uma imagem JPEG", TYPE_OUT),
  gif: () => notAList("uma imagem GIF", TYPE_OUT),
  webp: () => notAList("uma imagem WebP", TYPE_OUT),
  tiff: () => notAList("uma imagem TIFF", TYPE_OUT),
  bmp: () => notAList("uma imagem BMP", TYPE_OUT),
  heic: () => notAList("uma imagem HEIC ou AVIF", TYPE_OUT),
  media: () => notAList("um arquivo de áudio ou vídeo", TYPE_OUT),
  archive: () => notAList("um arquivo compactado", UNPACK),
  gzip: () => notAList("um arquivo gzip", UNPACK),
  zip: () => notAList("um arquivo ZIP", UNPACK),
  sqlite: () => notAList("um banco de dados SQLite", "Exporte as palavras como CSV."),
  encrypted: () => notAList("um arquivo do Office protegido por senha", "Salve uma cópia sem a senha."),
  doc: () => notAList("um documento do Word (.doc)", COPY_OUT),
  docx: () => notAList("um documento do Word (.docx)", COPY_OUT),
  xls: () => notAList("uma planilha antiga do Excel (.xls)", SAVE_SHEET),
  xlsb: () => notAList("uma planilha binária do Excel (.xlsb)", SAVE_SHEET),
  office: () =>
    notAList(
      "um arquivo antigo do Word, Excel ou PowerPoint",
      `${COPY_OUT} Uma planilha pode ir como .xlsx ou CSV.`,
    ),
  pptx: () => notAList("uma apresentação do PowerPoint", COPY_OUT),
  ods: () => notAList("uma planilha OpenDocument (.ods)", SAVE_SHEET),
  odt: () => notAList("um arquivo OpenDocument (.odt)", COPY_OUT),
  iwork: () => notAList("um documento do Pages ou do Numbers", "Exporte-o como texto simples, CSV ou .xlsx."),
  apkg: () => notAList("um pacote do Anki", "Exporte as notas do baralho em texto simples (.txt)."),
  rtf: () => notAList("um documento Rich Text (RTF)", COPY_OUT),
  html: () => notAList("uma página HTML", COPY_OUT),
  xml: () => notAList("um documento XML", COPY_OUT),
  multipart: () => notAList("um formulário multipart", COPY_OUT),
  binary: () => notAList("um arquivo binário", "Envie texto simples, CSV, JSON ou uma planilha .xlsx."),
};

export const nav = {
  cheat: "Trapacear",
  more: "Mais",
};

export const ways = {
  title: "Outros jeitos de jogar",
  cheat: "O corvo adivinha, e quem trapaceia é você.",
  together: "Abra uma sala ao vivo para uma turma ou uma festa.",
  join: "Entrar em uma sala",
  joinLine: "Digite o código que aparece no telão.",
  make: "Uma palavra para alguém, ou uma lista para a turma.",
};

export const undo = {
  button: "Desfazer",
  done: (guess: string) => `Palpite ${guess} desfeito.`,
};

export const lecture = {
  xray: "Mostrar o raio X a todos",
  xrayLine:
    "Para explicar em aula: quem joga vê a palavra e as opções do corvo, e pode desfazer jogadas. Assim, o placar vale pouco.",
  length: "Tamanho da palavra",
  anyLength: "Qualquer",
  locale: "Idioma da página de quem joga",
  theirLocale: "Quem joga escolhe",
};

export const cheat = {
  title: "Você trapaceia",
  invitation:
    "Minha vez de adivinhar. Pense em uma palavra e troque quando quiser. Mas, se nenhuma combinar com as suas respostas, eu pego você.",
  goal: "Faça o corvo errar o máximo que puder. A meta é o resultado de uma trapaça perfeita.",
  start: (length: number) => `Jogar com ${letters(length)}`,
  otherLength: "Ou outro tamanho",
  length: letters,

  thinking: "Vejamos…",
  question: <E>(letter: E) => ["Tem ", letter, "?"],
  opening: "Toque onde a letra fica, ou diga que não.",
  afterHit: ["Naturalmente.", "Eu sabia.", "Como previ.", "Modéstia à parte, sou bom nisto."],
  afterMiss: [
    "Não? Hum.",
    "Eu só estava testando você.",
    "Muito conveniente.",
    "Errei de propósito.",
    "Tem certeza?",
  ],
  tookBack: "Muito bem. Não ouvi nada.",
  spoken: (remark: string, question: string, board: string, count: number) =>
    `${remark} ${question} ${board}. ${misses(count)} do corvo.`,
  places: (letter: string) => `As posições do ${letter}`,
  place: (place: number) => `Posição ${place}`,
  filledPlace: (place: number, letter: string) => `Posição ${place}: ${letter}`,
  no: (letter: string) => `Não tem ${letter}`,
  yes: (letter: string, count: number) => `Sim, ${letter} em ${plural(count, "# lugar", "# lugares")}`,
  forced: (count: number) => `${misses(count)} do corvo`,
  parMeaning: (par: Par) =>
    `A meta é ${range(par)}: o máximo de erros que uma trapaça perfeita arranca de um adivinho perfeito.`,
  startOver: "Recomeçar",

  answers: "Suas respostas. Toque em uma para voltar.",
  takeBackHit: (letter: string) => `Desfazer o “sim” ao ${letter}`,
  takeBackMiss: (letter: string) => `Desfazer o “não” ao ${letter}`,

  aid: "Mostrar as respostas possíveis",
  aidLine: "Cada resposta mantém uma família de palavras. Toque em uma para responder.",
  familySize: words,

  cornered: <E>(word: E) => ["É ", word, "!"],
  corneredLine: "Nenhuma outra palavra que eu conheço combina com as suas respostas.",
  concede: "Você me pegou",
  dispute: "Não é, não",

  caught: "Peguei você!",
  saidNo: (letter: string) => `Você disse que não tem ${letter}, e não conheço nenhuma palavra assim.`,
  saidYes: <E>(letter: string, board: E) => [
    `Você respondeu ao ${letter} com `,
    board,
    ", e não conheço nenhuma palavra assim.",
  ],
  lastWords: (count: number) => plural(count, "Até ali, cabia uma palavra:", "Até ali, cabiam # palavras:"),
  moreWords: (count: number) => `e mais ${format.number(count)}`,
  takeItBack: "Voltar atrás",
  nameIt: "Ou você tinha uma palavra de verdade? Diga qual.",
  nameOther: "Então, qual é a sua palavra?",
  checkWord: "Conferir",
  notLetters: "Só letras de A a Z, por favor.",
  wrongLength: (word: string, count: number, length: number) =>
    `${word} tem ${letters(count)}, e o seu tabuleiro tem ${length}.`,
  deniedLetter: (word: string, letter: string) => `${word} tem a letra ${letter}, e você disse que não.`,
  absentLetter: (word: string, letter: string) => `${word} não tem ${letter}, e você disse que sim.`,
  misplacedLetter: (word: string, letter: string) => `Em ${word}, o ${letter} não fica onde você disse.`,

  result: (count: number) => (count ? `Você me fez errar ${times(count)}` : "Não errei nenhuma"),
  admitted: <E>(word: E) => [
    "Eu não conhecia ",
    word,
    ". Combina com todas as respostas, então aceito a sua palavra.",
  ],
  overPar: "Acima da meta. Eu não estava nos meus melhores dias, e não se fala mais nisso.",
  onPar: "Bem na meta: ninguém trapaceia melhor. Você já fez isso antes?",
  overRule: "Melhor do que ficar sempre com a maior família. Você tem talento, lamento dizer.",
  onRule: "O mesmo que ficar sempre com a maior família. Consegue fazer melhor?",
  underRule: "Se você ficasse sempre com a maior família, eu erraria mais. É honestidade demais.",
  you: "Você",
  rule: "Maior família",
  par: "Meta",
  ruleMeaning: "“Maior família” é quanto o corvo erra contra quem sempre guarda o máximo de palavras.",
  again: "Trapacear de novo",
  slip: (letter: string) => `Depois da sua resposta ao ${letter}, a meta ficou fora de alcance.`,
  retry: (letter: string) => `Voltar ao ${letter}`,

  shareScore: (count: number, length: number) => `Fiz o corvo errar ${times(count)} com ${letters(length)}.`,
  shareMarks: (par: Par, rule: number) =>
    `A meta é ${range(par)}, e a regra da maior família consegue ${rule}.`,
  shareUnknown: "Ele não conhecia a minha palavra.",
  shareUnaided: "Não usei ajuda.",
};

export const room = {
  open: "Jogar em grupo",
};

export const roomOffer = {
  start: "Jogar ao vivo",
  line: "No jogo ao vivo, todos entram com um código, para uma votação ou uma corrida. As corridas contam nos resultados.",
};

export const roomJoin = {
  title: "Entrar em uma sala",
  code: "Código da sala",
  find: "Procurar a sala",
  codeLength: (length: number) =>
    `O código tem ${plural(length, "# caractere", "# caracteres")}. Ele está no telão.`,
  stranger: (character: string) => `Nenhum código tem “${character}”. Olhe de novo.`,
  backTo: (code: string) => `Voltar à sala ${code}`,
  openOne: "Abrir minha própria sala",
  room: (code: string) => `Sala ${code}`,
  nickname: "Nome no jogo",
  join: "Entrar",
  nameFirst: "Primeiro, digite um nome.",
  shown: "Todos na sala vão ver esse nome. Pode ser inventado.",
  removed: "Tiraram você da sala. Você pode entrar de novo com outro nome.",
  forgotten: "A sala não reconhece mais você. Entre de novo.",
  replaced: "Você já está nesta sala em outra aba",
  useThisTab: "Usar esta aba",
  connecting: "Batendo à porta…",
};

export const roomPlay = {
  title: "Todos contra o corvo",
  styles: {
    vote: { name: "Votação", line: "Um tabuleiro para todos. Vale a letra mais votada." },
    race: { name: "Corrida", line: "Um tabuleiro e um corvo para cada um. Vence quem errar menos." },
  },
  youAreIn: <E>(name: E) => ["Você entrou, ", name],
  waitStart: "Esperando o jogo começar.",
  vote: "Vote em uma letra.",
  sending: (letter: string) => `Enviando seu voto no ${letter}…`,
  voted: (letter: string) => `Você votou no ${letter}. Esperando os outros.`,
  scored: (points: number) => `Sua letra valeu ${pointCount(points)}! Vote de novo.`,
  race: "Descubra a palavra. Vence quem errar menos.",
  waitRacers: "Esperando os outros terminarem.",
  waitWord: "Esperando a próxima palavra.",
  waitScores: "Esperando o placar final.",
  waitAgain: "Fique aqui para entrar também no próximo jogo.",
  alreadyPlayed: (letter: string) => `O ${letter} já saiu. Escolha outra letra.`,
  tie: (letters: string[], drawn: string) => `${format.and(letters)} empataram. No sorteio, deu ${drawn}.`,
  timeLeft: "Tempo restante",
  secondsLeft: (count: number) => plural(count, "Falta # segundo.", "Faltam # segundos."),
  unfinished: "A palavra escapou",
  seeHow: "Ver como",
  endings: (count: number) => `Todos começaram com a mesma palavra. Terminei com ${words(count)} diferentes.`,
  switched: (count: number) =>
    `Troquei de palavra para ${format.plural(count, { one: "# pessoa", other: "# pessoas" })}.`,
  over: "Fim de jogo",
  youWin: "Você ficou em 1º lugar!",
  playAlone: "Jogar por conta própria",
  points: (count: number) => pointCount(count),
  place: (rank: number, points: number) =>
    `Você está em ${format.number(rank)}º lugar, com ${pointCount(points)}.`,
  standings: "Classificação",
};

export const roomOwner = {
  opening: "Abrindo uma sala…",
  cannotOpen: "Não foi possível abrir esta sala",
  notYours: "Só o navegador que abriu esta sala, ou um que tenha o link privado, pode comandá-la.",
  joinInstead: "Entrar para jogar",
  running: (code: string) => `Sua sala ${code} ainda está aberta`,
  goBack: "Voltar para ela",
  openNew: "Abrir uma nova sala",

  invitation: "Como entrar",
  goTo: <E>(address: E) => ["Abra ", address, " e digite"],
  locked: "A sala está trancada",
  haveCode: "Tem um código? Entre na sala",
  count: (count: number) => playerCount(count),
  nobody: "Ninguém ainda",
  noDevices: "Sem celulares? Escolha Votação, aperte Começar e digite as letras que a turma disser.",
  needsRacers: "A corrida precisa de pelo menos uma pessoa.",
  away: "ausente",

  controls: "Comandar a sala",
  style: "Modo de jogo",
  voteTime: "Tempo para votar",
  raceTime: "Tempo por palavra",
  seconds: (count: number) => plural(count, "# segundo", "# segundos"),
  minutes: (count: number) => plural(count, "# minuto", "# minutos"),
  noLimit: "Sem limite",
  start: "Começar",
  closeVote: "Fechar votação",
  reveal: "Desistir da palavra",
  endRound: "Encerrar rodada",
  toScores: "Placar final",
  end: "Encerrar jogo",
  endWarning: "O placar final vai aparecer. No próximo jogo, os pontos voltam a zero.",
  fullScreen: "Tela cheia",
  playToo: "Jogar também",
  playTooLine: "Seu tabuleiro e suas teclas vão aparecer nesta tela.",

  players: "Participantes",
  lock: "Trancar a sala",
  lockLine: "Ninguém novo pode entrar. Quem já entrou ainda pode voltar.",
  removeLine: "Se você remover uma pessoa, ela perde os pontos, mas pode voltar com outro nome.",
  removed: (name: string) => `Você removeu ${name}.`,
  privateLine: "Com o link privado, você comanda esta sala de outro aparelho. Não o mostre a quem joga.",

  votes: "Votos",
  turnout: (voted: number, present: number) => `Votos: ${format.number(voted)} de ${format.number(present)}`,
  howToVote: "Toque em uma letra na sua tela. Se ela for a escolhida e estiver certa, você ganha pontos.",
  awaited: (names: string[]) => `Esperando ${format.and(names)}.`,
  firstVote: "O relógio recomeça com o primeiro voto.",
  callOut: "Digam uma letra",
  typeIt: "Quem comanda esta tela digita a letra ou clica nela.",
  lastPlayed: <E>(guess: E) => ["Última jogada: ", guess],

  racing: "A corrida",
  finished: (done: number, all: number) => `Terminaram: ${format.number(done)} de ${format.number(all)}`,
  found: (found: number, blanks: number) => `${format.number(found)} de ${letters(blanks)}`,
  solved: "Acertou",
  out: "Perdeu",
  solvedBy: (solved: number, all: number) =>
    solved
      ? `${format.number(solved)} de ${format.number(all)} ${plural(solved, "acertou", "acertaram")}`
      : "Ninguém acertou",
  solver: "acertou",
  noEndings: "Ninguém jogou esta palavra",
  ownWords: "Nem todos tinham as mesmas palavras para jogar.",
  moreNames: (count: number) => `e mais ${format.number(count)}`,
  winner: <E>(name: E) => [name, " venceu"],
  winners: (count: number) => `${playerCount(count)} dividem o primeiro lugar`,
  thanks: "Foi uma turma à minha altura. Mas o mais elegante era eu.",
  recorded: "As corridas contam na atividade.",
  seeResults: "Resultados da atividade",
};

export const roomRefusals = {
  room_not_found:
    "Nenhuma sala tem esse código. Confira ou peça um novo: a sala fecha depois de um dia sem uso.",
  room_locked: "Esta sala está trancada. Peça a quem a abriu para destrancar e tente de novo.",
  room_full: "Esta sala está cheia.",
  name_taken: "Esse nome já foi usado. Junte uma inicial ou escolha outro.",
  name_refused: "Isso eu não ponho no telão. Escolha outro nome.",
  invalid_field: "Isso não pode ser usado. Tente algo curto, com letras ou números.",
  no_clue: "Esta palavra não tem pista. Agora é com você.",
  no_votes: "Ninguém votou ainda.",
  already_guessed: "Essa já saiu. Escolha outra.",
  wrong_token: "Esta não é a chave de quem abriu a sala.",
  rate_limited: "Muita coisa de uma vez. Espere um pouco e tente de novo.",
} satisfies Refusals & Record<"no_votes" | "already_guessed", string>;
