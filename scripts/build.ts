import { writeEnglishModules } from "./build/languages.ts";
import { openApiDocument } from "./build/openapi.ts";
import { readFolder, syncFolder } from "./build/output.ts";
import { buildPackage } from "./build/package.ts";
import { buildReference } from "./build/reference.ts";
import { buildSite } from "./build/site.ts";
import { wholeLists } from "./build/whole-lists.ts";
import { buildWorker } from "./build/worker.ts";

writeEnglishModules();
const [site, worker] = await Promise.all([buildSite(), buildWorker()]);
const document = openApiDocument();
site.set("api/openapi.json", JSON.stringify(document));
syncFolder(
  "dist/public",
  new Map([...site, ...buildReference(document), ...readFolder("data", "data/"), ...wholeLists()]),
);
syncFolder("dist/worker", worker);
syncFolder("dist/package", await buildPackage());
