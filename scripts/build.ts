import { readFolder, syncFolder } from "./build/output.ts";
import { buildSite } from "./build/site.ts";
import { buildWorker } from "./build/worker.ts";

const [site, worker] = await Promise.all([buildSite(), buildWorker()]);
syncFolder("dist/public", new Map([...site, ...readFolder("data", "data/")]));
syncFolder("dist/worker", worker);
