/** The one road from a room to its screens. Whatever is not copied here stays secret. */
import { type GameRecord, latest, livesLeftOf, missesOf, statusOf } from "../../engine/rules/record.ts";
import type { GameView, Review } from "../../engine/rules/types.ts";
import { view } from "../../engine/rules/view.ts";
import { BLANK } from "../../engine/words/spelling.ts";
import type { MemberView, Progress, RoomState, Standing } from "../../protocol/schemas/room-messages.ts";
import type { Room } from "../../protocol/schemas/room-schemas.ts";
import type { Play, StoredMember, StoredRoom } from "../objects/formats.ts";
import { isVoting, type RoomParts, tallyOf, votesOf } from "./play.ts";
import { endingsOf, racersOf, standingsOf } from "./scores.ts";
import type { RoomStore } from "./store.ts";

const LEADERS = 5;

export function viewRoom({ code, style, phase, locked, title, picture, locale }: StoredRoom): Room {
  return { code, style, phase, locked, title, picture, locale };
}

function gameView(store: RoomStore, play?: Play, member?: StoredMember): GameView {
  return { ...view(store.gameOf(member) as GameRecord), definition: play?.definition };
}

function commonState(store: RoomStore): RoomState {
  const { round, rounds, seconds, deadline, shared } = store.room;
  const msLeft = deadline && Math.max(0, deadline - Date.now());
  const last = shared?.moves.turns.at(-1);
  const game = store.round?.style === "vote" ? gameView(store, shared) : undefined;
  const played = last && { guess: last.guess, hit: last.hit, tied: shared?.tied };
  return { type: "state", ...viewRoom(store.room), round, rounds, seconds, msLeft, game, played };
}

/** Gives each member's state as text. What they have in common is written once. */
export function memberStates(parts: RoomParts): (member: StoredMember) => string {
  const { store } = parts;
  const standings = standingsOf(store);
  const votes = votesOf(parts);
  const isAfterRound = store.round !== undefined && store.room.phase !== "playing";
  const leaders = isAfterRound ? [...standings.values()].slice(0, LEADERS) : undefined;
  const common = JSON.stringify({ ...commonState(store), leaders }).slice(0, -1);
  return (member) => {
    const own: Pick<RoomState, "you" | "game"> = {
      you: { ...(standings.get(member.number) as Standing), vote: votes.get(member.number) },
      game: store.round?.style === "race" ? gameView(store, store.raceOf(member), member) : undefined,
    };
    return `${common},${JSON.stringify(own).slice(1)}`;
  };
}

function progressOf(record: GameRecord): Progress {
  const [blanks, left] = [record.opening, latest(record)].map(
    ({ pattern }) => pattern.split(BLANK).length - 1,
  );
  const counts = { found: blanks - left, blanks, misses: missesOf(record), livesLeft: livesLeftOf(record) };
  return { status: statusOf(record), ...counts };
}

export function ownerState(parts: RoomParts, review?: Review): RoomState {
  const { store, seats } = parts;
  const { phase, recorded } = store.room;
  const isRace = store.round?.style === "race";
  const standings = standingsOf(store);
  const votes = votesOf(parts);
  const presence = seats.presence();
  const members = store.members.map((member): MemberView => {
    const isRacing = isRace && (phase === "playing" || store.raceOf(member) !== undefined);
    return {
      ...(standings.get(member.number) as Standing),
      connected: (presence.get(member.number) ?? 0) > Date.now(),
      voted: isVoting(store) ? votes.has(member.number) : undefined,
      progress: isRacing ? progressOf(store.gameOf(member) as GameRecord) : undefined,
    };
  });
  const race = isRace && {
    clue: store.gameOf()?.clue || undefined,
    endings: phase === "playing" ? undefined : endingsOf(racersOf(store)),
  };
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
