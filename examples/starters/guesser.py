"""A hangman bot. It guesses the letter that is in the most words that still fit the board.

Test it:  hangman-simulator check ./my-bot.py
Play it:  hangman-simulator --player2 ./my-bot.py --games 1000
"""

import json
import re
import sys

NAME = 'my-bot'


def guess(pattern, guessed, words, alphabet, options):
    """`pattern` is the board, such as '_a__'. `guessed` lists the letters tried so far."""
    untried = [letter for letter in alphabet if letter not in guessed]
    blank = '[' + ''.join(untried) + ']'
    board = re.compile(''.join(blank if cell == '_' else re.escape(cell) for cell in pattern))
    fitting = [word for word in words if len(word) == len(pattern) and board.fullmatch(word)]
    return max(untried, key=lambda letter: sum(letter in word for word in fitting))


# The rest talks to the simulator, which reads all that you print.
# To print a note of your own, write: print('hello', file=sys.stderr)
messages = map(json.loads, sys.stdin.buffer)
start = next(messages)
print(json.dumps({'name': NAME}), flush=True)
for view in messages:
    letter = guess(view['pattern'], view['guessed'], start['words'], start['alphabet'], start['options'])
    print(json.dumps({'letter': letter}), flush=True)
