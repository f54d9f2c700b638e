import { draw } from "../../engine/random.ts";

/** Seeded choices, which do not depend on what other dice have thrown. */
export function diceOf(seed) {
  let throws = 0;
  const below = (bound) => draw(seed, String(throws++), bound);
  return {
    below,
    pick: (items) => items[below(items.length)],
    chance: (share) => below(1000) < share * 1000,
  };
}
