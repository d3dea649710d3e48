// Turns games into rows of the results file, as bytes.
//
// Most of a row is the same all through a run, so papaparse quotes those cells once and each row
// copies them. Building a string for each row would take longer than playing the game.
import Papa from 'papaparse';
import { CSV_COLUMNS, guardCell } from './columns.ts';
import { FAULTS, type Fault, type PlayerNumber } from './record.ts';

export const HEADER: string = `${CSV_COLUMNS.join(',')}\n`;

/** What holds for every row of a run. */
export interface RunFacts {
  readonly chooser: string;
  readonly lives: number | undefined;
  readonly seed: number;
  readonly dictionary: string;
  /** Empty when it is the dictionary. */
  readonly known: string;
  readonly run: string;
  readonly games: number;
  readonly version: string;
  /** As `formatRulesCell` gives it. */
  readonly rules: string;
}

export interface NamedSeating {
  readonly player2: string;
  /** Empty in solo. */
  readonly player3: string;
  readonly first: 2 | 3;
}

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
    readonly places: number;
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

function cells(...values: readonly (string | number)[]): string {
  return Papa.unparse([values.map((value) => guardCell(String(value)))]);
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

export class RowWriter {
  /** Each letter's UTF-8 as a little-endian integer, and how many bytes of that count. */
  readonly #letterBytes: Int32Array;
  readonly #letterLengths: Uint8Array;
  readonly #isLatin: boolean;
  /** For each matchup: its cells from `winner` to `letters` for each winner, and on to `deal`. */
  readonly #matchups: { readonly winners: Fragment[]; readonly players: Fragment }[];
  /** The cells after `deal`: with no fault, and with each. */
  readonly #ending: Fragment;
  readonly #faultEndings: Readonly<Record<string, Fragment>>;
  readonly #roomForRow: number;
  #bytes = new Uint8Array(0);
  #view = new DataView(this.#bytes.buffer);
  #end = 0;
  #isRecycling = false;
  readonly #spares: ArrayBuffer[] = [];

  constructor(run: RunFacts, matchups: readonly NamedSeating[], alphabet: readonly string[]) {
    this.#letterBytes = Int32Array.from(alphabet, (letter) =>
      new DataView(encoder.encode(`${letter}\0\0\0`).buffer).getInt32(0, true),
    );
    this.#letterLengths = Uint8Array.from(alphabet, (letter) => encoder.encode(letter).length);
    this.#isLatin = alphabet.join('') === LATIN;
    this.#matchups = matchups.map(({ player2, player3, first }) => ({
      winners: [run.chooser, player2, player3].map(
        (name, index) => new Fragment(`,${cells(index + 1, name)},`),
      ),
      players: new Fragment(`,${cells(first, player2, player3, run.chooser, run.lives ?? '')},`),
    }));
    const facts = cells(
      run.seed,
      run.dictionary,
      run.known,
      run.run,
      run.games,
      run.version,
      run.rules,
    );
    this.#ending = new Fragment(`,${facts},\n`);
    this.#faultEndings = Object.fromEntries(
      FAULTS.map((fault) => [fault, new Fragment(`,${facts},${fault}\n`)]),
    );
    const longest = this.#matchups.reduce((most, { players }) => Math.max(most, players.length), 0);
    this.#roomForRow = ROOM_FOR_GAME + 2 * longest + this.#ending.length;
  }

  /** `matchup` indexes those that the writer was made with. */
  add(
    game: number,
    deal: number,
    matchup: number,
    winner: PlayerNumber,
    played: PlayedGame,
    fault?: Fault,
  ): void {
    if (this.#end + this.#roomForRow > this.#bytes.length) this.#grow();
    const bytes = this.#bytes;
    const view = this.#view;
    const { winners, players } = this.#matchups[matchup];
    const { guesses, board } = played;

    let at = writeNumber(view, this.#end, game);
    bytes[at++] = COMMA;
    at = board.hasGivens
      ? writeText(bytes, at, cells(played.word))
      : this.#writeLetters(at, board.spellingBytes, board.places);
    bytes[at++] = COMMA;
    at = winners[winner - 1].write(view, writeNumber(view, at, guesses));
    at =
      guesses === board.guessedCount
        ? this.#writeLetters(at, board.orderBytes, guesses)
        : this.#writeMoves(at, played);
    at = writeNumber(view, players.write(view, at), deal);
    this.#end = (fault === undefined ? this.#ending : this.#faultEndings[fault]).write(view, at);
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
