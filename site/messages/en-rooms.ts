import { format } from "./en.ts";
import type { Refusals } from "./types.ts";

export const room = {
  open: "Play together",
};

/** On a challenge's own page. */
export const roomOffer = {
  start: "Play it live",
  line: "In a live game everyone joins with a code, then votes or races. Races add to the results.",
};

/** Getting into a room. */
export const roomJoin = {
  title: "Join a room",
  code: "Room code",
  find: "Find the room",
  codeLength: (length: number) =>
    `A code has ${format.plural(length, { other: "# characters" })}. It is on the big screen.`,
  stranger: (character: string) => `No code has “${character}” in it. Have another look.`,
  /** A link to the room that this browser has just played in. */
  backTo: (code: string) => `Back to room ${code}`,
  openOne: "Open a room of your own",
  room: (code: string) => `Room ${code}`,
  nickname: "Nickname",
  join: "Join",
  nameFirst: "Type a nickname first.",
  shown: "Everyone in the room will see your nickname.",
  removed: "You were removed from the room. You can join again under another name.",
  forgotten: "The room no longer knows you. Please join again.",
  replaced: "You are in this room in another tab",
  useThisTab: "Use this tab",
  /** While the connection opens. */
  connecting: "Knocking…",
};

/** What both a player's phone and the big screen say. */
export const roomPlay = {
  title: "Everyone against the crow",
  styles: {
    /** The names are nouns. */
    vote: { name: "Vote", line: "One board for all. The letter with the most votes is played." },
    race: { name: "Race", line: "A board each, and a crow each. Fewest misses wins." },
  },
  youAreIn: <E>(name: E) => ["You are in, ", name],
  /** From here to `waitAgain`: two lines of about 30 characters on a small phone. */
  waitStart: "Waiting for the game to start.",
  vote: "Vote for a letter.",
  sending: (letter: string) => `Sending your vote for ${letter}…`,
  voted: (letter: string) => `You voted for ${letter}. Waiting for the others.`,
  /** Their letter was played, and was right. */
  scored: (points: number) =>
    `${format.plural(points, { one: "# point", other: "# points" })} for your letter! Vote again.`,
  race: "Find the word. Fewest misses wins.",
  waitRacers: "Waiting for the others to finish.",
  waitWord: "Waiting for the next word.",
  waitScores: "Waiting for the final scores.",
  waitAgain: "Stay here, and you are in the next game too.",
  alreadyPlayed: (letter: string) => `${letter} has been played. Pick another.`,
  /** `drawn` is the one that was picked by lot. */
  tie: (letters: string[], drawn: string) => `${format.and(letters)} tied. The draw went to ${drawn}.`,
  timeLeft: "Time left",
  secondsLeft: (count: number) => format.plural(count, { one: "# second left.", other: "# seconds left." }),
  /** The heading over a word that time, or the owner, ended. */
  unfinished: "It got away",
  /** Beside “I confess: I cheated.” It opens the confession. */
  seeHow: "See how",
  /** The crow, after “I confess: I cheated.”, over the words that a race ended on. Always two or more. */
  endings: (count: number) =>
    `You all began with the same word. I ended on ${format.plural(count, { other: "# different ones" })}.`,
  /** The heading when the whole game has ended. */
  over: "That’s the game",
  /** In its place, for whoever has the most points. */
  youWin: "You came first!",
  /** A link out of the room, to the ordinary game. */
  playAlone: "Play on your own",
  points: (count: number) => format.plural(count, { one: "# point", other: "# points" }),
  place: (rank: number, points: number) =>
    `You are number ${format.number(rank)}, with ${format.plural(points, { one: "# point", other: "# points" })}.`,
  standings: "Standings",
};

