"""Plays a game over the API, always guessing the letter that most of the possible words hold.

Usage: python3 bot.py [site] [mode]
"""

import json
import sys
import time
from collections import Counter
from urllib.error import HTTPError
from urllib.request import Request, urlopen

SITE = sys.argv[1] if len(sys.argv) > 1 else "http://localhost:8787"
MODE = sys.argv[2] if len(sys.argv) > 2 else "hurtful"


def call(path, body=None, retries=4):
    """GETs a path, or POSTs a body to it, and returns the answer's text."""
    data = None if body is None else json.dumps(body).encode()
    request = Request(f"{SITE}/api/v1{path}", data, {"User-Agent": "hangman-bot"})
    try:
        with urlopen(request, timeout=20) as response:
            return response.read().decode()
    except HTTPError as error:
        if error.code not in (429, 503) or retries == 0:
            sys.exit(f"{error.code}: {error.read().decode()}")
        time.sleep(int(error.headers.get("Retry-After", 1)))
        return call(path, body, retries - 1)


def board_of(word, guessed):
    return "".join(letter if letter in guessed else "_" for letter in word)


game = json.loads(call("/games", {"mode": MODE}))
words = call(f"/lists/{game['list']}/words?length={game['length']}").splitlines()

while game["status"] == "playing":
    guessed = set(game["guessed"])
    words = [word for word in words if board_of(word, guessed) == game["pattern"]]
    counts = Counter(letter for word in words for letter in sorted(set(word) - guessed))
    letter = counts.most_common(1)[0][0]
    game = json.loads(call(f"/games/{game['id']}/guesses", {"letter": letter}))
    print(letter, "hit " if game["hit"] else "miss", game["pattern"])

print(f"The bot {game['status']}. Misses: {game['misses']}. The word was {game['answer']}.")
