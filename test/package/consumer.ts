// Compiled, never run: what a strict user of the installed package may write, and may not.
import {
  ApiError,
  createClient,
  createEngine,
  type GameView,
  type LocalGame,
  type Mode,
} from "cheating-hangman";
import type { Client, Game, Problem } from "cheating-hangman/client";
import { connectToRoom } from "cheating-hangman/room";

const mode: Mode = "evil";
const local: LocalGame = createEngine({ words: ["cat"] as const }).createGame({ mode, lives: null });
const api: Client = createClient("http://localhost:8787", { retries: 0 });
const remote: Game = await api.createGame({ mode, lives: "auto", start: { pattern: "_a_", wrong: ["e"] } });

export const views: GameView[] = [local.guess({ letter: "e" }), remote];
export const lives: number | null = remote.livesLeft;
export const par: number | undefined = remote.par?.atMost;
export const token: string = (await api.uploadList("cat", { name: "Pets" })).deleteToken;
export const words: string[] = (await api.xray(remote.id, { limit: 5 })).words;
export const codeOf = (error: unknown): Problem["code"] | false => error instanceof ApiError && error.code;
const room = connectToRoom(api, "CODE", token, { onState: ({ game, you }) => [game?.pattern, you?.score] });
room.send({ type: "vote", turn: 0, letter: "e" });

// @ts-expect-error: a vote needs its turn
room.send({ type: "vote", letter: "e" });
// @ts-expect-error: no such mode
api.createGame({ mode: "kind" });
// @ts-expect-error: no such setting
createEngine().createGame({ list: "easy" });
// @ts-expect-error: the answer is absent during play
export const answer: string = remote.answer;
// @ts-expect-error: lives may be null
export const limited: number = remote.lives;
// @ts-expect-error: no such code
export const code: ApiError["code"] = "teapot";
// @ts-expect-error: a hint has no word
local.hint().word;
