/** A cheating host ends a race on different words for different members. Each must still get the lesson's other words. */
import { entriesLeft, playableEntries, respelled } from "../../engine/rules/lesson.ts";
import { type GameRecord, latest } from "../../engine/rules/record.ts";
import { OPENING_BUDGET } from "../../engine/search/budget.ts";
import { alphabetWith } from "../../engine/words/alphabet.ts";
import type { OpenChallenge } from "../challenges/open-challenge.ts";
import type { GameWithWords } from "../games/formats.ts";
import { dealRoomGame } from "./deal.ts";
import type { OwnWords, StoredMember } from "./formats.ts";
import type { RoomStore } from "./store.ts";

/** For the search of all the members' openings together. */
const ROUND_BUDGET = 3 * OPENING_BUDGET;

/** A member's answers, up to the round that has just ended. A round that they did not race counts as the room's. */
function answersOf(store: RoomStore, member: StoredMember): string[] {
  const { answers } = store.room;
  const earlier = store.ownWordsOf(member)?.answers ?? answers.slice(0, -1);
  if (!store.raceOf(member)) return [...earlier, ...answers.slice(-1)];
  return [...earlier, latest(store.gameOf(member) as GameRecord).target.spelling];
}

/** Returns a function from a member's answers to a game with the room's board and host on the words that they have left. */
function dealer(
  env: Env,
  lesson: OpenChallenge & { kind: "entries" },
  { opening, clue, mode, letters }: GameRecord,
  { room, members }: RoomStore,
): (answers: string[]) => Promise<GameWithWords | undefined> {
  const start = { pattern: opening.pattern, wrong: [...opening.wrong] };
  const budget = Math.min(OPENING_BUDGET, ROUND_BUDGET / members.length);
  const settings = { ...lesson.settings, reveal: undefined, start, budget };
  const playable = playableEntries(lesson.playable, settings, alphabetWith(letters)).filter(
    (entry) => clue === undefined || (entry.clue ?? "") === clue,
  );
  const keyOf = (answers: string[]): string =>
    entriesLeft(playable, respelled(lesson.entries, answers))
      .map(({ word }) => word)
      .join("\n");
  // The room's game serves for the room's words, and for someone with none left that fits its board.
  const games = new Map<string, GameWithWords | undefined>([
    [keyOf(room.answers), undefined],
    ["", undefined],
  ]);
  return async (answers) => {
    const key = keyOf(answers);
    if (!games.has(key)) {
      const game = await dealRoomGame(env, { ...lesson, settings, playable }, answers, { mode });
      games.set(key, game.ok ? game.value : undefined);
    }
    return games.get(key);
  };
}

/** The members whose answers are not the room's, with their own words for the round that opens on `shared`. */
export async function dealOwnWords(
  env: Env,
  store: RoomStore,
  lesson: OpenChallenge,
  shared: GameRecord,
): Promise<[StoredMember, Omit<OwnWords, "serial">][]> {
  if (lesson.kind !== "entries" || lesson.rounds === null) return [];
  const { answers: roomAnswers, style } = store.room;
  const gameFor = dealer(env, lesson, shared, store);
  const dealt: [StoredMember, Omit<OwnWords, "serial">][] = [];
  for (const member of store.members) {
    const answers = answersOf(store, member);
    if (roomAnswers.every((answer) => answers.includes(answer))) continue;
    dealt.push([member, { answers, opening: style === "race" ? await gameFor(answers) : undefined }]);
  }
  return dealt;
}
