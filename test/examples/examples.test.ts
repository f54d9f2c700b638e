import { cpSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { CLI, run, useFolder } from "../package/cli/run.ts";
import { useServer } from "../support/server.ts";

const TSX = [process.execPath, resolve("node_modules/tsx/dist/cli.mjs")];
const server = useServer();
const folder = useFolder();

async function outputOf(command, input) {
  const { status, stdout, stderr } = await run(command, { input });
  expect(status, stderr).toBe(0);
  return stdout;
}

/** A manual's blocks in one language, pointed at the test's server. */
function blocksOf(path, language) {
  const blocks = readFileSync(path, "utf8").matchAll(RegExp(`\`\`\`${language}\n([^]*?)\`\`\``, "g"));
  return [...blocks].map(([, code]) => code.replaceAll("http://localhost:8787", server.url));
}

test("the curl game is played to its end", async () => {
  const letters = "etaoinshrdlcumwfgypbvkjxqz".replace(/./g, "$&\n");
  const output = await outputOf(["sh", "examples/game.sh", server.url, "evil"], letters);
  expect(output).toMatch(/Host: {2}evil[\s\S]*You (won|lost)\. The word was: [a-z]+\n$/);
});

test("the Python bot plays to the end, on the standard library alone", async () => {
  const output = await outputOf(["python3", "-I", "-S", "examples/bot.py", server.url, "helpful"]);
  expect(output).toMatch(/The bot won\. Misses: 0\. The word was [a-z]+\.\n$/);
});

test.each([
  ["sh", "examples/game.sh"],
  ["python3", "examples/bot.py"],
])("%s %s fails with the server's reason", async (...command) => {
  const { status, stdout, stderr } = await run([...command, server.url, "kind"]);
  expect([status, stdout + stderr]).toEqual([1, expect.stringContaining("must be one of normal")]);
});

test("the TypeScript bot plays to the end", async () => {
  const output = await outputOf([...TSX, "examples/bot.ts", server.url]);
  expect(output).toMatch(/The bot (won|lost)\. Misses: \d+\. The word was [a-z]+\.\n$/);
});

test("the tournament finds the cheats harder than the honest host", async () => {
  const output = await outputOf([...TSX, "examples/tournament.ts", "200"]);
  const [helpful, normal, hurtful, evil] = output.match(/\d+\.\d+/g).map(Number);
  expect(helpful).toBeLessThan(normal);
  expect(normal).toBeLessThan(Math.min(hurtful, evil));
});

test("the commands of the API's guide run", async () => {
  const output = await outputOf(["sh", "-ec", blocksOf("docs/api.md", "sh").join("")]);
  expect(output).toMatch(/To guess:[\s\S]*"guessed":\["e"\][\s\S]*"hints":1[\s\S]*The host was evil/);
});

test("its error is a real one", async () => {
  const { body } = await server.call("POST", "/games/any/guesses", { leter: "e" });
  expect(JSON.parse(blocksOf("docs/api.md", "json")[0])).toEqual(body);
});

test("the programs of the package's manual run", async () => {
  const outputs = blocksOf("docs/package.md", "js").map((code) =>
    outputOf([process.execPath, "--input-type=module", "--eval", code]),
  );
  expect(await Promise.all(outputs)).toEqual([
    expect.stringMatching(/^won \d+\n$/),
    expect.stringMatching(/^422 invalid_letter /),
  ]);
});

test("the sessions in the referee's guide print what it says", async () => {
  cpSync("examples", join(folder, "examples"), { recursive: true });
  const command = `hangman() { ${CLI.map((part) => `'${part}'`).join(" ")} "$@"; }\n`;
  const sessions = blocksOf("docs/referee.md", "console");
  expect(sessions).toHaveLength(3);
  for (const session of sessions) {
    const typed = session
      .match(/(?<=^\$ ).*\n/gm)
      .join("")
      .replaceAll("cheating-hangman", "hangman");
    const { stdout } = await run(["sh", "-c", command + typed], { cwd: folder });
    expect(stdout).toBe(session.replace(/^\$ .*\n/gm, ""));
  }
});
