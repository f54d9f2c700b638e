import fc from "fast-check";

// Fixed, so that a failure repeats. Set SEED to explore other cases.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 20261201) });
