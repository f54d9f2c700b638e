import type { Par, Solution } from "../../../engine/rules/types.ts";
import type { Client } from "../../../protocol/client.ts";
import type { Kept } from "./kept.ts";
import { type Objection, objectionTo, patternOf, plainWord, type Round, rewound, wrongOf } from "./round.ts";

/** Wide enough to hold most words that an honest player thinks of. */
const LIST = "everyday";

/** What a round's score is set against. */
export interface Marks {
  par: Par;
  /** The misses that the largest-family rule forces. */
  rule: number;
}

export type Phase =
  | { name: "choosing" }
  | { name: "thinking"; round: Round }
  | { name: "failed"; round: Round; error: unknown }
  | ({ round: Round; marks: Marks } & (
      | { name: "asking"; letter: string; solution: Solution }
      | { name: "cornered" | "disputed"; word: string }
      | { name: "caught"; before: Solution }
      | { name: "over"; word: string; isKnown: boolean; slip?: number }
    ));
export type PhaseNamed<Name> = Phase & { name: Name };

const keyOf = (round: Round): string => `${patternOf(round)} ${wrongOf(round)}`;

/** "You cheat", with no page. The server only solves boards, and `onChange` follows every change. */
export class CheatState {
  phase: Phase = { name: "choosing" };
  kept: Kept;
  /** The places marked for the letter that is asked, in order. */
  picked: number[] = [];
  objection?: Objection;
  /** Whether the last move took an answer back. */
  tookBack = false;
  readonly #solutions = new Map<string, Solution>();
  readonly #api: Pick<Client, "solve">;
  readonly #onChange: () => void;

  constructor(kept: Kept, api: Pick<Client, "solve">, onChange: () => void) {
    this.kept = kept;
    this.#api = api;
    this.#onChange = onChange;
  }

  /** Goes on with the kept round, after a reload or a failure. */
  resume(): Promise<void> {
    return this.#enter(this.kept.round);
  }

  start(length: number): Promise<void> {
    this.kept.length = length;
    return this.#enter({ length, answers: [], aided: false });
  }

  startOver(): Promise<void> {
    return this.#enter(undefined);
  }

  setAid(aid: boolean): void {
    this.kept.aid = aid;
    if (aid && this.phase.name === "asking") this.phase.round.aided = true;
    this.#onChange();
  }

  toggle(place: number): void {
    if (this.phase.name !== "asking" || patternOf(this.phase.round)[place] !== "_") return;
    const others = this.picked.filter((each) => each !== place);
    this.picked = others.length < this.picked.length ? others : [...others, place].sort((a, b) => a - b);
    this.#onChange();
  }

  async answer(places = this.picked): Promise<void> {
    if (this.phase.name !== "asking") return;
    const { round, letter } = this.phase;
    const answers = [...round.answers, { letter, places }];
    await this.#enter({ ...round, answers, aided: round.aided || this.kept.aid });
  }

  /** Takes back an answer, and all that followed it. */
  async takeBack(turn: number): Promise<void> {
    if (this.kept.round) await this.#enter(rewound(this.kept.round, turn), true);
  }

  /** Denies the one word that the crow has left. */
  dispute(): void {
    if (this.phase.name !== "cornered") return;
    this.phase = { ...this.phase, name: "disputed" };
    this.#onChange();
  }

  /** Ends the round on the player's word, unless it contradicts an answer. */
  async name(text: string): Promise<void> {
    const { round } = this.kept;
    if (!round) return;
    const word = plainWord(text);
    this.objection = objectionTo(word, round);
    if (this.objection) this.#onChange();
    else await this.#enter({ ...round, word });
  }

  async #enter(round: Round | undefined, tookBack = false): Promise<void> {
    [this.kept.round, this.picked, this.objection, this.tookBack] = [round, [], undefined, tookBack];
    this.phase = round ? { name: "thinking", round } : { name: "choosing" };
    this.#onChange();
    if (!round) return;
    const phase = await this.#phaseOf(round).catch((error): Phase => ({ name: "failed", round, error }));
    // The player may have taken it back meanwhile.
    if (this.kept.round !== round) return;
    this.phase = phase;
    this.#onChange();
  }

  async #phaseOf(round: Round): Promise<Phase> {
    const opening = await this.#solve(rewound(round, 0));
    const solution = await this.#solve(round);
    const { possible, words, letter } = solution;
    const known = { round, marks: { par: opening.par, rule: opening.hurtfulMisses ?? 0 } };
    const word = round.word ?? (possible && !letter ? words[0] : undefined);
    if (word) {
      const isKnown = words.includes(word);
      const slip = isKnown ? await this.#slipOf(round, opening.par) : undefined;
      return { ...known, name: "over", word, isKnown, slip };
    }
    if (!possible) return { ...known, name: "caught", before: await this.#solve(rewound(round, -1)) };
    if (possible === 1 || !letter) return { ...known, name: "cornered", word: words[0] };
    return { ...known, name: "asking", letter, solution };
  }

  /** The first answer after which par was sure to be missed. */
  async #slipOf(round: Round, par: Par): Promise<number | undefined> {
    if (wrongOf(round).length >= par.atLeast) return undefined;
    for (const turn of round.answers.keys()) {
      const after = rewound(round, turn + 1);
      if (wrongOf(after).length + (await this.#solve(after)).par.atMost < par.atLeast) return turn;
    }
    return undefined;
  }

  async #solve(round: Round): Promise<Solution> {
    const board = { list: LIST, pattern: patternOf(round), wrong: wrongOf(round) };
    const solution =
      this.#solutions.get(keyOf(round)) ??
      (await this.#api.solve({ ...board, playOut: !round.answers.length }));
    this.#solutions.set(keyOf(round), solution);
    return solution;
  }
}
