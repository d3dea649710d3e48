// A bot that tries the vowels first, and then the letter that the most fitting words contain.
// Run it with: hangman-simulator --player2 ./vowels-first.mjs

/** @type {import('hangman-lab/bot').Bot} */
export default {
  name: 'vowels-first',
  create({ alphabet }) {
    return {
      guess(view) {
        const open = alphabet.filter((letter) => !view.guessed.includes(letter));
        const vowel = open.find((letter) => 'aeiou'.includes(letter));
        if (vowel) return vowel;

        const words = view.candidates();
        const counts = open.map((letter) => words.filter((word) => word.includes(letter)).length);
        return open[counts.indexOf(Math.max(...counts))];
      },
    };
  },
};
