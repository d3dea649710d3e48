// Turns games into rows of the results file, as bytes.
//
// Most of a row is the same all through a run, so papaparse quotes those cells once and each row
// copies them. Building a string for each row would take longer than playing the game.
import Papa from 'papaparse';
import {
  COLUMNS,
  CSV_COLUMNS,
  type GameCells,
  type GameRecord,
  type GameSetup,
  guardCell,
  INDEX,
  type PlayerNumber,
} from './columns.ts';
import { strategyOf } from './game-row.ts';

export const HEADER: string = `${CSV_COLUMNS.join(',')}\n`;

/** Games with one setup and one first guesser. */
export interface Matchup {
  readonly setup: GameSetup;
  readonly first: 2 | 3;
}

type Values = Partial<Record<keyof GameRecord, unknown>>;

/** A game as it ended. One that was forfeited unplayed has no guesses. */
export interface PlayedGame {
  readonly word: string;
  readonly guesses: number;
  /** An index into the alphabet, or the letters of a word. */
  moveAt(turn: number): number | string;
  /** The same again as those indices, which are far quicker to write. The views may be read by fours. */
  readonly board: {
    /** Whether the word has characters that are not letters. */
    readonly hasGivens: boolean;
    readonly spellingBytes: DataView;
    readonly positions: number;
    /** The letters that were guessed. */
    readonly orderBytes: DataView;
    readonly guessedCount: number;
  };
}

/** More than the cells that change from row to row can take, with 200 long words guessed. */
const ROOM_FOR_GAME = 2 ** 16;
const COMMA = 0x2c;
const LATIN = 'abcdefghijklmnopqrstuvwxyz';
const FOUR_ZEROS = 0x30303030;
const FOUR_AS = 0x61616161;

const encoder = new TextEncoder();

/** The cells of the columns from `start` up to `end`. Those without a value are empty. */
export function formatCells(values: Values, start = 0, end = COLUMNS.length): string {
  const cells = COLUMNS.slice(start, end).map(({ field, empty }) => {
    const value = values[field] ?? '';
    const cell = value === empty ? '' : guardCell(String(value));
    return /^[\w.@:=-]*$/.test(cell) ? cell : Papa.unparse([[cell]]);
  });
  return cells.join();
}

function endingOf(values: Values): string {
  return `,${formatCells(values, INDEX.deal + 1)}\n`;
}

function writeText(bytes: Uint8Array, at: number, text: string): number {
  return at + encoder.encodeInto(text, bytes.subarray(at)).written;
}

/** The four digits of a number below 10,000, a byte each, with the first in the lowest. */
function digitsOf(value: number): number {
  const hundreds = (value / 100) | 0;
  const pairs = hundreds | ((value - 100 * hundreds) << 16);
  // Times 103 over 1,024 divides both halves by ten at once.
  const tens = (Math.imul(pairs, 103) >> 10) & 0x000f000f;
  return tens | ((pairs - 10 * tens) << 8);
}

/** It may write up to three bytes past its end. */
function writeNumber(view: DataView, at: number, value: number): number {
  if (value >= 10_000) {
    const high = Math.floor(value / 10_000);
    const end = writeNumber(view, at, high);
    view.setInt32(end, digitsOf(value - 10_000 * high) | FOUR_ZEROS, true);
    return end + 4;
  }
  const unused = 3 - Number(value >= 10) - Number(value >= 100) - Number(value >= 1000);
  view.setInt32(at, (digitsOf(value) | FOUR_ZEROS) >> (8 * unused), true);
  return at + 4 - unused;
}

/** Text that many rows have. So few bytes are copied more quickly by eights than by `set`. */
class Fragment {
  readonly length: number;
  readonly #eights: Float64Array;

  constructor(text: string) {
    const bytes = encoder.encode(text);
    const padded = new DataView(Uint8Array.of(...bytes, ...new Uint8Array(7)).buffer);
    this.length = bytes.length;
    // Only a NaN could lose bits on the way, and no eight bytes of UTF-8 make one.
    this.#eights = Float64Array.from({ length: Math.ceil(bytes.length / 8) }, (_, index) =>
      padded.getFloat64(8 * index, true),
    );
  }

  /** It may write up to seven bytes past its end. */
  write(view: DataView, at: number): number {
    const eights = this.#eights;
    for (let index = 0; index < eights.length; index++)
      view.setFloat64(at + 8 * index, eights[index], true);
    return at + this.length;
  }
}

/** The cells of a matchup: from `winner` to `letters` for each winner, on to `deal`, and after it. */
interface Fragments {
  readonly setup: GameSetup;
  readonly winners: readonly Fragment[];
  readonly players: Fragment;
  readonly ending: Fragment;
}

export class RowWriter {
  /** Each letter's UTF-8 as a little-endian integer, and how many bytes of that count. */
  readonly #letterBytes: Int32Array;
  readonly #letterLengths: Uint8Array;
  readonly #isLatin: boolean;
  readonly #matchups: readonly Fragments[];
  readonly #roomForRow: number;
  #bytes = new Uint8Array(0);
  #view = new DataView(this.#bytes.buffer);
  #end = 0;
  #isRecycling = false;
  readonly #spares: ArrayBuffer[] = [];

