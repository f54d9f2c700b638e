import { expect, test } from "vitest";
import { resultsCsv } from "../../site/pages/builder/results/results-csv.ts";

test("the results' file has the lesson's words in order, and no cell that is a formula", () => {
  const games = [
    { answer: "a;b", status: "won", misses: 1, hints: 2 },
    { answer: "a;b", status: "lost", misses: 6, hints: 0 },
  ];
  expect(resultsCsv([{ name: '=1+"1"', played: 2, games }], ["fox"]).split("\r\n")).toEqual([
    '\ufeffNo,Name,Played,Won,Misses,Hints,fox,"a;b"',
    `1,"'=1+""1""",2,1,7,2,,"won, 1 miss, 2 hints; lost, 6 misses"`,
    "",
  ]);
});

test("the results' file names pupils as the table does, and leaves a mended word out of their totals", () => {
  const games = [
    { answer: "becuase", status: "lost", misses: 6, hints: 1, withdrawn: true },
    { answer: "because", status: "won", misses: 1, hints: 0 },
  ];
  const idle = { name: "Mia", played: 0, games: [] };
  const pupils = [{ name: "Mia", played: 2, games }, idle, { ...idle, live: true }];
  expect(resultsCsv(pupils, ["because"]).split("\r\n")).toEqual([
    "\ufeffNo,Name,Played,Won,Misses,Hints,because,becuase (not counted)",
    '1,Mia,1,1,1,0,"won, 1 miss","lost, 6 misses, 1 hint"',
    "2,Mia (2),0,0,0,0,,",
    "3,Mia (live),0,0,0,0,,",
    "",
  ]);
});
