// Learns how words are built, from a list alone. A word is cut into a stem and an ending in several
// ways. A rule says that a stem which takes one ending takes another too, and how often that holds:
// in English, after a "t", "-ed" goes with "-ing". On words spelt backwards it learns beginnings.
import { hashOf, type Numbering } from './numbering.ts';

const SHORTEST_STEM = 2;
const LONGEST_ENDING = 4;
const ENDING_LENGTHS = LONGEST_ENDING + 1;

/** What has more endings than this is only a common beginning. To pass it over bounds the work. */
const MOST_ENDINGS = 100;

/** A rule needs so many stems that bear it out. */
const FEWEST_CASES = 2;

/** The common endings are met first, so it is rare ones that go without. */
const MOST_RULES = 1_000_000;

/** Some cases are luck, and a rule with few trials has yet to meet its failures. */
function oddsOf(cases: number, failures: number): number {
  return cases < FEWEST_CASES ? 0 : (cases - 0.5) / (failures + 3);
}

/** Lists of numbers, end to end: that of `key` runs from `starts[key]` to `starts[key + 1]`. */
interface Lists {
  readonly starts: Int32Array;
  readonly items: Int32Array;
}

/** The stems, or the endings, of all the cuts. Equal ones share a number. */
interface Pieces {
  /** By cut. */
  readonly numbers: Int32Array;
  /** By number: where the piece stands in the text, and how long it is. */
  readonly starts: Int32Array;
  readonly lengths: Uint8Array;
}

/** For each piece of one kind, the pieces of the other kind that it is cut from. */
function partnersOf(
  { numbers, starts: { length } }: Pieces,
  other: Pieces,
  items: Int32Array,
): Lists {
  const starts = new Int32Array(length + 1);
  for (let cut = 0; cut < numbers.length; cut++) starts[numbers[cut]]++;
  for (let piece = 0; piece < length; piece++) starts[piece + 1] += starts[piece];
  for (let cut = 0; cut < numbers.length; cut++) items[--starts[numbers[cut]]] = other.numbers[cut];
  return { starts, items };
}

/** `text` has the letters of the words. Each ends where the next starts. */
export interface Words {
  readonly text: Uint8Array;
  readonly starts: Int32Array;
}

/** Memory that is needed only while learning, and so can serve for both ends of the words. */
interface Scratch {
  readonly numbering: Numbering;
  /** Each has room for a number for every cut. */
  readonly byCut: readonly Int32Array[];
}

export function scratchFor({ starts }: Words, numbering: Numbering): Scratch {
  return { numbering, byCut: [0, 1, 2].map(() => new Int32Array(starts.length * ENDING_LENGTHS)) };
}

function piecesOf(
  { text, starts: words }: Words,
  areStems: boolean,
  { numbering, byCut }: Scratch,
): Pieces {
  const numbers = byCut[areStems ? 0 : 1];
  const starts = new Int32Array(numbers.length);
  const lengths = new Uint8Array(numbers.length);
  let cuts = 0;
  numbering.clear();
  for (let word = 1; word < words.length; word++) {
    const start = words[word - 1];
    const end = words[word];
    for (let cut = Math.max(start + SHORTEST_STEM, end - LONGEST_ENDING); cut <= end; cut++) {
      // An ending is told from others by the letter before it too.
      const piece = numbering.add(areStems ? hashOf(text, start, cut) : hashOf(text, cut - 1, end));
      numbers[cuts++] = piece;
      starts[piece] = areStems ? start : cut;
      lengths[piece] = areStems ? cut - start : end - cut;
    }
  }
  return {
    numbers: numbers.subarray(0, cuts),
    starts: starts.subarray(0, numbering.size),
    lengths,
  };
}

export class Rewrites {
  readonly #text: Uint8Array;
  readonly #stems: Omit<Pieces, 'numbers'>;
  readonly #endings: Omit<Pieces, 'numbers'>;
  readonly #endingsByStem: Lists;
  /** Where the rules begin that lead from each ending to those of each length. */
  readonly #firstRules: Int32Array;
  readonly #targets = new Int32Array(MOST_RULES);
  /** Two for each rule: where the stem lacks the target, and where it has it. */
  readonly #odds = new Float32Array(2 * MOST_RULES);
  /** Scratch space by ending. */
  readonly #sums: Float32Array;
  readonly #lastStem: Int32Array;

