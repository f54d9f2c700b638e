import { takeHint } from "../engine/rules/hints.ts";
import { play, resign, type Table } from "../engine/rules/moves.ts";
import type { Shelf } from "../engine/rules/opening.ts";
import { review } from "../engine/rules/review.ts";
import { view } from "../engine/rules/view.ts";
import { xray } from "../engine/rules/xray.ts";
import { GuessRequest, XrayQuery } from "../protocol/requests.ts";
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
