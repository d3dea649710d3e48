// The `replay` command.

import {
  counted,
  grouped,
  type OptionsOf,
  printable,
  quoted,
  UserError,
} from '@hangman-lab/messages';
import { type GameRow, MAX_GAMES } from '@hangman-lab/results';
import { type Colours, coloursFor, type Io, tell } from '@hangman-lab/terminal';
import { formatTranscript } from '@hangman-lab/terminal/transcript';
import { cleanWord, hasLetter, withoutAccents } from '@hangman-lab/text/letters';
import { checkedRows } from '../input/games.ts';
import type { ReadContext } from '../input/intake.ts';
import { type FileSource, noGamesError } from '../input/source.ts';
import { filesOf } from '../node/files.ts';
import type { REPLAYING } from '../options.ts';
import { movesOf } from '../referee/moves.ts';
import { moveRows } from './move-rows.ts';
import { onTerminal } from './reading.ts';

/** A word may have been played thousands of times. */
const GAMES_OF_A_WORD = 10;

export type ReplayOptions = OptionsOf<typeof REPLAYING>;

/** A game's number, a word, or nothing for every game. */
type Wanted = number | string | undefined;

/** A word has a letter, and a number has none. Nobody reads every game, so as text `all` is a word. */
function wantedBy(text: string | undefined, format: ReplayOptions['format']): Wanted {
  if (format !== 'text' && (text ?? 'all') === 'all') return undefined;
  if (text === undefined) throw new UserError('Which game? Try "replay 1" or "replay jazz".');
  const game = /^\d[\d,_]*$|^\d+e\d+$/i.test(text) ? Number(text.replace(/[,_]/g, '')) : undefined;
  if (game !== undefined && game >= 1 && game <= MAX_GAMES) return game;
  if (game === undefined && hasLetter(text)) return cleanWord(text);
  throw new UserError(
    `${quoted(text)} is neither a game's number nor a word. Try "replay 1" or "replay jazz".`,
  );
}

function replayText(row: GameRow, colours: Colours): string {
  const { game, word, winner, fault, setup } = row;
  const { run, chooser, player2, player3 } = setup;
  const strategies = [chooser, player2, ...(player3 === null ? [] : [player3])];
  const title = `Game ${game} of ${run}`;
  return formatTranscript({ title, strategies, word, moves: movesOf(row), winner, fault }, colours);
}

function noneFound(
  source: FileSource,
  wanted: Wanted,
  strategy: string | undefined,
  [first, last]: number[],
): UserError {
  const name = printable(source.folder ?? source.name);
  const whose = strategy === undefined ? '' : ` that ${quoted(strategy)} played`;
  if (wanted === undefined) return new UserError(`${name} has no game${whose}. Check the name.`);
  return new UserError(
    typeof wanted === 'string'
      ? `${name} has no game of the word ${quoted(wanted)}${whose}. "hangman-analyzer words" lists some of its words.`
      : `${name} has no game ${grouped(wanted)}${whose}. Its first game is ${grouped(first)} and its last is ${grouped(last)}.`,
  );
}

/** The first `top` of the games that are wanted. `onCount` hears how many there are in all. */
async function* gamesWanted(
  sources: readonly FileSource[],
  wanted: Wanted,
  { strategy, top, ...context }: ReadContext & { strategy?: string; top: number },
  onCount: (count: number) => void,
): AsyncGenerator<GameRow> {
  // The run may have been played with --fold-accents. Those games count if no other has the word.
  const folded = typeof wanted === 'string' ? withoutAccents(wanted) : undefined;
  const unaccented: GameRow[] = [];
  const counts = { exact: 0, unaccented: 0 };
  let [first, last] = [Number.POSITIVE_INFINITY, 0];
  for await (const row of checkedRows(sources, context)) {
    const { game, word, setup } = row;
    first = Math.min(first, game);
    last = Math.max(last, game);
    if (strategy !== undefined && strategy !== setup.player2 && strategy !== setup.player3)
      continue;
    if (wanted === undefined || game === wanted || word === wanted) {
      if (++counts.exact <= top) yield row;
    } else if (word === folded && ++counts.unaccented <= top) unaccented.push(row);
  }
  if (last === 0) throw noGamesError(sources);
  if (counts.exact + counts.unaccented === 0)
    throw noneFound(sources[0], wanted, strategy, [first, last]);
  if (counts.exact === 0) yield* unaccented;
  onCount(counts.exact || counts.unaccented);
}

/** Waits for a slow reader, and stops for one that has left. */
async function writeAll(pieces: AsyncIterable<string>, { stdout }: Io): Promise<void> {
  for await (const piece of pieces) {
    const error = await new Promise((written) => stdout.write(piece, written));
    if (error) return;
  }
}

/** Shows the game of a number in each run of the file, the games of a word, or every game. */
export async function replay(
  which: string | undefined,
  file: string | undefined,
  { format = 'text', ...options }: ReplayOptions,
  io: Io,
): Promise<void> {
  const wanted = wantedBy(which, format);
  const isTextOfWord = format === 'text' && typeof wanted === 'string';
  const { top = isTextOfWord ? GAMES_OF_A_WORD : Number.POSITIVE_INFINITY } = options;
  const sources = filesOf(file === undefined ? [] : [file], io);
  const colours = coloursFor(io.stdout, io.env);
  const texts: string[] = [];
  let count = 0;
  await onTerminal(options, io, async (context) => {
    const games = gamesWanted(sources, wanted, { ...context, top }, (all) => {
      count = all;
    });
    if (format !== 'text') return writeAll(moveRows(games, format), io);
    for await (const row of games) texts.push(replayText(row, colours));
  });
  if (texts.length > 0) io.stdout.write(texts.join('\n'));
  if (count > top) {
    tell(
      io,
      `That was the first ${grouped(top)} of ${counted(count, 'game')}. --top N shows more.`,
    );
  }
}