  constructor(words: Words, leastOdds: number, scratch: Scratch) {
    const { numbering, byCut } = scratch;
    const stems = piecesOf(words, true, scratch);
    const endings = piecesOf(words, false, scratch);
    this.#text = words.text;
    this.#stems = { starts: stems.starts, lengths: stems.lengths };
    this.#endings = { starts: endings.starts, lengths: endings.lengths };
    this.#endingsByStem = partnersOf(stems, endings, new Int32Array(stems.numbers.length));
    this.#firstRules = new Int32Array(numbering.size * ENDING_LENGTHS + 1);
    this.#sums = new Float32Array(numbering.size);
    this.#lastStem = new Int32Array(numbering.size).fill(-1);
    this.#learn(partnersOf(endings, stems, byCut[2]), leastOdds);
  }

  #learn(stemsByEnding: Lists, leastOdds: number): void {
    const { starts, items } = this.#endingsByStem;
    const { lengths } = this.#endings;
    const cases = new Int32Array(this.#sums.length);
    for (let source = 0, rules = 0; source < cases.length; source++) {
      const met: number[] = [];
      const common: number[] = [];
      const first = stemsByEnding.starts[source];
      const end = stemsByEnding.starts[source + 1];
      for (let at = first; at < end && end - first >= FEWEST_CASES; at++) {
        const stem = stemsByEnding.items[at];
        if (starts[stem + 1] - starts[stem] > MOST_ENDINGS) continue;
        for (let each = starts[stem]; each < starts[stem + 1]; each++) {
          const count = ++cases[items[each]];
          if (count === 1) met.push(items[each]);
          if (count === FEWEST_CASES) common.push(items[each]);
        }
      }
      const trials = cases[source];
      for (let length = 0; length < ENDING_LENGTHS; length++) {
        for (const target of common) {
          if (lengths[target] !== length || target === source) continue;
          // The stem that a rule is applied to is no evidence for it.
          const failures = trials - cases[target];
          const ifLacking = failures === 0 ? 0 : oddsOf(cases[target], failures - 1);
          const ifThere = oddsOf(cases[target] - 1, failures);
          if (Math.max(ifLacking, ifThere) < leastOdds || rules === MOST_RULES) continue;
          this.#odds[2 * rules] = ifLacking;
          this.#odds[2 * rules + 1] = ifThere < leastOdds ? 0 : ifThere;
          this.#targets[rules++] = target;
        }
        this.#firstRules[source * ENDING_LENGTHS + length + 1] = rules;
      }
      for (const target of met) cases[target] = 0;
    }
  }

  /**
   * Spells each word that the rules lead to and that just fills `word`, and tells `found` their summed
   * odds. A word comes once for each of its stems. One of the list gets the odds that the others give it.
   */
  derive(word: Uint8Array, leastOdds: number, found: (odds: number) => void): void {
    const { starts, items } = this.#endingsByStem;
    const [text, stems, endings] = [this.#text, this.#stems, this.#endings];
    const [firstRules, targets, odds] = [this.#firstRules, this.#targets, this.#odds];
    const [sums, lastStem] = [this.#sums, this.#lastStem];
    const met: number[] = [];
    for (let stem = 0; stem < stems.starts.length; stem++) {
      const cut = stems.lengths[stem];
      const length = word.length - cut;
      const size = starts[stem + 1] - starts[stem];
      if (length < 0 || length > LONGEST_ENDING || size > MOST_ENDINGS) continue;
      let count = 0;
      for (let at = starts[stem]; at < starts[stem + 1]; at++) lastStem[items[at]] = stem;
      for (let at = starts[stem]; at < starts[stem + 1]; at++) {
        const row = items[at] * ENDING_LENGTHS + length;
        for (let rule = firstRules[row]; rule < firstRules[row + 1]; rule++) {
          const target = targets[rule];
          const more = odds[2 * rule + (lastStem[target] === stem ? 1 : 0)];
          if (more > 0 && sums[target] === 0) met[count++] = target;
          sums[target] += more;
        }
      }
      // Rules from one stem say much the same thing, so they do not simply add up.
      const scale = 1 / Math.sqrt(size);
      for (let at = 0; at < cut && count > 0; at++) word[at] = text[stems.starts[stem] + at];
      while (count > 0) {
        const target = met[--count];
        const sum = sums[target] * scale;
        sums[target] = 0;
        if (sum < leastOdds) continue;
        for (let at = 0; at < length; at++) word[cut + at] = text[endings.starts[target] + at];
        found(sum);
      }
    }
  }
}
