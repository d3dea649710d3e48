// Reads the games for a summary: all of them, or with `--until-sure` as many as it takes.
import { UserError } from '@hangman-lab/messages';
import type { ReadContext, Reading } from '../input/intake.ts';
import { readGames, tallyGames } from '../input/read.ts';
import type { Source } from '../input/source.ts';
import type { Sequential } from '../statistics/result.ts';
import type { Tally } from '../tally/tally.ts';
import { Watcher } from './watcher.ts';

export interface UntilSureOptions {
  /** For two strategies: stop reading as soon as one is ahead, or they are level. */
  readonly untilSure?: boolean;
  /** With `untilSure`, a gap of this many percentage points counts as level. The default is 1. */
  readonly margin?: number;
}

export async function tallyForSummary(
  sources: readonly Source[],
  context: ReadContext,
  { untilSure, margin }: UntilSureOptions,
): Promise<Reading & { readonly tally: Tally; readonly sequential?: Sequential }> {
  if (!untilSure && margin === undefined) return tallyGames(sources, context);
  if (!untilSure) throw new UserError('--margin goes with --until-sure. Give both, or neither.');
  const points = margin ?? 1;
  if (typeof points !== 'number' || !(points > 0 && points < 100)) {
    throw new UserError('The margin must be a number of points over 0 and under 100, such as 0.5.');
  }
  const watcher = new Watcher(points / 100);
  const reading = await readGames(sources, context, watcher);
  return { ...reading, tally: watcher.tally, sequential: watcher.conclude() };
}
