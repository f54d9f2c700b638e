/** `cheating-hangman/client`: the API's client alone, which also runs in a browser. */

export type { Mode, Par, Review, Solution, Xray } from "../engine/rules/types.ts";
export { type Client, createClient } from "../protocol/client.ts";
export type {
  ChallengeRequest,
  GameRequest,
  GuessRequest,
  SolveRequest,
} from "../protocol/requests.ts";
export type {
  Challenge,
  Game,
  GuessResult,
  Hint,
  List,
  Problem,
} from "../protocol/responses.ts";
export { ApiError, type ClientOptions } from "../protocol/send.ts";
