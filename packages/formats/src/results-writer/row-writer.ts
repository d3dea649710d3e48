// Turns games into rows of the results file, as bytes.
//
// Most of a row is the same all through a run, so papaparse quotes those cells once and each row
// copies them. Building a string for each row would take longer than playing the game.
import Papa from 'papaparse';
import { COLUMNS, guardCell } from '../results/columns.ts';

export const HEADER: string = `${COLUMNS.join(',')}\n`;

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
}

export interface Matchup {
  readonly player2: string;
  /** Empty in solo. */
  readonly player3: string;
  readonly first: 2 | 3;
}

/** A finished game. Its guesses are indices into the alphabet. */
export interface PlayedGame {
  readonly word: string;
  readonly turns: number;
  guessAt(turn: number): number;
}

/** More than the cells that change from row to row can take. */
const ROOM_FOR_GAME = 1024;
const COMMA = 0x2c;
const ZERO = 0x30;
const LOWER_A = 0x61;
const LOWER_Z = 0x7a;
const BILLION = 1_000_000_000;

function cells(...values: readonly (string | number)[]): string {
  return Papa.unparse([values.map((value) => guardCell(String(value)))]);
}

function writeNumber(bytes: Buffer, at: number, value: number): number {
  if (value >= BILLION) return at + bytes.write(String(value), at, 'latin1');
  let end = at + 1;
  for (let power = 10; power <= value; power *= 10) end++;
  for (let place = end - 1, rest = value | 0; place >= at; place--) {
    const tens = (rest / 10) | 0;
    bytes[place] = ZERO + rest - 10 * tens;
    rest = tens;
  }
  return end;
}

function writeWord(bytes: Buffer, at: number, word: string): number {
  for (let index = 0; index < word.length; index++) {
    const code = word.charCodeAt(index);
    if (code < LOWER_A || code > LOWER_Z) {
      return at + bytes.write(/^\p{L}+$/u.test(word) ? word : cells(word), at);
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
  readonly #matchups: { readonly winners: Buffer[]; readonly players: Buffer }[];
  readonly #ending: Buffer;
  readonly #roomForRow: number;
  #bytes = Buffer.alloc(0);
  #view = new DataView(this.#bytes.buffer);
  #end = 0;

  constructor(run: RunFacts, matchups: readonly Matchup[], alphabet: readonly string[]) {
    this.#letterBytes = Int32Array.from(alphabet, (letter) =>
      Buffer.from(`${letter}\0\0\0`).readInt32LE(),
    );
    this.#letterLengths = Uint8Array.from(alphabet, (letter) => Buffer.byteLength(letter));
    this.#matchups = matchups.map(({ player2, player3, first }) => ({
      winners: [run.chooser, player2, player3].map((name, index) =>
        Buffer.from(`,${cells(index + 1, name)},`),
      ),
      players: Buffer.from(`,${cells(first, player2, player3, run.chooser, run.lives ?? '')},`),
    }));
    this.#ending = Buffer.from(
      `,${cells(run.seed, run.dictionary, run.known, run.run, run.games, run.version)}\n`,
    );
    const longest = this.#matchups.reduce((most, { players }) => Math.max(most, players.length), 0);
    this.#roomForRow = ROOM_FOR_GAME + 2 * longest + this.#ending.length;
  }

  /** `matchup` indexes those that the writer was made with. */
  add(game: number, deal: number, matchup: number, winner: 1 | 2 | 3, played: PlayedGame): void {
    if (this.#end + this.#roomForRow > this.#bytes.length) this.#grow();
    const bytes = this.#bytes;
    const view = this.#view;
    const { winners, players } = this.#matchups[matchup];
    const letterBytes = this.#letterBytes;
    const letterLengths = this.#letterLengths;
    const { turns } = played;

    let at = writeNumber(bytes, this.#end, game);
    bytes[at++] = COMMA;
    at = writeWord(bytes, at, played.word);
    bytes[at++] = COMMA;
    at = writeNumber(bytes, at, turns);
    bytes.set(winners[winner - 1], at);
    at += winners[winner - 1].length;
    for (let turn = 0; turn < turns; turn++) {
      const letter = played.guessAt(turn);
      view.setInt32(at, letterBytes[letter], true);
      at += letterLengths[letter];
    }
    bytes.set(players, at);
    at = writeNumber(bytes, at + players.length, deal);
    bytes.set(this.#ending, at);
    this.#end = at + this.#ending.length;
  }

  /** The rows added since the last call, in memory of their own. */
  take(): Uint8Array<ArrayBuffer> {
    const rows = new Uint8Array(this.#bytes.subarray(0, this.#end));
    this.#end = 0;
    return rows;
  }

  #grow(): void {
    const bytes = Buffer.alloc(2 * (this.#end + this.#roomForRow));
    bytes.set(this.#bytes);
    this.#bytes = bytes;
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }
}
