# A hangman bot. It guesses the letter that is in the most words that still fit the board.
# Test it:  hangman-simulator check ./my-bot.py
import re


def guess(pattern, guessed, words, alphabet):
    """`pattern` is the board, such as '_a__'. `guessed` lists the letters tried so far."""
    untried = [letter for letter in alphabet if letter not in guessed]
    board = re.compile(re.escape(pattern).replace('_', '[' + ''.join(untried) + ']'))
    fitting = [word for word in words if board.fullmatch(word)]
    return max(untried, key=lambda letter: sum(letter in word for word in fitting))
