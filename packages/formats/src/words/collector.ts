// Gathers the words of a list as its entries are found, and keeps account of all that is left out.
import { counted, listed, printable, quoted, UserError } from '@hangman-lab/messages';
import { tooManyEntries } from '../text/index.ts';
import { bareWords, type CleaningOptions, wordOrFlaw } from './entry.ts';
import { WORD_LIST } from './limits.ts';

interface Skipped {
  count: number;
  readonly firstLine: number | undefined;
}

const SURROGATE = /[\ud800-\udfff]/;

function byCodePoint(a: string, b: string): number {
  let index = 0;
  while (index < a.length && a[index] === b[index]) index++;
  return (a.codePointAt(index) ?? -1) - (b.codePointAt(index) ?? -1);
}

function isAscending(words: readonly string[]): boolean {
  let index = 1;
  while (index < words.length && words[index - 1] < words[index]) index++;
  return index >= words.length;
}

function sortedSet(words: string[], hasSurrogates: boolean): string[] {
  // The built-in order is by UTF-16 unit. It is much faster, and differs only for surrogates.
  if (!hasSurrogates && isAscending(words)) return words;
  words.sort(hasSurrogates ? byCodePoint : undefined);
  return words.filter((word, index) => word !== words[index - 1]);
}

export class Collector {
  readonly path: string;
  readonly #options: CleaningOptions;
  readonly #words: string[] = [];
  readonly #flawed = new Map<string, Skipped>();
  readonly #passedOver: string[] = [];
  readonly #remarks: string[] = [];
  #entries = 0;
  #comments = 0;
  #hasSurrogates = false;

  constructor(path: string, options: CleaningOptions) {
    this.path = path;
    this.#options = options;
  }

  add(entry: string, line?: number): void {
    this.expect(++this.#entries);
    const word = wordOrFlaw(entry, this.#options);
    if (typeof word === 'string') {
      this.#words.push(word);
      this.#hasSurrogates ||= SURROGATE.test(word);
    } else {
      this.skip(word.reason, line);
    }
  }

  /** Adds a block of lines if each is a bare word. Gives how many it added. */
  addBlock(block: string): number {
    const words = bareWords(block, this.#options) ?? [];
    this.#entries += words.length;
    this.expect(this.#entries);
    this.#words.push(...words);
    return words.length;
  }

  /** Refuses the list if this many entries are too many. */
  expect(entries: number): void {
    if (entries > WORD_LIST.maxEntries) throw tooManyEntries(this.path, WORD_LIST);
  }

  /** Counts an entry that is no word. `reason` follows `2 entries`. */
  skip(reason: string, line?: number): void {
    const skipped = this.#flawed.get(reason) ?? { count: 0, firstLine: line };
    skipped.count++;
    this.#flawed.set(reason, skipped);
  }

  skipComment(): void {
    this.#comments++;
  }

  /** Records a line that was taken to be about the list, rather than in it. */
  passOver(what: 'title' | 'header' | 'footer', text: string, line: number): void {
    this.#passedOver.push(`the ${what} ${quoted(text, 30)} (line ${line})`);
  }

  /** Records how the file was understood, in a sentence. */
  remark(sentence: string): void {
    if (!this.#remarks.includes(sentence)) this.#remarks.push(sentence);
  }

  /** The words without repeats, in code-point order, and the account of them. */
  finish(): { words: string[]; notice: string } {
    const words = sortedSet(this.#words, this.#hasSurrogates);
    const account = [...this.#remarks, ...this.#skips(this.#words.length - words.length)];
    const name = printable(this.path);
    if (words.length === 0) {
      const sentences = [`${name} has no words.`, ...account, 'Give a file with one word a line.'];
      throw new UserError(sentences.join(' '));
    }
    const notice = [`Read ${counted(words.length, 'word')} from ${name}.`, ...account].join(' ');
    return { words, notice };
  }

  #skips(repeats: number): string[] {
    const skips = [...this.#passedOver];
    if (this.#comments > 0) skips.push(counted(this.#comments, 'comment'));
    if (repeats > 0) skips.push(counted(repeats, 'repeat'));
    for (const [reason, { count, firstLine }] of this.#flawed) {
      const where = firstLine ? ` (${count > 1 ? 'first on ' : ''}line ${firstLine})` : '';
      skips.push(`${counted(count, 'entry', 'entries')} ${reason}${where}`);
    }
    return skips.length > 0 ? [`Skipped ${listed(skips)}.`] : [];
  }
}
