/** What the crow says in each phase, and the result that is shared. */

import { shorten } from "../lib/refusals.ts";
import { capitals, type Script } from "../lib/text.ts";
import * as t from "../messages/index.ts";
import { type Objection, type Round, wrongOf } from "./round.ts";
import type { Marks, PhaseNamed } from "./state.ts";

export const ENGLISH: Script = { lang: "en", alphabet: [..."abcdefghijklmnopqrstuvwxyz"] };

export const upper = (text: string): string => capitals(text, ENGLISH.lang);

/** What goes with the crow's question. */
export function remarkOn({ answers }: Round, tookBack: boolean): string {
  const last = answers.at(-1);
  if (tookBack) return t.cheat.tookBack;
  if (!last) return t.cheat.opening;
  const isHit = last.places.length > 0;
  const lines = isHit ? t.cheat.afterHit : t.cheat.afterMiss;
  const alike = answers.filter(({ places }) => places.length > 0 === isHit);
  return lines[(alike.length - 1) % lines.length];
}

export function verdictOn(misses: number, { par, rule }: Marks): string {
  if (misses > par.atMost) return t.cheat.overPar;
  if (misses === par.atMost) return t.cheat.onPar;
  return misses > rule ? t.cheat.overRule : misses === rule ? t.cheat.onRule : t.cheat.underRule;
}

export function objectionText(objection: Objection, { length, answers }: Round): string {
  if (objection.kind === "notLetters") return t.cheat.notLetters;
  const word = upper(shorten(objection.word));
  if (objection.kind === "wrongLength") return t.cheat.wrongLength(word, objection.word.length, length);
  return t.cheat[objection.kind](word, upper(answers[objection.turn].letter));
}

/** Its link offers a friend the same length. */
export function shareText(site: string, { round, marks, isKnown }: PhaseNamed<"over">): string {
  return [
    `${t.common.name} · ${t.cheat.title}`,
    t.cheat.shareScore(wrongOf(round).length, round.length),
    round.answers.map(({ places }) => (places.length ? "🟩" : "❌")).join(""),
    t.cheat.shareMarks(marks.par, marks.rule),
    !isKnown && t.cheat.shareUnknown,
    !round.aided && t.cheat.shareUnaided,
    `${site}/cheat?length=${round.length}`,
  ]
    .filter(Boolean)
    .join("\n");
}
