/**
 * Finds what a later OpenAPI document would break for a program that was written against an earlier one. A request
 * must go on taking all that it took; an answer must go on giving all that it gave, and in no new type. An answer's
 * enum may grow, since new modes and problem codes are expected.
 */

const LOWER_BOUNDS = ["minimum", "exclusiveMinimum", "minLength", "minItems"];
const UPPER_BOUNDS = ["maximum", "exclusiveMaximum", "maxLength", "maxItems"];
const OTHER_RULES = ["pattern", "format", "multipleOf", "uniqueItems", "const", "allOf", "not"];

/** A copy with every `$ref` replaced by what it names. */
function inlined(document) {
  const follow = (ref) =>
    ref
      .split("/")
      .slice(1)
      .reduce((parent, key) => parent[key], document);
  return JSON.parse(JSON.stringify(document.paths, (_, value) => (value?.$ref ? follow(value.$ref) : value)));
}

/** A schema as alternatives of one type each. */
function alternativesOf(schema) {
  const parts = schema.anyOf ?? schema.oneOf;
  return parts ? parts.flatMap(alternativesOf) : [schema.type].flat().map((type) => ({ ...schema, type }));
}

const covers = (wide, narrow) =>
  [undefined, narrow.type, narrow.type === "integer" && "number"].includes(wide.type);

function* narrowedRules(old, now, at) {
  const isTighter = (key, sign) => key in now && !(sign * now[key] <= sign * old[key]);
  for (const key of LOWER_BOUNDS) if (isTighter(key, 1)) yield `${at} has a higher ${key}`;
  for (const key of UPPER_BOUNDS) if (isTighter(key, -1)) yield `${at} has a lower ${key}`;
  for (const key of OTHER_RULES) {
    if (key in now && JSON.stringify(now[key]) !== JSON.stringify(old[key])) yield `${at} has a new ${key}`;
  }
  if (now.enum && !old.enum) yield `${at} has a new enum`;
  if (now.additionalProperties === false && old.additionalProperties !== false)
    yield `${at} refuses other fields`;
  for (const name of now.required ?? [])
    if (!old.required?.includes(name)) yield `${at}.${name} became required`;
}

function* partBreaks(old, now, at, isRequest) {
  for (const value of old.enum ?? []) if (now.enum && !now.enum.includes(value)) yield `${at} lost ${value}`;
  for (const [name, field] of Object.entries(old.properties ?? {})) {
    if (!now.properties?.[name]) yield `${at}.${name} was removed`;
    else {
      const wasPromised = !isRequest && old.required?.includes(name);
      if (wasPromised && !now.required?.includes(name)) yield `${at}.${name} became optional`;
      yield* schemaBreaks(field, now.properties[name], `${at}.${name}`, isRequest);
    }
  }
  if (old.items) yield* schemaBreaks(old.items, now.items ?? {}, `${at}[]`, isRequest);
  if (isRequest) yield* narrowedRules(old, now, at);
}

function* schemaBreaks(old, now, at, isRequest) {
  const [olds, nows] = [alternativesOf(old), alternativesOf(now)];
  for (const each of olds) {
    const tries = nows
      .filter((other) => covers(other, each))
      .map((other) => [...partBreaks(each, other, at, isRequest)]);
    yield* tries.sort((a, b) => a.length - b.length)[0] ?? [`${at} can no longer be ${each.type}`];
  }
  if (isRequest) return;
  for (const each of nows)
    if (!olds.some((other) => covers(other, each))) yield `${at} may now be ${each.type}`;
}

function* contentBreaks(old, now, at, isRequest) {
  for (const [type, { schema }] of Object.entries(old?.content ?? {})) {
    if (now?.content?.[type]) yield* schemaBreaks(schema, now.content[type].schema, at, isRequest);
    else yield `${at} as ${type} was removed`;
  }
}

function parametersOf({ parameters = [] }) {
  const properties = Object.fromEntries(parameters.map(({ name, schema }) => [name, schema]));
  return {
    type: "object",
    properties,
    required: parameters.filter((each) => each.required).map(({ name }) => name),
  };
}

const bodyLimitOf = ({ requestBody }) => Number(/Up to (\d+) bytes/.exec(requestBody?.description)?.[1]);

/** An empty requirement among the others makes the token optional. */
const needsToken = ({ security = [] }) =>
  security.length > 0 && security.every((way) => Object.keys(way).length > 0);

function* operationBreaks(old, now, at) {
  if (now.operationId !== old.operationId) yield `${at} has a new operationId`;
  if (needsToken(now) && !needsToken(old)) yield `${at} now needs a token`;
  if (now.requestBody?.required && !old.requestBody?.required) yield `${at} body became required`;
  if (bodyLimitOf(now) < bodyLimitOf(old)) yield `${at} body has a lower size limit`;
  yield* schemaBreaks(parametersOf(old), parametersOf(now), `${at} parameters`, true);
  yield* contentBreaks(old.requestBody, now.requestBody, `${at} body`, true);
  for (const [status, answer] of Object.entries(old.responses)) {
    const later = now.responses[status];
    if (!later) {
      yield `${at} ${status} was removed`;
      continue;
    }
    for (const name of Object.keys(answer.headers ?? {})) {
      if (!later.headers?.[name]) yield `${at} ${status} lost its ${name}`;
    }
    yield* contentBreaks(answer, later, `${at} ${status}`, false);
  }
}

/** Every break, as a sentence. */
export function breaksBetween(earlier, later) {
  const paths = inlined(later);
  const breaks = Object.entries(inlined(earlier)).flatMap(([path, operations]) =>
    Object.entries(operations).flatMap(([method, old]) => {
      const at = `${method.toUpperCase()} ${path}`;
      const now = paths[path]?.[method];
      return now ? [...operationBreaks(old, now, at)] : [`${at} was removed`];
    }),
  );
  return later.servers[0].url === earlier.servers[0].url ? breaks : ["The API's root moved", ...breaks];
}
