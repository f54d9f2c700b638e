import * as z from "zod";
import { Health } from "../schemas/service-schemas.ts";
import type { Route } from "./route.ts";

export const getHealth = {
  operationId: "getHealth",
  method: "get",
  path: "/health",
  summary: "Check that the site works",
  description:
    "Answers 200 when an object can load a built-in list, solve a board on it and write a row. It stores no game.",
  limit: "guess",
  status: 200,
  returns: Health,
  problems: [],
} satisfies Route;

export const getOpenApi = {
  operationId: "getOpenApi",
  method: "get",
  path: "/openapi.json",
  summary: "This API as an OpenAPI 3.1 document",
  limit: "guess",
  status: 200,
  returns: z.looseObject({ openapi: z.string() }),
  problems: [],
} satisfies Route;
