// Keeps track of which games of which runs have been read, to find repeats and gaps.
import type { GameRow, Setup } from '@hangman-lab/formats/results';
import { counted, grouped, listed, printable, UserError } from '@hangman-lab/messages';
import { Counts, entryOf, PAGE_SIZE } from '../tally/counts.ts';

/** Each costs a few kilobytes, so a file with a new run in every row must be stopped. */
const MAX_SETUPS = 20_000;
const GAPS_SHOWN = 3;
const RUNS_SHOWN = 5;

/** What is the same in every row of a run, unless someone has changed a cell. */
const CONSTANTS = ['chooser', 'lives', 'seed'] as const;

interface RunEntry {
  /** The first that was met. */
  readonly setup: Setup;
  /** The file in which the run was first met. */
  readonly file: string;
  /** By game number, the game's fingerprint, or 0 if it has not been read. */
  readonly fingerprints: Counts;
  planned: number;
}

/** From 1 to 255, and likely to differ between two games that differ. */
function fingerprint({ word, guesses, winner, letters }: GameRow): number {
  const mixed = word.charCodeAt(0) + 7 * word.length + 31 * guesses + 101 * winner;
  return ((mixed + 57 * letters.charCodeAt(letters.length >> 1)) % 255) + 1;
}

/** The stretches of games from 1 to `planned` that were not read, first and last of each. */
function* gapsIn({ fingerprints, planned }: RunEntry): Generator<[number, number]> {
  let next = 1;
  for (const [number, page] of [...fingerprints.pages].sort(([a], [b]) => a - b)) {
    for (let offset = 0; offset < PAGE_SIZE; offset++) {
      const game = number * PAGE_SIZE + offset;
      if (page[offset] === 0 || game > planned) continue;
      if (game > next) yield [next, game - 1];
      next = game + 1;
    }
  }
  if (next <= planned) yield [next, planned];
}

function gapWarning(run: string, entry: RunEntry): string[] {
  const shown: string[] = [];
  let missing = 0;
  let gaps = 0;
  for (const [first, last] of gapsIn(entry)) {
    missing += last - first + 1;
    if (++gaps > GAPS_SHOWN) continue;
    shown.push(first === last ? grouped(first) : `${grouped(first)} to ${grouped(last)}`);
  }
  if (missing === 0) return [];
  if (gaps > GAPS_SHOWN) shown.push('others');
  return [
    `${printable(run)} (${printable(entry.file)}) is missing ${grouped(missing)} of its ${counted(entry.planned, 'game')}: ${listed(shown)}. If it was played in shards, give them all.`,
  ];
}

export class Ledger {
  readonly #runs = new Map<string, RunEntry>();
  readonly #bySetup = new Map<Setup, RunEntry>();
  /** Each file has setup objects of its own, so shards of one run are told by value. */
  readonly #distinctSetups = new Set<string>();
  #repeats = 0;
  #firstRepeat = '';
  #conflicts = 0;
  #firstChange: string | undefined;

  /** Enters a game, and says whether it is new. */
  admit(record: GameRow, file: string): boolean {
    const entry = this.#bySetup.get(record.setup) ?? this.#open(record, file);
    const earlier = entry.fingerprints.at(record.game);
    if (earlier === 0) {
      entry.fingerprints.add(record.game, fingerprint(record));
      return true;
    }
    if (this.#repeats++ === 0) this.#firstRepeat = `${printable(file)}, line ${record.line}`;
    if (earlier !== fingerprint(record)) this.#conflicts++;
    return false;
  }

  warnings(): string[] {
    const gaps = [...this.#runs].flatMap(([run, entry]) => gapWarning(run, entry));
    const warnings = gaps.slice(0, RUNS_SHOWN);
    if (gaps.length > RUNS_SHOWN)
      warnings.push(`Games are missing from ${counted(gaps.length - RUNS_SHOWN, 'more run')}.`);
    if (this.#firstChange) warnings.push(this.#firstChange);
    if (this.#repeats > 0) {
      warnings.push(
        `${counted(this.#repeats, 'game is', 'games are')} given more than once, first at ${this.#firstRepeat}. Each game of a run counts once.`,
      );
    }
    if (this.#conflicts > 0) {
      warnings.push(
        'Some games given more than once differ, as when a bot changes between runs with the same options. Only the first counts: give the runs to "compare", or label each version of the bot.',
      );
    }
    return warnings;
  }

  #open({ setup, line }: GameRow, file: string): RunEntry {
    if (this.#distinctSetups.add(JSON.stringify(setup)).size > MAX_SETUPS) {
      throw new UserError(
        `${printable(file)}, line ${line}: the input has more than ${grouped(MAX_SETUPS)} different runs or pairings. Analyze fewer at a time.`,
      );
    }
    const entry = entryOf(this.#runs, setup.run, () => ({
      setup,
      file,
      fingerprints: new Counts(),
      planned: 0,
    }));
    const changed = CONSTANTS.find((column) => setup[column] !== entry.setup[column]);
    if (changed) {
      this.#firstChange ??= `${printable(file)}, line ${line}: ${changed} is not what it is in the earlier rows of ${printable(setup.run)}. Check whether the cell was changed.`;
    }
    entry.planned = Math.max(entry.planned, setup.runGames ?? 0);
    this.#bySetup.set(setup, entry);
    return entry;
  }
}
