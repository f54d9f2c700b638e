/** What the crow says in each phase, and the result that is shared. */

import * as t from "#messages/cheat";
import * as commonText from "#messages/common";
import { shorten } from "../../lib/refusals.ts";
import { capitals, type Script } from "../../lib/text.ts";
import { type Objection, type Round, wrongOf } from "./round.ts";
import type { Marks, PhaseNamed } from "./state.ts";

export const ENGLISH: Script = { lang: "en", alphabet: [..."abcdefghijklmnopqrstuvwxyz"] };

export const upper = (text: string): string => capitals(text, ENGLISH.lang);

/** What goes with the crow's question. */
export function remarkOn({ answers }: Round, tookBack: boolean): string {
  const last = answers.at(-1);
  if (tookBack) return t.tookBack;
  if (!last) return t.opening;
  const isHit = last.places.length > 0;
  const lines = isHit ? t.afterHit : t.afterMiss;
  const alike = answers.filter(({ places }) => places.length > 0 === isHit);
  return lines[(alike.length - 1) % lines.length];
}

export function verdictOn(misses: number, { par, rule }: Marks): string {
  if (misses > par.atMost) return t.overPar;
  if (misses === par.atMost) return t.onPar;
  return misses > rule ? t.overRule : misses === rule ? t.onRule : t.underRule;
}

export function objectionText(objection: Objection, { length, answers }: Round): string {
  if (objection.kind === "notLetters") return t.notLetters;
  const word = upper(shorten(objection.word));
  if (objection.kind === "wrongLength") return t.wrongLength({ word, count: objection.word.length, length });
  return { deniedLetter: t.deniedLetter, absentLetter: t.absentLetter, misplacedLetter: t.misplacedLetter }[
    objection.kind
  ]({ word, letter: upper(answers[objection.turn].letter) });
}

/** Its link offers a friend the same length. */
export function shareText(site: string, { round, marks, isKnown }: PhaseNamed<"over">): string {
  return [
    `${commonText.name} · ${t.title}`,
    t.shareScore({ count: wrongOf(round).length, length: round.length }),
    round.answers.map(({ places }) => (places.length ? "🟩" : "❌")).join(""),
    t.shareMarks({ par: marks.par, rule: marks.rule }),
    !isKnown && t.shareUnknown,
    !round.aided && t.shareUnaided,
    `${site}/cheat?length=${round.length}`,
  ]
    .filter(Boolean)
    .join("\n");
}
