import type { Check, Review, Solution, Xray } from "../engine/rules/types.ts";
import type {
  Challenge,
  ChallengeRequest,
  DailySummary,
  EditedChallenge,
  NewChallenge,
} from "./schemas/challenge-schemas.ts";
import type { CheckRequest } from "./schemas/check-schemas.ts";
import type {
  Class,
  ClassEdit,
  ClassOverview,
  ClassRequest,
  ClassResults,
  NewClass,
  OwnedClass,
  Pupil,
  RevisionRequest,
} from "./schemas/class-schemas.ts";
import type {
  Game,
  GameRequest,
  GuessRequest,
  GuessResult,
  Hint,
  NewGame,
  ResignedGame,
  SolveRequest,
  XrayQuery,
} from "./schemas/game-schemas.ts";
import type { List, ListPreview, NewList, PreviewQuery, UploadQuery } from "./schemas/list-schemas.ts";
import type { Player, PlayerGame, PlayerRequest, Results, Standings } from "./schemas/player-schemas.ts";
import type { NewMember, NewRoom, Room, RoomRequest } from "./schemas/room-schemas.ts";
import type { Purged, StorageQuery, StorageReport } from "./schemas/storage-schemas.ts";
import { apiRootOf, type ClientOptions, createSender, randomKey } from "./send.ts";

/** The API, a method a route. A refusal rejects with an `ApiError`. */
export interface Client {
  /** With its challenge's `deleteToken`, the game shows in no results. */
  createGame(settings?: GameRequest, token?: string): Promise<NewGame>;
  game(id: string): Promise<Game>;
  guess(id: string, guess: GuessRequest): Promise<GuessResult>;
  resign(id: string): Promise<ResignedGame>;
  hint(id: string): Promise<Hint>;
  clue(id: string): Promise<Game>;
  branch(id: string, turns: number): Promise<Game>;
  xray(id: string, query?: XrayQuery): Promise<Xray>;
  review(id: string): Promise<Review>;
  solve(board: SolveRequest): Promise<Solution & Pick<NewGame, "skipped" | "skippedCount">>;
  check(game: CheckRequest): Promise<Check & Pick<NewGame, "skipped" | "skippedCount">>;
  lists(): Promise<List[]>;
  list(id: string): Promise<List>;
  words(id: string, length?: number): Promise<string[]>;
  uploadList(file: string | Blob | Uint8Array, query?: UploadQuery): Promise<NewList>;
  previewList(file: string | Blob | Uint8Array, query?: PreviewQuery): Promise<ListPreview>;
  deleteList(id: string, token: string): Promise<void>;
  createChallenge(settings: ChallengeRequest): Promise<NewChallenge>;
  challenge(id: string): Promise<Challenge>;
  deleteChallenge(id: string, token: string): Promise<void>;
  challengeSource(id: string, token: string): Promise<ChallengeRequest>;
  versionedSource(id: string, token: string): Promise<{ source: ChallengeRequest; etag: string }>;
  /** With the `etag` of the source that it began from, it is refused if another edit has come between. */
  editChallenge(
    id: string,
    token: string,
    settings: ChallengeRequest,
    etag?: string,
  ): Promise<EditedChallenge>;
  /** The same `idempotencyKey` gives the same player. The default is a new one, which covers this call's retries. */
  createPlayer(challenge: string, player?: PlayerRequest, idempotencyKey?: string): Promise<Player>;
  player(id: string): Promise<Player>;
  /** The player's game in progress, or else their next one. */
  nextGame(player: string): Promise<PlayerGame>;
  results(challenge: string, token: string): Promise<Results>;
  /** The results as a spreadsheet. Save it with a byte order mark, or Excel misreads its accents. */
  resultsCsv(challenge: string, token: string): Promise<string>;
  standings(challenge: string): Promise<Standings>;
  renamePlayer(challenge: string, key: string, token: string, name: string): Promise<Results>;
  mergePlayers(challenge: string, key: string, token: string, into: string): Promise<Results>;
  splitPlayer(challenge: string, key: string, token: string): Promise<Results>;
  deletePlayer(challenge: string, key: string, token: string): Promise<void>;
  createClass(settings: ClassRequest, idempotencyKey?: string): Promise<NewClass>;
  /** What the school's tablets show. */
  classNames(id: string): Promise<Class>;
  classOverview(id: string, token: string): Promise<ClassOverview>;
  classResults(id: string, token: string): Promise<ClassResults>;
  classResultsCsv(id: string, token: string): Promise<string>;
  /** With the `etag` that it began from, it is refused if another edit has come between. */
  editClass(
    id: string,
    token: string,
    changes: ClassEdit,
    etag?: string,
    idempotencyKey?: string,
  ): Promise<OwnedClass>;
  deleteClass(id: string, token: string): Promise<void>;
  replaceLink(id: string, token: string, idempotencyKey?: string): Promise<OwnedClass>;
  replaceCard(id: string, key: string, token: string, idempotencyKey?: string): Promise<OwnedClass>;
  createLesson(
    id: string,
    token: string,
    settings: ChallengeRequest,
    idempotencyKey?: string,
  ): Promise<NewChallenge>;
  createRevision(
    id: string,
    token: string,
    settings?: RevisionRequest,
    idempotencyKey?: string,
  ): Promise<NewChallenge>;
  lessonCopy(copyId: string): Promise<ChallengeRequest>;
  pupil(code: string): Promise<Pupil>;
  enterLesson(code: string, lesson: string): Promise<Player>;
  enterRoom(code: string, room: string): Promise<NewMember>;
  daily(date: string, lang?: string): Promise<Challenge>;
  dailySummary(date: string, lang?: string): Promise<DailySummary>;
  /** With its challenge's `deleteToken`, the room's races add to that challenge's results. */
  createRoom(settings?: RoomRequest, token?: string): Promise<NewRoom>;
  room(code: string): Promise<Room>;
  joinRoom(code: string, name: string, idempotencyKey?: string): Promise<NewMember>;
  /** The address of a room's WebSocket. `connectToRoom` opens it, and keeps it open. */
  roomSocketUrl(code: string): string;
  storage(adminToken: string, query?: StorageQuery): Promise<StorageReport>;
  /** Erases a large thing, or what a caller stored. Call it again while `left` is above 0. */
  purge(id: string, adminToken: string): Promise<Purged>;
}

