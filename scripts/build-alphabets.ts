/** Writes data/alphabets. */
import { writeFileSync } from "node:fs";
import { cldrLicence, makeAlphabets, makeNames } from "./alphabets/make.ts";

const DATA = new URL("../data/alphabets/", import.meta.url);

const index = makeAlphabets();
writeFileSync(new URL("index.json", DATA), index);
writeFileSync(new URL("names.json", DATA), makeNames(Object.keys(JSON.parse(index).letters)));
writeFileSync(new URL("COPYRIGHT", DATA), cldrLicence());
