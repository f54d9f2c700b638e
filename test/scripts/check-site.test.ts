import { once } from "node:events";
import { createServer, request as forward } from "node:http";
import { connect } from "node:net";
import { pipeline } from "node:stream";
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
  proxy.on("upgrade", ({ url, headers }, socket) => {
    const onward = connect(Number(new URL(server.url).port), "127.0.0.1");
    const lines = Object.entries(headers).map((header) => `${header.join(": ")}\r\n`);
    onward.write(`GET ${url} HTTP/1.1\r\n${lines.join("")}\r\n`);
    pipeline(socket, onward, socket, () => {});
  });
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
    stdout: expect.stringMatching(/^(ok .*\n){8}$/),
    deleted: ["challenges", "lists"],
  });
});

test("a site whose searches fail is told why, and is tidied all the same", async () => {
  const { status, stdout, deleted } = await check(/review|hints/);
  expect([status, deleted]).toEqual([1, ["challenges", "lists"]]);
  expect(stdout).toMatch(/^FAILED +a long search: .*503.*CPU limit/m);
  expect(stdout).toMatch(/^ok +pages/m);
});
