// Turns games into rows of the results file, as bytes.
//
// Most of a row is the same all through a run, so papaparse quotes those cells once and each row
// copies them. Building a string for each row would take longer than playing the game.
import Papa from 'papaparse';
import { CSV_COLUMNS, guardCell } from '../results/columns.ts';
import { FAULTS, type Fault, type PlayerNumber } from '../results/record.ts';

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

export interface Matchup {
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
  /** The same again as arrays of those indices, which are far quicker to write. */
  readonly board: {
    /** Whether the word has characters that are not letters. */
    readonly hasGivens: boolean;
    readonly spelling: Uint8Array;
    readonly places: number;
    /** The letters that were guessed. */
    readonly order: Uint8Array;
    readonly guessedCount: number;
  };
}

/** More than the cells that change from row to row can take, with 200 long words guessed. */
const ROOM_FOR_GAME = 2 ** 16;
const COMMA = 0x2c;
const ZERO = 0x30;
const BILLION = 1_000_000_000;

const encoder = new TextEncoder();

function cells(...values: readonly (string | number)[]): string {
  return Papa.unparse([values.map((value) => guardCell(String(value)))]);
}

function writeText(bytes: Uint8Array, at: number, text: string): number {
  return at + encoder.encodeInto(text, bytes.subarray(at)).written;
}

function writeNumber(bytes: Uint8Array, at: number, value: number): number {
  if (value >= BILLION) return writeText(bytes, at, String(value));
  let end = at + 1;
  for (let power = 10; power <= value; power *= 10) end++;
  for (let place = end - 1, rest = value | 0; place >= at; place--) {
    const tens = (rest / 10) | 0;
    bytes[place] = ZERO + rest - 10 * tens;
    rest = tens;
  }
  return end;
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
  readonly #isAscii: boolean;
  /** For each matchup: its cells from `winner` to `letters` for each winner, and on to `deal`. */
  readonly #matchups: { readonly winners: Fragment[]; readonly players: Fragment }[];
  /** The cells after `deal`: with no fault, and with each. */
  readonly #ending: Fragment;
  readonly #faultEndings: Readonly<Record<string, Fragment>>;
  readonly #roomForRow: number;
  #bytes = new Uint8Array(0);
  #view = new DataView(this.#bytes.buffer);
  #end = 0;

  constructor(run: RunFacts, matchups: readonly Matchup[], alphabet: readonly string[]) {
    this.#letterBytes = Int32Array.from(alphabet, (letter) =>
      new DataView(encoder.encode(`${letter}\0\0\0`).buffer).getInt32(0, true),
    );
    this.#letterLengths = Uint8Array.from(alphabet, (letter) => encoder.encode(letter).length);
    this.#isAscii = this.#letterLengths.every((length) => length === 1);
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

    let at = writeNumber(bytes, this.#end, game);
    bytes[at++] = COMMA;
    at = board.hasGivens
      ? writeText(bytes, at, cells(played.word))
      : this.#writeLetters(at, board.spelling, board.places);
    bytes[at++] = COMMA;
    at = winners[winner - 1].write(view, writeNumber(bytes, at, guesses));
    at =
      guesses === board.guessedCount
        ? this.#writeLetters(at, board.order, guesses)
        : this.#writeMoves(at, played);
    at = writeNumber(bytes, players.write(view, at), deal);
    this.#end = (fault === undefined ? this.#ending : this.#faultEndings[fault]).write(view, at);
  }

  #writeLetters(start: number, letters: Uint8Array, count: number): number {
    if (this.#isAscii) {
      const view = this.#view;
      const codes = this.#letterBytes;
      // Four at a time. What is written beyond `count` is soon written over.
      for (let index = 0; index < count; index += 4) {
        const low = codes[letters[index]] | (codes[letters[index + 1]] << 8);
        const high = codes[letters[index + 2]] | (codes[letters[index + 3]] << 8);
        view.setInt32(start + index, low | (high << 16), true);
      }
      return start + count;
    }
    let at = start;
    for (let index = 0; index < count; index++) at = this.#writeLetter(at, letters[index]);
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
    const rows = this.#bytes.slice(0, this.#end);
    this.#end = 0;
    return rows;
  }

  #grow(): void {
    const bytes = new Uint8Array(2 * (this.#end + this.#roomForRow));
    bytes.set(this.#bytes);
    this.#bytes = bytes;
    this.#view = new DataView(bytes.buffer);
  }
}
