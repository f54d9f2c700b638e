"""A cheating host that always keeps the largest family, and of several the board that sorts first.

Usage: cheating-hangman score --host 'python3 host.py'
"""

import sys
from collections import defaultdict


def board_of(word, guessed):
    return "".join(cell if cell in guessed or not cell.isalpha() else "_" for cell in word)


by_opening = defaultdict(list)
for line in sys.stdin:
    kind, _, text = line.rstrip("\n").partition(" ")
    if kind == "word":
        by_opening[board_of(text, [])].append(text)
    elif kind == "new":
        words, guessed = by_opening[text], set()
    elif kind == "guess":
        guessed.add(text)
        families = defaultdict(list)
        for word in words:
            families[board_of(word, guessed)].append(word)
        board = min(families, key=lambda board: (-len(families[board]), board))
        words = families[board]
        print(board, flush=True)
