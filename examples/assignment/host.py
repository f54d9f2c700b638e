"""Cheating Hangman. Write `choose`, and leave the rest as it is. handout.md has the task."""

import sys


def choose(words, board, letter):
    """Returns the family to keep: a list of some of `words`.

    words   the words that are still possible, such as ["ally", "cool", "good"]
    board   the board before this guess, such as "____"
    letter  the guess, such as "o"

    To see a value, use print(value, file=sys.stderr). A plain print would be read as your answer.
    """
    raise NotImplementedError("write choose")


def main():
    dictionary = []
    for line in sys.stdin:
        kind, _, text = line.strip().partition(" ")
        if kind == "word":
            dictionary.append(text)
        elif kind == "new":
            board = text
            words = [word for word in dictionary if len(word) == len(board)]
        elif kind == "guess":
            words = choose(words, board, text)
            board = "".join(text if own == text else shown for own, shown in zip(words[0], board))
            print(board, flush=True)


if __name__ == "__main__":
    main()
