// Reads rows that are just as the simulator writes them, several times as fast as papaparse.
//
// Most of such a row is the same all through a pairing. This learns those parts from rows that
// papaparse has read, and then only has to see that they come again. It stops at any row that differs.
//
//   7,heron,9,2,ada,eatoinsrh,2,ada,bo,shuffle,,7,42,words@3264a882,,run-4b026ae2,9,1.1.0,,
//                               \__ players ___/  \__ ending _____________________________/
import Papa from 'papaparse';
import { guessesOf, wordOf } from './cell-text.ts';
import { FORMAT_1_VERSION } from './cells.ts';
import { CSV_COLUMNS, MAX_GAMES, MAX_GUESSES } from './columns.ts';
import { type BadRow, detached, type GameRow, type GameSetup, strategyOf } from './game-row.ts';
import { FAULTS, type Fault, type PlayerNumber } from './record.ts';
import { MAX_ROW_BYTES } from './rows.ts';
import { Literal, Scanner } from './scanner.ts';

const [PLAYER_2, DEAL, FAULT] = (['player2', 'deal', 'fault'] as const).map((column) =>
  CSV_COLUMNS.indexOf(column),
);

const FAULT_CELLS = FAULTS.map((fault) => ({ fault, cell: new Literal(`${fault}\n`) }));

/** The cells between the deal and the fault. All pairings of a run share them. */
interface Ending {
  readonly cells: readonly string[];
  readonly literal: Literal;
  readonly hasFault: boolean;
}

/** The constant parts of the rows of one setup. Each literal ends with its comma. */
interface Pattern {
  readonly setup: GameSetup;
  /** The cells that name players 1, 2 and 3. */
  readonly winners: readonly Literal[];
  readonly players: Literal;
  readonly ending: Ending;
  /** The other pattern that came after this one last time. A tournament goes round and round. */
  next?: Pattern;
}

function written(cell: string): string {
  return /^[\w.@:=-]*$/.test(cell) ? cell : Papa.unparse([[cell]]);
}

function canBeLiteral(text: string): boolean {
  return !/[\n\0]/.test(text);
}

export class FastPath {
  readonly #scanner = new Scanner();
  readonly #patterns = new Map<GameSetup, Pattern | undefined>();
  /** The cells of winners, by name. */
  readonly #names = new Map<string, Literal>();
  /** That of the row before. */
  #pattern: Pattern | undefined;

  /** Takes note of a row that papaparse has read. */
  learn(cells: readonly string[], setup: GameSetup): void {
    if (!this.#patterns.has(setup)) this.#patterns.set(setup, this.#patternOf(cells, setup));
    const pattern = this.#patterns.get(setup);
    if (this.#pattern && this.#pattern !== pattern) this.#pattern.next = pattern;
    this.#pattern = pattern;
  }

  /** Adds the games at the start of the text to `games`, and says where in the text they end. */
  read(text: string, firstLine: number, games: (GameRow | BadRow)[]): number {
    const scanner = this.#scanner;
    let pattern = this.#pattern;
    let start = 0;
    if (pattern) scanner.load(text);
    for (let line = firstLine; pattern !== undefined; line++) {
      let game = this.#readRow(pattern, line);
      if (game === undefined && pattern.next) {
        pattern = pattern.next;
        scanner.at = start;
        game = this.#readRow(pattern, line);
      }
      if (game === undefined || 3 * (scanner.at - start) > MAX_ROW_BYTES) break;
      this.#pattern = pattern;
      games.push(game);
      start = scanner.at;
    }
    return start;
  }

  #patternOf(row: readonly string[], setup: GameSetup): Pattern | undefined {
    const hasFault = setup.version !== FORMAT_1_VERSION;
    if (row.length !== (hasFault ? FAULT + 1 : FAULT - 1)) return undefined;
    const cells = row.slice(PLAYER_2, DEAL).map(written);
    const players = `${cells.join()},`;
    const ending = this.#endingOf(row.slice(DEAL + 1, FAULT), hasFault);
    if (ending === undefined || !canBeLiteral(players)) return undefined;
    return {
      setup,
      winners: [this.#name(cells[2]), this.#name(cells[0]), this.#name(cells[1])],
      players: new Literal(players),
      ending,
      next: undefined,
    };
  }

  #endingOf(cells: readonly string[], hasFault: boolean): Ending | undefined {
    const last = this.#pattern?.ending;
    if (last?.hasFault === hasFault && cells.every((cell, at) => cell === last.cells[at])) {
      return last;
    }
    const text = cells.map(written).join() + (hasFault ? ',' : '');
    if (!canBeLiteral(text)) return undefined;
    return { cells: cells.map(detached), literal: new Literal(detached(text)), hasFault };
  }

  #name(cell: string): Literal {
    const known = this.#names.get(cell);
    if (known) return known;
    const name = detached(cell);
    const literal = new Literal(`${name},`);
    this.#names.set(name, literal);
    return literal;
  }

  #readRow(pattern: Pattern, line: number): GameRow | undefined {
    const scanner = this.#scanner;
    const game = scanner.number();
    const wordCell = scanner.cell();
    if (game < 1 || game > MAX_GAMES || wordCell === undefined) return undefined;
    const word = scanner.isPlain ? wordCell : wordOf(wordCell);
    const guesses = scanner.number();
    const winner = scanner.number();
    if (guesses < 0 || guesses > MAX_GUESSES || winner < 1 || winner > 3) return undefined;
    const winnerStrategy = strategyOf(winner as PlayerNumber, pattern);
    if (winnerStrategy === null || !scanner.skip(pattern.winners[winner - 1])) return undefined;
    const lettersCell = scanner.cell();
    if (lettersCell === undefined) return undefined;
    const letters = scanner.isPlain ? lettersCell : guessesOf(lettersCell, guesses);
    const first = scanner.number();
    if ((first !== 2 && first !== 3) || !scanner.skip(pattern.players)) return undefined;
    const deal = scanner.number();
    if (deal < 1 || deal > MAX_GAMES || !scanner.skip(pattern.ending.literal)) return undefined;
    const fault = scanner.skipLineEnd() ? null : this.#readFault(pattern.ending);
    if (fault === undefined) return undefined;
    const { setup } = pattern;
    return {
      line,
      game,
      word,
      guesses,
      winner: winner as PlayerNumber,
      winnerStrategy,
      letters,
      first,
      deal,
      fault,
      setup,
    };
  }

  #readFault({ hasFault }: Ending): Fault | undefined {
    return hasFault ? FAULT_CELLS.find(({ cell }) => this.#scanner.skip(cell))?.fault : undefined;
  }
}
