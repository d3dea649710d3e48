// Makes results files for the analyzer's tests, by playing small games with no help from the engine.
import Papa from 'papaparse';
import { Referee } from '../../packages/analyzer/src/referee/referee.ts';
import { Tally } from '../../packages/analyzer/src/tally/tally.ts';
import {
  formatRulesCell,
  type HouseRules,
  houseRulesOf,
} from '../../packages/results/src/house-rules.ts';
import {
  CSV_COLUMNS,
  type Fault,
  type GameRow,
  type GameSetup,
  guardCell,
  type PlayerNumber,
  recordOf,
  splitGuesses,
} from '../../packages/results/src/index.ts';

type Changes = Partial<Omit<GameSetup, 'lives'> & HouseRules & { lives: number | null }>;

export function setupOf(given: Changes = {}): GameSetup {
  const { lives, hitAgain = false, wholeWord = false, wrongWordCost = 1, ...changes } = given;
  return {
    player2: 'ada',
    player3: 'bo',
    chooser: 'uniform',
    lives: lives ?? Infinity,
    seed: 1,
    dictionary: 'pets.txt@0badcafe',
    known: null,
    run: 'run-00000001',
    runGames: null,
    version: '1.1.0',
    rules: formatRulesCell({ hitAgain, wholeWord, wrongWordCost }) || null,
    ...changes,
  };
}

export interface Game {
  game?: number;
  deal?: number;
  word: string;
  /** Guesses, of which only as many are used as the game takes. */
  order: string;
  first?: 2 | 3;
  /** If the guesses run out before the game ends, the player to move forfeits with this. */
  fault?: Fault;
}

export function played(setup: GameSetup, plan: Game): GameRow {
  const { game = 1, deal = game, word, order, first = 2 } = plan;
  const hidden = new Set(word.match(/\p{L}/gu));
  const rivalOf = (player: number) => (setup.player3 === null ? player : 5 - player);
  const guesses: string[] = [];
  const { hitAgain, wrongWordCost } = houseRulesOf(setup.rules);
  let { lives } = setup;
  let player: number = first;
  for (const { text, isWord } of splitGuesses(order)) {
    if (hidden.size === 0 || lives <= 0) break;
    guesses.push(isWord ? `[${text}]` : text);
    const isHit = isWord ? text === word.replace(/\P{L}/gu, '') : hidden.delete(text);
    if (isHit && isWord) hidden.clear();
    if (!isHit) lives -= isWord ? wrongWordCost : 1;
    if (hidden.size > 0 && !(isHit && hitAgain)) player = rivalOf(player);
  }
  const fault = hidden.size > 0 && lives > 0 ? (plan.fault ?? null) : null;
  const otherwise = fault && setup.player3 !== null ? rivalOf(player) : 1;
  const winner = (hidden.size === 0 ? player : otherwise) as PlayerNumber;
  return {
    line: game + 1,
    game,
    word,
    guesses: guesses.length,
    winner,
    winnerStrategy: [setup.chooser, setup.player2, setup.player3][winner - 1] as string,
    letters: guesses.join(''),
    first,
    deal,
    fault,
    setup,
  };
}

const MISSES = 'bcdefghijklmnopqrstuvwxyz';

/** A game of the word "a" that is found after this many misses, lives allowing. */
export function missing(setup: GameSetup, misses: number, game: number, deal = game): GameRow {
  return played(setup, { game, deal, word: 'a', order: `${MISSES.slice(0, misses)}a` });
}

/** A duel that this player wins. For the chooser to win, the setup needs a limit on lives. */
export function wonBy(setup: GameSetup, winner: PlayerNumber, game: number, deal = game): GameRow {
  return missing(setup, winner === 1 ? MISSES.length : winner - 2, game, deal);
}

/** A run in which player 2 wins first, then player 3, then the chooser, each so many games. */
export function scoreline(changes: Changes, ...wins: number[]): GameRow[] {
  const setup = setupOf(changes);
  const winners = wins.flatMap((count, index) => Array(count).fill([2, 3, 1][index]));
  return winners.map((winner, index) => wonBy(setup, winner, index + 1));
}

export function tallyOf(records: readonly GameRow[], referee = new Referee()): Tally {
  const tally = new Tally();
  for (const record of records) {
    const contradiction = referee.replay(record);
    if (contradiction) throw new Error(contradiction);
    tally.add(record, referee);
  }
  return tally;
}

/** The header and then the games, as cells. */
export function cellsOf(records: readonly GameRow[]): string[][] {
  const rows = records.map((row) =>
    Object.values(recordOf(row)).map((value) => guardCell(String(value ?? ''))),
  );
  return [[...CSV_COLUMNS], ...rows];
}

export function csvOf(records: readonly GameRow[]): string {
  return `${Papa.unparse(cellsOf(records), { newline: '\n' })}\n`;
}

/** A run for each pair of the strategies, on a few words. */
export function tournament(names: readonly string[], words = ['ab', 'cab', 'dace', 'faced']) {
  const pairs = names.flatMap((name, index) =>
    names.slice(index + 1).map((rival) => [name, rival]),
  );
  return pairs.flatMap(([player2, player3], pair) => {
    const setup = setupOf({ player2, player3, run: `run-${pair}` });
    return Array.from({ length: 60 }, (_, index) => {
      const order = `${index % 5 < 3 ? 'z' : ''}a${MISSES}`;
      return played(setup, { game: index + 1, word: words[index % words.length], order });
    });
  });
}
