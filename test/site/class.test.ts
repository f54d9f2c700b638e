import { expect, test } from "vitest";
import { columnsOf, fallingBehind } from "../../site/pages/builder/class/grid.ts";
import { faultInNames, namesakesIn, namesIn } from "../../site/pages/builder/class/names.ts";

test.each([
  ["Ana\r\n\r\n  Ben  \n", ["Ana", "Ben"]],
  ["1. Ana\n2) Ben\n3\tCem\tYıldız\n- Dee", ["Ana", "Ben", "Cem Yıldız", "Dee"]],
  ["Ana, Ben; Cem", ["Ana", "Ben", "Cem"]],
  ["Smith, Ana\nJones, Ben", ["Smith, Ana", "Jones, Ben"]],
  ["Smith, Ana 4B", ["Smith, Ana 4B"]],
  ['"Smith, Ana"\n"Jones, Ben"', ["Smith, Ana", "Jones, Ben"]],
  ["Name\nSmith, Ana\nBen", ["Smith, Ana", "Ben"]],
  ["No.\tLegal surname\tFirst name\tSex\tNotes\n1\tSmith\tAna\tF\tasthma\nBen", ["Smith Ana", "Ben"]],
  ["Nom;Prénom;Né le\nRoux;Léa;4 mai", ["Roux Léa"]],
  ['Student ID,Student,Form\n17,"Smith, Ana",Oak', ["Smith, Ana"]],
  ["Ana\t04/05/2017\tmum@example.com\nBen\t\t4B", ["Ana", "Ben"]],
  ['Name\tNotes\r\nAna\t"asthma\nsits at the front"\r\nBen\t', ["Ana", "Ben"]],
  ['Name,Form\n"Robert ""Bob"" Lee",Oak', ['Robert "Bob" Lee']],
  ['17, "Smith, Ana"\n18, "Lee, Bo"', ["Smith, Ana", "Lee, Bo"]],
  ['"Bob" Lee\nAna\n"Jo" King', ['"Bob" Lee', "Ana", '"Jo" King']],
  [", ,", []],
  ['"Ana\nBen', ['"Ana', "Ben"]],
  ["Pupil 1\t4B\nPupil 2", ["Pupil 1", "Pupil 2"]],
  ["Pupil A\nPupil B", ["Pupil A", "Pupil B"]],
  ["Naomi Nomura\nBen", ["Naomi Nomura", "Ben"]],
  ["1\n2\n4B Sam\n\u200b", ["1", "2", "4B Sam"]],
  ['No.,Name,Notes\n1,Ana,"asthma; inhaler\nin bag"\n2,Ben,nuts; eggs', ["Ana", "Ben"]],
  ['Name,Notes\n"Lee, Al","a\nb"\n"Bob,none\n"King, Jo","c, d"', ["Lee, Al", '"Bob', "King, Jo"]],
  ['Name\tNotes\nAna\t"a\nb"\n"Bob" Lee\tc', ["Ana", '"Bob" Lee']],
  ['"Ana\nBen\nCem"\n', ["Ana", "Ben", "Cem"]],
  ["Ana\r\nBen\nCem\rDee\u2028Eve\vFay", ["Ana", "Ben", "Cem", "Dee", "Eve", "Fay"]],
  ["Year 4\t\n\t\nChild's name\tNotes\nAna\tnew pupil\nChild's name\tNotes\nBen\t", ["Ana", "Ben"]],
  ["First name,Last name,Parent name,Student notes,First language\nAna,Lee,Mo Lee,shy,Urdu", ["Ana, Lee"]],
  ["Nom de l'élève;Nom du père\nLéa Roux;Luc Roux", ["Léa Roux"]],
  ["Ana Last\nBen Child", ["Ana Last", "Ben Child"]],
  ["Ana\tnew student\nBen\t", ["Ana", "Ben"]],
  ["1\tAna\tLee\tNut allergy\n2\tBen\tvan Dijk\t\n3\t\t\t", ["Ana Lee", "Ben van Dijk"]],
  ["Ana Lee\tMo Lee\nBen Fox\tJo Fox", ["Ana Lee", "Ben Fox"]],
  ["García López\tAna\nRuiz Gil\tLuz", ["García López Ana", "Ruiz Gil Luz"]],
  [[..."ABCDEFGHIJ"].map((name, at) => `${name}\t${"FM"[at % 2]}`).join("\n"), [..."ABCDEFGHIJ"]],
  ["1;Ana;04/05/2017;mum@example.com", ["Ana"]],
  ["Ana 04/05/2017\nBen <mum@example.com>", ["Ana", "Ben"]],
  ["Smith, Ana; Jones, Ben", ["Smith, Ana", "Jones, Ben"]],
  ["Ana, Ben, Cem,\nDee, Eve", ["Ana", "Ben", "Cem", "Dee", "Eve"]],
  ["Ana, Ben and Cem", ["Ana", "Ben", "Cem"]],
  ["太郎、花子", ["太郎", "花子"]],
  ["Ana\tBen\tCem", ["Ana", "Ben", "Cem"]],
  ["1. Ana 2. Ben 3. Cem", ["Ana", "Ben", "Cem"]],
  ["1 Ana\n(2) Ben\n3 - Cem\nd) Dee\n•\tEve", ["Ana", "Ben", "Cem", "Dee", "Eve"]],
  ["Ana\tLee\t\nBen\tChild\tshy\nCem\tFox\t", ["Ana Lee", "Ben Child", "Cem Fox"]],
  [
    "Ana\tStudent\nBen\tStudent\nCem\tStudent\nDee\tStudent\nEve\tStudent",
    ["Ana", "Ben", "Cem", "Dee", "Eve"],
  ],
  ["Ana\t\tLee\nBen\tJo\tFox", ["Ana Lee", "Ben Fox"]],
  ["Ana,Ben,Cem,Dee,4B Sam", ["Ana", "Ben", "Cem", "Dee", "4B Sam"]],
])("the register %j is read as %j", (text, names) => expect(namesIn(text)).toEqual(names));

