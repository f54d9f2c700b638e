import { Hono } from "hono";
import { api } from "./api/index.ts";
import { warmUp } from "./api/warm-up.ts";
import type { Env } from "./env.ts";
import { pages } from "./pages/index.ts";

export { ChallengeObject } from "./objects/challenge-object.ts";
export { GameObject } from "./objects/game-object.ts";
export { ListObject } from "./objects/list-object.ts";
export { RoomObject } from "./objects/room-object.ts";
export { SolverObject } from "./objects/solver-object.ts";

const app = new Hono<{ Bindings: Env }>();
app.route("/", api);
// Last, because it ends in the 404 page.
app.route("/", pages);

// Hono builds its router at the first match.
app.router.match("GET", "/");
warmUp();

export default app;
