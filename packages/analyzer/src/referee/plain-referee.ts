// A short cut for the usual game: a plain row, under the standard rules. The scanner has made sets of
// its letters, so it is checked with no walk through them. What this does not pass goes to `Referee`.
import type { GameRow, GameSetup, PlayerNumber } from '@hangman-lab/results';
import { AT, type ScannedRows } from '@hangman-lab/results/scanned-rows';
import type { LetterSink, Play } from './play.ts';
import type { BlankGame, PlayedGame, PlayedGames } from './played-games.ts';
import { MAX_WORD_CHARACTERS, type Referee } from './referee.ts';

/** The only `rules` cell that it accepts: the empty one, of the standard game. */
const STANDARD = null;

const LOWER_A = 0x61;

function bitCount(bits: number): number {
  const pairs = (bits - ((bits >>> 1) & 0x55555555)) | 0;
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** How many of the word's places hold one of these letters. */
function placesOf(letters: number, { text, cells }: ScannedRows, row: number): number {
  const start = cells[row + AT.word];
  let places = 0;
  for (let at = start + cells[row + AT.wordLength] - 1; at >= start; at--) {
    places += (letters >> (text.charCodeAt(at) - LOWER_A)) & 1;
  }
  return places;
}

/** Fills in `played` and gives it back, or gives nothing unless the game obeys the standard rules. */
export function plainGameAt(
  rows: ScannedRows,
  row: number,
  played: BlankGame,
): PlayedGame | undefined {
  const { setup, cells, text } = rows;
  const guesses = cells[row + AT.guesses];
  const first = cells[row + AT.first] as 2 | 3;
  const length = cells[row + AT.wordLength];
  const inWord = cells[row + AT.inWord];
  const even = cells[row + AT.onEvenTurns];
  const odd = cells[row + AT.onOddTurns];
  const isSolo = setup.player3 === null;
  if (setup.rules !== STANDARD || (isSolo && first === 3)) return undefined;
  if (length === 0 || length > MAX_WORD_CHARACTERS || guesses === 0) return undefined;
  // A letter that is guessed twice is in the set once.
  if (guesses !== cells[row + AT.letterCount] || guesses !== bitCount(even | odd)) return undefined;

  const byPlayer3 = isSolo ? 0 : first === 3 ? even : odd;
  const hidden = inWord & ~(even | odd);
  const misses = bitCount((even | odd) & ~inWord);
  const last = text.charCodeAt(cells[row + AT.letters] + guesses - 1) - LOWER_A;
  const endsInHit = ((inWord >> last) & 1) === 1;
  // The game must have ended with its last guess, and not before.
  const isOver =
    hidden === 0 ? endsInHit && misses < setup.lives : !endsInHit && misses === setup.lives;
  const winner = (hidden === 0 ? 2 + ((byPlayer3 >> last) & 1) : 1) as PlayerNumber;
  if (!isOver || winner !== cells[row + AT.winner]) return undefined;

  played.game = cells[row + AT.game];
  played.deal = cells[row + AT.deal];
  played.guesses = guesses;
  played.winner = winner;
  played.first = first;
  played.length = length;
  played.misses = misses;
  played.blanks = hidden === 0 ? 0 : placesOf(hidden, rows, row);
  played.guessesOfPlayer3 = isSolo ? 0 : (guesses + first - 2) >> 1;
  played.hitsOfPlayer3 = bitCount(byPlayer3 & inWord);
  played.wordStart = cells[row + AT.wordStart];
  played.wordMiddle = cells[row + AT.wordMiddle];
  played.wordEnd = cells[row + AT.wordEnd];
  played.source = row;
  return played;
}

export class PlainGames implements PlayedGames {
  readonly setup: GameSetup;
  readonly fault = null;
  readonly games: readonly PlayedGame[];
  readonly #rows: ScannedRows;
  readonly #referee: Referee;

  constructor(rows: ScannedRows, games: readonly PlayedGame[], referee: Referee) {
    this.setup = rows.setup;
    this.games = games;
    this.#rows = rows;
    this.#referee = referee;
  }

  tellLetters(sink: LetterSink): void {
    const { cells } = this.#rows;
    for (const { source } of this.games) {
      const guessed = cells[source + AT.onEvenTurns] | cells[source + AT.onOddTurns];
      const inWord = cells[source + AT.inWord];
      sink.addSets(guessed & ~inWord, guessed & inWord);
    }
  }

  rowOf({ source }: PlayedGame): GameRow {
    return this.#rows.rowAt(source);
  }

  playOf(game: PlayedGame): Play {
    this.#referee.replay(this.rowOf(game));
    return this.#referee;
  }
}
