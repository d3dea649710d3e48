"""A hangman chooser. It looks at five words and picks the shortest, as short words are hard to guess.

Test it:  hangman-simulator check --chooser ./my-bot.py
Play it:  hangman-simulator --chooser ./my-bot.py --lives 6 --games 1000
"""

import json
import random
import sys

NAME = 'my-bot'


def choose(words, dice, options):
    """Gives one of `words`. Take any randomness from `dice`, so that a run can be repeated."""
    return min(dice.choices(words, k=5), key=len)


# The rest talks to the simulator, which reads all that you print.
# To print a note of your own, write: print('hello', file=sys.stderr)
messages = map(json.loads, sys.stdin.buffer)
start = next(messages)
print(json.dumps({'name': NAME}), flush=True)
for deal in messages:
    word = choose(start['words'], random.Random(deal['seed']), start['options'])
    print(json.dumps({'word': word}), flush=True)
