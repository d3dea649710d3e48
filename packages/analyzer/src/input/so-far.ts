// Tallies that can be looked at while the games are still coming in.
import { Tallies, type TallyPlan } from '../tally/runs.ts';
import { Intake, type ReadContext } from './intake.ts';
import { batchesOf, type TalliedGames } from './read.ts';
import { noGamesError, type Source } from './source.ts';

/**
 * Hands `look` the tallies after each batch of games, and then gives the last. They go on growing
 * once it returns. Games that are still to come are not yet missing, so the warnings wait for the end.
 */
export async function tallyAsTheyCome(
  sources: readonly Source[],
  context: ReadContext,
  plan: TallyPlan,
  look: (soFar: TalliedGames) => void,
): Promise<TalliedGames> {
  const tallies = new Tallies(plan);
  const intake = new Intake(tallies, context);
  const counts = (): Pick<TalliedGames, 'tally' | 'runs' | 'games'> => ({
    tally: tallies.pooled,
    runs: [...tallies.byRun.values()],
    games: intake.games,
  });
  for await (const _ of batchesOf(sources, intake)) {
    if (intake.games > 0) look({ ...counts(), skipped: 0, warnings: [] });
  }
  const reading = intake.finish();
  if (reading.games === 0) throw noGamesError(sources);
  return { ...counts(), ...reading };
}
