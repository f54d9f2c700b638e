"""A guesser that always tries the letter which most of the possible words hold.

Usage: cheating-hangman score --guesser 'python3 guesser.py'
"""

import sys
from collections import Counter, defaultdict


def board_of(word, guessed):
    return "".join(cell if cell in guessed or not cell.isalpha() else "_" for cell in word)


by_opening = defaultdict(list)
for line in sys.stdin:
    kind, _, text = line.rstrip("\n").partition(" ")
    if kind == "word":
        by_opening[board_of(text, [])].append(text)
    elif kind == "new":
        words, guessed = by_opening[text], set()
    elif kind == "board":
        words = [word for word in words if board_of(word, guessed) == text]
        counts = Counter(cell for word in words for cell in set(word) - guessed if cell.isalpha())
        letter = max(sorted(counts), key=counts.get)
        guessed.add(letter)
        print(letter, flush=True)
