// A hangman chooser. It looks at five words and picks the shortest, as short words are hard to guess.
// Test it:  hangman-simulator check --chooser ./my-bot.mjs
// Play it:  hangman-simulator --chooser ./my-bot.mjs --lives 6 --games 1000

/** @type {import('hangman-lab/bot').ChooserBot} */
export default {
  name: 'my-bot',
  // Runs before the first game. `words` is the dictionary, and each choice must come from it.
  create({ words }) {
    return {
      // Take any randomness from random(), so that a run can be repeated.
      choose({ random }) {
        const few = Array.from({ length: 5 }, () => words[Math.floor(random() * words.length)]);
        return few.sort((a, b) => a.length - b.length)[0];
      },
    };
  },
};
