import * as z from "zod";
import type { ReadList } from "../../../engine/reader/read-list.ts";
import { MAX_INLINE_WORDS } from "../../../protocol/limits.ts";
import { Game, GuessResult, Hint, Review, Xray } from "../../../protocol/schemas/game-schemas.ts";
import { LOGIN_PAGE } from "../../../protocol/send.ts";
import { ApiError, createClient, type GameRequest } from "../../client.ts";
import { printable } from "../printable.ts";
import { reasonOf } from "../system-errors.ts";
import type { GameStarter } from "./game-starter.ts";

type WordFields = Pick<GameRequest, "list" | "words" | "lang">;

const RETRIES = 2;

/** A file's words as the fields of a request. They go with each game, so no list is left on the server. */
export function inlineWords({ count, shards, lang }: ReadList): WordFields {
  if (count > MAX_INLINE_WORDS) {
    throw new Error(
      `With --url, --words takes up to ${MAX_INLINE_WORDS} words, and the file has ${count}. ` +
        "Upload it to the site, and give its id as --list.",
    );
  }
  return { words: shards.flatMap(({ text }) => text.split("\n").slice(0, -1)), lang };
}

/** Strips control characters, including line feeds, with which a server could forge the game's own lines. */
function withPrintableText(answer: unknown): unknown {
  return JSON.parse(JSON.stringify(answer ?? null), (_, value) =>
    typeof value === "string" ? printable(value) : value,
  );
}

function withLocalTime({ message }: ApiError, resumesAt: Date): Error {
  const time = resumesAt.toLocaleString("en-GB", { weekday: "long", hour: "2-digit", minute: "2-digit" });
  return new Error(`${message} Here, that is ${time}.`);
}

/** Plays on a server, whose answers are checked before anything is drawn from them. */
export function remoteGames(url: string, words: WordFields): GameStarter {
  const api = createClient(url, { retries: RETRIES });
  const notHangman = new Error(`${url} does not answer like a Cheating Hangman server.`);

  async function ask<Schema extends z.ZodType>(
    schema: Schema,
    call: Promise<unknown>,
  ): Promise<z.output<Schema>> {
    const answer = await call.catch((error) => {
      if (error instanceof SyntaxError) throw notHangman;
      if (error instanceof ApiError && error.resumesAt) throw withLocalTime(error, error.resumesAt);
      if (error instanceof ApiError)
        throw error.code === "not_found" || error.status === LOGIN_PAGE ? notHangman : error;
      throw new Error(`Cannot reach ${url}: ${reasonOf(error)}.`);
    });
    const shown = withPrintableText(answer);
    const issues = z.safeParse(schema, shown, { reportInput: true }).error?.issues ?? [];
    // A later release may name a mode, or any other value, that this one does not know.
    if (issues.some(({ code, input }) => code !== "invalid_value" || typeof input !== "string"))
      throw notHangman;
    return shown as z.output<Schema>;
  }

  let after: string | undefined;
  return async (settings) => {
    const { id } = await ask(Game, api.createGame({ ...settings, ...words, after }));
    after = id;
    return {
      view: () => ask(Game, api.game(id)),
      guess: (guess) => ask(GuessResult, api.guess(id, guess)),
      resign: () => ask(Game, api.resign(id)),
      hint: () => ask(Hint, api.hint(id)),
      xray: (query) => ask(Xray, api.xray(id, query)),
      review: () => ask(Review, api.review(id)),
    };
  };
}