test("namesakes are found among the new names, and between those and the class", () => {
  expect(namesakesIn(["Sam", "Zoe", "Ana", "sam"], ["Zoë", "Ben", "Ben"])).toEqual(["Zoe", "sam"]);
  expect(namesakesIn(["Ann Marie", "Søren"], ["Annmarie", "Soren"])).toEqual(["Ann Marie"]);
});

test("a name that is too long is named", () => {
  expect(faultInNames(["Ana", "b".repeat(40)])).toBeUndefined();
  expect(faultInNames(["Ana", "b".repeat(41)])).toMatch(/“b+” is longer than 40/);
});

test("no two lessons are shown under one title", () => {
  const lessons = [
    ...["Fox", "Fox (2)", "Fox", "Lesson 5"].map((title) => ({ title })),
    { untitled: true, number: 5 },
  ];
  expect(columnsOf({ lessons }).map(({ title }) => title)).toEqual([
    "Fox",
    "Fox (2)",
    "Fox (3)",
    "Lesson 5",
    "Lesson 5 (2)",
  ]);
});

/** A score is a finished lesson, one in brackets is half way or has that many of ten played, and null is not begun. A name that begins with "new" came after every lesson. */
function behind(rows) {
  const cell = (score) => {
    if (score === null) return null;
    const [mark, played = 5] = Array.isArray(score) ? score : [score, 10];
    return { score: mark, played, rounds: 10, done: played === 10 };
  };
  const pupils = Object.entries(rows).map(([name, scores]) => ({
    name,
    addedAt: name.startsWith("new") ? "2027" : "2025",
    progress: scores.map(cell),
  }));
  return fallingBehind({ lessons: pupils[0].progress.map(() => ({ createdAt: "2026" })), pupils }).map(
    ({ name }) => name,
  );
}

test("falling behind is under 50% in both of the last two lessons that half the class has mostly played", () => {
  expect(
    behind({ a: [100, 100], b: [0, 0], new1: [null, null], new2: [null, [10]], new3: [null, null] }),
  ).toEqual(["b"]);
  expect(behind({ edited: [[90, 9], 100], weak: [[10, 9], 20] })).toEqual(["weak"]);
  expect(behind({ edited: [[45, 9], 20], weak: [[40, 9], 20] })).toEqual(["weak"]);
  expect(behind({ a: [100], b: [0] })).toEqual([]);
  expect(behind({ a: [100, [50]], b: [0, null] })).toEqual([]);
  expect(
    behind({
      good: [100, 100, 100, 100],
      recovered: [0, 0, 50, null],
      illOnce: [100, 100, null, null],
      weak: [100, 49, 20, null],
      stopped: [100, [30], null, null],
      away: [null, null, null, null],
    }),
  ).toEqual(["weak", "stopped", "away"]);
});
