/** Prints one figure, with its target if it has one. A miss is reported, never thrown: timings depend on the machine. */
export function report(what, measured, target, isMet) {
  const verdict = target === undefined ? "      " : isMet ? "met   " : "MISSED";
  console.log(`${verdict}  ${what}\n        ${measured}${target ? `\n        target: ${target}` : ""}`);
}

export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

export function millisecondsOf(run) {
  const started = performance.now();
  run();
  return performance.now() - started;
}

/** Each contestant's median time. They take turns, so that a busy moment slows them all alike. */
export function race(contestants, rounds) {
  const times = Object.keys(contestants).map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [at, run] of Object.values(contestants).entries()) times[at].push(millisecondsOf(run));
  }
  return Object.fromEntries(Object.keys(contestants).map((name, at) => [name, median(times[at])]));
}
