/** How much the host can cheat. It can switch only to a word that shows the same empty board and clue. */

import * as t from "#messages/cheating";
import { SHOWN } from "../../../../engine/words/alphabet.ts";
import { BLANK, tidy } from "../../../../engine/words/spelling.ts";
import { alphabetOf, faultsOf } from "./checks.ts";
import { type Draft, isBlank, usesTable, type WordRow } from "./draft.ts";

function emptyBoards(draft: Draft): (word: string) => string {
  const alphabet = alphabetOf(draft);
  return (word) =>
    [...tidy(word)].map((each) => (alphabet.codeOfCharacter(each) === SHOWN ? each : BLANK)).join("");
}

/** The groups of rows that the host can tell apart by a guess, and so can switch among. */
function rivals(draft: Draft, rows: WordRow[], byClue: boolean): WordRow[][] {
  const [boardOf, alphabet] = [emptyBoards(draft), alphabetOf(draft)];
  const groups = new Map<string, WordRow[]>();
  for (const row of rows) {
    const key = `${boardOf(row.word)}\n${byClue ? tidy(row.clue) : ""}`;
    groups.set(key, [...(groups.get(key) ?? []), row]);
  }
  return [...groups.values()].filter(
    (group) => new Set(group.map(({ word }) => alphabet.fold(tidy(word)))).size > 1,
  );
}

export function lessonAdvice(draft: Draft): string {
  const { mode, clues = "shown" } = draft.settings;
  if (mode === "normal") return t.never;
  if (!usesTable(draft)) return t.withList;
  const faults = faultsOf(draft);
  const rows = draft.rows.filter((row) => !isBlank(row) && !faults.has(row.id));
  if (!rows.length) return t.rule;
  const count = (groups: WordRow[][]): number => groups.flat().length;
  const [unclued, clued] = [rivals(draft, rows, false), rivals(draft, rows, true)];
  const groups = clues === "shown" ? clued : unclued;
  if (!unclued.length) return t.noRivals;
  if (!groups.length) return t.pinned({ count: count(unclued), all: rows.length });
  const room = t.room({
    count: count(groups),
    all: rows.length,
    most: Math.max(...groups.map(({ length }) => length)),
  });
  const narrows = clues === "on-request" && count(clued) < count(unclued);
  return narrows ? `${room} ${t.untilAsked}` : room;
}
