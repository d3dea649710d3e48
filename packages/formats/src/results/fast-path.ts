// Reads rows that are just as the simulator writes them, several times as fast as papaparse.
//
// Most of such a row is the same all through a run. This learns those parts from rows that papaparse
// has read, and then only has to see that they come again. It stops at any row that differs.
//
//   7,heron,9,2,ada,eatoinsrh,2,ada,bo,shuffle,,7,42,words@3264a882,,run-4b026ae2,9,1.1.0,,
//                               \_ players __/    \_ ending ____________________________/
import Papa from 'papaparse';
import { guessesOf, wordOf } from './cell-text.ts';
import { FORMAT_1_VERSION } from './cells.ts';
import { CSV_COLUMNS, MAX_GAMES, MAX_GUESSES } from './columns.ts';
import { type BadRow, detached, type GameRow, type GameSetup } from './game-row.ts';
import { FAULTS, type PlayerNumber } from './record.ts';
import { MAX_ROW_BYTES } from './rows.ts';

const [PLAYER_2, DEAL, FAULT] = (['player2', 'deal', 'fault'] as const).map((column) =>
  CSV_COLUMNS.indexOf(column),
);
const COMMA = 0x2c;
const QUOTE = 0x22;
const ZERO = 0x30;

interface Players {
  readonly text: string;
  readonly setup: GameSetup;
  /** For players 1, 2 and 3: the strategy, and its cell as it stands in the file. */
  readonly strategies: readonly (string | null)[];
  readonly cells: readonly string[];
}

interface Ending {
  /** From the comma after `deal` up to `fault`, or in format 1 to the end of the line. */
  readonly text: string;
  readonly hasFault: boolean;
  readonly players: Map<string, Players>;
}

function written(cell: string): string {
  return /^[\w.@:=-]*$/.test(cell) ? cell : Papa.unparse([[cell]]);
}

/** The value of plain digits, or -1. */
function numberIn(text: string, start: number, end: number): number {
  let value = end > start && end - start < 12 ? 0 : -1;
  for (let index = start; index < end && value >= 0; index++) {
    const digit = text.charCodeAt(index) - ZERO;
    value = digit >= 0 && digit <= 9 ? value * 10 + digit : -1;
  }
  return value;
}

/** The place of the next comma, or `end`. Cells are so short that this beats `indexOf`. */
function commaFrom(text: string, start: number, end: number): number {
  let index = start;
  for (; index < end; index++) {
    const code = text.charCodeAt(index);
    if (code === COMMA) break;
    if (code === QUOTE) return end;
  }
  return index;
}

export class FastPath {
  readonly #endings = new Map<string, Ending>();
  readonly #learnt = new Map<GameSetup, Ending>();
  /** That of the row before, as is `#players`. */
  #ending: Ending | undefined;
  #players: Players | undefined;

  /** Takes note of a row that papaparse has read. */
  learn(cells: readonly string[], setup: GameSetup): void {
    const hasFault = setup.version !== FORMAT_1_VERSION;
    const isWhole = cells.length === (hasFault ? FAULT + 1 : FAULT - 1);
    this.#players = undefined;
    this.#ending = isWhole
      ? (this.#learnt.get(setup) ?? this.#add(cells, setup, hasFault))
      : undefined;
  }

  /** Adds the games at the start of the text to `games`, and says where in the text they end. */
  read(text: string, firstLine: number, games: (GameRow | BadRow)[]): number {
    const ending = this.#ending;
    let start = 0;
    for (let line = firstLine; ending !== undefined; line++) {
      const end = text.indexOf('\n', start);
      if (end < 0 || 3 * (end + 1 - start) > MAX_ROW_BYTES) break;
      const game = this.#readRow(text, start, end, line, ending);
      if (game === undefined) break;
      games.push(game);
      start = end + 1;
    }
    return start;
  }

  #add(row: readonly string[], setup: GameSetup, hasFault: boolean): Ending {
    const text = `,${row.slice(DEAL + 1, FAULT).map(written)}${hasFault ? ',' : ''}`;
    const ending = this.#endings.get(text) ?? { text, hasFault, players: new Map() };
    const cells = row.slice(PLAYER_2, DEAL).map((cell) => detached(written(cell)));
    const players = cells.join();
    ending.players.set(players, {
      text: players,
      setup,
      strategies: [setup.chooser, setup.player2, setup.player3],
      cells: [cells[2], cells[0], cells[1]],
    });
    this.#endings.set(text, ending);
    this.#learnt.set(setup, ending);
    return ending;
  }

  #readRow(
    text: string,
    start: number,
    end: number,
    line: number,
    ending: Ending,
  ): GameRow | undefined {
    const isForfeit = ending.hasFault && text.charCodeAt(end - 1) !== COMMA;
    const fault = isForfeit ? FAULTS.find((each) => text.endsWith(each, end)) : null;
    if (fault === undefined) return undefined;
    const endingEnd = fault === null ? end : end - fault.length;
    const dealEnd = endingEnd - ending.text.length;
    if (dealEnd <= start || text.slice(dealEnd, endingEnd) !== ending.text) return undefined;
    let playersEnd = dealEnd - 1;
    while (playersEnd > start && text.charCodeAt(playersEnd) !== COMMA) playersEnd--;

    const gameEnd = commaFrom(text, start, end);
    const wordEnd = commaFrom(text, gameEnd + 1, end);
    const guessesEnd = commaFrom(text, wordEnd + 1, end);
    const nameStart = guessesEnd + 3;
    const isQuoted = text.charCodeAt(nameStart) === QUOTE;
    const nameEnd = isQuoted ? text.indexOf('",', nameStart) + 1 : commaFrom(text, nameStart, end);
    const lettersEnd = commaFrom(text, nameEnd + 1, end);
    const playersStart = lettersEnd + 3;
    if (nameEnd < nameStart || playersStart >= playersEnd) return undefined;

    const game = numberIn(text, start, gameEnd);
    const guesses = numberIn(text, wordEnd + 1, guessesEnd);
    const winner = text.charCodeAt(guessesEnd + 1) - ZERO;
    const first = text.charCodeAt(lettersEnd + 1) - ZERO;
    const deal = numberIn(text, playersEnd + 1, dealEnd);
    const players = this.#playersOf(text.slice(playersStart, playersEnd), ending);
    const winnerStrategy = players?.strategies[winner - 1];
    if (!players || !winnerStrategy || (first !== 2 && first !== 3)) return undefined;
    if (game < 1 || game > MAX_GAMES || deal < 1 || deal > MAX_GAMES) return undefined;
    if (guesses < 0 || guesses > MAX_GUESSES) return undefined;
    if (text.charCodeAt(nameStart - 1) !== COMMA) return undefined;
    if (text.charCodeAt(playersStart - 1) !== COMMA) return undefined;
    if (text.slice(nameStart, nameEnd) !== players.cells[winner - 1]) return undefined;
    return {
      line,
      game,
      word: wordOf(text.slice(gameEnd + 1, wordEnd)),
      guesses,
      winner: winner as PlayerNumber,
      winnerStrategy,
      letters: guessesOf(text.slice(nameEnd + 1, lettersEnd), guesses),
      first,
      deal,
      fault,
      setup: players.setup,
    };
  }

  #playersOf(text: string, ending: Ending): Players | undefined {
    if (text !== this.#players?.text) this.#players = ending.players.get(text);
    return this.#players;
  }
}
