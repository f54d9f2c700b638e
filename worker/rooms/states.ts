/** The only way from a room to its screens. Whatever is not copied here stays secret. */
import type { Game } from "../../engine/rules/game.ts";
import type { GameRecord } from "../../engine/rules/record.ts";
import type { GameView, Review } from "../../engine/rules/types.ts";
import { view } from "../../engine/rules/view.ts";
import type { MemberView, RoomState, Standing } from "../../protocol/schemas/room-messages.ts";
import type { Room } from "../../protocol/schemas/room-schemas.ts";
import type { Play, StoredMember, StoredRoom } from "./formats.ts";
import { isVoting, type RoomParts, tallyOf, votesOf } from "./play.ts";
import { cheatingIn, endingsOf, progressOf, racesOf, standingsOf } from "./scores.ts";
import type { RoomStore } from "./store.ts";

const LEADERS = 5;
const ANSWERS = 8;

export function viewRoom({ code, style, phase, locked, title, picture, locale }: StoredRoom): Room {
  return { code, style, phase, locked, title, picture, locale };
}

function gameView(store: RoomStore, play?: Play, member?: StoredMember): GameView {
  return { ...view(store.gameOf(member) as GameRecord), definition: play?.definition };
}

/** Empty until a race's round is over. */
function raceResult(store: RoomStore): Pick<RoomState, "race" | "endings"> {
  if (store.round?.style !== "race" || store.room.phase === "playing") return {};
  const races = racesOf(store);
  return { race: cheatingIn(races), endings: endingsOf(races) };
}

function commonState(store: RoomStore): RoomState {
  const { round, rounds, seconds, deadline, shared } = store.room;
  const msLeft = deadline && Math.max(0, deadline - Date.now());
  const last = shared?.moves.turns.at(-1);
  const game = store.round?.style === "vote" ? gameView(store, shared) : undefined;
  const played = last && { guess: last.guess, hit: last.hit, tied: shared?.tied };
  return { type: "state", ...viewRoom(store.room), round, rounds, seconds, msLeft, game, played };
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
  const leaders = isAfterRound ? [...standings.values()].slice(0, LEADERS) : undefined;
  const { race, endings } = raceResult(store);
  const answers = endings && {
    count: endings.length,
    commonest: endings.slice(0, ANSWERS).map(({ answer }) => answer),
  };
  const common = JSON.stringify({ ...commonState(store), leaders, review, race, answers }).slice(0, -1);
  return (member) => {
    const own: Pick<RoomState, "you" | "game"> = {
      you: { ...(standings.get(member.number) as Standing), vote: votes.get(member.number) },
      game: store.round?.style === "race" ? gameView(store, store.raceOf(member), member) : undefined,
    };
    return `${common},${JSON.stringify(own).slice(1)}`;
  };
}

export function ownerState(parts: RoomParts, review?: Review): RoomState {
  const { store, connections } = parts;
  const { phase, recorded } = store.room;
  const isRace = store.round?.style === "race";
  const standings = standingsOf(store);
  const votes = votesOf(parts);
  const presence = connections.presence();
  const members = store.members.map((member): MemberView => {
    const isRacing = isRace && (phase === "playing" || store.raceOf(member) !== undefined);
    return {
      ...(standings.get(member.number) as Standing),
      connected: (presence.get(member.number) ?? 0) > Date.now(),
      voted: isVoting(store) ? votes.has(member.number) : undefined,
      progress: isRacing ? progressOf(store.gameOf(member) as GameRecord) : undefined,
    };
  });
  const race = isRace && { clue: store.gameOf()?.clue || undefined, ...raceResult(store) };
  return {
    ...commonState(store),
    members,
    votes: tallyOf(votes),
    lang: store.gameOf()?.lang,
    ...race,
    review,
    recorded,
  };
}
