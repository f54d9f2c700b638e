import * as z from "zod";
import { count, text } from "./fields.ts";
import type { RoomCommand } from "./room-messages.ts";
import { phase, seconds, style } from "./room-schemas.ts";

const round = count.optional();

/** The fields of each message that a client may send. Any others are ignored. */
export const COMMANDS = {
  hello: z.object({ token: text }),
  start: z.object({}),
  "close-vote": z.object({ turn: count, round }),
  next: z.object({ round, phase: phase.optional() }),
  end: z.object({}),
  lock: z.object({ locked: z.boolean().optional() }),
  remove: z.object({ name: text }),
  set: z.object({ style: style.optional(), seconds: seconds.optional() }),
  vote: z.object({ turn: count, letter: text, round }),
  guess: z.object({ letter: text.optional(), word: text.optional(), round }),
  clue: z.object({ round }),
} satisfies { [Command in RoomCommand as Command["type"]]: z.ZodType<Omit<Command, "type">> };
