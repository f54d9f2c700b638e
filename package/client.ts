/** `cheating-hangman/client`: the API's client alone, which also runs in a browser. */
export { type Client, createClient } from "../client/client.ts";
export { ApiError, type ClientOptions } from "../client/send.ts";
export type {
  ChallengeRequest,
  GameRequest,
  GuessRequest,
  SolveRequest,
} from "../worker/api/schemas/requests.ts";
export type {
  Challenge,
  Game,
  GuessResult,
  Hint,
  List,
  Problem,
} from "../worker/api/schemas/responses.ts";
export type { Mode, Par, Review, Solution, Xray } from "../worker/game/types.ts";
