// The build, and then what only an installed package needs.
import "../build.ts";
import { writeFileSync } from "node:fs";
import { syncFolder } from "./output.ts";
import { buildNotices } from "./package-notices.ts";
import { buildPackageTypes } from "./package-types.ts";

syncFolder("dist/types", await buildPackageTypes());
writeFileSync("dist/NOTICES.txt", await buildNotices());
