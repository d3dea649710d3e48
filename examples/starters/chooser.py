# A hangman chooser. It looks at five words and picks the shortest, as short words are hard to guess.
# Test it:  hangman-simulator check --chooser ./my-bot.py
import random


def choose(words):
    """Gives one of `words`. The run's seed also fixes what `random` gives."""
    return min(random.choices(words, k=5), key=len)
