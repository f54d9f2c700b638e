import * as z from "zod";
import { MAX_MEMBER_NAME_LENGTH } from "../limits.ts";
import { id, locale, picture, wordsLang } from "./fields.ts";

export const style = z.enum(["vote", "race"]);
export const phase = z.enum(["lobby", "playing", "between", "over"]);
export const seconds = z.int().min(1).max(3600).nullable();

export const RoomRequest = z
  .strictObject({
    style: style.optional().describe("The default is `vote`."),
    seconds: seconds
      .optional()
      .describe(
        "The limit on a vote, by default 20, or on a race's round, by default 180. `null` leaves it to the owner.",
      ),
    challenge: id.optional().describe("Without it, the room plays the page's default game."),
    lang: wordsLang
      .optional()
      .describe("The language of that game's words, by default `en`. Not with `challenge`."),
    picture: picture.describe("What its screens show. The default is the challenge's."),
    locale: locale.describe("The language of its screens. The default is the challenge's."),
  })
  .meta({ id: "RoomRequest" });

const code = z.string().describe("Six characters. It is read in any case, with or without spaces.");

export const NewRoom = z
  .object({
    code,
    url: z.string().describe("Where members join."),
    ownerToken: z.string().describe("Shown only once. The owner's socket says `hello` with it."),
  })
  .meta({ id: "NewRoom" });

export const Room = z
  .object({
    code,
    style,
    phase,
    locked: z.boolean().describe("Whether new members are turned away."),
    challengeDeleted: z.boolean().optional().describe("Present once that has ended the room for good."),
    pupilsOnly: z
      .boolean()
      .optional()
      .describe("Present for a class's lesson. Its pupils join with their codes."),
    smallLetters: z.boolean().optional().describe("A class's choice, as it was when the room opened."),
    title: z.string().optional().describe("Its challenge's, if that has one."),
    picture,
    locale,
  })
  .meta({ id: "Room" });

export const MemberRequest = z
  .strictObject({
    name: z
      .string()
      .max(200)
      .describe(
        `Up to ${MAX_MEMBER_NAME_LENGTH} characters, and unique in the room whatever its case or accents.`,
      ),
  })
  .meta({ id: "MemberRequest" });

export const NewMember = z
  .object({
    name: z.string().describe("As it is shown, with its spaces tidied."),
    token: z.string().describe("Shown only once. The member's socket says `hello` with it, each time."),
  })
  .meta({ id: "NewMember" });

export type RoomRequest = z.infer<typeof RoomRequest>;
export type NewRoom = z.infer<typeof NewRoom>;
export type Room = z.infer<typeof Room>;
export type NewMember = z.infer<typeof NewMember>;
