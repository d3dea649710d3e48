// A hangman bot. It guesses the letter that is in the most words that still fit the board.
// Test it:  hangman-simulator check ./my-bot.mjs
// Play it:  hangman-simulator --player2 ./my-bot.mjs --games 1000

/** @type {import('hangman-lab/bot').Bot} */
export default {
  name: 'my-bot',
  // Runs before the first game. It is also given `words`, which are all the known words, and `options`.
  create({ alphabet }) {
    return {
      // view.pattern is the board, such as '_a__'. view.guessed lists the letters tried so far.
      guess(view) {
        const untried = alphabet.filter((letter) => !view.guessed.includes(letter));
        const fitting = view.candidates();
        const scores = untried.map(
          (letter) => fitting.filter((word) => word.includes(letter)).length,
        );
        return untried[scores.indexOf(Math.max(...scores))];
      },
    };
  },
};
