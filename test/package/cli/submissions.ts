/** Programs as students might hand them in, for the rule of the handout: `hurtful`, with `alphabetical` ties. */
import { readFileSync } from "node:fs";

const PLAIN = `import random, sys
dictionary = []
for line in sys.stdin:
    kind, _, text = line.strip().partition(" ")
    if kind == "word":
        dictionary.append(text)
    elif kind == "new":
        board = text
        guessed = set()
        words = [w for w in dictionary if len(w) == len(text)]
    elif kind == "guess":
        guessed.add(text)
        show = lambda w: "".join(c if c in guessed else "_" for c in w)
        families = {}
        for w in words:
            families.setdefault(show(w), []).append(w)
        key = min(families, key=lambda k: (-len(families[k]), k))
        words = families[key]
        board = show(words[0])
        print(board, flush=True)
`;

function edited(source, ...edits) {
  return edits.reduce((text, [from, to]) => {
    if (!text.includes(from)) throw new Error(`The program has no ${from}`);
    return text.replace(from, () => to);
  }, source);
}

const plain = (...edits) => edited(PLAIN, ...edits);
const BEST = "min(families, key=lambda k: (-len(families[k]), k))";
const ANSWER = "print(board, flush=True)";
const choosing = (choice) => plain([BEST, choice]);
const keyedBy = (key) => plain(["setdefault(show(w)", `setdefault(${key}`]);
const answering = (line) => plain([ANSWER, line]);
const starter = (name) => readFileSync(`examples/assignment/${name}`, "utf8");

export const RIGHT = {
  "plain.py": PLAIN,
  "starter.py": edited(starter("host.py"), [
    'raise NotImplementedError("write choose")',
    `families = {}
    for word in words:
        families.setdefault(tuple(own == letter for own in word), []).append(word)
    return max((families[places] for places in sorted(families)), key=len)`,
  ]),
  // Nested loops, bit masks, dashes and capitals, chatter on standard error, and an uncaught end of input.
  "nested.py": `import sys
by_length = {}
while True:
    kind, text = input().split()
    if kind == "word":
        by_length.setdefault(len(text), set()).add(text)
        continue
    words, cells = by_length[len(text)], ["-"] * len(text)
    while "-" in cells:
        letter = input()[-1]
        masks = {w: int("".join("01"[c == letter] for c in w), 2) for w in words}
        counts = {}
        for mask in masks.values():
            counts[mask] = counts.get(mask, 0) + 1
        best = max(sorted(counts), key=counts.get)
        words = {w for w in words if masks[w] == best}
        cells = [c.upper() if c == letter else old for c, old in zip(min(words), cells)]
        print(len(words), "left", file=sys.stderr)
        print(*cells, flush=True)
`,
};

export const RIGHT_JAVA = edited(starter("Host.java"), [
  'throw new UnsupportedOperationException("write choose");',
  `Map<String, List<String>> families = new TreeMap<>();
        for (String word : words) {
            families.computeIfAbsent(word.replaceAll("[^" + letter + "]", "_"), key -> new ArrayList<>()).add(word);
        }
        return Collections.max(families.values(), Comparator.comparingInt(List::size));`,
]);

/** Wrong only where a tie rule is set. */
export const OTHER_TIES = {
  "tie-first-seen.py": choosing("max(families, key=lambda k: len(families[k]))"),
  "tie-last-seen.py": choosing("max(reversed(families), key=lambda k: len(families[k]))"),
  "tie-random.py": choosing("max(families, key=lambda k: (len(families[k]), random.random()))"),
  "tie-hash.py": choosing("max(set(families), key=lambda k: len(families[k]))"),
  "tie-sorts-last.py": choosing("max(families, key=lambda k: (len(families[k]), k))"),
  "tie-fewest-letters.py": choosing("min(families, key=lambda k: (-len(families[k]), k.count(text), k))"),
  "tie-miss-else-first.py": choosing("min(families, key=lambda k: (-len(families[k]), text in k))"),
  "tie-first-place.py": choosing(
    "min(families, key=lambda k: (-len(families[k]), text in k, -k.find(text)))",
  ),
  "tie-by-identity.py": plain([
    `key = ${BEST}`,
    `key = max(families, key=lambda k: len(families[k]))
        key = min([key] + [k for k in families if len(families[k]) is len(families[key])])`,
  ]),
};

