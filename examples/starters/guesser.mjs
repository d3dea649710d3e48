// A hangman bot. It guesses the letter that is in the most words that still fit the board.
// Test it:  hangman-simulator check ./my-bot.mjs

// `pattern` is the board, such as '_a__'. `guessed` lists the letters tried so far.
export function guess(pattern, guessed, words, alphabet) {
  const untried = alphabet.filter((letter) => !guessed.includes(letter));
  const cells = [...pattern].map((cell) => (cell === '_' ? untried.join('') : cell));
  const board = new RegExp(`^[${cells.join('][')}]$`, 'u');
  const fitting = words.filter((word) => board.test(word));
  const scores = untried.map((letter) => fitting.filter((word) => word.includes(letter)).length);
  return untried[scores.indexOf(Math.max(...scores))];
}
