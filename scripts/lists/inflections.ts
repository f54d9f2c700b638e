import { readLines } from "./entries.ts";
import { type PartOfSpeech, sensesOf } from "./wordnet.ts";

export interface Base {
  word: string;
  part: PartOfSpeech;
}

// Each ending, with what may stand in its place in the base form.
const PLURAL: [RegExp, string][] = [
  [/(?<!s)s$/, ""],
  [/(?<=[sxzo]|[cs]h)es$/, ""],
  [/ies$/, "y"],
  [/([sz])\1es$/, "$1"],
];
const ENDINGS: Record<PartOfSpeech, [RegExp, string][]> = {
  noun: [...PLURAL, [/ves$/, "f"], [/ves$/, "fe"], [/men$/, "man"]],
  verb: [...PLURAL, ...beforeVowel("ed|ing"), [/ying$/, "ie"], [/ck(ed|ing)$/, "c"]],
  adj: beforeVowel("er|est"),
  adv: [],
};

function beforeVowel(ending: string): [RegExp, string][] {
  return [
    [new RegExp(`(${ending})$`), "e"],
    [new RegExp(`(${ending})$`), ""],
    [new RegExp(`(.)\\1(${ending})$`), "$1"],
    [new RegExp(`i(${ending})$`), "y"],
  ];
}

const irregular = new Map<string, Base>();
for (const line of readLines("irregular.txt")) {
  const [part, ...groups] = line.split(" ");
  for (const [word, ...forms] of groups.map((group) => group.split("/"))) {
    for (const form of forms) irregular.set(form, { word, part: part as PartOfSpeech });
  }
}

/** The WordNet words of which this may be a plural, a verb form or a comparison. */
export function basesOf(form: string): Base[] {
  const listed = irregular.get(form);
  if (listed) return [listed];
  const bases = (Object.keys(ENDINGS) as PartOfSpeech[])
    .flatMap((part) =>
      ENDINGS[part]
        .filter(([ending]) => ending.test(form))
        .map(([ending, replacement]) => ({ word: form.replace(ending, replacement), part })),
    )
    .filter(({ word, part }) => word.length > 2 && sensesOf(word).some((sense) => sense.part === part));
  // "Taping" is from "tape", not "tap". "Singing" is the exception.
  const hasTwinInE = ({ word }: Base): boolean => bases.some((other) => other.word === `${word}e`);
  return /(nging|s)$/.test(form) ? bases : bases.filter((base) => !hasTwinInE(base));
}
