// The game written the obvious way, with strings, sets and a filter for each guess, for words in a-z.
// It is the yardstick for speed and the tests' second opinion, so it shares no code with the engine
// and must not be tuned.

const ALPHABET = [...'abcdefghijklmnopqrstuvwxyz'];

export interface PlainResult {
  readonly letters: string;
  /** An index into the names of the guessers. */
  readonly winner: number;
}

type PlainGuesser = (guessed: Set<string>, candidates: readonly string[]) => string | undefined;

export function anyOf<Item>(items: readonly Item[]): Item {
  return items[Math.floor(Math.random() * items.length)];
}

function commonestFirst(words: readonly string[]): string[] {
  const tally = new Map(ALPHABET.map((letter) => [letter, 0]));
  for (const word of words) {
    for (const letter of new Set(word)) tally.set(letter, (tally.get(letter) ?? 0) + 1);
  }
  return [...ALPHABET].sort((a, b) => (tally.get(b) ?? 0) - (tally.get(a) ?? 0));
}

/** Seats one or two of `random`, `frequency` and `candidate`, and gives a way to play them a word. */
export function plainTable(
  words: readonly string[],
  names: readonly string[],
): (word: string, first: number) => PlainResult {
  const fixedOrder = commonestFirst(words);
  const guessers: Record<string, PlainGuesser> = {
    random: (guessed) => anyOf(ALPHABET.filter((letter) => !guessed.has(letter))),
    frequency: (guessed) => fixedOrder.find((letter) => !guessed.has(letter)),
    candidate: (guessed, candidates) =>
      commonestFirst(candidates).find((letter) => !guessed.has(letter)),
  };
  const needsCandidates = names.includes('candidate');
  const ofLength: string[][] = [];
  for (const word of words) {
    ofLength[word.length] ??= [];
    ofLength[word.length].push(word);
  }

  return (word, first) => {
    const guessed = new Set<string>();
    let candidates = ofLength[word.length];
    for (let turn = first; ; turn++) {
      const seat = turn % names.length;
      const letter = guessers[names[seat]](guessed, candidates);
      if (letter === undefined) throw new Error(`"${word}" has letters outside a-z`);
      guessed.add(letter);
      if ([...word].every((own) => guessed.has(own)))
        return { letters: [...guessed].join(''), winner: seat };
      if (!needsCandidates) continue;
      candidates = candidates.filter((other) =>
        [...other].every((own, place) => (own === letter) === (word[place] === letter)),
      );
    }
  };
}