/** The big screen, which the room's owner runs. */
export const roomOwner = {
  opening: "Opening a room…",
  cannotOpen: "This room cannot be opened",
  notYours: "Only the browser that opened this room can run it, or one that has its private link.",
  joinInstead: "Join it as a player",
  running: (code: string) => `Your room ${code} is still open`,
  goBack: "Go back to it",
  openNew: "Open a new room",

  invitation: "How to join",
  /** The code follows, set large. */
  goTo: <E>(address: E) => ["Go to ", address, " and type"],
  locked: "The room is locked",
  haveCode: "Have a code? Join a room",
  count: (count: number) => format.plural(count, { one: "# player", other: "# players" }),
  nobody: "Nobody yet",
  noDevices: "No phones? Choose Vote, press Start, and type the letters that are called out.",
  needsRacers: "A race needs at least one player.",
  /** Beside the name of a player whose connection is gone. */
  away: "away",

  /** Only a screen reader gets this. The buttons that follow share one row, so keep them short. */
  controls: "Run the room",
  style: "How to play",
  voteTime: "Time to vote",
  raceTime: "Time for a word",
  seconds: (count: number) => format.plural(count, { one: "# second", other: "# seconds" }),
  minutes: (count: number) => format.plural(count, { one: "# minute", other: "# minutes" }),
  noLimit: "No limit",
  start: "Start",
  closeVote: "Close the vote",
  reveal: "Give up this word",
  endRound: "End the round",
  toScores: "Final scores",
  end: "End the game",
  endWarning: "The final scores will show. Another game starts from no points.",
  fullScreen: "Full screen",
  /** The owner joins as a player. */
  playToo: "Play too",
  playTooLine: "Your own board and keys will show on this screen.",

  players: "Players",
  lock: "Lock the room",
  lockLine: "Nobody new can join. Those who are in can still come back.",
  removeLine: "Someone who is removed loses their points, and can join again under another name.",
  removed: (name: string) => `Removed ${name}.`,
  privateLine: "The private link runs this room from another device. Keep it from your players.",

  votes: "Votes",
  turnout: (voted: number, present: number) => `${format.number(voted)} of ${format.number(present)} voted`,
  howToVote: "Tap a letter on your own screen. If it is played and is right, you score.",
  /** The last one, two or three players who have yet to vote. */
  awaited: (names: string[]) => `Waiting for ${format.and(names)}.`,
  firstVote: "The clock starts again with the first vote.",
  callOut: "Call out a letter",
  typeIt: "Whoever has this screen types it, or clicks its key.",
  lastPlayed: <E>(guess: E) => ["Last played: ", guess],

  racing: "The race",
  finished: (done: number, all: number) => `${format.number(done)} of ${format.number(all)} finished`,
  /** Letters of the word. */
  found: (found: number, blanks: number) => `${format.number(found)} of ${format.number(blanks)} found`,
  /** One short word under a racer’s name: they found the word, or have no lives left. */
  solved: "Solved",
  out: "Out",
  /** A heading after a race: how many of those who played found their word. */
  solvedBy: (solved: number, all: number) => `Solved by ${format.number(solved)} of ${format.number(all)}`,
  /** Only a screen reader gets this, after the name of someone who found their word. */
  solver: "solved it",
  noEndings: "Nobody played this word",
  /** After three names. */
  moreNames: (count: number) => `and ${format.number(count)} more`,
  winner: <E>(name: E) => [name, " wins"],
  winners: (count: number) => `${format.plural(count, { other: "# players" })} share first place`,
  /** The crow’s farewell. */
  thanks: "You were a worthy crowd. I was better dressed.",
  recorded: "Races add to this lesson’s results.",
  /** A link to the lesson’s private page. */
  seeResults: "Lesson results",
};

export const roomRefusals = {
  room_not_found:
    "No room has this code. Check it, or ask for a new one: a room closes a day after its last use.",
  room_locked: "This room is locked. Ask whoever runs it to unlock it, then try again.",
  room_full: "This room is full.",
  /** Also the name of someone who was removed. */
  name_taken: "That name is taken. Add your initial, or pick another.",
  name_refused: "I am not putting that on the big screen. Pick another name.",
  invalid_field: "That cannot be used. Try something short, with letters or digits.",
  no_clue: "This word has no clue. You are on your own.",
  no_votes: "Nobody has voted yet.",
  already_guessed: "That has been played. Pick another.",
  wrong_token: "This is not its owner’s key.",
  rate_limited: "Too much at once. Wait a moment, then try again.",
} satisfies Refusals & Record<"no_votes" | "already_guessed", string>;
