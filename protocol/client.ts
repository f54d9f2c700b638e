import type { Review, Solution, Xray } from "../engine/rules/types.ts";
import type { Challenge, ChallengeRequest, NewChallenge } from "./schemas/challenge-schemas.ts";
import type {
  Game,
  GameRequest,
  GuessRequest,
  GuessResult,
  Hint,
  NewGame,
  SolveRequest,
  XrayQuery,
} from "./schemas/game-schemas.ts";
import type { List, NewList, UploadQuery } from "./schemas/list-schemas.ts";
import { type ClientOptions, createSender } from "./send.ts";

/** The API, a method a route. A refusal rejects with an `ApiError`. */
export interface Client {
  createGame(settings?: GameRequest): Promise<NewGame>;
  game(id: string): Promise<Game>;
  guess(id: string, guess: GuessRequest): Promise<GuessResult>;
  resign(id: string): Promise<Game>;
  hint(id: string): Promise<Hint>;
  xray(id: string, query?: XrayQuery): Promise<Xray>;
  review(id: string): Promise<Review>;
  solve(board: SolveRequest): Promise<Solution & Pick<NewGame, "skipped" | "skippedCount">>;
  lists(): Promise<List[]>;
  list(id: string): Promise<List>;
  words(id: string, length?: number): Promise<string[]>;
  uploadList(file: string | Blob | Uint8Array, query?: UploadQuery): Promise<NewList>;
  deleteList(id: string, token: string): Promise<void>;
  createChallenge(settings: ChallengeRequest): Promise<NewChallenge>;
  challenge(id: string): Promise<Challenge>;
  deleteChallenge(id: string, token: string): Promise<void>;
  daily(date: string): Promise<Challenge>;
}

const at = (collection: string, id: string, part = ""): string =>
  `/${collection}/${encodeURIComponent(id)}${part}`;

/** Makes a client for the site at `url`, such as `http://localhost:8787`. */
export function createClient(url: string, options: ClientOptions = {}): Client {
  const send = createSender(url, options);
  return {
    // A repeat can only leave an unplayed game behind, so this too is retried.
    createGame: (json = {}) => send("POST", "/games", { json }),
    game: (id) => send("GET", at("games", id)),
    guess: (id, json) => send("POST", at("games", id, "/guesses"), { json }),
    resign: (id) => send("POST", at("games", id, "/resign")),
    hint: (id) => send("POST", at("games", id, "/hints")),
    xray: (id, query) => send("GET", at("games", id, "/xray"), { query }),
    review: (id) => send("GET", at("games", id, "/review")),
    solve: (json) => send("POST", "/solve", { json }),
    lists: () => send("GET", "/lists"),
    list: (id) => send("GET", at("lists", id)),
    words: async (id, length) =>
      (await send<string>("GET", at("lists", id, "/words"), { query: { length } })).split("\n").slice(0, -1),
    uploadList: (file, query) => send("POST", "/lists", { file, query, once: true }),
    deleteList: (id, token) => send("DELETE", at("lists", id), { token, once: true }),
    createChallenge: (json) => send("POST", "/challenges", { json, once: true }),
    challenge: (id) => send("GET", at("challenges", id)),
    deleteChallenge: (id, token) => send("DELETE", at("challenges", id), { token, once: true }),
    daily: (date) => send("GET", at("daily", date)),
  };
}
