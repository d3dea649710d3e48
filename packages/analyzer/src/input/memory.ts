// Reads the games that a program hands over. They are checked as closely as the cells of a file.

import { grouped, listed } from '@hangman-lab/messages';
import type { BadRow, GameRecord, GameRow, GameSetup } from '@hangman-lab/results';
import { FAULTS, MAX_GAMES, MAX_GUESSES, parseRulesCell } from '@hangman-lab/results/columns';
import type { Intake } from './intake.ts';
import type { MemorySource } from './source.ts';

/** Whether a value will do, and what would. */
type Check = readonly [(value: unknown) => boolean, string];

const TEXT: Check = [(value) => typeof value === 'string', 'a string'];
const NAME: Check = [(value) => typeof value === 'string' && value !== '', 'a name'];

function whole(least: number, most: number): Check {
  return [
    (value) => Number.isInteger(value) && Number(value) >= least && Number(value) <= most,
    `a whole number from ${least} to ${grouped(most)}`,
  ];
}

/** A field that may be empty may also be left out, as `rules` is in games saved before format 2. */
function orNull([isRight, expected]: Check): Check {
  return [
    (value) => value === null || value === undefined || isRight(value),
    `${expected}, or null`,
  ];
}

type Checks = readonly (readonly [keyof GameRecord, Check])[];

const OWN_FIELDS: Checks = [
  ['game', whole(1, MAX_GAMES)],
  ['word', TEXT],
  ['guesses', whole(0, MAX_GUESSES)],
  ['winner', whole(1, 3)],
  ['winnerStrategy', NAME],
  ['letters', TEXT],
  ['first', whole(2, 3)],
  ['deal', whole(1, MAX_GAMES)],
  ['fault', orNull([(value) => FAULTS.some((fault) => fault === value), listed(FAULTS, 'or')])],
];

const SETUP_FIELDS: Checks = [
  ['player2', NAME],
  ['player3', orNull(NAME)],
  ['chooser', NAME],
  ['lives', orNull(whole(1, MAX_GAMES))],
  ['seed', whole(0, MAX_GAMES)],
  ['dictionary', NAME],
  ['known', orNull(NAME)],
  ['run', NAME],
  ['runGames', orNull(whole(1, Number.MAX_SAFE_INTEGER))],
  ['version', orNull(NAME)],
  ['rules', orNull(TEXT)],
];

function problemIn(record: GameRecord, checks: Checks): string | undefined {
  const failed = checks.find(([field, [isRight]]) => !isRight(record[field]));
  return failed && `${failed[0]} must be ${failed[1][1]}`;
}

function setupOf(record: GameRecord): GameSetup | string {
  const problem = problemIn(record, SETUP_FIELDS);
  if (problem) return problem;
  const rules = parseRulesCell(record.rules);
  if ('problem' in rules) return rules.problem;
  const { player2, player3 = null, chooser, lives = null, seed, dictionary } = record;
  const { known = null, run, runGames = null, version = null } = record;
  return {
    player2,
    player3,
    chooser,
    lives,
    seed,
    dictionary,
    known,
    run,
    runGames,
    version,
    ...rules,
  };
}

class RecordReader {
  readonly #setups = new Map<string, GameSetup | string>();
  #previous: unknown[] = [];
  #setup: GameSetup | string = '';

  read(record: GameRecord, line: number): GameRow | BadRow {
    if (typeof record !== 'object' || record === null) return { line, problem: 'it is not a game' };
    const setup = problemIn(record, OWN_FIELDS) ?? this.#setupOf(record);
    if (typeof setup === 'string') return { line, problem: setup };
    return {
      line,
      game: record.game,
      word: record.word,
      guesses: record.guesses,
      winner: record.winner,
      winnerStrategy: record.winnerStrategy,
      letters: record.letters,
      first: record.first,
      deal: record.deal,
      fault: record.fault ?? null,
      setup,
    };
  }

  #setupOf(record: GameRecord): GameSetup | string {
    if (
      SETUP_FIELDS.some(([field], place) => record[field] !== this.#previous[place]) ||
      !this.#setup
    ) {
      this.#previous = SETUP_FIELDS.map(([field]) => record[field]);
      const key = this.#previous.map((value) => `${typeof value} ${value}`).join('\0');
      this.#setup = this.#setups.get(key) ?? setupOf(record);
      this.#setups.set(key, this.#setup);
    }
    return this.#setup;
  }
}

export async function readMemory(source: MemorySource, intake: Intake): Promise<void> {
  const reader = new RecordReader();
  let count = 0;
  for await (const record of source.games) {
    intake.take([reader.read(record, ++count)], source);
    if (intake.isStopped) return;
  }
}
