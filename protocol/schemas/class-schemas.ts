import * as z from "zod";
import { MAX_ENTRIES } from "../../engine/words/entries.ts";
import { MAX_CLASS_LESSONS, MAX_NAME_LENGTH, MAX_PUPILS } from "../limits.ts";
import { ChallengeRequest } from "./challenge-schemas.ts";
import { count, id } from "./fields.ts";
import { Player } from "./player-schemas.ts";

const title = z.string().max(120).optional();
const name = z.string().max(MAX_NAME_LENGTH);
const NAMES = `Up to ${MAX_PUPILS}. Names need not be unique, and pass no word filter.`;

const display = {
  smallLetters: z
    .boolean()
    .describe("Whether the board and the keys have small letters in place of capitals."),
  abcKeys: z.boolean().describe("Whether the keys are in the alphabet's order."),
};
const displayChanges = z.strictObject(display).partial().optional();
const Display = z.object(display).meta({ id: "Display", description: "For its pupils' pages." });

export const ClassRequest = z
  .strictObject({ title, names: z.array(name).describe(NAMES), display: displayChanges })
  .meta({ id: "ClassRequest" });

export const ClassEdit = z
  .strictObject({
    title,
    pupils: z
      .array(z.strictObject({ key: id.optional(), name }))
      .optional()
      .describe(`A known \`key\` renames, none adds, and one left out is erased with their marks. ${NAMES}`),
    display: displayChanges,
  })
  .meta({ id: "ClassEdit", description: "A field that is absent stays as it is." });

export const RevisionRequest = z
  .strictObject({
    count: z.int().min(1).max(MAX_ENTRIES).optional().describe("The most words. The default is 10."),
    title,
    lessons: z
      .array(id)
      .min(1)
      .max(MAX_CLASS_LESSONS)
      .optional()
      .describe("The ids of the lessons to revise. The default is all."),
  })
  .meta({ id: "RevisionRequest" });

const pupil = {
  key: z.string().describe("Also their `key` in each lesson's results. It opens nothing."),
  name: z.string(),
  label: z.string().optional().describe('Present for a later namesake, to be shown for the name: "Sam (2)".'),
};
const card = {
  ...pupil,
  code: z.string().describe("It opens this pupil alone, and is read in any case, with or without spaces."),
};
const heading = { title: z.string().describe("The class's. Empty when none was given."), display: Display };

export const Class = z.object({ ...heading, pupils: z.array(z.object(card)) }).meta({ id: "Class" });

const owned = {
  id: z.string().describe("The present one. It shows the names, and opens every pupil."),
  url: z.string().describe("The link for the school's tablets."),
  ...Class.shape,
  erasedOn: z.string().describe("The UTC date on which it is erased, unless it is used before."),
  etag: z.string().describe("For an edit's `If-Match`."),
};

export const OwnedClass = z.object(owned).meta({ id: "OwnedClass" });
export const NewClass = z
  .object({ ...owned, ownerToken: z.string().describe("Shown only once. Send it as a bearer token.") })
  .meta({ id: "NewClass" });

const progress = Player.pick({ played: true, rounds: true, done: true, score: true }).shape;
const lesson = { id: z.string(), title: z.string() };
const untitled = z.boolean().describe("Whether `title` is only the default.");
const number = count.describe("From 1, in the order of adding. Deleting another lesson does not change it.");
const OLDEST_FIRST = "Oldest first.";
const BY_LESSON = "One for each lesson, with `null` for one not begun.";

export const ClassOverview = z
  .object({
    ...owned,
    settings: ChallengeRequest.describe("The newest lesson's rules, with no words and no title."),
    lessons: z
      .array(
        z.object({
          ...lesson,
          untitled,
          number,
          rounds: progress.rounds,
          createdAt: z.string().describe("In ISO 8601."),
          copyId: z.string().describe("For `GET /copies/{id}`."),
        }),
      )
      .describe(OLDEST_FIRST),
    pupils: z.array(
      z.object({
        ...card,
        addedAt: z.string().describe("In ISO 8601."),
        progress: z.array(z.object(progress).nullable()).describe(BY_LESSON),
      }),
    ),
  })
  .meta({ id: "ClassOverview" });

export const ClassResults = z
  .object({
    lessons: z.array(z.object(lesson)).describe(OLDEST_FIRST),
    pupils: z.array(z.object({ ...pupil, scores: z.array(count.nullable()).describe(BY_LESSON) })),
  })
  .meta({ id: "ClassResults" });

export const Pupil = z
  .object({
    ...pupil,
    ...heading,
    lessons: z.array(z.object({ ...lesson, untitled, number, ...progress })).describe(OLDEST_FIRST),
  })
  .meta({ id: "Pupil" });

export type Display = z.infer<typeof Display>;
export type ClassRequest = z.infer<typeof ClassRequest>;
export type ClassEdit = z.infer<typeof ClassEdit>;
export type RevisionRequest = z.infer<typeof RevisionRequest>;
export type Class = z.infer<typeof Class>;
export type OwnedClass = z.infer<typeof OwnedClass>;
export type NewClass = z.infer<typeof NewClass>;
export type ClassOverview = z.infer<typeof ClassOverview>;
export type ClassResults = z.infer<typeof ClassResults>;
export type Pupil = z.infer<typeof Pupil>;
