import { expect, test } from "vitest";
import { fallingBehind } from "../../site/pages/builder/class/grid.ts";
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
])("the register %j is read as %j", (text, names) => expect(namesIn(text)).toEqual(names));

test("namesakes are found among the new names, and between those and the class", () => {
  expect(namesakesIn(["Sam", "Zoe", "Ana", "sam"], ["Zoë", "Ben", "Ben"])).toEqual(["Zoe", "sam"]);
  expect(namesakesIn(["Ann Marie", "Søren"], ["Annmarie", "Soren"])).toEqual(["Ann Marie"]);
});

test("a name that is too long is named", () => {
  expect(faultInNames(["Ana", "b".repeat(40)])).toBeUndefined();
  expect(faultInNames(["Ana", "b".repeat(41)])).toMatch(/“b+” is longer than 40/);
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
