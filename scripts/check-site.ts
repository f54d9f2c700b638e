// `npm run check -- URL`: uses a deployed site as its visitors do.
import { setTimeout } from "node:timers/promises";
import { exitWith } from "../package/cli/failure.ts";
import { printable } from "../package/cli/printable.ts";
import { reasonOf } from "../package/cli/system-errors.ts";
import { CHECKS, siteAt } from "./site-checks.ts";

/** With the tidying, a minute. */
const CHECKING_SECONDS = 50;
const TIDYING_SECONDS = 10;

const timeUp = (seconds: number): Promise<never> =>
  setTimeout(seconds * 1000).then(() => Promise.reject(new Error(`It was not done in ${seconds} s.`)));

async function report(name: string, outcome: Promise<string>): Promise<boolean> {
  const [isOk, text] = await outcome.then(
    (seen) => [true, seen] as const,
    (error) => [false, reasonOf(error)] as const,
  );
  console.log(`${isOk ? "ok    " : "FAILED"}  ${name}: ${printable(text)}`);
  return isOk;
}

const [url = "", ...extra] = process.argv.slice(2);
if (!/^https?:\/\//i.test(url) || !URL.canParse(url) || extra.length > 0) {
  exitWith(new Error("Give the site's address, as in: npm run check -- https://hangman.example.org"));
}
const site = siteAt(new URL(url).origin);
let isLate = false;
const deadline = timeUp(CHECKING_SECONDS).finally(() => {
  isLate = true;
});
const results: boolean[] = [];
// One at a time, so that the long search cannot hold up another check and get it blamed.
for (const [name, check] of Object.entries(CHECKS)) {
  if (!isLate) results.push(await report(name, Promise.race([check(site), deadline])));
}

const deletions = site.tidy.map((step) => step());
const tidied = Promise.allSettled(deletions)
  .then(() => Promise.all(deletions))
  .then(({ length }) => `${length} deleted, and the games will expire`);
results.push(await report("tidying", Promise.race([tidied, timeUp(TIDYING_SECONDS)])));
process.exit(results.includes(false) ? 1 : 0);
