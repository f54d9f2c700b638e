import { WORDS_BODY_BYTES } from "../limits.ts";
import { Challenge, ChallengeRequest, NewChallenge } from "../schemas/challenge-schemas.ts";
import { type Route, SETTINGS_PROBLEMS } from "./route.ts";

export const createChallenge = {
  operationId: "createChallenge",
  method: "post",
  path: "/challenges",
  summary: "Save settings behind a link",
  description:
    "Until their game is over, players see neither its word nor its list, nor its mode if concealed.",
  limit: "create",
  body: ChallengeRequest,
  maxBytes: WORDS_BODY_BYTES,
  status: 201,
  returns: NewChallenge,
  problems: SETTINGS_PROBLEMS,
} satisfies Route;

export const getChallenge = {
  operationId: "getChallenge",
  method: "get",
  path: "/challenges/{id}",
  summary: "Describe a challenge",
  limit: "guess",
  status: 200,
  returns: Challenge,
  problems: ["challenge_not_found", "daily_not_found", "invalid_field", "list_deleted"],
} satisfies Route;

export const deleteChallenge = {
  operationId: "deleteChallenge",
  method: "delete",
  path: "/challenges/{id}",
  summary: "Delete a challenge",
  description: "Games in progress play on.",
  limit: "create",
  needsToken: true,
  status: 204,
  problems: ["challenge_not_found", "daily_not_found", "invalid_field"],
} satisfies Route;

export const getDaily = {
  operationId: "getDaily",
  method: "get",
  path: "/daily/{date}",
  summary: "Get a day's puzzle",
  description:
    "`date` is yyyy-mm-dd, from 2026-12-01 to tomorrow in UTC. Play it by giving its `id` as `challenge`.",
  limit: "guess",
  status: 200,
  returns: Challenge,
  problems: ["daily_not_found", "invalid_field"],
} satisfies Route;
