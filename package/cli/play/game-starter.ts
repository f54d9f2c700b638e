import type { Settings } from "../../../engine/rules/types.ts";
import type { Engine, LocalGame } from "../../types.ts";

/** A game in this process or on a server. */
export type AnyGame = {
  [Method in keyof LocalGame]: (
    ...args: Parameters<LocalGame[Method]>
  ) => ReturnType<LocalGame[Method]> | Promise<ReturnType<LocalGame[Method]>>;
};

/** Starts the next game of a sitting, which avoids the sitting's earlier answers. */
export type GameStarter = (settings: Settings) => Promise<AnyGame>;

export function localGames(engine: Engine): GameStarter {
  let latest: LocalGame | undefined;
  return async (settings) => {
    latest = engine.createGame({ ...settings, after: latest });
    return latest;
  };
}
