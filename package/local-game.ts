import { GuessRequest, XrayQuery } from "../worker/api/schemas/requests.ts";
import { takeHint } from "../worker/game/hints.ts";
import { play, resign, type Table } from "../worker/game/moves.ts";
import type { Shelf } from "../worker/game/opening.ts";
import { review } from "../worker/game/review.ts";
import { view } from "../worker/game/view.ts";
import { xray } from "../worker/game/xray.ts";
import { checked, orThrow } from "./refusals.ts";
import type { LocalGame } from "./types.ts";

/** Holds a table out of its player's reach, and passes it to the rules. */
export function localGame({ game, position }: Table, shelf: Shelf): LocalGame {
  return {
    view: () => view(game),
    guess(guess) {
      const played = orThrow(play({ game, position }, checked(GuessRequest, guess)));
      ({ game, position } = played);
      return { ...view(game), hit: played.hit, repeated: played.repeated };
    },
    resign() {
      game = resign(game);
      return view(game);
    },
    hint() {
      const hint = orThrow(takeHint({ game, position }, shelf));
      game = hint.game;
      return { letter: hint.letter, hints: game.hints };
    },
    xray: (query = {}) => orThrow(xray({ game, position }, checked(XrayQuery, query))),
    review: () => orThrow(review(game, shelf, position.lexicon)),
  };
}
