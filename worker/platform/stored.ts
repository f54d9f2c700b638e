/**
 * Reads and writes the objects' rows. Each folder's formats.ts has their shapes. Whatever a release has stored must
 * open in every later one: to change a shape, raise its version, migrate on reading, and freeze a sample under
 * test/fixtures/stored.
 */

export const RECORD_KEY = "record";

interface Stored {
  version: number;
}

/** After a rollback, a newer release's row must fail rather than be misread and written over. */
export function parseStored<Row extends Stored>(json: string, newest: Row["version"] = 1): Row {
  const stored: Row = JSON.parse(json);
  if (!(stored.version <= newest))
    throw new Error(`Stored format ${stored.version} is newer than this release`);
  return stored;
}

/** One of an object's rows, if it has it. Reading writes nothing. */
export function readStored<Row extends Stored>(
  storage: DurableObjectStorage,
  newest?: Row["version"],
  key = RECORD_KEY,
): Row | undefined {
  const json = storage.kv.get<string>(key);
  return json === undefined ? undefined : parseStored<Row>(json, newest);
}

export function listStored<Row extends Stored>(
  storage: DurableObjectStorage,
  prefix: string,
  newest?: Row["version"],
): Row[] {
  return [...storage.kv.list<string>({ prefix })].map(([, json]) => parseStored<Row>(json, newest));
}

/** Writes one row. The runtime holds back the reply until the row is safe. */
export function writeStored<Row extends Stored>(
  storage: DurableObjectStorage,
  stored: Row,
  key = RECORD_KEY,
): void {
  storage.kv.put(key, JSON.stringify(stored));
}
