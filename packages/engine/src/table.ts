// Where a run's games are played: a game, its chooser, and each guesser's turn and seeded randomness.
import { BLIND_RULES } from './blind-play.ts';
import type { Chooser } from './chooser.ts';
import { Game, type GuesserNumber, type Move, type PlayerNumber } from './game.ts';
import type { Guesser } from './guesser.ts';
import type { Lexicon } from './lexicon.ts';
import { Dice, Draws } from './randomness.ts';
import { accepts, type Rules, rulesFrom } from './rules.ts';
import { LINE_RULES, SoloLines } from './solo-lines.ts';
import { CandidateTracker, GameTurn, type Turn } from './turn.ts';

export interface Lineup {
  readonly player2: Guesser;
  /** Unused in solo. */
  readonly player3: Guesser;
  readonly first: GuesserNumber;
}

export interface TableSetting {
  /** The standard game, but for these. */
  readonly rules: Partial<Rules>;
  readonly seed: number;
  /** Without one, each game must be given its word. */
  readonly chooser?: Chooser;
  readonly dictionary: Lexicon;
  readonly known: Lexicon;
}

export class Table {
  /** The game being played, or the last one; after an error, the game as it stood. */
  readonly game: Game;
  readonly #chooser: Chooser | undefined;
  readonly #dictionary: Lexicon;
  readonly #draws: Draws;
  /** The words that a cheating chooser may still claim. */
  readonly #fitting: CandidateTracker;
  readonly #dice2 = new Dice();
  readonly #dice3 = new Dice();
  readonly #turn2: GameTurn;
  readonly #turn3: GameTurn;
  readonly #mayPlayBlindly: boolean;
  readonly #mayPlayLines: boolean;
  #lines: SoloLines | undefined;

  constructor({ rules, seed, chooser, dictionary, known }: TableSetting) {
    this.game = new Game(known.alphabet, rulesFrom(rules));
    const { board } = this.game;
    const candidates = new CandidateTracker(known, board);
    this.#chooser = chooser;
    this.#dictionary = dictionary;
    this.#draws = new Draws(seed, 'guessers');
    this.#fitting = dictionary === known ? candidates : new CandidateTracker(dictionary, board);
    this.#turn2 = new GameTurn(this.game, candidates, this.#dice2);
    this.#turn3 = new GameTurn(this.game, candidates, this.#dice3);
    const isHonest = chooser?.dodge === undefined;
    this.#mayPlayBlindly = isHonest && accepts(BLIND_RULES, this.game.rules);
    this.#mayPlayLines =
      isHonest &&
      accepts(LINE_RULES, this.game.rules) &&
      dictionary === known &&
      SoloLines.suit(known);
  }

  /**
   * Begins a game. `deal` picks the word, unless one is given, and `round` tells apart the games that
   * share a deal. Both count from 0, and with the players they fix the whole game.
   */
  begin(first: GuesserNumber, deal: number, round = 0, word?: string): Game {
    const chooser = this.#chooser;
    const draw = this.#draws.at(deal);
    this.#dice2.seed(draw, 2 * round);
    this.#dice3.seed(draw, 2 * round + 1);
    if (word !== undefined) return this.game.start(word, first);
    if (chooser === undefined) throw new RangeError('A table with no chooser needs a word');
    if (chooser.pick === undefined) return this.game.start(chooser.deal(deal), first);
    return this.game.startListed(this.#dictionary.spellings(), chooser.pick(deal), first);
  }

  /** The turn of the player to move. */
  turn(): Turn {
    return this.game.player === 2 ? this.#turn2 : this.#turn3;
  }

  /** As `Game.play`, but a cheating chooser hears the move first. */
  move(move: Move): boolean {
    const { game } = this;
    const chooser = this.#chooser;
    if (chooser?.dodge !== undefined && game.whyIllegal(move) === undefined) {
      game.swapWord(chooser.dodge(this.#fitting.current(), move));
    }
    return game.play(move);
  }

  /** Begins a game as `begin` does, plays it to its end by the quickest way, and gives the winner. */
  play({ player2, player3, first }: Lineup, deal: number, round = 0, word?: string): PlayerNumber {
    const pick = this.#chooser?.pick;
    if (player2.playsLikeliest && this.#mayPlayLines && word === undefined && pick !== undefined) {
      this.#lines ??= new SoloLines(this.#dictionary);
      return this.#lines.play(this.game, pick(deal));
    }
    const game = this.begin(first, deal, round, word);
    if (player2.blind !== undefined && player3.blind !== undefined && this.#mayPlayBlindly) {
      game.playBlindly(
        { rule: player2.blind, dice: this.#dice2 },
        { rule: player3.blind, dice: this.#dice3 },
      );
    }
    while (game.winner === undefined) {
      // A call of its own for each player lets the compiler inline both strategies.
      this.move(game.player === 2 ? player2.guess(this.#turn2) : player3.guess(this.#turn3));
    }
    return game.winner;
  }
}
