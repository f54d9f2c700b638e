/** An object's rows for a fixture, where the record is JSON to read, not a string full of escapes. */
export const readable = (rows) => ({ ...rows, record: rows.record && JSON.parse(rows.record) });

/** A fixture's rows as the object stored them. */
export const asStored = (rows) => ({ ...rows, record: JSON.stringify(rows.record) });

/** A room's state without what depends on the moment. */
export const lasting = (state) =>
  JSON.parse(
    JSON.stringify(state, (key, value) => (key === "msLeft" || key === "connected" ? undefined : value)),
  );

export const ADMIN_TOKEN = "the-site-owner-s-secret";

/** What the site's owner is told of the large things. */
export async function storageReport({ call }) {
  const { body } = await call("GET", "/storage", undefined, { Authorization: `Bearer ${ADMIN_TOKEN}` });
  return { largeBytes: body.largeBytes, things: body.things };
}
