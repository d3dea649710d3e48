// Plays any range of a run's games. The result depends on the plan and the range, and nothing else.
import { BotFault } from '@hangman-lab/bots';
import {
  Alphabet,
  type Chooser,
  Draws,
  findChooser,
  type Guesser,
  Lexicon,
  type Lineup,
  playerAt,
  Table,
} from '@hangman-lab/engine';
import { RowWriter } from '@hangman-lab/formats/results-writer';
import { grouped, printable, quoted } from '@hangman-lab/messages';
import type { Plan, Range } from '../plan/plan.ts';
import type { RunRecord } from '../plan/record.ts';
import type { Batch, ShownGame } from './protocol.ts';

export function tableFor({ contest, chooser, lists, lives, seed }: Plan): {
  table: Table;
  known: Lexicon;
} {
  const alphabet = new Alphabet(lists.alphabet);
  const dictionary = new Lexicon(lists.dictionary.text.split('\n'), alphabet);
  const known = lists.known ? new Lexicon(lists.known.text.split('\n'), alphabet) : dictionary;
  const { word } = lists;
  const dealer: Chooser =
    word !== undefined
      ? { deal: () => word }
      : findChooser(chooser.strategy).create({ dictionary, draws: new Draws(seed, 'chooser') });
  const rules = { solo: contest.solo, lives: lives ?? Number.POSITIVE_INFINITY };
  return { table: new Table({ rules, seed, chooser: dealer, dictionary, known }), known };
}

export class BatchPlayer {
  /** The number of the game being played. */
  game = 0;
  readonly #plan: Plan;
  readonly #record: RunRecord;
  readonly #table: Table;
  readonly #lineups: readonly Lineup[];
  readonly #writer: RowWriter;

  /** `guessers` has one for each entrant of the plan. */
  constructor(plan: Plan, record: RunRecord, table: Table, guessers: readonly Guesser[]) {
    this.#plan = plan;
    this.#record = record;
    this.#table = table;
    this.#lineups = plan.contest.schedule.seatings.map(({ player2, player3, first }) => ({
      player2: guessers[player2],
      player3: guessers[player3 ?? player2],
      first,
    }));
    this.#writer = new RowWriter(record.facts, record.matchups, plan.lists.alphabet);
  }

  play(range: Range): Batch {
    const began = performance.now();
    const shown: ShownGame[] = [];
    let games = range.count;
    let failure: string | undefined;
    try {
      this.#playEach(range, shown);
    } catch (error) {
      if (!(error instanceof BotFault)) throw error;
      games = this.game - range.first;
      failure = this.#describe(error);
    }
    return {
      games,
      rows: this.#writer.take(),
      shown,
      milliseconds: performance.now() - began,
      failure,
    };
  }

  #playEach({ first, count }: Range, shown: ShownGame[]): void {
    const table = this.#table;
    const { board } = table;
    const lineups = this.#lineups;
    const { gamesPerDeal } = this.#plan.contest.schedule;
    const firstUnshown = this.#plan.range.first + this.#plan.shown;
    let seating = (first - 1) % lineups.length;
    let round = (first - 1) % gamesPerDeal;
    let deal = (first - 1 - round) / gamesPerDeal;
    for (let game = first; game < first + count; game++) {
      this.game = game;
      const winner = table.play(lineups[seating], deal, round);
      this.#writer.add(game, deal + 1, seating, winner, board);
      if (game < firstUnshown) {
        shown.push({
          number: game,
          word: board.word,
          letters: board.guessedLetters(),
          seating,
          winner,
        });
      }
      if (++seating === lineups.length) seating = 0;
      if (++round === gamesPerDeal) round = 0;
      if (round === 0) deal++;
    }
  }

  #describe(fault: BotFault): string {
    const { board } = this.#table;
    const matchup = this.#record.matchups[(this.game - 1) % this.#lineups.length];
    const player = playerAt(board.turns, matchup.first, this.#plan.contest.solo);
    const name = printable(player === 2 ? matchup.player2 : matchup.player3);
    const guessed = board.guessedLetters().join('') || 'nothing';
    return `The bot ${name} ${fault.message} in game ${grouped(this.game)} (word ${quoted(board.word)}, board ${quoted(board.pattern())}, guessed ${guessed}).`;
  }
}
