import "./page.ts";
import { sendEarly } from "../head-start.ts";
import { gameBeforeReload, planFor, rulesFor } from "../plan.ts";

// Asked for here and not by the Worker, which knows no settings, and would make a game for every link preview.
const { id, puzzle } = planFor(location.pathname, gameBeforeReload());
if (id) sendEarly(`/games/${id}`);
else sendEarly("/games", rulesFor(puzzle));
if (puzzle) sendEarly(`/challenges/${puzzle}`);
