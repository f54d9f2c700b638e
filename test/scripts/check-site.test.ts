import { once } from "node:events";
import { createServer, request as forward } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { run, script } from "../package/cli/run.ts";
import { useServer } from "../support/server.ts";

const server = useServer({ vars: { RATE_LIMITS: "on" } });

/** Checks the server through a proxy, which notes each answer, and fails the requests whose path matches. */
async function check(failing = /^$/) {
  const seen = [];
  const proxy = createServer((request, response) => {
    const { method, url, headers } = request;
    if (failing.test(url)) return response.writeHead(503).end();
    const onward = forward(server.url + url, { method, headers, agent: false }, (answer) => {
      seen.push(`${answer.statusCode} ${method} ${url}`);
      answer.pipe(response.writeHead(answer.statusCode, answer.headers));
    });
    request.pipe(onward);
  }).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  onTestFinished(() => proxy.close());
  const result = await run([...script("check-site"), `http://127.0.0.1:${proxy.address().port}/`]);
  return {
    ...result,
    deleted: seen.flatMap((line) => /^204 DELETE .*v1\/(\w+)/.exec(line)?.[1] ?? []).sort(),
  };
}

test("a sound site passes, and what the check stored is deleted", async () => {
  expect(await check()).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^(ok .*\n){7}$/),
    deleted: ["challenges", "lists"],
  });
});

test("a site whose searches fail is told why, and is tidied all the same", async () => {
  const { status, stdout, deleted } = await check(/review|hints/);
  expect([status, deleted]).toEqual([1, ["challenges", "lists"]]);
  expect(stdout).toMatch(/^FAILED +a long search: .*503.*CPU limit/m);
  expect(stdout).toMatch(/^ok +pages/m);
});
