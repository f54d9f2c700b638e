/** `cheating-hangman`: the client and the engine. */
export type { GameView } from "../engine/rules/types.ts";
export * from "./client.ts";
export { createEngine, type EngineOptions } from "./create-engine.ts";
export * from "./room.ts";
export type { Engine, LocalGame, LocalSettings } from "./types.ts";
