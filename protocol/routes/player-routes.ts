import { MAX_PLAYERS, PLAYER_DAYS } from "../limits.ts";
import { EmptyRequest } from "../schemas/game-schemas.ts";
import { Player, PlayerGame, PlayerRequest, Results, Standings } from "../schemas/player-schemas.ts";
import { CHALLENGE_ID_PROBLEMS } from "./challenge-routes.ts";
import type { Route } from "./route.ts";

export const createPlayer = {
  operationId: "createPlayer",
  method: "post",
  path: "/challenges/{id}/players",
  summary: "Join a challenge",
  description:
    `A challenge takes ${MAX_PLAYERS.toLocaleString("en")} players, and a daily puzzle none. Only the nickname and ` +
    `the results are stored, and they are erased ${PLAYER_DAYS} days after the player's last game.`,
  limit: "create",
  body: PlayerRequest,
  status: 201,
  returns: Player,
  problems: [...CHALLENGE_ID_PROBLEMS, "list_deleted", "challenge_full"],
} satisfies Route;

export const getPlayer = {
  operationId: "getPlayer",
  method: "get",
  path: "/players/{id}",
  summary: "Read a player's progress",
  limit: "guess",
  status: 200,
  returns: Player,
  problems: ["player_not_found"],
} satisfies Route;

export const nextGame = {
  operationId: "nextGame",
  method: "post",
  path: "/players/{id}/games",
  summary: "Get a player's game",
  description:
    "The game in progress, or else the next one, so it is idempotent. It comes with its player. A word that has been this player's answer " +
    "is no longer a possible word, so each comes up once, against any host.",
  limit: "guess",
  body: EmptyRequest,
  status: 200,
  returns: PlayerGame,
  hasText: true,
  problems: ["player_not_found", "no_rounds_left", "list_deleted"],
} satisfies Route;

export const getResults = {
  operationId: "getResults",
  method: "get",
  path: "/challenges/{id}/results",
  summary: "Read every player's results",
  description:
    "With `Accept: text/csv`, a spreadsheet with a row for each player and a column for each word.",
  limit: "guess",
  token: "required",
  status: 200,
  returns: Results,
  hasCsv: true,
  problems: CHALLENGE_ID_PROBLEMS,
} satisfies Route;

export const getStandings = {
  operationId: "getStandings",
  method: "get",
  path: "/challenges/{id}/standings",
  summary: "See the players' scores",
  description: "For anyone, if the challenge has `standings`. It names no word.",
  limit: "guess",
  status: 200,
  returns: Standings,
  problems: [...CHALLENGE_ID_PROBLEMS, "standings_hidden"],
} satisfies Route;

export const deletePlayer = {
  operationId: "deletePlayer",
  method: "delete",
  path: "/challenges/{id}/players/{key}",
  summary: "Remove a player and their results",
  limit: "create",
  token: "required",
  status: 204,
  problems: [...CHALLENGE_ID_PROBLEMS, "player_not_found"],
} satisfies Route;
