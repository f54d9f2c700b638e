import type { Par } from "../../engine/rules/types.ts";
import { format } from "./en.ts";

const misses = (count: number) => format.plural(count, { one: "# miss", other: "# misses" });
const words = (count: number) => format.plural(count, { one: "# word", other: "# words" });
const letters = (count: number) => format.plural(count, { one: "# letter", other: "# letters" });
const range = ({ atLeast, atMost }: Par) => (atLeast === atMost ? `${atMost}` : `${atLeast}–${atMost}`);

/** In the header, where room is short. */
export const nav = {
  cheat: "You cheat",
  more: "More",
};

/** The other ways to play, in the help and under “More”. Each line follows its link. */
export const ways = {
  title: "More ways to play",
  cheat: "The crow guesses, and you do the cheating.",
  together: "Open a live room for a class or a party.",
  join: "Join a room",
  joinLine: "Type the code from the big screen.",
  make: "A word for a friend, or a list for a class.",
};

/** Taking a guess back, in the x-ray. The button has room for about ten letters. */
export const undo = {
  button: "Undo",
  done: (guess: string) => `${guess} is taken back.`,
};

/** The builder's x-ray, a dictionary's word length, and the language of its players' page. */
export const lecture = {
  xray: "Show everyone the x-ray",
  xrayLine:
    "For a lecture: players see the host’s word and its choices, and can undo. Scores then mean little.",
  length: "Word length",
  anyLength: "Any",
  locale: "Language of the players’ page",
  theirLocale: "Their own choice",
};

/**
 * “You cheat”: the crow guesses, and says “I”. A `letter` or a `word` is in capitals. An “answer” is the player's
 * reply to one letter. A “family” is the words that would give the same answer.
 */
export const cheat = {
  title: "You cheat",
  invitation:
    "My turn to guess. Think of a word, and change it whenever you like. But if no word fits your answers, I will catch you.",
  goal: "Make the crow miss as often as you can. Par is a perfect cheat’s score.",
  start: (length: number) => `Play with ${letters(length)}`,
  otherLength: "Or another length",
  length: letters,

  thinking: "Let me think…",
  /** `letter` is set large. */
  question: <E>(letter: E) => ["Any ", letter, "?"],
  opening: "Tap its places, or tell me no.",
  /** Said in turn, before the next question. Have as many as you like. */
  afterHit: ["Naturally.", "I thought so.", "As I expected.", "I am rather good at this."],
  afterMiss: [
    "No? Hm.",
    "I was only testing you.",
    "How very convenient.",
    "I meant to miss that.",
    "Are you quite sure?",
  ],
  tookBack: "Very well. I heard nothing.",
  /** What a screen reader hears. `question` is the one above. */
  spoken: (remark: string, question: string, board: string, count: number) =>
    `${remark} ${question} ${board}. ${misses(count)} forced.`,
  places: (letter: string) => `The places of ${letter}`,
  place: (place: number) => `Place ${place}`,
  filledPlace: (place: number, letter: string) => `Place ${place}: ${letter}`,
  no: (letter: string) => `No ${letter}`,
  yes: (letter: string, count: number) =>
    `Yes, ${letter} in ${format.plural(count, { one: "# place", other: "# places" })}`,
  /** One line on a phone holds this, par and “Start over”. */
  forced: (count: number) => `${misses(count)} forced`,
  parMeaning: (par: Par) =>
    `Par is ${range(par)}: the most misses that a perfect cheat can force on a perfect guesser.`,
  startOver: "Start over",

  answers: "Your answers. Tap one to go back to it.",
  takeBackHit: (letter: string) => `Take back your yes to ${letter}`,
  takeBackMiss: (letter: string) => `Take back your no to ${letter}`,

  /** A checkbox. */
  aid: "Show the possible answers",
  aidLine: "Each answer keeps a family of words. Tap one to give it.",
  familySize: words,

  /** The crow names the one word that is left. The player agrees, or names another. */
  cornered: <E>(word: E) => ["It is ", word, "!"],
  corneredLine: "No other word that I know fits your answers.",
  concede: "You have me",
  dispute: "No, it is not",

  caught: "Caught you!",
  saidNo: (letter: string) => `You said there is no ${letter}, and no word that I know fits that.`,
  saidYes: <E>(letter: string, board: E) => [
    `You answered ${letter} with `,
    board,
    ", and no word that I know fits that.",
  ],
  lastWords: (count: number) =>
    format.plural(count, {
      one: "Until then, one word fitted:",
      other: "Until then, # words fitted:",
    }),
  /** Follows the first twelve of them. */
  moreWords: (count: number) => `and ${format.number(count)} more`,
  takeItBack: "Take it back",
  nameIt: "Or did you have a real word? Name it.",
  nameOther: "What is your word, then?",
  checkWord: "Check it",
  notLetters: "Letters from A to Z only, please.",
  wrongLength: (word: string, count: number, length: number) =>
    `${word} has ${letters(count)}, and your board has ${length}.`,
  deniedLetter: (word: string, letter: string) => `${word} has the letter ${letter}, and you told me no.`,
  absentLetter: (word: string, letter: string) => `${word} has no ${letter}, and you told me yes.`,
  misplacedLetter: (word: string, letter: string) => `${word} does not have its ${letter} where you told me.`,

  result: (count: number) => (count ? `You forced ${misses(count)}` : "Not one miss"),
  admitted: <E>(word: E) => [
    "I did not know ",
    word,
    ". It fits every answer, so I must take your word for it.",
  ],
  /** The crow's verdict on the score. */
  overPar: "More than par. I was not at my best, and we shall not speak of it.",
  onPar: "That is par: nobody can cheat better. Have you done this before?",
  overRule: "Better than always keeping the largest family. You have a gift, I am sorry to say.",
  onRule: "Just what keeping the largest family gets. Can you do better?",
  underRule: "Always keeping the largest family would have cost me more. You are too honest.",
  /** Labels under a number. */
  you: "You",
  rule: "Largest family",
  par: "Par",
  ruleMeaning: "“Largest family” is what the crow misses against a cheat who always keeps the most words.",
  again: "Cheat again",
  /** After a score below par. The button goes back to that letter. */
  slip: (letter: string) => `After your answer to ${letter}, par was out of reach.`,
  retry: (letter: string) => `Go back to ${letter}`,

  /** The lines that the player sends to friends, so “I” is the player. */
  shareScore: (count: number, length: number) =>
    `I made the crow miss ${format.plural(count, { one: "# time", other: "# times" })} on ${letters(length)}.`,
  shareMarks: (par: Par, rule: number) => `Par is ${range(par)}, and the largest-family rule gets ${rule}.`,
  shareUnknown: "It did not know my word.",
  shareUnaided: "I used no aid.",
};
