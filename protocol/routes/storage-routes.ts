import { LARGE_BYTES } from "../limits.ts";
import { Purged, StorageQuery, StorageReport } from "../schemas/storage-schemas.ts";
import type { Route } from "./route.ts";

export const getStorage = {
  operationId: "getStorage",
  method: "get",
  path: "/storage",
  summary: "List what takes the site's storage",
  description:
    "For the site's owner, with `ADMIN_TOKEN` as the bearer token. " +
    `It lists the things of ${LARGE_BYTES / 1024} KB or more, and who stored the most.`,
  limit: "search",
  query: StorageQuery,
  token: "required",
  status: 200,
  returns: StorageReport,
  problems: [],
} satisfies Route;

export const purgeStorage = {
  operationId: "purgeStorage",
  method: "delete",
  path: "/storage/{id}",
  summary: "Erase a large thing, or all that a caller stored",
  description:
    "For the site's owner, with `ADMIN_TOKEN` as the bearer token. It erases at once and for good: " +
    "a challenge's results go with it, and games on a list end. An id that is not listed erases nothing.",
  limit: "create",
  token: "required",
  status: 200,
  returns: Purged,
  problems: [],
} satisfies Route;
