import { openApiDocument } from "./build/openapi.ts";
import { readFolder, syncFolder } from "./build/output.ts";
import { buildPackage } from "./build/package.ts";
import { buildSite } from "./build/site.ts";
import { buildWorker } from "./build/worker.ts";

const [site, worker] = await Promise.all([buildSite(), buildWorker()]);
site.set("api/openapi.json", JSON.stringify(openApiDocument()));
syncFolder("dist/public", new Map([...site, ...readFolder("data", "data/")]));
syncFolder("dist/worker", worker);
syncFolder("dist/package", await buildPackage());
