import type { GameRequest } from "../../protocol/requests.ts";
import type { Challenge } from "../../protocol/responses.ts";
import { api, isProblem } from "../lib/api.ts";
import { localDate } from "../lib/dates.ts";
import { ParameterError } from "./parameters.ts";

/** What the check of a widget's source found. */
export interface Source {
  challenge?: Challenge;
  warning?: string;
}

/** The solver reads words as a game does, and stores nothing. One blank leaves it next to nothing to search. */
async function checkWords(words: string[], lang?: string): Promise<Source> {
  try {
    const { skipped = [] } = await api.solve({ words, lang, pattern: "_" });
    // A duplicate is still played, so naming it would give a word away.
    const lost = skipped.filter(({ reason }) => !reason.startsWith("duplicate"));
    const more = lost.length > 1 ? `, and ${lost.length - 1} more` : "";
    return { warning: lost[0] && `Left out of “words”: “${lost[0].text}” (${lost[0].reason})${more}.` };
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

/** Checks the rules' words, list or challenge without starting a game. */
export async function checkSource({ challenge, list, words, lang, length }: GameRequest): Promise<Source> {
  if (challenge)
    return { challenge: await (challenge === "daily" ? api.daily(localDate()) : api.challenge(challenge)) };
  if (words) return checkWords(words, lang);
  if (!(list || length)) return {};
  const lengths = (await api.list(list ?? "everyday")).lengths.map((each) => each.length);
  if (length && !lengths.includes(length)) {
    throw new ParameterError(`The list has no words of “length” ${length}. It has ${lengths.join(", ")}.`);
  }
  return {};
}
