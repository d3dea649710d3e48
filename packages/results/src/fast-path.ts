// Reads rows that are just as the simulator writes them, several times as fast as papaparse.
//
// Most of such a row is the same all through a run. This learns those parts from a row that papaparse
// has read, and takes the rows in which they come again, with any plainly named guessers. It stops at
// any other row.
import { guessesOf, wordOf } from './cell-text.ts';
import { MAX_GAMES, MAX_GUESSES } from './columns.ts';
import { type BadRow, type GameRow, type GameSetup, strategyOf } from './game-row.ts';
import { type Pattern, Patterns, type Run } from './patterns.ts';
import { FAULTS, type Fault, type PlayerNumber } from './record.ts';
import { MAX_ROW_BYTES } from './rows.ts';
import { Literal, Scanner } from './scanner.ts';

const FAULT_CELLS = FAULTS.map((fault) => ({ fault, cell: new Literal(`${fault}\n`) }));

export class FastPath {
  readonly #scanner = new Scanner();
  readonly #patterns = new Patterns();
  /** That of the row before. */
  #pattern: Pattern | undefined;

  /** The run of the last row. */
  get run(): Run | undefined {
    return this.#pattern?.run;
  }

  /** Takes note of a row that papaparse has read. */
  learn(cells: readonly string[], setup: GameSetup): void {
    this.#moveTo(this.#patterns.learn(cells, setup));
  }

  /** Adds the games at the start of the text to `games`, and says where in the text they end. */
  read(text: string, firstLine: number, games: (GameRow | BadRow)[]): number {
    const scanner = this.#scanner;
    let start = 0;
    if (this.#pattern) scanner.load(text);
    for (let line = firstLine; this.#pattern !== undefined; line++) {
      const last = this.#pattern;
      const game =
        this.#try(last, start, line) ??
        this.#try(last.next, start, line) ??
        this.#try(this.#patterns.pairingAt(text, start, last), start, line);
      if (game === undefined) break;
      games.push(game);
      start = scanner.at;
    }
    return start;
  }

  #try(pattern: Pattern | undefined, start: number, line: number): GameRow | undefined {
    if (pattern === undefined) return undefined;
    this.#scanner.at = start;
    const game = this.#readRow(pattern, line);
    if (game === undefined || 3 * (this.#scanner.at - start) > MAX_ROW_BYTES) return undefined;
    this.#moveTo(pattern);
    return game;
  }

  #moveTo(pattern: Pattern | undefined): void {
    if (this.#pattern === pattern) return;
    if (this.#pattern) this.#pattern.next = pattern;
    this.#pattern = pattern;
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
    if (deal < 1 || deal > MAX_GAMES || !scanner.skip(pattern.run.ending)) return undefined;
    const fault = scanner.skipLineEnd() ? null : this.#readFault(pattern.run);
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

  #readFault({ hasFault }: Run): Fault | undefined {
    return hasFault ? FAULT_CELLS.find(({ cell }) => this.#scanner.skip(cell))?.fault : undefined;
  }
}
