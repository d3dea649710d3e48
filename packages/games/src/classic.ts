// Classic: the ordinary game, with levels, categories, hints and a computer that may cheat.
import {
  type Candidates,
  type Chooser,
  Draws,
  findChooser,
  findGuesser,
  type Lexicon,
  type Move,
  Table,
} from '@hangman-lab/engine';
import { counted } from '@hangman-lab/messages';
import { upperCase } from '@hangman-lab/text/letters';
import { Round } from './round.ts';
import { LAST_LIFE, Solo, type SoloInput, type SoloSetup, type SoloView } from './solo.ts';
import { bad, good, type Message, plain, warning } from './state.ts';
import { type Deal, type PoolSetup, WordPool } from './word-pool.ts';
import { spellingFor } from './words.ts';

export interface ClassicSetup extends SoloSetup, PoolSetup {
  readonly evil?: boolean;
}

export interface ClassicView extends SoloView {
  readonly category: string | undefined;
  /** The list's hint, once it is bought. */
  readonly hint: string | undefined;
  /** Whether `hint` would buy the list's hint, and not a letter. */
  readonly hasHint: boolean;
  /** Under `once`. To practise the `missed` words, hand them to a new game as `only`. */
  readonly progress?: {
    readonly done: number;
    readonly total: number;
    readonly missed: readonly string[];
  };
}

const LIVES = 6;
/** Whoever knows a shorter list hardly has to guess, so is no fair rival. */
const FEWEST_FOR_A_RIVAL = 50;

/** The engine's `evil` chooser, with a conscience: it counts its changes of word, to own up. */
class Cheat implements Chooser {
  readonly #evil: Chooser;
  readonly #first: string;
  #word: string;
  #changes = 0;
  #isCommitted = false;

  /** It begins with `word`, and may change to any other of `dictionary` that fits. */
  constructor(word: string, dictionary: Lexicon) {
    this.#evil = findChooser('evil').create({ dictionary, draws: new Draws(0, 'chooser') });
    this.#first = word;
    this.#word = word;
  }

  deal(): string {
    return this.#first;
  }

  dodge(fitting: Candidates, move: Move): string {
    const word = (!this.#isCommitted && this.#evil.dodge?.(fitting, move)) || this.#word;
    if (word !== this.#word) this.#changes++;
    this.#word = word;
    return word;
  }

  /** Keeps the present word from now on, so that a hint about it stays true. */
  commit(): void {
    this.#isCommitted = true;
  }

  confession(): string {
    if (this.#changes === 0) return 'I was ready to cheat, but I never changed my word.';
    const times = ['once', 'twice'][this.#changes - 1] ?? counted(this.#changes, 'time');
    return `I cheated: I began with ${upperCase(this.#first)}, and changed my word ${times} to dodge your guesses.`;
  }
}

/** A game that has begun, for the player or for a strategy in their stead. */
function tableFor(deal: Deal, setup: ClassicSetup): { table: Table; cheat: Cheat | undefined } {
  const { known, dictionary } = deal;
  const secret = spellingFor(setup)(deal.word);
  const rules = { solo: true, wholeWord: true, lives: setup.lives ?? LIVES };
  const cheat = setup.evil ? new Cheat(secret, dictionary) : undefined;
  const table = new Table({ rules, seed: 0, chooser: cheat, dictionary, known });
  table.begin(2, 0, 0, secret);
  return { table, cheat };
}

export class Classic extends Solo<{ round: Round; deal: Deal; cheat?: Cheat; hint?: string }> {
  readonly #setup: ClassicSetup;
  readonly #pool: WordPool;
  readonly #missed: string[] = [];

  constructor(setup: ClassicSetup) {
    const spelling = spellingFor(setup);
    const pool = new WordPool(setup, spelling);
    super('word', setup, () => {
      const deal = pool.deal();
      const { table, cheat } = tableFor(deal, setup);
      const { game } = table;
      // Accents that came and went would give a cheat away, so its board has none until the end.
      const answer = (): string =>
        cheat && !game.isOver ? game.word : pool.written(game.word, deal);
      const options = { spelling, answer, known: deal.known, ignoresPunctuation: true };
      return { deal, cheat, round: new Round(table, options) };
    });
    this.#setup = setup;
    this.#pool = pool;
  }

  override get view(): ClassicView {
    const view = super.view;
    const { deal, hint } = this.current;
    const progress = this.#setup.once
      ? { done: view.wins + view.losses, total: this.#pool.size, missed: [...this.#missed] }
      : undefined;
    return {
      ...view,
      category: deal.category,
      hint,
      hasHint: this.#listed !== undefined,
      progress,
    };
  }

  override take(input: SoloInput): void {
    const { progress, outcome } = this.view;
    if (progress && progress.done === progress.total) return;
    super.take(input);
    if (!outcome && this.round.game.winner === 1) this.#missed.push(this.round.answer);
  }

  /** How `survivor` fares on the word that was just played, or against the same cheat. It is slow. */
  rival(): Message | undefined {
    const { deal } = this.current;
    if (!this.round.game.isOver || deal.known.size < FEWEST_FOR_A_RIVAL) return undefined;
    const survivor = findGuesser('survivor').create(deal.known);
    const { table, cheat } = tableFor(deal, this.#setup);
    while (!table.game.isOver) table.move(survivor.guess(table.turn()));
    const { isSolved, livesLeft } = table.game.board;
    const result = isSolved ? `won with ${counted(livesLeft, 'life', 'lives')} left` : 'lost';
    const moves = upperCase(table.game.movesAsText().join(' ').replace(/[[\]]/g, ''));
    const where = cheat ? 'Against the same cheat' : 'In your place';
    return plain(`${where}, the computer would have ${result}. Its guesses: ${moves}`);
  }

  protected verdict(): Message[] {
    const { round, cheat } = this.current;
    const word = `The word was ${upperCase(round.answer)}.`;
    const verdict = round.isWon
      ? good(`You won, with ${counted(round.livesLeft, 'life', 'lives')} left! ${word}`)
      : bad(`You lost. ${word}`);
    return cheat ? [verdict, warning(cheat.confession())] : [verdict];
  }

  protected override hint(): string {
    const { current, round } = this;
    if (this.#listed === undefined) return this.reveal();
    if (current.hint !== undefined) return 'You have the hint already. That costs nothing.';
    if (round.livesLeft === 1) return LAST_LIFE;
    current.hint = this.#listed;
    current.cheat?.commit();
    round.game.spendLives(1);
    return 'You bought the hint for a life.';
  }

  /** The list's hint for the word as it is now. */
  get #listed(): string | undefined {
    return this.#pool.hintFor(this.round.game.word, this.current.deal);
  }
}
