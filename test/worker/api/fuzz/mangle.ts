const ODD_TEXTS = [
  ...[
    "",
    " ",
    "_",
    "\0",
    "\ud800",
    "a\udc00b",
    "\u0301",
    "\u202eabc",
    "👩‍👩‍👧",
    "İ",
    "ﬃ",
    "\r\nX-Injected: 1",
  ],
  ...[
    "__proto__",
    "constructor",
    "toString",
    "../..",
    "<script>",
    "daily-",
    "en-u-co-x",
    "und",
    "a".repeat(65),
  ],
  ...["_".repeat(64), "_".repeat(999), `a${"\u0301".repeat(900)}`, "a".repeat(5000)],
];

/** As JSON text, since some of these cannot be made by `JSON.stringify`. */
const ODD_VALUES = [
  ...ODD_TEXTS.flatMap((text) => [JSON.stringify(text), JSON.stringify([text, "cat"])]),
  ...[
    "null",
    "true",
    "-1",
    "-0",
    "0.5",
    "1e999",
    "9007199254740993",
    "[]",
    "{}",
    "[null]",
    "[[[[[[[[[[]]]]]]]]]]",
  ],
  ...['{"__proto__":{"pattern":"___"}}', '{"toString":1,"length":1e9}', '{"pattern":"\\ud800__"}'],
];
const ODD_KEYS = ["__proto__", "constructor", "", "\ud800", "Letter", "k".repeat(3000)];

export const ODD_ESCAPES = [
  ...[
    "%",
    "%zz",
    "%E0%A4%A",
    "%ED%A0%80",
    "%C0%AF",
    "%FF",
    "%00",
    "%0D%0A",
    "%2F",
    "%25",
    "%2e%2e",
    "+",
    "/",
    "//",
  ],
  ...["__proto__", "-1", "1e999", "0x10", "NaN", "%F0%9F%92%A5", "a".repeat(3000)],
];

const ODD_HEADERS = {
  Accept: ["text/plain;q=", "text/plain;q=NaN,,;", ";;;text/plain", 'text/plain;a="', "\xfftext/plain"],
  Authorization: ["", "Bearer", "Bearer a b", "Basic eDp5", "Bearer \xff\xfe", `Bearer ${"a".repeat(4000)}`],
  "Content-Type": ["", "multipart/form-data", "application/json; charset=utf-16", "\xe9"],
  "Content-Encoding": ["gzip", "br", "nonsense"],
  "Access-Control-Request-Headers": ["", "\xff\xfe", "a, b,,"],
  "CF-Connecting-IP": ["::", ":::::::::::", "nonsense"],
  Origin: ["null", "\xff"],
  Range: ["bytes=5-1"],
  "Transfer-Encoding": ["chunked"],
};

function fieldsOf(body) {
  try {
    return Object.entries(JSON.parse(body)).map(([key, value]) => [key, JSON.stringify(value)]);
  } catch {
    return [];
  }
}

const bodyOf = (fields) => Buffer.from(`{${fields.map(([key, json]) => `${JSON.stringify(key)}:${json}`)}}`);

function spliced(bytes, dice, removed, ...inserted) {
  const at = dice.below(bytes.length + 1);
  return Buffer.concat([bytes.subarray(0, at), Buffer.from(inserted), bytes.subarray(at + removed)]);
}

/** Each takes a request and gives the parts of it to replace. */
const BODY_MANGLERS = [
  ...Array(5).fill(({ body }, dice) => {
    const fields = fieldsOf(body);
    return { body: bodyOf([...fields, [dice.pick(fields)?.[0] ?? "letter", dice.pick(ODD_VALUES)]]) };
  }),
  ({ body }, dice) => ({ body: bodyOf([...fieldsOf(body), [dice.pick(ODD_KEYS), dice.pick(ODD_VALUES)]]) }),
  ({ body }) => ({ body: bodyOf(fieldsOf(body).slice(1)) }),
  (_, dice) => ({ body: Buffer.from(dice.pick(ODD_VALUES)) }),
  ({ body }, dice) => ({ body: body.subarray(0, dice.below(body.length)) }),
  ({ body }, dice) => ({ body: spliced(body, dice, dice.below(3), dice.below(256)) }),
  ({ body }) => ({ body: Buffer.from(`\ufeff${body}`, "utf16le") }),
  ({ body }) => ({ body: Buffer.concat([body, Buffer.alloc(9000, "}")]) }),
];

const MANGLERS = [
  ({ path }, dice) => {
    const parts = path.split("/");
    const at = 1 + dice.below(parts.length - 1);
    parts[at] = dice.pick(["", parts[at]]) + dice.pick(ODD_ESCAPES);
    return { path: parts.join("/") };
  },
  ({ query }, dice) => ({ query: `${query.replace(/[^=]*$/, "") || "length="}${dice.pick(ODD_ESCAPES)}` }),
  ({ query }, dice) => ({ query: `${query}&${dice.pick(ODD_ESCAPES)}=${dice.pick(ODD_ESCAPES)}` }),
  (_, dice) => ({ method: dice.pick(["GET", "HEAD", "OPTIONS", "POST", "PUT", "PATCH", "DELETE"]) }),
  ({ headers }, dice) => {
    const [name, values] = dice.pick(Object.entries(ODD_HEADERS));
    return { headers: { ...headers, [name]: dice.pick(values) } };
  },
];

/** Spoils a request in one or two ways. */
export function mangle(request, dice) {
  const manglers = request.body.length > 0 ? [...BODY_MANGLERS, ...MANGLERS] : MANGLERS;
  const spoil = (each) => ({ ...each, ...dice.pick(manglers)(each, dice) });
  return dice.chance(0.5) ? spoil(request) : spoil(spoil(request));
}
