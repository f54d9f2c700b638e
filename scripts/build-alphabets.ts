/** Writes data/alphabets. */
import { writeFileSync } from "node:fs";
import { cldrLicence, makeAlphabets } from "./alphabets/make.ts";

const DATA = new URL("../data/alphabets/", import.meta.url);

writeFileSync(new URL("index.json", DATA), makeAlphabets());
writeFileSync(new URL("COPYRIGHT", DATA), cldrLicence());
