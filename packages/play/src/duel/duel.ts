// A series of games between a person, as player 2, and an opponent, as player 3.
import { BotFault } from '@hangman-lab/bots';
import {
  Board,
  CandidateTracker,
  type Letter,
  type Lexicon,
  NO_LETTER,
  type Player,
  playerAt,
  type Turn,
} from '@hangman-lab/engine';
import { cleanWord } from '@hangman-lab/formats/text';
import { counted, printable, quoted, UserError } from '@hangman-lab/messages';
import { missedLine, reasonFor } from '../round/commentary.ts';
import { Deck } from '../round/deck.ts';
import { refusalAsLetter } from '../round/round.ts';
import type { Scene } from '../screen/screen.ts';
import type { Session } from '../session.ts';
import type { Opponent } from './opponent.ts';

const PERSON = 2;
const INTRO = [
  'You take turns naming letters, hit or miss. Whoever reveals the last letter wins, so a miss can be a good move. Type :quit to leave.',
];

export class Duel {
  readonly #session: Session;
  readonly #opponent: Opponent;
  readonly #name: string;
  readonly #lives: number;
  readonly #deck: Deck<string>;
  readonly #board: Board;
  readonly #tracker: CandidateTracker;
  readonly #wins: Record<Player, number> = { 1: 0, 2: 0, 3: 0 };
  #game = 0;
  /** What was played since the person last saw the board. */
  #news: string[] = [];

  /** The guessers share `lives`, which is `Infinity` where there is no limit. */
  constructor(session: Session, opponent: Opponent, known: Lexicon, lives: number) {
    this.#session = session;
    this.#opponent = opponent;
    this.#name = printable(opponent.name);
    this.#lives = lives;
    this.#deck = new Deck(known.words, session.randomFor('words'));
    this.#board = new Board(known.alphabet);
    this.#tracker = new CandidateTracker(known, this.#board);
  }

  get score(): string {
    const unsolved = Number.isFinite(this.#lives) ? `, unsolved ${this.#wins[1]}` : '';
    return `Score: you ${this.#wins[2]}, ${this.#name} ${this.#wins[3]}${unsolved}`;
  }

  /** Plays the next game, and gives its last scene. The person opens every other game. */
  async playGame(): Promise<Scene> {
    const board = this.#board.start(this.#deck.deal(), this.#lives);
    const first = ++this.#game % 2 === 1 ? 2 : 3;
    const turn: Turn = {
      board,
      solo: false,
      candidates: () => this.#tracker.current(),
      random: this.#session.randomFor(`game ${this.#game}`),
    };
    this.#tracker.restart();
    this.#news = [];
    while (!board.isOver) {
      if (playerAt(board.turns, first, false) === PERSON)
        this.#play('You', await this.#askPerson());
      else this.#play(this.#name, await this.#askOpponent(turn));
    }
    const winner = board.isSolved ? playerAt(board.turns - 1, first, false) : 1;
    this.#wins[winner]++;
    this.#news.push(this.#verdict(winner));
    return { ...this.#scene(), board: board.word };
  }

  #scene(): Scene {
    const board = this.#board;
    const missed = board.guessedLetters().filter((letter) => !board.word.includes(letter));
    const lives = Number.isFinite(this.#lives) ? [`Shared lives: ${board.livesLeft}`] : [];
    return {
      title: `HANGMAN: DUEL WITH ${this.#name}, GAME ${this.#game}`,
      intro: INTRO,
      board: board.pattern(),
      facts: [missedLine(missed, this.#session.colours), ...lives, this.score],
      news: this.#news,
    };
  }

  #play(who: string, letter: Letter): void {
    const { green, red } = this.#session.colours;
    const outcome = this.#board.guess(letter) > 0 ? green('a hit') : red('a miss');
    this.#news.push(`${who} guessed ${this.#board.alphabet.letters[letter]}: ${outcome}.`);
  }

  #verdict(winner: Player): string {
    const { green, red } = this.#session.colours;
    const word = quoted(this.#board.word);
    if (winner === 1) return red(`The lives ran out, so neither wins. The word was ${word}.`);
    const took = `${word} took ${counted(this.#board.turns, 'guess', 'guesses')}.`;
    return winner === PERSON ? green(`You win: ${took}`) : red(`${this.#name} wins: ${took}`);
  }

  async #askPerson(): Promise<Letter> {
    for (;;) {
      const entry = await this.#session.ask(this.#scene(), 'Your letter:');
      const objection = this.#objectionTo(entry);
      this.#news = [];
      if (objection === undefined) return this.#board.alphabet.indexOf(cleanWord(entry));
      this.#news.push(this.#session.colours.yellow(`${objection} It is still your turn.`));
    }
  }

  #objectionTo(entry: string): string | undefined {
    const refusal = refusalAsLetter(entry);
    if (refusal) return reasonFor(refusal, entry);
    const typed = cleanWord(entry);
    const letter = this.#board.alphabet.indexOf(typed);
    if (letter === NO_LETTER) return `${typed} is not in the alphabet of this dictionary.`;
    return this.#board.isGuessed(letter) ? reasonFor('repeat', typed) : undefined;
  }

  async #askOpponent(turn: Turn): Promise<Letter> {
    const think = (): Promise<Letter> => this.#opponent.guess(turn, this.#game);
    try {
      return await this.#session.waitFor(think, this.#scene(), `${this.#name} is thinking...`);
    } catch (error) {
      if (!(error instanceof BotFault)) throw error;
      const { word } = this.#board;
      const where = `game ${this.#game}, on the word ${quoted(word)} with the board ${quoted(this.#board.pattern())}`;
      throw new UserError(`In ${where}, the bot ${this.#name} ${error.message}.`);
    }
  }
}
