import { Hono } from "hono";
import type { Env } from "./env.ts";

export default new Hono<{ Bindings: Env }>();
