// Duel: a person, as player 2, and an opponent take turns at one word, under the simulator's rules.
import { lexiconOf } from '@hangman-lab/advice/lexicon';
import {
  findGuesser,
  type Guesser,
  type Lexicon,
  type Move,
  type Rules,
  rulesFrom,
  Table,
  type Turn,
  turnIn,
} from '@hangman-lab/engine';
import { counted, quoted } from '@hangman-lab/messages';
import type { Board } from './board.ts';
import { type Played, Round } from './round.ts';
import { bad, good, type Message, type State, warning } from './state.ts';
import { deckOf, EXACT, type ListSetup, PLAIN, randomFor, type Seeded, wordsOf } from './words.ts';

export interface DuelSetup extends ListSetup, Seeded, Partial<Omit<Rules, 'solo'>> {
  /** A built-in strategy, or else just the name of whoever sends each `reply`. */
  readonly opponent: string;
  readonly foldAccents?: boolean;
}

export type DuelInput =
  | { readonly type: 'guess'; readonly text: string }
  /** The opponent's turn. Without a move the built-in strategy finds one, which may be slow. */
  | { readonly type: 'reply'; readonly move?: Move }
  | { readonly type: 'give-up' | 'next' };

const PLAYERS = { 1: 'nobody', 2: 'person', 3: 'opponent' } as const;
export type Winner = (typeof PLAYERS)[1 | 2 | 3];
export type DuelMove = Played & { readonly by: 'person' | 'opponent' };

export interface DuelView {
  /** From 1. The person opens the odd ones. */
  readonly game: number;
  readonly opponent: string;
  readonly rules: Rules;
  readonly board: Board;
  readonly turn: 'person' | 'opponent';
  /** The person's last move, and the replies to it. `reportOn` puts one into words. */
  readonly moves: readonly DuelMove[];
  /** Why the last entry was no move. */
  readonly news: readonly Message[];
  readonly outcome?: { readonly winner: Winner; readonly verdict: readonly Message[] };
  readonly wins: Readonly<Record<Winner, number>>;
}

/** `You guessed e: a hit.` `stressed` may mark the result. */
export function reportOn(
  { by, kind, guess }: DuelMove,
  opponent: string,
  stressed = (result: Message): string => result.text,
): string {
  const isWord = kind === 'right' || kind === 'wrong';
  const result = (kind === 'hit' || kind === 'right' ? good : bad)(isWord ? kind : `a ${kind}`);
  const who = by === 'person' ? 'You' : opponent;
  return `${who} guessed ${isWord ? quoted(guess) : guess}: ${stressed(result)}.`;
}

export class Duel implements State<DuelInput, DuelView> {
  /** What a bot is shown when it is to reply. */
  readonly turn: Turn;
  /** For `coach`. It holds the secret. */
  round: Round;
  readonly #setup: DuelSetup;
  readonly #known: Lexicon;
  readonly #deck: { deal(): string };
  readonly #table: Table;
  readonly #wins = { person: 0, opponent: 0, nobody: 0 };
  #guesser: Guesser | undefined;
  #number = 0;
  #random = (): number => 0;
  #moves: DuelMove[] = [];
  #news: Message[] = [];

  /** A caller that made a bot from the setup's words hands in the same `known`. */
  constructor(setup: DuelSetup, known = lexiconOf(wordsOf(setup))) {
    this.#setup = setup;
    this.#known = known;
    this.#deck = deckOf(known, randomFor('words', setup));
    this.#table = new Table({ rules: rulesFrom(setup), seed: 0, dictionary: known, known });
    this.turn = turnIn(this.#table.game, known, () => this.#random());
    this.round = this.#begin();
  }

  get view(): DuelView {
    const { rules, player, winner } = this.#table.game;
    return {
      game: this.#number,
      opponent: this.#setup.opponent,
      rules,
      board: this.round.board,
      turn: PLAYERS[player],
      moves: this.#moves,
      news: this.#news,
      outcome: winner && { winner: PLAYERS[winner], verdict: [this.#verdict(PLAYERS[winner])] },
      wins: { ...this.#wins },
    };
  }

  take(input: DuelInput): void {
    const { game } = this.#table;
    const mover = game.isOver ? undefined : PLAYERS[game.player];
    if (input.type === 'guess' && mover === 'person') this.#guess(input.text);
    else if (input.type === 'reply' && mover === 'opponent') this.#reply(input.move);
    else if (input.type === 'give-up' && mover) this.#giveUp();
    else if (input.type === 'next' && game.isOver) this.round = this.#begin();
    if (mover && game.winner) this.#wins[PLAYERS[game.winner]]++;
  }

  #begin(): Round {
    this.#table.begin(++this.#number % 2 === 1 ? 2 : 3, 0, 0, this.#deck.deal());
    this.#random = randomFor(`game ${this.#number}`, this.#setup);
    this.#moves = [];
    const spelling = this.#setup.foldAccents ? PLAIN : EXACT;
    return new Round(this.#table, { spelling, known: this.#known, ignoresPunctuation: true });
  }

  #guess(text: string): void {
    const outcome = this.round.guess(text);
    if (outcome.kind === 'refused') {
      const reason = this.round.reasonFor(outcome.why, outcome.guess);
      [this.#moves, this.#news] = [[], [warning(`${reason} It is still your turn.`)]];
    } else [this.#moves, this.#news] = [[{ ...outcome, by: 'person' }], []];
  }

  #giveUp(): void {
    this.#table.game.forfeit(2);
    [this.#moves, this.#news] = [[], []];
  }

  #reply(move = this.#builtIn().guess(this.turn)): void {
    this.#moves = [...this.#moves, { ...this.round.play(move), by: 'opponent' }];
  }

  #builtIn(): Guesser {
    this.#guesser ??= findGuesser(this.#setup.opponent).create(this.#known);
    return this.#guesser;
  }

  #verdict(winner: Winner): Message {
    const word = quoted(this.round.answer);
    if (winner === 'nobody')
      return bad(`The lives ran out, so neither wins. The word was ${word}.`);
    if (!this.round.isWon) return bad(`You gave up. The word was ${word}.`);
    const took = `${word} took ${counted(this.round.played.length, 'guess', 'guesses')}.`;
    return winner === 'person'
      ? good(`You win: ${took}`)
      : bad(`${this.#setup.opponent} wins: ${took}`);
  }
}
