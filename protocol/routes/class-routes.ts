import { CLASS_BODY_BYTES, CLASS_DAYS, MAX_CLASS_LESSONS, MAX_PUPILS } from "../limits.ts";
import { ChallengeRequest, NewChallenge } from "../schemas/challenge-schemas.ts";
import {
  Class,
  ClassEdit,
  ClassOverview,
  ClassRequest,
  ClassResults,
  NewClass,
  OwnedClass,
  Pupil,
  RevisionRequest,
} from "../schemas/class-schemas.ts";
import { EmptyRequest } from "../schemas/game-schemas.ts";
import { EditHeaders, RepeatHeaders } from "../schemas/header-schemas.ts";
import { Player } from "../schemas/player-schemas.ts";
import { NewMember } from "../schemas/room-schemas.ts";
import { createChallenge } from "./challenge-routes.ts";
import type { Route } from "./route.ts";

export const createClass = {
  operationId: "createClass",
  method: "post",
  path: "/classes",
  summary: "Make a class",
  description:
    `It takes ${MAX_PUPILS} pupils and ${MAX_CLASS_LESSONS} lessons. Only names, guesses and marks are kept of the pupils, and ` +
    `all of it is erased ${CLASS_DAYS} days after its last use.`,
  limit: "create",
  headers: RepeatHeaders,
  body: ClassRequest,
  maxBytes: CLASS_BODY_BYTES,
  stores: true,
  status: 201,
  returns: NewClass,
  problems: ["class_full"],
} satisfies Route;

export const getClass = {
  operationId: "getClass",
  method: "get",
  path: "/classes/{id}",
  summary: "List a class's names",
  description: "For the school's shared tablets. It has no marks.",
  limit: "guess",
  status: 200,
  returns: Class,
  problems: ["class_not_found"],
} satisfies Route;

const readsClass = {
  method: "get",
  limit: "guess",
  token: "required",
  status: 200,
  problems: ["class_not_found"],
} satisfies Partial<Route>;

export const getClassOverview = {
  operationId: "getClassOverview",
  path: "/classes/{id}/overview",
  summary: "Read a whole class",
  description: "The cards, the lessons and everyone's progress. A lesson's results have each pupil's words.",
  returns: ClassOverview,
  ...readsClass,
} satisfies Route;

export const getClassResults = {
  operationId: "getClassResults",
  path: "/classes/{id}/results",
  summary: "Read a class's scores",
  description:
    "With `Accept: text/csv`, a spreadsheet with a row for each pupil and a column for each lesson.",
  returns: ClassResults,
  hasCsv: true,
  ...readsClass,
} satisfies Route;

export const editClass = {
  operationId: "editClass",
  method: "put",
  path: "/classes/{id}",
  summary: "Change a class",
  limit: "create",
  token: "required",
  headers: EditHeaders.extend(RepeatHeaders.shape),
  body: ClassEdit,
  maxBytes: CLASS_BODY_BYTES,
  stores: true,
  status: 200,
  returns: OwnedClass,
  problems: ["class_not_found", "class_full", "changed"],
} satisfies Route;

export const deleteClass = {
  operationId: "deleteClass",
  method: "delete",
  path: "/classes/{id}",
  summary: "Erase a class, with its lessons and marks",
  limit: "create",
  token: "required",
  status: 204,
  problems: ["class_not_found"],
} satisfies Route;

const ownerPosts = {
  method: "post",
  limit: "create",
  token: "required",
  headers: RepeatHeaders,
} satisfies Partial<Route>;

export const replaceLink = {
  ...ownerPosts,
  operationId: "replaceLink",
  path: "/classes/{id}/link",
  summary: "Give a class a new id, and every pupil a new code",
  description:
    "The old id stops at once, with the codes that it showed and the ids of players and of games in progress. " +
    "Marks stay, and the old id still works with the owner's token.",
  body: EmptyRequest,
  status: 200,
  returns: OwnedClass,
  problems: ["class_not_found"],
} satisfies Route;

export const replaceCard = {
  ...ownerPosts,
  operationId: "replaceCard",
  path: "/classes/{id}/pupils/{key}/card",
  summary: "Give a pupil a new code",
  description:
    "The old code stops at once, with the ids of their players and games in progress. The new one goes on where they were.",
  body: EmptyRequest,
  status: 200,
  returns: OwnedClass,
  problems: ["class_not_found", "pupil_not_found"],
} satisfies Route;

export const createLesson = {
  ...createChallenge,
  ...ownerPosts,
  operationId: "createLesson",
  path: "/classes/{id}/lessons",
  summary: "Add a lesson to a class",
  description:
    "A challenge that only the class's pupils can play, and that shows no standings. The class's token is its `deleteToken`.",
  problems: [...createChallenge.problems, "class_not_found", "class_full"],
} satisfies Route;

export const createRevision = {
  ...ownerPosts,
  operationId: "createRevision",
  path: "/classes/{id}/revision",
  summary: "Add a lesson of the words that need more work",
  description:
    "Those that pupils missed or needed help with when they last met them, worst first. They are all in the " +
    "language of the worst, and have the rules of the newest lesson that they come from. `say` and " +
    "`accents` are kept if any of those lessons has them.",
  body: RevisionRequest,
  stores: true,
  status: 201,
  returns: NewChallenge,
  problems: ["class_not_found", "challenge_not_found", "class_full", "nothing_to_revise"],
} satisfies Route;

export const getCopy = {
  operationId: "getCopy",
  method: "get",
  path: "/copies/{id}",
  summary: "Take a copy of a class's lesson",
  description: "The body that would make it again, with no names or marks.",
  limit: "guess",
  status: 200,
  returns: ChallengeRequest,
  problems: ["challenge_not_found"],
} satisfies Route;

export const getPupil = {
  operationId: "getPupil",
  method: "get",
  path: "/pupils/{code}",
  summary: "List a pupil's lessons",
  limit: "guess",
  status: 200,
  returns: Pupil,
  problems: ["pupil_not_found"],
} satisfies Route;

export const enterLesson = {
  operationId: "enterLesson",
  method: "post",
  path: "/pupils/{code}/lessons/{id}",
  summary: "Get a pupil's player in a lesson",
  description: "The same one on every device. Its `id` changes when their code is replaced.",
  limit: "guess",
  body: EmptyRequest,
  status: 200,
  returns: Player,
  problems: ["pupil_not_found", "pupils_only", "challenge_not_found", "list_deleted"],
} satisfies Route;

export const enterRoom = {
  operationId: "enterRoom",
  method: "post",
  path: "/pupils/{code}/rooms/{room}",
  summary: "Join a room as a pupil",
  description:
    "For a room on a lesson of their class. They are the same member each time, and their races count as their games.",
  limit: "create",
  body: EmptyRequest,
  status: 200,
  returns: NewMember,
  problems: ["pupil_not_found", "pupils_only", "room_not_found", "room_locked", "room_full", "name_taken"],
} satisfies Route;
