import { formatsFor } from "../../messages/formats.ts";
import { locale } from "../../messages/index.ts";
import "./page.ts";
import { sendEarly } from "../head-start.ts";
import { gameBeforeReload, planFor, rulesFor } from "../plan.ts";

// Asked for here and not by the Worker, which knows no settings, and would make a game for every link preview.
const { id, puzzle } = planFor(location.pathname, gameBeforeReload());
if (id) sendEarly(`/games/${id}`);
else sendEarly("/games", rulesFor(puzzle));
if (puzzle) sendEarly(`/challenges/${puzzle}`);

// The first number that a browser formats loads its locale, which is better done while the answers are on their way.
setTimeout(() => formatsFor(locale).plural(0, { other: "#" }));
