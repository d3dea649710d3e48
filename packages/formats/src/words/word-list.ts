// Reads a word list: from a file to clean, sorted words and the name that results know them by.
import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import { grouped, printable, UserError } from '@hangman-lab/messages';
import { isLetter, looksLikeJson, readText } from '../text/index.ts';
import { Collector } from './collector.ts';
import type { CleaningOptions } from './entry.ts';
import { collectJson } from './json.ts';
import { collectLines } from './layout.ts';
import { MAX_LETTERS, WORD_LIST } from './limits.ts';

export interface WordList {
  /** Clean, without repeats, in code-point order. Each has a letter and at most 64 characters. */
  readonly words: string[];
  /** The file's name, `@`, and 8 hex digits that stand for its words. */
  readonly id: string;
  /** For standard error: how many words were read, what was skipped, and what was guessed. */
  readonly notices: string[];
}

export interface WordListOptions extends CleaningOptions {
  readonly encoding?: string;
}

const WORDS_IN_A_BATCH = 2048;

/** The words as lines of text, a batch at a time so that a large list is not held twice. */
function* batches(words: readonly string[]): Generator<string> {
  for (let start = 0; start < words.length; start += WORDS_IN_A_BATCH) {
    yield `${words.slice(start, start + WORDS_IN_A_BATCH).join('\n')}\n`;
  }
}

/** The digest of the words, and how many different letters they have. */
function survey(words: readonly string[]): { digest: string; letters: number } {
  const hash = createHash('sha256');
  const characters = new Set<string>();
  for (const batch of batches(words)) {
    hash.update(batch);
    // A search for what is not yet known runs natively, and finds nothing in nearly every batch.
    const known = Array.from(characters, (each) => `\\u{${each.codePointAt(0)?.toString(16)}}`);
    for (const [character] of batch.matchAll(new RegExp(`[^${known.join('')}]`, 'gu'))) {
      characters.add(character);
    }
  }
  return { digest: hash.digest('hex'), letters: [...characters].filter(isLetter).length };
}

export async function readWordList(path: string, options: WordListOptions = {}): Promise<WordList> {
  const { text, notices } = await readText(path, WORD_LIST, options.encoding);
  const collector = new Collector(path, options);
  if (looksLikeJson(text)) collectJson(text, collector);
  else collectLines(text, collector);
  const { words, notice } = collector.finish();
  const { digest, letters } = survey(words);
  if (letters > MAX_LETTERS) {
    throw new UserError(
      `${printable(path)} has ${grouped(letters)} different letters, and the most is ${MAX_LETTERS}. Use a list in one alphabet, or try --fold-accents.`,
    );
  }
  return { words, id: `${basename(path)}@${digest.slice(0, 8)}`, notices: [...notices, notice] };
}