const at = (collection: string, id: string, part = ""): string =>
  `/${collection}/${encodeURIComponent(id)}${part}`;

const atPlayer = (id: string, key: string, part?: string): string =>
  at("challenges", id, at("players", key, part));

const keyed = (key = randomKey()): Record<string, string> => ({ "Idempotency-Key": key });
const ifMatch = (etag?: string): Record<string, string> => (etag ? { "If-Match": etag } : {});

/** The calls that playing needs. A page with only these has less to load. */
export type PlayerClient = Pick<
  Client,
  | "createGame"
  | "game"
  | "guess"
  | "resign"
  | "hint"
  | "clue"
  | "branch"
  | "xray"
  | "review"
  | "solve"
  | "lists"
  | "list"
  | "createChallenge"
  | "challenge"
  | "createPlayer"
  | "player"
  | "nextGame"
  | "standings"
  | "daily"
  | "dailySummary"
>;

export function createPlayerClient(url: string, options: ClientOptions = {}): PlayerClient {
  const send = createSender(url, options);
  return {
    // A repeat can only leave an unplayed game behind, so this too is retried.
    createGame: (json = {}, token) => send("POST", "/games", { json, token }),
    game: (id) => send("GET", at("games", id)),
    guess: (id, json) => send("POST", at("games", id, "/guesses"), { json }),
    resign: (id) => send("POST", at("games", id, "/resign")),
    hint: (id) => send("POST", at("games", id, "/hints")),
    clue: (id) => send("POST", at("games", id, "/clue")),
    branch: (id, turns) => send("POST", at("games", id, "/branches"), { json: { turns } }),
    xray: (id, query) => send("GET", at("games", id, "/xray"), { query }),
    review: (id) => send("GET", at("games", id, "/review")),
    solve: (json) => send("POST", "/solve", { json }),
    lists: () => send("GET", "/lists"),
    list: (id) => send("GET", at("lists", id)),
    createChallenge: (json) => send("POST", "/challenges", { json, once: true }),
    challenge: (id) => send("GET", at("challenges", id)),
    createPlayer: (id, json = {}, key) =>
      send("POST", at("challenges", id, "/players"), { json, headers: keyed(key) }),
    player: (id) => send("GET", at("players", id)),
    nextGame: (id) => send("POST", at("players", id, "/games")),
    standings: (id) => send("GET", at("challenges", id, "/standings")),
    daily: (date, lang) => send("GET", at("daily", date), { query: { lang } }),
    dailySummary: (date, lang) => send("GET", at("daily", date, "/summary"), { query: { lang } }),
  };
}

