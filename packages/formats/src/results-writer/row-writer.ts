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
  readonly rules?: string;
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
}

/** More than the cells that change from row to row can take, with 200 long words guessed. */
const ROOM_FOR_GAME = 2 ** 16;
const COMMA = 0x2c;
const OPEN_BRACKET = 0x5b;
const CLOSE_BRACKET = 0x5d;
const ZERO = 0x30;
const LOWER_A = 0x61;
const LOWER_Z = 0x7a;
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

function writeWord(bytes: Uint8Array, at: number, word: string): number {
  for (let index = 0; index < word.length; index++) {
    const code = word.charCodeAt(index);
    if (code < LOWER_A || code > LOWER_Z) {
      return writeText(bytes, at, /^\p{L}+$/u.test(word) ? word : cells(word));
    }
    bytes[at + index] = code;
  }
  return at + word.length;
}

export class RowWriter {
  /** Each letter's UTF-8 as a little-endian integer, and how many bytes of that count. */
  readonly #letterBytes: Int32Array;
  readonly #letterLengths: Uint8Array;
  /** For each matchup: its cells from `winner` to `letters` for each winner, and on to `deal`. */
  readonly #matchups: { readonly winners: Uint8Array[]; readonly players: Uint8Array }[];
  /** The cells after `deal`: with no fault, and with each. */
  readonly #ending: Uint8Array;
  readonly #faultEndings: Readonly<Record<string, Uint8Array>>;
  readonly #roomForRow: number;
  #bytes = new Uint8Array(0);
  #view = new DataView(this.#bytes.buffer);
  #end = 0;

  constructor(run: RunFacts, matchups: readonly Matchup[], alphabet: readonly string[]) {
    this.#letterBytes = Int32Array.from(alphabet, (letter) =>
      new DataView(encoder.encode(`${letter}\0\0\0`).buffer).getInt32(0, true),
    );
    this.#letterLengths = Uint8Array.from(alphabet, (letter) => encoder.encode(letter).length);
    this.#matchups = matchups.map(({ player2, player3, first }) => ({
      winners: [run.chooser, player2, player3].map((name, index) =>
        encoder.encode(`,${cells(index + 1, name)},`),
      ),
      players: encoder.encode(`,${cells(first, player2, player3, run.chooser, run.lives ?? '')},`),
    }));
    const facts = cells(
      run.seed,
      run.dictionary,
      run.known,
      run.run,
      run.games,
      run.version,
      run.rules ?? '',
    );
    this.#ending = encoder.encode(`,${facts},\n`);
    this.#faultEndings = Object.fromEntries(
      FAULTS.map((fault) => [fault, encoder.encode(`,${facts},${fault}\n`)]),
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
    const letterBytes = this.#letterBytes;
    const letterLengths = this.#letterLengths;
    const { guesses } = played;
    const ending = fault === undefined ? this.#ending : this.#faultEndings[fault];

    let at = writeNumber(bytes, this.#end, game);
    bytes[at++] = COMMA;
    at = writeWord(bytes, at, played.word);
    bytes[at++] = COMMA;
    at = writeNumber(bytes, at, guesses);
    bytes.set(winners[winner - 1], at);
    at += winners[winner - 1].length;
    for (let turn = 0; turn < guesses; turn++) {
      const move = played.moveAt(turn);
      if (typeof move === 'string') {
        bytes[at] = OPEN_BRACKET;
        at = writeWord(bytes, at + 1, move);
        bytes[at++] = CLOSE_BRACKET;
      } else {
        view.setInt32(at, letterBytes[move], true);
        at += letterLengths[move];
      }
    }
    bytes.set(players, at);
    at = writeNumber(bytes, at + players.length, deal);
    bytes.set(ending, at);
    this.#end = at + ending.length;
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
