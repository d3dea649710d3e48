// A bot that looks ahead. It plays the game out for each of the `tries` likeliest letters, and picks
// the one that solves the most words. With `tries=1` it is the bot that `new` writes.

/** @type {(words: string[], untried: string[]) => string[]} */
function likeliestFirst(words, untried) {
  const counts = new Map(untried.map((c) => [c, words.filter((word) => word.includes(c)).length]));
  return untried.toSorted((a, b) => Number(counts.get(b)) - Number(counts.get(a)));
}

/**
 * How many of the words are solved by this letter, and then by the likeliest letter each time.
 * @type {(letter: string, words: string[], untried: string[], lives: number) => number}
 */
function solvedAfter(letter, words, untried, lives) {
  /** @type {Map<string, string[]>} */
  const byAnswer = new Map();
  for (const word of words) {
    const answer = [...word].map((c) => (c === letter ? c : '_')).join('');
    byAnswer.set(answer, [...(byAnswer.get(answer) ?? []), word]);
  }
  const rest = untried.filter((other) => other !== letter);
  let solved = 0;
  for (const [answer, group] of byAnswer) {
    const left = answer.includes(letter) ? lives : lives - 1;
    if (group.length <= left) solved += group.length;
    else if (left > 0) solved += solvedAfter(likeliestFirst(group, rest)[0], group, rest, left);
  }
  return solved;
}

/** @type {import('hangman-lab/bot').Bot} */
export default {
  name: 'look-ahead',
  create({ alphabet, options }) {
    // Many games begin alike, so each position is worked out only once.
    /** @type {Map<string, string>} */
    const remembered = new Map();
    return {
      guess({ pattern, guessed, wrongWords, livesLeft, candidates }) {
        const position = JSON.stringify([pattern, guessed, wrongWords, livesLeft]);
        const known = remembered.get(position);
        if (known !== undefined) return known;
        const words = candidates();
        const untried = alphabet.filter((letter) => !guessed.includes(letter));
        const letters = likeliestFirst(words, untried).slice(0, Number(options.tries ?? 4));
        const scores = letters.map((letter) => solvedAfter(letter, words, untried, livesLeft ?? 6));
        const best = letters[scores.indexOf(Math.max(...scores))];
        remembered.set(position, best);
        return best;
      },
    };
  },
};
