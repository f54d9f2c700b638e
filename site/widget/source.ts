import type { GameRequest } from "../../worker/api/schemas/requests.ts";
import type { Challenge } from "../../worker/api/schemas/responses.ts";
import { api } from "../lib/api.ts";
import { localDate } from "../lib/dates.ts";
import { ParameterError } from "./parameters.ts";

/** Checks that the rules' list or challenge exists, by reading alone, and gives the challenge if there is one. */
export async function checkSource({
  challenge,
  list,
  words,
  length,
}: GameRequest): Promise<Challenge | undefined> {
  if (challenge) return challenge === "daily" ? api.daily(localDate()) : api.challenge(challenge);
  if (words || !(list || length)) return undefined;
  const lengths = (await api.list(list ?? "everyday")).lengths.map((each) => each.length);
  if (length && !lengths.includes(length)) {
    throw new ParameterError(`The list has no words of “length” ${length}. It has ${lengths.join(", ")}.`);
  }
  return undefined;
}
