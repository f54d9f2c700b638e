import { ok } from "../../engine/result.ts";
import * as routes from "../../protocol/routes/storage-routes.ts";
import type { Purged, StorageReport } from "../../protocol/schemas/storage-schemas.ts";
import { callLedger } from "../platform/budget.ts";
import { type Endpoint, endpoint } from "../platform/endpoint.ts";
import { refuseUnlessAdmin } from "../platform/tokens.ts";

export const storageEndpoints: Endpoint[] = [
  endpoint(routes.getStorage, async ({ env, token, query }) => {
    const refusal = await refuseUnlessAdmin(env, token);
    return refusal ?? ok(await callLedger<StorageReport>(env, (ledger) => ledger.report(query.caller)));
  }),
  endpoint(routes.purgeStorage, async ({ env, token, id }) => {
    const refusal = await refuseUnlessAdmin(env, token);
    return refusal ?? ok(await callLedger<Purged>(env, (ledger) => ledger.purgeThings(id)));
  }),
];
