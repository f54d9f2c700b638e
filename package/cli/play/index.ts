import type { ReadList } from "../../../engine/reader/read-list.ts";
import { summaryOf } from "../../../engine/rules/hosts.ts";
import { DEFAULT_GAME, withDefaults } from "../../../protocol/default-game.ts";
import { createEngine } from "../../create-engine.ts";
import { engineOn } from "../../engine.ts";
import { ownSource } from "../../sources.ts";
import { type PlayFlags, XRAY_CLASH } from "../flags.ts";
import { printable } from "../printable.ts";
import { describeList, readWordFile } from "../word-file.ts";
import { askChoices, BETWEEN_GAMES, type Choices } from "./between-games.ts";
import { type AnyGame, type GameStarter, localGames } from "./game-starter.ts";
import { inlineWords, remoteGames } from "./remote-games.ts";
import { playRound } from "./round.ts";
import { openTerminal, type Terminal } from "./terminal.ts";

const WELCOME = "Type a letter or the whole word. ? is a hint; /help lists the rest.";

/** Starts games on a list or, without one, on the file's words. */
function starterFor(url?: string, list?: string, own?: ReadList): GameStarter {
  if (own && !list) return url ? remoteGames(url, inlineWords(own)) : localGames(engineOn(ownSource(own)));
  return url ? remoteGames(url, { list }) : localGames(createEngine({ list }));
}

async function playSitting(flags: PlayFlags, own: ReadList | undefined, terminal: Terminal): Promise<void> {
  const score = { won: 0, lost: 0 };
  // One for each list, so that each remembers its own answers.
  const starters = new Map<string | undefined, GameStarter>();
  let choices: Choices = {};

  function start(changes: Choices): Promise<AnyGame> {
    const seed = flags.settings.seed === undefined ? undefined : flags.settings.seed + score.won + score.lost;
    const chosen = { ...flags.settings, list: flags.list, ...changes, seed };
    const { list, ...settings } = withDefaults(chosen, !!own && !changes.list);
    if (settings.xray && settings.mode === "mystery") throw new Error(XRAY_CLASH);
    const starter = starters.get(list) ?? starterFor(flags.url, list, own);
    starters.set(list, starter);
    return starter(settings);
  }

  async function askNext(last: AnyGame): Promise<AnyGame | undefined> {
    terminal.say(BETWEEN_GAMES, "dim");
    for (;;) {
      const changes = await askChoices(last, terminal);
      if (!changes) return undefined;
      try {
        const game = await start({ ...choices, ...changes });
        choices = { ...choices, ...changes };
        return game;
      } catch (error) {
        // A choice that cannot be played, such as a list without that length, need not end the sitting.
        if (Object.keys(changes).length === 0) throw error;
        terminal.say(printable((error as Error).message), "yellow");
      }
    }
  }

  let game: AnyGame | undefined = await start(choices);
  terminal.say(own ? `${describeList(own)}\n${WELCOME}` : WELCOME, "dim");
  while (game) {
    const mode = choices.mode ?? flags.settings.mode ?? DEFAULT_GAME.mode;
    terminal.say(`\nGame ${score.won + score.lost + 1}. The ${mode} host ${summaryOf(mode)}.`, "bold");
    const end = await playRound(game, terminal);
    if (!end) return;
    score[end.status === "won" ? "won" : "lost"]++;
    terminal.say(`${end.mystery ? `The host was ${end.mode}. ` : ""}Won ${score.won}, lost ${score.lost}.\n`);
    game = await askNext(game);
  }
}

/** Plays game after game in the terminal, until the player or the input stops. */
export async function play(flags: PlayFlags): Promise<void> {
  process.on("SIGINT", () => process.stdout.write("\n", () => process.exit(0)));
  const own = flags.words ? await readWordFile(flags.words, flags) : undefined;
  const terminal = openTerminal();
  try {
    await playSitting(flags, own, terminal);
  } finally {
    terminal.close();
  }
}
