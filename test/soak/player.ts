import assert from "node:assert/strict";
import { possibleWords } from "../support/naive.ts";

const BY_FREQUENCY = [..."esiarntolcdupmghbyfvkwzxqj"];
const MOST_STEPS = 200;

/** Plays one game as an unruly client would, and gives the transcript that the referee judges. */
export async function playGame({ network, dice, tally }, { settings, words, mode }) {
  let known = await network.demand("POST", "/games", settings);
  const path = `/games/${known.id}`;
  const exchanges = [{ kind: "view", status: 201, body: known }];
  const sent = new Set();
  let resigned = false;

  async function exchange(about, answering) {
    const knownAtSending = known;
    const answer = await answering;
    if (!answer) return;
    exchanges.push({ ...about, ...answer, known: knownAtSending });
    const { body } = answer;
    if (body.id && known.status === "playing" && body.turns >= known.turns) known = body;
  }

  function guess(text, patienceMs) {
    sent.add(text);
    const request = ["POST", `${path}/guesses`, text.length === 1 ? { letter: text } : { word: text }];
    const answering = patienceMs ? network.abandon(...request, patienceMs) : network.send(...request);
    return exchange({ kind: "guess", guess: text }, answering);
  }

  const read = () => exchange({ kind: "view" }, network.send("GET", path));
  const letter = () => dice.pick(BY_FREQUENCY.filter((each) => !known.guessed.includes(each)).slice(0, 4));
  const twice = (text) => Promise.all([guess(text), guess(text)]);
  const ofItsLength = words.filter((word) => word.length === known.length);

  /** Each with its weight. */
  const steps = {
    "plain guesses": [50, () => guess(letter())],
    "duplicated guesses": [12, () => twice(letter())],
    "late repeats": [5, () => guess(sent.size > 0 ? dice.pick([...sent]) : letter())],
    "bursts of simultaneous guesses": [8, () => Promise.all([guess(letter()), twice(letter()), read()])],
    "abandoned guesses": [10, () => guess(letter(), 2 ** dice.below(9))],
    "whole words": [8, () => twice(dice.pick(possibleWords(ofItsLength, known)))],
    hints: [6, () => exchange({ kind: "hint" }, network.send("POST", `${path}/hints`))],
    resignations: [
      1,
      () => {
        resigned = true;
        return Promise.all([
          guess(letter()),
          exchange({ kind: "view" }, network.send("POST", `${path}/resign`)),
        ]);
      },
    ],
  };
  const weighted = Object.entries(steps).flatMap(([name, [weight]]) => Array(weight).fill(name));

  for (let taken = 0; known.status === "playing"; taken++) {
    assert(taken < MOST_STEPS, `The game did not end: ${JSON.stringify(exchanges.at(-1))}`);
    const name = dice.pick(weighted);
    tally.add(name);
    await steps[name][1]();
  }
  const review = await network.demand("GET", `${path}/review`);
  const { hit: _hit, repeated: _repeated, ...ending } = known;
  return { words, mode, exchanges, sent, review, resigned, ending };
}