/** Makes a client for the site at `url`, such as `http://localhost:8787`. */
export function createClient(url: string, options: ClientOptions = {}): Client {
  const send = createSender(url, options);
  return {
    ...createPlayerClient(url, options),
    check: (json) => send("POST", "/check", { json }),
    words: async (id, length) =>
      (await send<string>("GET", at("lists", id, "/words"), { query: { length }, accept: "text/plain" }))
        .split("\n")
        .slice(0, -1),
    uploadList: (file, query) => send("POST", "/lists", { file, query, once: true }),
    previewList: (file, query) => send("POST", "/lists/preview", { file, query }),
    deleteList: (id, token) => send("DELETE", at("lists", id), { token, once: true }),
    deleteChallenge: (id, token) => send("DELETE", at("challenges", id), { token, once: true }),
    challengeSource: (id, token) => send("GET", at("challenges", id, "/source"), { token }),
    versionedSource: (id, token) => send("GET", at("challenges", id, "/source"), { token, withEtag: true }),
    editChallenge: (id, token, json, etag) =>
      send("PUT", at("challenges", id), { token, json, headers: ifMatch(etag) }),
    results: (id, token) => send("GET", at("challenges", id, "/results"), { token }),
    resultsCsv: (id, token) => send("GET", at("challenges", id, "/results"), { token, accept: "text/csv" }),
    renamePlayer: (id, key, token, name) => send("PUT", atPlayer(id, key), { token, json: { name } }),
    mergePlayers: (id, key, token, into) =>
      send("POST", atPlayer(id, key, "/merge"), { token, json: { into } }),
    splitPlayer: (id, key, token) => send("POST", atPlayer(id, key, "/split"), { token }),
    deletePlayer: (id, key, token) => send("DELETE", atPlayer(id, key), { token, once: true }),
    createClass: (json, key) => send("POST", "/classes", { json, headers: keyed(key) }),
    classNames: (id) => send("GET", at("classes", id)),
    classOverview: (id, token) => send("GET", at("classes", id, "/overview"), { token }),
    classResults: (id, token) => send("GET", at("classes", id, "/results"), { token }),
    classResultsCsv: (id, token) => send("GET", at("classes", id, "/results"), { token, accept: "text/csv" }),
    editClass: (id, token, json, etag, key) =>
      send("PUT", at("classes", id), { token, json, headers: { ...keyed(key), ...ifMatch(etag) } }),
    deleteClass: (id, token) => send("DELETE", at("classes", id), { token, once: true }),
    replaceLink: (id, token, key) => send("POST", at("classes", id, "/link"), { token, headers: keyed(key) }),
    replaceCard: (id, pupil, token, key) =>
      send("POST", at("classes", id, at("pupils", pupil, "/card")), { token, headers: keyed(key) }),
    createLesson: (id, token, json, key) =>
      send("POST", at("classes", id, "/lessons"), { token, json, headers: keyed(key) }),
    createRevision: (id, token, json = {}, key) =>
      send("POST", at("classes", id, "/revision"), { token, json, headers: keyed(key) }),
    lessonCopy: (id) => send("GET", at("copies", id)),
    pupil: (code) => send("GET", at("pupils", code)),
    enterLesson: (code, lesson) => send("POST", at("pupils", code, at("lessons", lesson))),
    enterRoom: (code, room) => send("POST", at("pupils", code, at("rooms", room))),
    // A repeat can only leave an empty room behind, for a day.
    createRoom: (json = {}, token) => send("POST", "/rooms", { json, token }),
    room: (code) => send("GET", at("rooms", code)),
    joinRoom: (code, name, key) =>
      send("POST", at("rooms", code, "/members"), { json: { name }, headers: keyed(key) }),
    roomSocketUrl: (code) => apiRootOf(url).replace(/^http/, "ws") + at("rooms", code, "/socket"),
    storage: (token, query) => send("GET", "/storage", { token, query }),
    purge: (id, token) => send("DELETE", at("storage", id), { token }),
  };
}