  constructor(matchups: readonly Matchup[], alphabet: readonly string[]) {
    this.#letterBytes = Int32Array.from(alphabet, (letter) =>
      new DataView(encoder.encode(`${letter}\0\0\0`).buffer).getInt32(0, true),
    );
    this.#letterLengths = Uint8Array.from(alphabet, (letter) => encoder.encode(letter).length);
    this.#isLatin = alphabet.join('') === LATIN;
    // The pairings of a tournament have most of their fragments in common.
    const fragments = new Map<string, Fragment>();
    const fragmentOf = (text: string): Fragment => {
      const fragment = fragments.get(text) ?? new Fragment(text);
      fragments.set(text, fragment);
      return fragment;
    };
    this.#matchups = matchups.map(({ setup, first }) => ({
      setup,
      winners: ([1, 2, 3] as const).map((winner) => {
        const winnerStrategy = strategyOf(winner, { setup }) ?? '';
        return fragmentOf(
          `,${formatCells({ winner, winnerStrategy }, INDEX.winner, INDEX.letters)},`,
        );
      }),
      players: fragmentOf(`,${formatCells({ ...setup, first }, INDEX.first, INDEX.deal)},`),
      ending: fragmentOf(endingOf(setup)),
    }));
    const longest = [...fragments.values()].reduce((most, { length }) => Math.max(most, length), 0);
    this.#roomForRow = ROOM_FOR_GAME + 3 * longest;
  }

  /**
   * `matchup` indexes those that the writer was made with. `last` has the game's own cells that come
   * after `deal`, such as its fault, unless they are all empty.
   */
  add(
    game: number,
    deal: number,
    matchup: number,
    winner: PlayerNumber,
    played: PlayedGame,
    last?: Partial<GameCells>,
  ): void {
    if (this.#end + this.#roomForRow > this.#bytes.length) this.#grow();
    const bytes = this.#bytes;
    const view = this.#view;
    const { setup, winners, players, ending } = this.#matchups[matchup];
    const { guesses, board } = played;

    let at = writeNumber(view, this.#end, game);
    bytes[at++] = COMMA;
    at = board.hasGivens
      ? writeText(bytes, at, formatCells({ word: played.word }, INDEX.word, INDEX.word + 1))
      : this.#writeLetters(at, board.spellingBytes, board.positions);
    bytes[at++] = COMMA;
    at = winners[winner - 1].write(view, writeNumber(view, at, guesses));
    at =
      guesses === board.guessedCount
        ? this.#writeLetters(at, board.orderBytes, guesses)
        : this.#writeMoves(at, played);
    at = writeNumber(view, players.write(view, at), deal);
    this.#end = last
      ? writeText(bytes, at, endingOf({ ...setup, ...last }))
      : ending.write(view, at);
  }

  #writeLetters(start: number, letters: DataView, count: number): number {
    if (this.#isLatin) {
      const view = this.#view;
      // Four at a time. What is written beyond `count` is soon written over.
      for (let index = 0; index < count; index += 4) {
        view.setInt32(start + index, letters.getInt32(index, true) + FOUR_AS, true);
      }
      return start + count;
    }
    let at = start;
    for (let index = 0; index < count; index++) at = this.#writeLetter(at, letters.getUint8(index));
    return at;
  }

  #writeLetter(at: number, letter: number): number {
    this.#view.setInt32(at, this.#letterBytes[letter], true);
    return at + this.#letterLengths[letter];
  }

  #writeMoves(start: number, played: PlayedGame): number {
    let at = start;
    for (let turn = 0; turn < played.guesses; turn++) {
      const move = played.moveAt(turn);
      at =
        typeof move === 'string'
          ? writeText(this.#bytes, at, `[${move}]`)
          : this.#writeLetter(at, move);
    }
    return at;
  }

  /** The rows added since the last call, in memory of their own. */
  take(): Uint8Array<ArrayBuffer> {
    const end = this.#end;
    this.#end = 0;
    if (!this.#isRecycling) return this.#bytes.slice(0, end);
    const rows = this.#bytes.subarray(0, end);
    this.#use(new Uint8Array(this.#spares.pop() ?? new ArrayBuffer(this.#bytes.length)));
    return rows;
  }

  /** Gives back rows that are no longer needed. Filling their memory again saves copying and clearing. */
  recycle(rows: Uint8Array<ArrayBuffer>): void {
    this.#isRecycling = true;
    this.#spares.push(rows.buffer);
  }

  #grow(): void {
    const bytes = new Uint8Array(2 * (this.#end + this.#roomForRow));
    bytes.set(this.#bytes.subarray(0, this.#end));
    this.#use(bytes);
  }

  #use(bytes: Uint8Array<ArrayBuffer>): void {
    this.#bytes = bytes;
    this.#view = new DataView(bytes.buffer);
  }
}
