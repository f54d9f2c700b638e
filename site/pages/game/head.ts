import "../../lib/head.ts";
import { sendEarly } from "./head-start.ts";
import { gameBeforeReload, planFor, rulesFor } from "./plan.ts";

/** The build fills it in. */
declare const PAGE_LOCALE: string;

// Asked for here and not by the Worker, which knows no settings, and would make a game for every link preview.
const { id, puzzle } = planFor(location.pathname, gameBeforeReload());
if (id) sendEarly(`/games/${id}`);
else sendEarly("/games", rulesFor(puzzle));
if (puzzle) sendEarly(`/challenges/${puzzle}`);

// The first number that a browser formats loads its locale, which is better done while the answers are on their way.
setTimeout(() => new Intl.PluralRules(PAGE_LOCALE).select(0) + (0).toLocaleString(PAGE_LOCALE));
