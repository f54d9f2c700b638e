import { expect, test } from "vitest";
import { resultsFile } from "../../site/pages/builder/results/results-csv.ts";

const HEADS = "\ufeffNo,Name,Played,Won,Misses,Hints,Score (%),Found,Helped,Missed,Given up,Last played";

test("the results' file has numbers, a date, the lesson's words in order, and no cell that is a formula", () => {
  const games = [
    { answer: "a;b", status: "won", outcome: "helped", misses: 1, hints: 2 },
    { answer: "a;b", status: "lost", outcome: "given-up", misses: 6, hints: 0 },
  ];
  const lastPlayed = new Date(2027, 0, 5, 23, 30).toISOString();
  const pupils = [{ number: 1, name: "x;=1+1;", played: 2, score: 25, lastPlayed, games }];
  expect(resultsFile(pupils, ["fox"], "es-MX").split("\r\n")).toEqual([
    `${HEADS},fox,"a;b"`,
    `1,"x;'=1+1;",2,1,7,2,25,0,1,0,1,2027-01-05,,"Found with 2 hints, 1 miss; Given up"`,
    "",
  ]);
  expect(resultsFile(pupils, [], "es-ES")).toContain(`1;"x;'=1+1;";2;1;7;2;25;`);
});

test("the results' file names pupils as the table does, and leaves a mended word out of their totals", () => {
  const games = [
    { answer: "becuase", status: "lost", outcome: "missed", misses: 6, hints: 1, withdrawn: true },
    { answer: "because", status: "won", outcome: "found", misses: 1, hints: 0 },
  ];
  const idle = { name: "Mia", played: 0, score: 0, games: [] };
  const pupils = [
    { name: "Mia", played: 1, score: 100, games },
    idle,
    { ...idle, live: true },
    { ...idle, guests: true },
  ];
  const numbered = pupils.map((pupil, at) => ({ ...pupil, number: at + 1 }));
  expect(resultsFile(numbered, ["because"]).split("\r\n")).toEqual([
    `${HEADS},because,becuase`,
    '1,Mia,1,1,1,0,100,1,0,0,0,,"Found, 1 miss",Not found (not counted)',
    "2,Mia (2),0,0,0,0,0,0,0,0,0,,,",
    "3,Mia (live),0,0,0,0,0,0,0,0,0,,,",
    "4,Played without joining,0,0,0,0,,0,0,0,0,,,",
    "",
  ]);
});
