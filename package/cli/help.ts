import { MODES, summaryOf } from "../../engine/rules/hosts.ts";

export const MODES_HELP = MODES.map((mode) => `  ${mode.padEnd(10)}${summaryOf(mode)}`).join("\n");

export const GAME_HELP = `Type a letter or the whole word, then Enter. Or:
  /hint     the best letter known (also ?)
  /resign   give this game up
  /quit     leave (also Ctrl-C and Ctrl-D)`;

export const HELP = `Hangman whose host may cheat, for or against you, and is never caught in a lie.

cheating-hangman play [options]     Play in the terminal
  --mode MODE     the host, from the modes below (default: hurtful)
  --length N      the word's length (default: any)
  --lives N       1 to 99, unlimited, or auto: enough for perfect play (default)
  --reveal N      0 (default) to 3 letters shown from the start, at no cost
  --list ID       easy, common, everyday (default), full, or with --url an upload
  --words FILE    your own words: text, CSV, TSV, JSON or .xlsx
  --column NAME   the file's word column: a header, a number from 1, or all
  --lang TAG      the file's language, such as es (default: inferred)
  --seed N        makes the games repeatable
  --xray          shows the host's target and the possible words each turn
  --url URL       plays on a server, not in this process

For a fairer fight, on words that everyone knows:
  cheating-hangman play --mode sly --list common --reveal 1

cheating-hangman serve [options]    Run the site and its API on this computer
  --port N        default: 8787; 0 takes any free port
  --data DIR      where games and lists are kept (default: your data folder)
  --lan           lets a class play too, from the same network
  --ip ADDRESS    listens on that one of this computer's addresses

cheating-hangman --help | --version

Modes:
${MODES_HELP}

${GAME_HELP}`;
