/** `npm run freeze` adds this version's stored samples, and replaces the last release's OpenAPI document. */
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { builtInList } from "../../../../engine/words/built-in.ts";
import packageJson from "../../../../package.json" with { type: "json" };
import { classOf } from "../../../../protocol/class-ids.ts";
import { openApiDocument } from "../../../../scripts/build/openapi.ts";
import { probeOf, withProbe } from "../../../support/probe.ts";
import { seat } from "../../../support/room.ts";
import { startServer } from "../../../support/server.ts";
import { dataDigests } from "./books.ts";
import { ADMIN_TOKEN, lasting, readable, storageReport } from "./rows.ts";
import { samplesFrom } from "./samples.ts";

const STORED = `test/fixtures/stored/${packageJson.version}`;

if (existsSync(STORED)) {
  console.error(
    `Version ${packageJson.version} is frozen already. Raise the version, or if it was never released, delete ${STORED}.`,
  );
  process.exit(1);
}

function writeJson(path, value) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `${JSON.stringify(value, null, 2)}\n`);
}

const server = await startServer({ adjust: withProbe, vars: { ADMIN_TOKEN, RATE_LIMITS: "on" } });
const probe = probeOf(server);

/** What is stored under an id, and what the API says of it. A game in a challenge's object has no rows of its own. */
async function freezeObject(collection, { id, deleteToken }) {
  const namespace = id.startsWith("daily-") ? "DAILIES" : collection.toUpperCase();
  const { rows } = await probe.read(namespace, id);
  const { body } = await server.call("GET", `/${collection}/${id}`);
  const { url: _, alphabet, ...seen } = body.code ? { code: body.code } : body;
  return { id, namespace, deleteToken, rows: readable(rows), seen, letters: alphabet?.join("") };
}

/** A room's rows, and the state that each of its tokens opens. */
async function freezeRoom({ code, owner, members }) {
  const tokens = [owner, ...members].map(({ token }) => token);
  const seen = await Promise.all(
    tokens.map(async (token) => lasting((await seat(server, code, token)).state)),
  );
  return { id: code, rows: readable((await probe.read("ROOMS", code)).rows), tokens, seen };
}

/** A class's rows, with its lessons' and their games', and what its tablets and its owner see. */
async function freezeClass({ id, ownerToken }) {
  const name = classOf(id);
  const { rows } = await probe.read("CLASSES", name);
  const seen = [await server.api.classNames(id), await server.api.classResults(id, ownerToken)];
  return { id: name, classId: id, ownerToken, rows: readable(rows), seen };
}

async function freezeLedger() {
  return {
    id: "site",
    rows: readable((await probe.read("LEDGER", "site")).rows),
    seen: await storageReport(server),
  };
}

async function freezeRead(path) {
  const { url: _, ...seen } = (await server.call("GET", path)).body;
  return { path, seen };
}

async function freezeKv(part) {
  const kv = await server.miniflare.getKVNamespace("WORDS");
  // A game does not wait for its write to KV.
  for (let tries = 0; tries < 100; tries++, await sleep(100)) {
    const key = (await kv.list()).keys.find(({ name }) => name.includes(part));
    if (key) return { [key.name]: await kv.get(key.name) };
  }
  throw new Error(`${part} never reached KV`);
}

try {
  const fixtures = new Map();
  for (const [name, make] of Object.entries(samplesFrom(server, probe))) {
    const { kv, next, players, reads, rooms, classes, ledger, ...collections } = await make();
    const fixture = {
      next,
      players,
      kv: kv && (await freezeKv(kv)),
      reads: reads && (await Promise.all(reads.map(freezeRead))),
      ledger: ledger && [await freezeLedger()],
      classes: classes && (await Promise.all(classes.map(freezeClass))),
      rooms: rooms && (await Promise.all(rooms.map(freezeRoom))),
    };
    for (const [collection, made] of Object.entries(collections)) {
      fixture[collection] = await Promise.all(made.map((each) => freezeObject(collection, each)));
    }
    fixtures.set(name, fixture);
  }
  for (const [name, fixture] of fixtures) writeJson(`${STORED}/objects/${name}.json`, fixture);
  writeJson(`${STORED}/data.json`, { bookOf: builtInList("easy").contents.name, digests: dataDigests() });
  writeJson("test/fixtures/released-openapi.json", openApiDocument());
  console.log(`Froze version ${packageJson.version}: ${fixtures.size} samples and the OpenAPI document`);
} finally {
  await server.stop();
}
