// Rebuilds the words and the rules that a recorded game was played under.

import { Alphabet, Lexicon, lettersOf, type Rules, rulesFrom } from '@hangman-lab/engine';
import { grouped, printable, UserError, VERSION } from '@hangman-lab/messages';
import type { GameRecord } from '@hangman-lab/results/columns';
import { parseRulesCell } from '@hangman-lab/results/house-rules';
import { hashIn, type RunWords, readRunWords } from '@hangman-lab/simulator/words';
import type { ReadWordList } from '@hangman-lab/word-lists';
import { Annotator } from './annotator.ts';
import type { ReviewOptions } from './options.ts';

function rulesOf({ game, player3, lives, rules }: GameRecord): Rules {
  const houseRules = parseRulesCell(rules);
  if ('problem' in houseRules) {
    throw new UserError(`Game ${grouped(game)} cannot be replayed: ${houseRules.problem}.`);
  }
  return rulesFrom({ ...houseRules, solo: player3 === null, lives: lives ?? undefined });
}

/** A review on other words would call good moves mistakes. */
function checkHashes(record: GameRecord, { dictionary, known = dictionary }: RunWords): void {
  const older =
    dictionary.isBundled && record.version !== null && record.version !== VERSION
      ? ` The run is from version ${printable(record.version)}, which may have come with other words. If so, give that version's dictionary.txt.`
      : '';
  const lists = [
    ['the dictionary was', record.dictionary, dictionary.id, '--dictionary'],
    ['the guessers knew', record.known ?? record.dictionary, known.id, '--known'],
  ];
  for (const [what, recorded, given, flag] of lists) {
    if (hashIn(recorded) === hashIn(given)) continue;
    throw new UserError(
      `In game ${grouped(record.game)} ${what} ${printable(recorded)}, but ${printable(given)} has other words or counts. Give the word options that the run had: ${flag}, and any others such as --weighted, --holdout or --min-length.${older}`,
    );
  }
}

export class Annotators {
  readonly #options: ReviewOptions;
  readonly #readWordList: ReadWordList;
  /** By seed under `holdout`, which is all that the seed changes about the words. */
  readonly #words = new Map<number, RunWords>();
  readonly #annotators = new Map<string, Annotator>();

  constructor(options: ReviewOptions, readWordList: ReadWordList) {
    this.#options = options;
    this.#readWordList = readWordList;
  }

  async forGame(record: GameRecord): Promise<Annotator> {
    const seed = this.#options.holdout === undefined ? 0 : record.seed;
    const words = this.#words.get(seed) ?? (await this.#read(seed));
    checkHashes(record, words);
    // The word of a run with --word may bring letters that no list has.
    const added = [...lettersOf(record.word)].filter((letter) => !words.alphabet.includes(letter));
    const key = JSON.stringify([seed, added, record.player3 === null, record.lives, record.rules]);
    let annotator = this.#annotators.get(key);
    if (annotator === undefined) {
      const list = words.known ?? words.dictionary;
      const known = new Lexicon(list.words, Alphabet.of(words.alphabet, added), list.weights);
      const { width } = this.#options;
      annotator = new Annotator(
        known,
        rulesOf(record),
        width === 'all' ? Number.POSITIVE_INFINITY : width,
      );
      this.#annotators.set(key, annotator);
    }
    return annotator;
  }

  async #read(seed: number): Promise<RunWords> {
    const words = await readRunWords(this.#options, seed, this.#readWordList);
    this.#words.set(seed, words);
    for (const notice of words.notices) this.#options.onNotice?.(notice);
    return words;
  }
}
