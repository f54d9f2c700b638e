import type { ReadList } from "../../../engine/reader/read-list.ts";
import { summaryOf } from "../../../engine/rules/hosts.ts";
import { modeOf } from "../../../engine/rules/settings.ts";
import type { Mode, Settings } from "../../../engine/rules/types.ts";
import { drawReview } from "../../../engine/text/draw.ts";
import { createEngine } from "../../create-engine.ts";
import { engineOn } from "../../engine.ts";
import { ownSource } from "../../sources.ts";
import { findMode, type PlayFlags } from "../flags.ts";
import { MODES_HELP } from "../help.ts";
import { type AnyGame, type GameStarter, localGames } from "./game-starter.ts";
import { inlineWords, remoteGames } from "./remote-games.ts";
import { playRound } from "./round.ts";
import { openTerminal, type Terminal } from "./terminal.ts";
import { describeList, readWordFile } from "./word-file.ts";

const BETWEEN_GAMES = "Enter plays again, a mode's name changes the host, r reviews the game, q quits.";

function starterFor({ url, list }: PlayFlags, own?: ReadList): GameStarter {
  if (url) return remoteGames(url, own ? inlineWords(own) : { list });
  return localGames(own ? engineOn(ownSource(own)) : createEngine({ list }));
}

/** The next game's mode, or nothing when the player is done. */
async function askNextMode(settings: Settings, game: AnyGame, terminal: Terminal): Promise<Mode | undefined> {
  terminal.say(BETWEEN_GAMES, "dim");
  for (;;) {
    const line = (await terminal.ask("Again? ")) ?? "quit";
    const answer = line.toLowerCase().replace(/^\/?(mode +)?/, "");
    const mode = findMode(answer);
    if (["q", "quit", "n", "no"].includes(answer)) return undefined;
    if (["", "y", "yes"].includes(answer)) return modeOf(settings);
    if (mode === "mystery" && settings.xray) terminal.say("--xray would give a mystery host away.", "yellow");
    else if (mode) return mode;
    else if (["r", "review"].includes(answer)) terminal.say(`\n${drawReview(await game.review())}\n`);
    // A single letter is most likely a piped guess that the game did not need.
    else terminal.say(answer.length === 1 ? BETWEEN_GAMES : `The modes:\n${MODES_HELP}`, "dim");
  }
}

async function playSitting(
  start: GameStarter,
  first: Settings,
  terminal: Terminal,
  welcome: string,
): Promise<void> {
  const score = { won: 0, lost: 0 };
  let mode: Mode | undefined = modeOf(first);
  for (let played = 0; mode; played++) {
    const settings: Settings = {
      ...first,
      mode,
      seed: first.seed === undefined ? undefined : first.seed + played,
    };
    const game = await start(settings);
    if (played === 0) terminal.say(welcome, "dim");
    terminal.say(`\nGame ${played + 1}. The ${mode} host ${summaryOf(mode)}.`, "bold");
    const end = await playRound(game, terminal);
    if (!end) return;
    score[end.status === "won" ? "won" : "lost"]++;
    terminal.say(`${end.mystery ? `The host was ${end.mode}. ` : ""}Won ${score.won}, lost ${score.lost}.\n`);
    mode = await askNextMode(settings, game, terminal);
  }
}

/** Plays game after game in the terminal, until the player or the input stops. */
export async function play(flags: PlayFlags): Promise<void> {
  process.on("SIGINT", () => process.stdout.write("\n", () => process.exit(0)));
  const own = flags.words ? await readWordFile(flags.words, flags) : undefined;
  const start = starterFor(flags, own);
  const welcome = `${own ? `${describeList(own)}\n` : ""}Type a letter or the whole word. ? is a hint; /help lists the rest.`;
  const terminal = openTerminal();
  try {
    await playSitting(start, flags.settings, terminal, welcome);
  } finally {
    terminal.close();
  }
}
