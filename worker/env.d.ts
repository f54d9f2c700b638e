/** The bindings of wrangler.toml. */
interface Env {
  ASSETS: Fetcher;
  WORDS: KVNamespace;
  GAMES: DurableObjectNamespace<import("./games/game-object.ts").GameObject>;
  LISTS: DurableObjectNamespace<import("./lists/list-object.ts").ListObject>;
  CHALLENGES: DurableObjectNamespace<import("./challenges/challenge-object.ts").ChallengeObject>;
  SOLVERS: DurableObjectNamespace<import("./games/solver-object.ts").SolverObject>;
  ROOMS: DurableObjectNamespace<import("./rooms/room-object.ts").RoomObject>;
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
