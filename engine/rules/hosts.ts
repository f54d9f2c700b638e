import { costliestFamily, hardestFamily } from "../search/ruthless.ts";
import { type Family, familyOf, largest, missFamily, NO_LETTER, type Split } from "./families.ts";
import type { TieRule } from "./types.ts";

/** What a host knows besides the families. */
export interface Situation {
  target: number;
  possible: number;
  livesLeft: number | null;
  ties?: TieRule;
  /** An integer below `bound`, from the game's seed and the turn. */
  draw(bound: number): number;
}

interface Host {
  /** What it does, for the terminal and the API's reference. */
  summary: string;
  choose(split: Split, situation: Situation): Family;
  /** Whether a whole-word guess of a possible word wins while other words are left. */
  accepts(word: number, situation: Situation): boolean;
}

/** Infers only the names of the rows, from which `HostMode` is made. */
const table = <Name extends string>(rows: Record<Name, Host>): Readonly<Record<Name, Host>> => rows;
const never = (): boolean => false;

/** The families with the letter, or the only one there is. */
export function helpfulFamilies({ families }: Split): readonly Family[] {
  return families.length === 1 ? families : families.filter((family) => family.number !== 0);
}

/** A new host is a row here, and its description in the site's messages. */
export const HOSTS = table({
  normal: {
    summary: "picks a word and keeps it",
    choose: (split, { target }) => familyOf(split, target),
    accepts: (word, { target }) => word === target,
  },
  hurtful: {
    summary: "keeps as many words possible as it can",
    choose: (split, { ties }) => largest(split, split.families, ties),
    accepts: never,
  },
  helpful: {
    summary: "gives you the letter whenever some possible word has it",
    choose: (split, { ties }) => largest(split, helpfulFamilies(split), ties),
    accepts: () => true,
  },
  evil: {
    summary: "denies you the letter whenever some possible word lacks it",
    choose: (split, { target }) => missFamily(split) ?? familyOf(split, target),
    accepts: never,
  },
  ruthless: {
    summary: "searches ahead for the answer that costs you the most misses",
    choose: (split, { livesLeft }) => {
      if (split.letter === NO_LETTER) return hardestFamily(split);
      return (livesLeft === 1 && missFamily(split)) || costliestFamily(split).family;
    },
    accepts: never,
  },
  // A weight of size alone would be exactly a fair game, and a very high power would be `hurtful`.
  sly: {
    summary: "draws its answer by lot, and leans towards keeping many words possible",
    choose: ({ families }, { draw }) => {
      let lot = draw(families.reduce((sum, { count }) => sum + count ** 2, 0));
      for (const family of families) {
        lot -= family.count ** 2;
        if (lot < 0) return family;
      }
      return families[0];
    },
    accepts: (_, { possible, draw }) => draw(1 + (possible - 1) ** 2) === 0,
  },
});

export type HostMode = keyof typeof HOSTS;
export type Mode = HostMode | "mystery";

export const HOST_MODES = Object.keys(HOSTS) as HostMode[];
export const MODES: Mode[] = [...HOST_MODES, "mystery"];

export function summaryOf(mode: Mode): string {
  return mode === "mystery" ? "is one of the others, and is named only at the end" : HOSTS[mode].summary;
}
