// Gathers the entries of a list as they are found, and makes them into its words.
import { counted, listed, printable, quoted, UserError } from '@hangman-lab/messages';
import { cleanWord, isDamaged, tidy, tooManyEntries } from '@hangman-lab/text';
import { bareWords, letterCount, wordOrFlaw } from './entry.ts';
import { type ReadingOptions, wantedColumn } from './options.ts';
import { type Contents, lettersIn, WORD_LIST } from './word-list.ts';

interface Skipped {
  count: number;
  readonly firstLine: number | undefined;
}

/** A file of many parts could give a remark for each. */
const MAX_REMARKS = 20;

/** The first few names, as a sentence cites them. */
export function someOf(names: readonly string[]): string {
  const shown = names.slice(0, 5).map((name) => quoted(name, 30));
  return listed(
    names.length > shown.length ? [...shown, `${names.length - shown.length} more`] : shown,
  );
}

/** How a list was understood, and all that was left out, for its notice. */
export class Account {
  readonly #remarks = new Set<string>();
  readonly #passedOver: string[] = [];
  readonly #skipped = new Map<string, Skipped>();
  comments = 0;
  repeats = 0;

  /** Records how the file was understood, in a sentence. */
  remark(sentence: string): void {
    if (this.#remarks.size < MAX_REMARKS) this.#remarks.add(sentence);
  }

  /** Records a line that was taken to be about the list, rather than in it. */
  passOver(what: 'title' | 'header' | 'footer', text: string, line: number): void {
    this.#passedOver.push(`the ${what} ${quoted(text.trim(), 30)} (line ${line})`);
  }

  /** Counts an entry that is no word. `reason` follows `2 entries`. */
  skip(reason: string, line?: number): void {
    const skipped = this.#skipped.get(reason) ?? { count: 0, firstLine: line };
    skipped.count++;
    this.#skipped.set(reason, skipped);
  }

  sentences(): string[] {
    const skips = [...this.#passedOver];
    if (this.comments > 0) skips.push(counted(this.comments, 'comment'));
    if (this.repeats > 0) skips.push(counted(this.repeats, 'repeat'));
    for (const [reason, { count, firstLine }] of this.#skipped) {
      const where = firstLine ? ` (${count > 1 ? 'first on ' : ''}line ${firstLine})` : '';
      skips.push(`${counted(count, 'entry', 'entries')} ${reason}${where}`);
    }
    return [...this.#remarks, ...(skips.length > 0 ? [`Skipped ${listed(skips)}.`] : [])];
  }
}

/** What a list may say about a word. */
export interface Details {
  /** How often the word is used, in any unit. */
  readonly count?: number;
  readonly hint?: string;
  readonly category?: string | readonly string[];
}

/** A column, field, sheet or list that may hold the words. */
export interface ColumnChoice {
  /** The value of the option `column` that picks it: its name, or else its number from 1. */
  readonly column: string | number;
  /** Its first few cells. */
  readonly examples: readonly string[];
  isTaken: boolean;
}

const SURROGATE = /[\ud800-\udfff]/;
const WORDS_SHOWN = 3;
const ADVICE = 'Give a file with one word a line, or pick a column with --column.';

function byCodePoint(a: string, b: string): number {
  let index = 0;
  while (index < a.length && a[index] === b[index]) index++;
  return (a.codePointAt(index) ?? -1) - (b.codePointAt(index) ?? -1);
}

/** In place, as the list may be huge. Gives how many repeats it dropped. */
function sortAndDropRepeats(words: string[], hasSurrogates: boolean): number {
  // The built-in order is by UTF-16 unit. It is much faster, and differs only for surrogates.
  if (!hasSurrogates && words.every((word, at) => at === 0 || words[at - 1] < word)) return 0;
  words.sort(hasSurrogates ? byCodePoint : undefined);
  let kept = 0;
  for (const word of words) if (kept === 0 || word !== words[kept - 1]) words[kept++] = word;
  return words.splice(kept).length;
}

/** A hint or a category as it is to be shown, or nothing if it cannot be. */
function shown(text = ''): string {
  const tidied = tidy(text);
  return isDamaged(tidied) ? '' : tidied;
}

/** `Read 4 words from birds.txt. It starts with "gull", "tern" and "wren".` */
export function readingNotice(name: string, size: number, words: readonly string[]): string {
  const first = [...new Set(words.slice(0, 100))].slice(0, WORDS_SHOWN);
  return `Read ${counted(size, 'word')} from ${printable(name)}. It starts with ${listed(first.map((word) => quoted(word, 30)))}.`;
}

export class Collector {
  /** Of the list, for messages. */
  readonly name: string;
  readonly options: ReadingOptions;
  /** What the option `column` asks for. */
  readonly wanted: string | number | undefined;
  readonly account = new Account();
  readonly columns = new Map<string | number, ColumnChoice>();
  /** Of the encoding. They come before the list's own. */
  readonly notices: string[] = [];
  /** In the order of the file, until it is finished. */
  readonly words: string[] = [];
  /** Only under `weighted` or `withHints`. */
  readonly counts = new Map<string, number>();
  readonly #hints = new Map<string, string>();
  /** By the clean name, so that `Birds` and `birds` are one. */
  readonly #categories = new Map<string, { name: string; words: Set<string> }>();
  /** How many have been added. */
  entries = 0;
  #leastCount: number | undefined;
  #hasSurrogates = false;

  constructor(name: string, options: ReadingOptions) {
    this.name = name;
    this.options = options;
    this.wanted = wantedColumn(options);
  }

  add(entry: string, line?: number, details?: Details): void {
    this.expect(++this.entries);
    const word = wordOrFlaw(entry, this.options);
    if (typeof word !== 'string') {
      this.account.skip(word.reason, line);
      return;
    }
    this.words.push(word);
    this.#hasSurrogates ||= SURROGATE.test(word);
    if (details?.count !== undefined) this.#count(word, details.count);
    if (details && this.options.withHints) this.#describe(word, details);
  }

  /** Adds a block of lines if each is a bare word. Gives how many it added. */
  addBlock(block: string): number {
    const words = bareWords(block, this.options) ?? [];
    this.entries += words.length;
    this.expect(this.entries);
    this.words.push(...words);
    return words.length;
  }

  /** Refuses the list if this many entries are too many. */
  expect(entries: number): void {
    if (entries > WORD_LIST.maxEntries) throw tooManyEntries(this.name, WORD_LIST);
  }

  /** `advice` closes the error for a list with no words. */
  finish(advice = ADVICE): Contents {
    const all = this.words;
    const asRead = all.slice(0, 100);
    this.account.repeats = sortAndDropRepeats(all, this.#hasSurrogates);
    if (all.length === 0) {
      const sentences = [...this.account.sentences(), advice].join(' ');
      throw new UserError(`${printable(this.name)} has no words. ${sentences}`);
    }
    const words = this.#ofWantedLength(all);
    const weights = this.#weightsOf(words);
    const text = words.join('\n');
    const first = [...asRead.filter((word) => this.#fits(word)), ...words.slice(0, WORDS_SHOWN)];
    const notice = [readingNotice(this.name, words.length, first), ...this.account.sentences()];
    const groups = [...this.#categories.values()];
    const categories = new Map(groups.map(({ name, words }) => [name, [...words]]));
    return {
      name: this.name,
      words,
      text,
      size: words.length,
      letters: lettersIn(text, this.name),
      weights,
      hints: this.#hints.size > 0 ? this.#hints : undefined,
      categories: categories.size > 0 ? categories : undefined,
      notices: [...this.notices, notice.join(' ')],
    };
  }

  #count(word: string, count: number): void {
    this.#leastCount = Math.min(count, this.#leastCount ?? count);
    const { weighted, withHints } = this.options;
    if (weighted && count < 0) {
      throw new UserError(
        `In ${printable(this.name)}, ${quoted(word)} has the count ${count}. --weighted needs counts of 0 or more that say how often each word is used, and not scores or logarithms.`,
      );
    }
    if (weighted || withHints) this.counts.set(word, (this.counts.get(word) ?? 0) + count);
  }

  /** The weights, if they were asked for and there are counts. The account is told either way. */
  #weightsOf(words: readonly string[]): number[] | undefined {
    const { account, counts, name, options } = this;
    if (counts.size === 0 || !options.weighted) {
      if (options.weighted)
        account.remark('It has no counts, so its words are all equally likely.');
      else if ((this.#leastCount ?? -1) >= 0) {
        account.remark('It has counts: add --weighted to make common words more likely.');
      }
      return undefined;
    }
    let least = Number.POSITIVE_INFINITY;
    for (const count of counts.values()) if (count > 0 && count < least) least = count;
    const weights = words.map((word) => counts.get(word) ?? least);
    const sum = weights.reduce((total, weight) => total + weight, 0);
    if (sum === 0 || !Number.isFinite(sum)) {
      const fault = sum === 0 || !Number.isFinite(least) ? 'are all 0' : 'are too large to add up';
      throw new UserError(
        `The counts in ${printable(name)} ${fault}. Fix them, or leave out --weighted.`,
      );
    }
    const missing = words.reduce((count, word) => count + (counts.has(word) ? 0 : 1), 0);
    const some = counted(missing, 'word');
    if (missing > 0) account.remark(`Gave the smallest count, ${least}, to ${some} with none.`);
    return weights;
  }

  #describe(word: string, details: Details): void {
    if (!this.#fits(word)) return;
    const hint = shown(details.hint);
    if (hint !== '' && !this.#hints.has(word)) this.#hints.set(word, hint);
    for (const name of [details.category].flat().map(shown).filter(Boolean)) {
      const key = cleanWord(name);
      const category = this.#categories.get(key) ?? { name, words: new Set() };
      category.words.add(word);
      this.#categories.set(key, category);
    }
  }

  #fits(word: string): boolean {
    const { minLength = 1, maxLength = Number.POSITIVE_INFINITY } = this.options;
    const letters = letterCount(word);
    return letters >= minLength && letters <= maxLength;
  }

  #ofWantedLength(all: string[]): string[] {
    const { minLength, maxLength } = this.options;
    if (minLength === undefined && maxLength === undefined) return all;
    const words = all.filter((word) => this.#fits(word));
    const bounds = Object.entries({ min: minLength, max: maxLength }).filter(([, n]) => n);
    const flags = bounds.map(([end, length]) => `--${end}-length ${length}`).join(' ');
    if (words.length === 0) {
      const lengths = [...new Set(all.map(letterCount))];
      throw new UserError(
        `No word in ${printable(this.name)} fits ${flags}. Its shortest word has ${counted(Math.min(...lengths), 'letter')}, and its longest has ${Math.max(...lengths)}.`,
      );
    }
    const others = all.length - words.length;
    if (others > 0) this.account.remark(`${flags} left out ${counted(others, 'other word')}.`);
    return words;
  }
}
