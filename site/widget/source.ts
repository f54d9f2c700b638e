import type { GameRequest } from "../../worker/api/schemas/requests.ts";
import type { Challenge } from "../../worker/api/schemas/responses.ts";
import { api, isProblem } from "../lib/api.ts";
import { localDate } from "../lib/dates.ts";
import { ParameterError } from "./parameters.ts";

/** The solver reads words as a game does, and stores nothing. One blank leaves it next to nothing to search. */
async function checkWords(words: string[], lang?: string): Promise<void> {
  try {
    await api.solve({ words, lang, pattern: "_" });
  } catch (error) {
    if (isProblem(error, "unsupported_language"))
      throw new ParameterError(`“lang” is at fault: ${error.message}`);
    // The API's own sentence speaks of lines in a file.
    const first = isProblem(error, "no_words") && error.problem.skipped?.[0];
    throw first
      ? new ParameterError(`None of the “words” can be played. “${first.text}”: ${first.reason}.`)
      : error;
  }
}

/** Checks the rules' words, list or challenge without starting a game, and gives the challenge if there is one. */
export async function checkSource({
  challenge,
  list,
  words,
  lang,
  length,
}: GameRequest): Promise<Challenge | undefined> {
  if (challenge) return challenge === "daily" ? api.daily(localDate()) : api.challenge(challenge);
  if (words) return void (await checkWords(words, lang));
  if (!(list || length)) return undefined;
  const lengths = (await api.list(list ?? "everyday")).lengths.map((each) => each.length);
  if (length && !lengths.includes(length)) {
    throw new ParameterError(`The list has no words of “length” ${length}. It has ${lengths.join(", ")}.`);
  }
  return undefined;
}
