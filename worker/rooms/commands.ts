/** Reads a client's message, and runs it if its sender may give it now. */
import { fail, ok, quote } from "../../engine/result.ts";
import { COMMANDS } from "../../protocol/schemas/room-commands.ts";
import type { RoomCommand, RoomResult } from "../../protocol/schemas/room-messages.ts";
import { validate } from "../../protocol/validate.ts";
import { OWNER } from "./connections.ts";
import type { StoredMember, StoredRoom } from "./formats.ts";
import { REMOVED, removeMember } from "./membership.ts";
import { DEFAULT_SECONDS } from "./new-room.ts";
import {
  castVote,
  closeVote,
  isVoting,
  type Move,
  playRace,
  playShared,
  type RoomParts,
  turnOf,
} from "./play.ts";
import { beginRound, deadlineFor, endRound } from "./rounds.ts";
import { racesOf } from "./scores.ts";

type Command<Type = RoomCommand["type"]> = Extract<RoomCommand, { type: Type }>;
type Done = RoomResult<unknown>;

const TOO_LATE = fail("too_late", "That was for a turn or a round that is not open.");
const wrongPhase = (type: string, { phase }: StoredRoom): Done =>
  fail("wrong_phase", `"${type}" cannot be used in the phase "${phase}".`);

export function readCommand(text: string): RoomResult<RoomCommand> {
  let message: { type?: unknown } | null;
  try {
    message = JSON.parse(text);
  } catch {
    return fail("invalid_json", 'A message is JSON text, such as {"type":"hello","token":"…"}.');
  }
  const type = message?.type;
  if (typeof type !== "string" || !Object.hasOwn(COMMANDS, type)) {
    const given = typeof type === "string" ? `; it was ${quote(type)}` : "";
    return fail("invalid_field", `"type" must be one of ${Object.keys(COMMANDS).join(", ")}${given}.`, {
      field: "type",
    });
  }
  const fields = validate(COMMANDS[type as RoomCommand["type"]], message);
  return fields.ok ? ok({ type, ...(fields.value as object) } as RoomCommand) : fields;
}

function maySend(type: RoomCommand["type"], isOwner: boolean, style: StoredRoom["style"]): boolean {
  if (type === "guess" || type === "clue") return isOwner === (style === "vote");
  if (type === "vote" || type === "close-vote")
    return style === "vote" && isOwner === (type === "close-vote");
  return isOwner;
}

async function move(
  parts: RoomParts,
  memberId: number,
  command: Command<"vote" | "close-vote" | "guess" | "clue">,
): Promise<Done> {
  const { store } = parts;
  const { phase, round } = store.room;
  if (phase === "lobby") return wrongPhase(command.type, store.room);
  if (phase !== "playing" || (command.round ?? round) !== round) return TOO_LATE;
  if ("turn" in command && command.turn !== turnOf(store)) return TOO_LATE;
  if (command.type === "close-vote") return closeVote(parts);
  if (command.type === "vote") {
    const cast = castVote(parts, memberId, command.letter);
    const isStopped = store.room.deadline === undefined && store.room.seconds !== null;
    if (cast.ok && isStopped) store.update({ deadline: deadlineFor(store) });
    return cast;
  }
  const made: Move = (game) => (command.type === "clue" ? game.clue() : game.guess(command));
  return isVoting(store)
    ? playShared(parts, made)
    : playRace(parts, store.member(memberId) as StoredMember, made);
}

async function next(parts: RoomParts, seen: Command<"next">): Promise<Done> {
  const { store } = parts;
  const { phase, round, shared } = store.room;
  if ((seen.round ?? round) !== round || (seen.phase ?? phase) !== phase) return TOO_LATE;
  if (phase === "between") return beginRound(parts, false);
  if (phase !== "playing") return wrongPhase("next", store.room);
  // A bare repeat of the "next" that began this round must not throw its word away.
  if (seen.phase === undefined && !shared && racesOf(store).length === 0) return TOO_LATE;
  return ok(endRound(store, "between"));
}

export async function runCommand(
  parts: RoomParts,
  memberId: number,
  command: Exclude<RoomCommand, Command<"hello">>,
): Promise<Done> {
  const { store, connections } = parts;
  const { room } = store;
  if (!maySend(command.type, memberId === OWNER, room.style)) {
    const who = memberId === OWNER ? "The owner" : "A member";
    return fail("not_allowed", `${who} of a ${room.style} room cannot send "${command.type}".`);
  }
  switch (command.type) {
    case "start":
      return room.phase === "lobby" || room.phase === "over"
        ? beginRound(parts, true)
        : wrongPhase("start", room);
    case "next":
      return next(parts, command);
    case "end":
      return ok(room.phase === "playing" ? endRound(store, "over") : store.update({ phase: "over" }));
    case "lock":
      return ok(store.update({ locked: command.locked ?? true }));
    case "set": {
      if (room.phase === "playing") return wrongPhase("set", room);
      const { style = room.style, seconds = style === room.style ? room.seconds : DEFAULT_SECONDS[style] } =
        command;
      return ok(store.update({ style, seconds }));
    }
    case "remove": {
      const removed = removeMember(store, command.name);
      if (removed.ok)
        for (const socket of connections.socketsOf(removed.value.number)) connections.expel(socket, REMOVED);
      return removed;
    }
    default:
      return move(parts, memberId, command);
  }
}
