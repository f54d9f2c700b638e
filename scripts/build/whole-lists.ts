import { readFileSync } from "node:fs";
import index from "../../data/lists/index.json" with { type: "json" };
import type { Files } from "./output.ts";

const summaries: Record<string, { lengths: { length: number }[] }> = index.contents;

/** Each built-in list as one file, for download. Joining its lengths in a request would pass the CPU limit. */
export function wholeLists(): Files {
  return new Map(
    index.lists.map(({ contents }) => {
      const folder = `data/lists/${contents}`;
      const parts = summaries[contents].lengths.map(({ length }) => readFileSync(`${folder}/${length}.txt`));
      return [`${folder}/all.txt`, Buffer.concat(parts)];
    }),
  );
}
