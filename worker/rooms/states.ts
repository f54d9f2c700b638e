/** The only way from a room to its screens. Whatever is not copied here stays secret. */
import type { Game } from "../../engine/rules/game.ts";
import type { GameRecord } from "../../engine/rules/record.ts";
import type { GameView, Review } from "../../engine/rules/types.ts";
import { view } from "../../engine/rules/view.ts";
import type { MemberView, RoomState, Standing } from "../../protocol/schemas/room-messages.ts";
import type { Room } from "../../protocol/schemas/room-schemas.ts";
import { rulesOf } from "./deal.ts";
import type { Play, StoredMember, StoredRoom } from "./formats.ts";
import { classOfRoom } from "./membership.ts";
import { isVoting, type RoomParts, tallyOf, votesOf, waitOf } from "./play.ts";
import { isHere } from "./presence.ts";
import { cheatingIn, endingsOf, progressOf, racesOf, standingsOf } from "./scores.ts";
import type { RoomStore } from "./store.ts";

const LEADERS = 5;
const ANSWERS = 8;

export function viewRoom(room: StoredRoom): Room {
  const { code, style, phase, locked, challengeDeleted, smallLetters, title, picture, locale } = room;
  const pupilsOnly = classOfRoom(room) ? true : undefined;
  return { code, style, phase, locked, challengeDeleted, pupilsOnly, smallLetters, title, picture, locale };
}

/** A word that is said goes to the projector alone, since a member could read it in what their phone is sent. */
function gameView(store: RoomStore, play?: Play, member?: StoredMember): GameView {
  return { ...view(store.gameOf(member) as GameRecord), say: undefined, definition: play?.definition };
}

/** A member's game in a race. `commonest` is the word that the race ended on most often, once it has ended. */
function raceView(store: RoomStore, member: StoredMember, commonest?: string): GameView {
  const race = store.raceOf(member);
  const game = gameView(store, race, member);
  // Otherwise a second phone could lose on purpose, and read the answer out.
  if (store.room.phase === "playing")
    return game.status === "lost" ? { ...game, answer: undefined, definition: undefined } : game;
  // Any word fits a board with no move. Its own may be one that the room has yet to play.
  return race ? game : { ...game, answer: commonest ?? store.room.answers.at(-1) };
}

/** Whether a member is in the round in play, or was in the last. Release 1.1.0 did not note who was. */
function isInRound(store: RoomStore, member: StoredMember): boolean {
  const { phase, players } = store.room;
  if (phase === "playing" || !store.round) return true;
  return players?.includes(member.number) ?? (store.round.style === "vote" || !!store.raceOf(member));
}

/** Empty until a race's round is over. */
function raceResult(store: RoomStore): Pick<RoomState, "race" | "endings"> {
  if (store.round?.style !== "race" || store.room.phase === "playing") return {};
  const races = racesOf(store);
  const players = store.members.filter((member) => isInRound(store, member)).length;
  return { race: { players, ...cheatingIn(races) }, endings: endingsOf(races) };
}

function commonState(store: RoomStore): RoomState {
  const { challenge, round, rounds, seconds, deadline, shared } = store.room;
  const msLeft = deadline && Math.max(0, deadline - Date.now());
  const last = shared?.moves.turns.at(-1);
  const game = store.round?.style === "vote" ? gameView(store, shared) : undefined;
  const played = last && { guess: last.guess, hit: last.hit, tied: shared?.tied };
  return {
    type: "state",
    ...viewRoom(store.room),
    round,
    serial: store.round?.serial ?? 0,
    rounds,
    seconds,
    msLeft,
    game,
    played,
    rules: challenge === undefined ? rulesOf(store.room) : undefined,
  };
}

/** A finished game's review. It goes to every screen, so the families that were not chosen, most of its bytes, stay out. */
export function confessionOf(game: Game): Review | undefined {
  const review = game.review();
  if (!review.ok) return undefined;
  const turns = review.value.turns.map((turn) => ({
    ...turn,
    families: turn.families.filter(({ chosen }) => chosen),
  }));
  return { ...review.value, turns };
}

/** Gives each member's state as text. What they have in common is written once. */
export function memberStates(parts: RoomParts, review?: Review): (member: StoredMember) => string {
  const { store } = parts;
  const standings = standingsOf(store);
  const votes = votesOf(parts);
  const isAfterRound = store.round !== undefined && store.room.phase !== "playing";
  // A pupil's code opens no score but their own.
  const shown = classOfRoom(store.room) ? 0 : LEADERS;
  const leaders = isAfterRound ? [...standings.values()].slice(0, shown) : undefined;
  const { race, endings } = raceResult(store);
  const answers = endings && {
    count: endings.length,
    commonest: endings.slice(0, ANSWERS).map(({ answer }) => answer),
  };
  const common = JSON.stringify({ ...commonState(store), leaders, review, race, answers }).slice(0, -1);
  return (member) => {
    const own: Pick<RoomState, "you" | "game"> = {
      you: {
        ...(standings.get(member.number) as Standing),
        vote: votes.get(member.number),
        satOut: !isInRound(store, member) || undefined,
      },
      game: store.round?.style === "race" ? raceView(store, member, endings?.[0]?.answer) : undefined,
    };
    return `${common},${JSON.stringify(own).slice(1)}`;
  };
}

export function ownerState(parts: RoomParts, review?: Review): RoomState {
  const { store, connections } = parts;
  const { recorded, removed } = store.room;
  const isRace = store.round?.style === "race";
  const standings = standingsOf(store);
  const votes = votesOf(parts);
  const contacts = connections.contacts();
  const { awaited } = waitOf(parts);
  const members = store.members.map((member): MemberView => {
    const isRacing = isRace && isInRound(store, member);
    return {
      ...(standings.get(member.number) as Standing),
      connected: isHere(contacts.get(member.number), Date.now()),
      awaited: awaited.includes(member.number) || undefined,
      voted: isVoting(store) ? votes.has(member.number) : undefined,
      progress: isRacing ? progressOf(store.gameOf(member) as GameRecord) : undefined,
    };
  });
  const game = store.gameOf();
  const race = isRace && { clue: game?.clue || undefined, ...raceResult(store) };
  return {
    ...commonState(store),
    members,
    removed: removed.map(({ name }) => name),
    votes: tallyOf(votes),
    lang: game?.lang,
    say: game && store.room.phase === "playing" ? view(game).say : undefined,
    ...race,
    review,
    recorded,
  };
}