export const WRONG_ANSWERS = {
  "key-count.py": keyedBy("w.count(text)"),
  "key-first-place.py": keyedBy('"".join(c if i == w.find(text) else "_" for i, c in enumerate(w))'),
  "key-has-letter.py": keyedBy("text in w"),
  "key-ten-places.py": keyedBy("show(w)[:10]"),
  "smallest.py": choosing("min(families, key=lambda k: (len(families[k]), k))"),
  "always-misses.py": choosing("min(families, key=lambda k: (text in k, -len(families[k]), k))"),
  "sizes-as-text.py": choosing("max(sorted(families), key=lambda k: str(len(families[k])))"),
  "sizes-in-a-byte.py": choosing("min(families, key=lambda k: (-(len(families[k]) % 256), k))"),
  "fair.py": choosing("show(words[0])"),
  "settles-at-two.py": choosing(`show(words[0]) if len(words) < 3 else ${BEST}`),
  "tires-after-15.py": choosing(`show(words[0]) if len(guessed) > 15 else ${BEST}`),
  "keeps-all-after-miss.py": plain(
    ["words = families[key]", "words = families[key] if text in key else words"],
    ["show(words[0])", "key"],
  ),
  "keeps-all-after-hit.py": plain(
    ["words = families[key]", "words = words if text in key else families[key]"],
    ["show(words[0])", "key"],
  ),
  "removes-while-looping.py": plain(
    ["words = families[key]", "[words.remove(w) for w in words if show(w) != key]"],
    ["show(words[0])", "key"],
  ),
  "shows-one-place.py": answering(
    'print("".join(c if board.find(c) == i else "_" for i, c in enumerate(board)), flush=True)',
  ),
  "forgets-letters.py": answering('print("".join(c if c == text else "_" for c in board), flush=True)'),
  "tells-last-word.py": answering("print(words[0] if len(words) == 1 else board, flush=True)"),
  "never-concedes.py": plain(["board = show(words[0])", 'board = key if "_" in key else board']),
  "no-z.py": plain(["c in guessed", 'c in guessed and c < "z"']),
  "old-guesses.py": plain(
    ["        guessed = set()\n", ""],
    ["dictionary = []", "dictionary, guessed = [], set()"],
  ),
  "eats-dictionary.py": plain(["words = [w for", "words = dictionary = [w for"]),
  "any-length.py": plain([" if len(w) == len(text)", ""]),
  "length-at-least.py": plain(
    ["== len(text)", ">= len(text)"],
    ["w for w in dict", "w[:len(text)] for w in dict"],
  ),
  "drops-last-word.py": plain(["in dictionary if", "in dictionary[:-1] if"]),
  "drops-first-word.py": plain(["in dictionary if", "in dictionary[1:] if"]),
  "first-1000-words.py": plain(["for w in words:", "for w in words[:1000]:"]),
  "room-for-10000.py": plain(["in dictionary if", "in dictionary[:10000] if"]),
  "reads-words-once.py": plain(['if kind == "word":', 'if kind == "word" and "board" not in dir():']),
  "stale-cache.py": plain(
    ["dictionary = []", "dictionary, cache = [], {}"],
    ["words = families[key]", "words = cache.setdefault((board, text), families[key])"],
  ),
};

/** Each with the kind of its fault. */
export const WRONG_TALK = {
  "no-flush.py": [
    "hang",
    plain(["dictionary = []", 'dictionary, out = [], open(1, "w")'], ["flush=True", "file=out"]),
  ],
  "reads-all-first.py": ["hang", plain(["in sys.stdin", "in sys.stdin.readlines()"])],
  "spins-on-last-word.py": ["hang", answering(`while len(words) == 1: pass\n        ${ANSWER}`)],
  "one-game.py": ["crash", answering(`${ANSWER}\n        if "_" not in board: break`)],
  "six-lives.py": ["crash", answering(`${ANSWER}\n        if len(guessed - set(board)) == 6: break`)],
  "needs-a-miss.py": ["crash", plain([`key = ${BEST}`, `families[board]; key = ${BEST}`])],
  "syntax.py": ["crash", plain(["in words:", "in words"])],
  "banner.py": ["unreadable", `print("Welcome to Hangman!")\n${PLAIN}`],
  "prompt.py": ["unreadable", answering('print("Your guess:", board, flush=True)')],
  "debug.py": ["unreadable", answering(`${ANSWER}; print(len(words), flush=True)`)],
  "you-win.py": [
    "unreadable",
    answering(`${ANSWER}\n        if "_" not in board: print("You win!", flush=True)`),
  ],
  "board-at-new.py": ["unreadable", plain(["board = text", `board = text; ${ANSWER}`])],
  "flood.py": ["unreadable", answering(`while True: ${ANSWER}`)],
};
