/** What the x-ray says of a host's choice, before the guess and after it. */

import * as commonText from "#messages/common";
import * as t from "#messages/xray";
import type { Guess, Xray } from "../../engine/rules/types.ts";
import type { Game, GuessResult } from "../../protocol/schemas/game-schemas.ts";
import { type Child, p } from "../lib/dom.ts";
import { hostOf } from "../lib/modes.ts";
import { capitals, keyOf, type Script } from "../lib/text.ts";
import { familyBars, patternElement } from "./families.ts";

/** A letter's families, with the one that a host will take, and the one that holds its word. */
export function forecast(
  { target, families = [] }: Xray,
  letter: string,
  mode: string,
  script: Script,
): Child[] {
  const places = (text: string): string => `${[...text].map((each) => keyOf(each, script) === letter)}`;
  const held = families.find(({ pattern }) => places(pattern) === places(target));
  const chosen = families.find((family) => family.chosen);
  const sentence = chosen?.hit ? t.willAllow : t.willDeny;
  return [
    chosen &&
      p(
        "forecast",
        sentence({
          host: hostOf(mode).inSentence,
          letter: capitals(letter, script.lang),
          count: chosen.count,
        }),
      ),
    familyBars(families, { script, held, mark: t.willChoose }),
  ];
}

/** The family that a host took for a guess, out of the words that it had `before`. */
export function outcome({ letter, word, mode }: Guess, result: GuessResult, before: Game): Child[] {
  const guess = letter
    ? commonText.letter({ letter: capitals(letter, result.lang) })
    : commonText.quoted({ word: word ?? "" });
  return t.chose({
    host: hostOf(mode ?? result.mode).inSentence,
    guess,
    board: patternElement(result.pattern, result),
    count: result.possible ?? 0,
    before: before.possible ?? 0,
  });
}
