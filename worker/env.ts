import type { ChallengeObject } from "./objects/challenge-object.ts";
import type { GameObject } from "./objects/game-object.ts";
import type { ListObject } from "./objects/list-object.ts";
import type { RoomObject } from "./objects/room-object.ts";
import type { SolverObject } from "./objects/solver-object.ts";

/** The bindings of wrangler.toml. */
export interface Env {
  ASSETS: Fetcher;
  WORDS: KVNamespace;
  GAMES: DurableObjectNamespace<GameObject>;
  LISTS: DurableObjectNamespace<ListObject>;
  CHALLENGES: DurableObjectNamespace<ChallengeObject>;
  SOLVERS: DurableObjectNamespace<SolverObject>;
  ROOMS: DurableObjectNamespace<RoomObject>;
  CREATE_LIMIT: RateLimit;
  GUESS_LIMIT: RateLimit;
  SEARCH_LIMIT: RateLimit;
  UPLOAD_LIMIT: RateLimit;
  CODE_LIMIT: RateLimit;
  /** `off` lifts the rate limits. */
  RATE_LIMITS: string;
  /** How long a game is kept after its last move. */
  GAME_DAYS: string;
  /** An optional secret that deletes any list or challenge. */
  ADMIN_TOKEN?: string;
}
