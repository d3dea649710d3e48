// Games that obey the rules, as the tallies take them: many at a time, so that what the games
// share is looked up once, and each count is made in a small loop of its own.
import type { Fault, GameRow, GameSetup } from '@hangman-lab/results';
import { type Spelling, spellingOf } from '@hangman-lab/results/spelling';
import type { LetterSink, Play, PlayFigures } from './play.ts';

export interface PlayedGame
  extends Pick<GameRow, 'game' | 'deal' | 'guesses' | 'winner' | 'first'>,
    PlayFigures,
    Spelling {
  /** Where its `PlayedGames` keeps the rest of it. */
  readonly source: number;
}

export type BlankGame = { -readonly [Key in keyof PlayedGame]: PlayedGame[Key] };

/** Every game is made here, because the tallies are quickest when all that they see has one shape. */
export function blankGame(): BlankGame {
  return {
    game: 0,
    deal: 0,
    guesses: 0,
    winner: 1,
    first: 2,
    length: 0,
    misses: 0,
    blanks: 0,
    guessesOfPlayer3: 0,
    hitsOfPlayer3: 0,
    wordStart: 0,
    wordMiddle: 0,
    wordEnd: 0,
    source: 0,
  };
}

/** Games that follow each other, and have the same setup and fault. They are valid until the next are read. */
export interface PlayedGames {
  readonly setup: GameSetup;
  readonly fault: Fault | null;
  readonly games: readonly PlayedGame[];
  tellLetters(sink: LetterSink): void;
  /** These two may be slow, so they are for the few games that stand out. */
  rowOf(game: PlayedGame): GameRow;
  playOf(game: PlayedGame): Play;
}

/** A game that has just been replayed. */
export class OneGame implements PlayedGames {
  readonly setup: GameSetup;
  readonly fault: Fault | null;
  readonly games: readonly PlayedGame[];
  readonly #row: GameRow;
  readonly #play: Play;

  constructor(row: GameRow, play: Play) {
    const spelling = spellingOf(row.word);
    const played = blankGame();
    played.game = row.game;
    played.deal = row.deal;
    played.guesses = row.guesses;
    played.winner = row.winner;
    played.first = row.first;
    played.length = play.length;
    played.misses = play.misses;
    played.blanks = play.blanks;
    played.guessesOfPlayer3 = play.guessesOfPlayer3;
    played.hitsOfPlayer3 = play.hitsOfPlayer3;
    played.wordStart = spelling.wordStart;
    played.wordMiddle = spelling.wordMiddle;
    played.wordEnd = spelling.wordEnd;
    this.setup = row.setup;
    this.fault = row.fault;
    this.games = [played];
    this.#row = row;
    this.#play = play;
  }

  tellLetters(sink: LetterSink): void {
    this.#play.tellLetters(sink);
  }

  rowOf(): GameRow {
    return this.#row;
  }

  playOf(): Play {
    return this.#play;
  }
}

export function guessesOf(player: 2 | 3, game: PlayedGame): number {
  return player === 3 ? game.guessesOfPlayer3 : game.guesses - game.guessesOfPlayer3;
}

export function hitsOf(player: 2 | 3, game: PlayedGame): number {
  return player === 3 ? game.hitsOfPlayer3 : game.guesses - game.misses - game.hitsOfPlayer3;
}
