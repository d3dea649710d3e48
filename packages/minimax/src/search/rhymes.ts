// Words that differ in one letter, as "bill", "fill" and "hill" do. A guesser can only try them one by
// one, so they make a good mix that is quick to prove, even on a list too long for the search to settle.

const MOST_FAMILIES = 8;

/** The largest families, each as a weight of 1 for its words and of 0 for the rest. */
export function rhymingMixes(words: readonly string[]): Float64Array[] {
  const spellings = words.map((word) => [...word]);
  let largest: number[][] = [];
  for (const position of spellings[0].keys()) {
    const families = new Map<string, number[]>();
    for (const [word, spelling] of spellings.entries()) {
      const others = spelling.with(position, '').join('');
      families.set(others, [...(families.get(others) ?? []), word]);
    }
    largest = [...largest, ...families.values()]
      .sort((a, b) => b.length - a.length)
      .slice(0, MOST_FAMILIES);
  }
  return largest.map((family) => {
    const mix = new Float64Array(words.length);
    for (const word of family) mix[word] = 1;
    return mix;
  });
}
