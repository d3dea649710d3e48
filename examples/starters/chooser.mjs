// A hangman chooser. It looks at five words and picks the shortest, as short words are hard to guess.
// Test it:  hangman-simulator check --chooser ./my-bot.mjs

// `words` is the dictionary. The run's seed also fixes what Math.random() gives.
export function choose(words) {
  const few = Array.from({ length: 5 }, () => words[Math.floor(Math.random() * words.length)]);
  return few.sort((a, b) => a.length - b.length)[0];
}
