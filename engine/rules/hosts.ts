import { costliestFamily } from "../search/ruthless.ts";
import { type Family, familyOf, largest, missFamily, type Split } from "./families.ts";
import type { HostMode } from "./types.ts";

/** What a host knows besides the families. */
interface Hand {
  target: number;
  livesLeft: number | null;
}

interface Host {
  choose(split: Split, hand: Hand): Family;
  /** Whether a whole-word guess of a possible word wins while other words are left. */
  accepts(word: number, hand: Hand): boolean;
}

const never = (): boolean => false;

export const HOSTS: Readonly<Record<HostMode, Host>> = {
  normal: {
    choose: (split, { target }) => familyOf(split, target),
    accepts: (word, { target }) => word === target,
  },
  hurtful: {
    choose: (split) => largest(split),
    accepts: never,
  },
  helpful: {
    choose: (split) => {
      const hits = split.families.filter((family) => family.number !== 0);
      return largest(split, hits.length > 0 ? hits : split.families);
    },
    accepts: () => true,
  },
  evil: {
    choose: (split, { target }) => missFamily(split) ?? familyOf(split, target),
    accepts: never,
  },
  ruthless: {
    choose: (split, { livesLeft }) => (livesLeft === 1 && missFamily(split)) || costliestFamily(split).family,
    accepts: never,
  },
};
