// Turns games into the text of a results file. Each row is read back, so what is written can be read.
import { grouped, UserError } from '@hangman-lab/messages';
import { type GameRecord, ResultsParser, rowsIn } from '@hangman-lab/results';
import { RecordReader } from '@hangman-lab/results/game-row';
import { formatCells, HEADER } from '@hangman-lab/results/row-writer';
import { Ledger } from './input/ledger.ts';
import { type Games, isGames } from './input/source.ts';
import { Referee } from './referee/referee.ts';

const OUTPUT = { name: 'The results to be written' };

export class RowFormatter {
  /** How many games it has been given. */
  count = 0;
  readonly #records = new RecordReader();
  readonly #parser = new ResultsParser(OUTPUT.name, () => {});
  readonly #referee = new Referee();
  /** It refuses more runs than can be read together. */
  readonly #ledger = new Ledger();

  constructor() {
    this.#parser.push(HEADER);
  }

  /** The game's line, with its line end. */
  lineOf(game: GameRecord): string {
    const given = this.#records.read(game, ++this.count);
    this.#refuse('problem' in given ? given.problem : this.#referee.replay(given));
    const line = `${formatCells(game)}\n`;
    if (line.includes('\0')) this.#refuse('it has a NUL character, which no text file may have');
    const [row = { problem: 'its row would be passed over' }] = rowsIn(this.#parser.push(line));
    const problem = 'problem' in row ? row.problem : this.#referee.replay(row);
    this.#refuse(problem && `as a file is read, ${problem}`);
    if ('setup' in row) this.#ledger.admit(row, OUTPUT);
    return line;
  }

  #refuse(problem: string | undefined): void {
    if (problem === undefined) return;
    throw new UserError(
      `Item ${grouped(this.count)} is not a valid game: ${problem}. Fix it, or leave it out.`,
    );
  }
}

async function formatAsTheyCome(games: Games, formatter: RowFormatter): Promise<string> {
  let text = HEADER;
  for await (const game of games) text += formatter.lineOf(game);
  return text;
}

/** The text of a results file. For games that come one by one, as those of `simulate` do, await it. */
export function formatResults(games: Iterable<GameRecord>): string;
export function formatResults(games: AsyncIterable<GameRecord>): Promise<string>;
export function formatResults(games: Games): string | Promise<string>;
export function formatResults(games: Games): string | Promise<string> {
  if (!isGames(games)) throw new UserError('Give games, as in await formatResults(simulate()).');
  const formatter = new RowFormatter();
  if (Symbol.asyncIterator in games) return formatAsTheyCome(games, formatter);
  return HEADER + Array.from(games, (game) => formatter.lineOf(game)).join('');
}
