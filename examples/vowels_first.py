"""A bot that tries the vowels first, and then the letter that the most fitting words contain.

Run it with: hangman-simulator --player2 ./vowels_first.py
"""

import json
import re
import sys


def choose(alphabet: list, words: str, pattern: str, guessed: list) -> str:
    """`words` has one word to a line, so that one regular expression can search them all."""
    unguessed = [letter for letter in alphabet if letter not in guessed]
    for letter in unguessed:
        if letter in "aeiou":
            return letter

    hidden = "[" + "".join(unguessed) + "]"
    board = "".join(hidden if cell == "_" else re.escape(cell) for cell in pattern)
    candidates = re.findall(f"^{board}$", words, re.MULTILINE)
    return max(unguessed, key=lambda letter: sum(letter in word for word in candidates))


def main() -> None:
    # The messages are UTF-8, whatever the system's own encoding is.
    messages = map(json.loads, sys.stdin.buffer)
    start = next(messages)
    words = "\n".join(start["words"])
    # Without flush=True the answer would wait in a buffer, and the simulator for the answer.
    print(json.dumps({"name": "vowels-first-py"}), flush=True)

    for message in messages:
        letter = choose(start["alphabet"], words, message["pattern"], message["guessed"])
        print(json.dumps({"letter": letter}), flush=True)


if __name__ == "__main__":
    main()
