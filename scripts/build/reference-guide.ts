import { readFileSync } from "node:fs";
import { html } from "hono/html";
import { parse } from "smol-toml";
import { MODES, summaryOf } from "../../engine/rules/hosts.ts";
import type { GameView } from "../../engine/rules/types.ts";
import { drawGame } from "../../engine/text/draw.ts";
import { createEngine } from "../../package/index.ts";
import { API_ROOT } from "../../protocol/routes/route.ts";
import { codeBlock, codeLink, type Markup, prose, type Term, terms } from "./reference-markup.ts";

export interface Section {
  anchor: string;
  title: string;
  body: Markup;
}

/** worker/http/pages/reference.ts puts the site's own address here. */
const ORIGIN = "{origin}";

const paragraphs = (...texts: string[]): Markup => html`${texts.map((text) => html`<p>${prose(text)}</p>`)}`;

/** Played by the real engine, so the page cannot show a board that the API would not. */
function sampleGame(): GameView {
  const words = ["banana", "helmet", "secret", "velvet"];
  const game = createEngine({ words }).createGame({ mode: "evil", seed: 1 });
  for (const letter of "aetn") game.guess({ letter });
  return game.view();
}

function start(): Markup {
  const game = sampleGame();
  const { mode, status, pattern, livesLeft } = game;
  const json = JSON.stringify({ id: "…", mode, status, pattern, livesLeft }, null, 2);
  return html`<p>curl alone plays a game. Each answer ends with the command for the next guess.</p>
${codeBlock(`API=${ORIGIN}${API_ROOT}\ncurl $API/games -H 'Accept: text/plain' -d '{"mode":"evil"}'`)}
<p>Four guesses into a game, the board looks like this:</p>
<pre class="drawing" role="img" aria-label="A gallows, beside the board and the score">${drawGame(game)}</pre>
<p>Without that header the answer is a ${codeLink("Game")} in JSON. Its <code>id</code> is the
<code>$GAME</code> of the examples below.</p>
${codeBlock(json.replace(/\n}$/, ",\n  …\n}"))}`;
}

function rules(): Markup {
  const modes = MODES.map((mode) => ({
    name: html`<code>${mode}</code>`,
    meaning: prose(`This host ${summaryOf(mode)}.`),
  }));
  return html`<p>The <b>possible words</b> are the list's words that fit the board and every guess so far. A guess
splits them into <b>families</b>, one for each board that it could produce. The host holds one possible word, its
<b>target</b>, and draws another when the target's family is not chosen. A mode is a way to choose the family:</p>
${terms(modes)}
${paragraphs(
  "Among equally large families, `hurtful` and `helpful` take the one that reveals fewer letters, then the board " +
    "that sorts first; `ties` changes that. `ruthless` is exact only within its search budget.",
  "A whole-word guess wins against `helpful` if the word is possible, against `normal` if it is the target, " +
    "against `sly` by lot, and otherwise only if it is the last word left. A wrong word costs a life. " +
    "One that does not fit the board is free.",
)}
<p><b>Par</b> is the number of misses that a perfect player cannot avoid against a perfect host. Unless you set
<code>lives</code>, or an <code>answer</code> that the list lacks, following every hint always wins.</p>`;
}

function uses(): Markup {
  const route = (anchor: string, name: string, meaning: string): Term => ({
    name: html`<a href="#${anchor}">${name}</a>`,
    meaning: prose(meaning),
  });
  return terms([
    route(
      "createChallenge",
      "Set a lesson",
      "A challenge is a word or a list behind the link `/c/{id}`. Its players each get the words in turn, and its " +
        "`deleteToken` opens their results.",
    ),
    route(
      "createRoom",
      "Play live",
      "In a room, a class votes on one board or races. Open one, let members join with its `code`, and give each " +
        "screen its WebSocket. People can join at `/join`.",
    ),
    route(
      "check",
      "Referee your own host",
      "Send `POST /check` a game's guesses and boards. It names the first lie and, with `mode`, each family that " +
        "was wrongly chosen.",
    ),
    route(
      "solve",
      "Write a bot",
      "`POST /solve` gives any board's best known letter, its families and its par.",
    ),
  ]);
}

function limits(): Markup {
  type Limit = { name: string; simple: { limit: number; period: number } };
  const configured = parse(readFileSync("wrangler.toml", "utf8")).ratelimits as Limit[];
  const rows = configured
    .filter(({ name }) => name.endsWith("_LIMIT"))
    .map(({ name, simple }) => ({
      name: html`${name.replace("_LIMIT", "").toLowerCase()}`,
      meaning: html`${simple.limit.toLocaleString("en")} requests in ${simple.period} seconds`,
    }));
  return html`${paragraphs(
    "A JSON body is read whatever its `Content-Type`. An unknown field is refused by name. " +
      "Later releases may add fields and error codes, so pass over those that you do not know.",
    "After a 429 or a 503, wait for the seconds in `Retry-After` and send the request again. Reading, guessing, " +
      "resigning and taking a hint are always safe to repeat. Repeating a request that creates something may create two. " +
      "`quota_spent` and `storage_budget` last until 00:00 UTC, so stop and tell your user.",
    "Each route counts against one of these limits, for each IP address. `code` also counts each request that names " +
      "a room code, and the first for each code in a minute counts as ten.",
  )}${terms(rows)}`;
}

/** What the document cannot say. */
export function guideSections(): Section[] {
  return [
    { anchor: "start", title: "First game", body: start() },
    { anchor: "rules", title: "Rules and modes", body: rules() },
    { anchor: "uses", title: "Lessons, rooms and bots", body: uses() },
    { anchor: "limits", title: "Retries and limits", body: limits() },
  ];
}
