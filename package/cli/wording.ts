import type { Par } from "../../engine/rules/types.ts";

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

export function tellPar({ atLeast, atMost }: Par): string {
  return atLeast === atMost ? String(atMost) : `${atLeast} to ${atMost}`;
}
