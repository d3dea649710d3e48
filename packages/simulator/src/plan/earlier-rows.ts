// Goes through the rows of a run that is being resumed: each must be a game that the run would have seated.
import { grouped, printable, UserError } from '@hangman-lab/messages';
import type { Conduct } from '@hangman-lab/results/bot-log';
import type { GameRow, GameSetup } from '@hangman-lab/results/columns';
import type { EarlierResults } from '../platform.ts';
import { noConduct } from '../playing/reports.ts';
import type { RunRecord } from './record.ts';

export function cannotResume(path: string, reason: string): UserError {
  return new UserError(
    `Cannot resume ${printable(path)}: ${reason}. It is left as it is. To start again, give --out another name.`,
  );
}

function isSameSetup(found: GameSetup, planned: GameSetup): boolean {
  return Object.entries(planned).every(([key, value]) => Reflect.get(found, key) === value);
}

/**
 * Refuses a file in which a row was changed, and gives each guesser's conduct so far. The bot log may be
 * a little behind the rows or ahead of them, so they have the last word.
 */
export async function conductIn(
  earlier: EarlierResults,
  { facts, matchups, schedule, names }: RunRecord,
  signal: AbortSignal | undefined,
): Promise<Conduct[]> {
  const conducts = names.slice(0, -1).map(noConduct);
  const endsInTimeout = conducts.map(() => false);
  /** Rows share their setups, so each is compared once. */
  const matching: GameSetup[] = [];
  let next = earlier.firstRows[0].game;

  function take({ game, setup, first, deal, winner, fault, line }: GameRow): void {
    const seat = (game - 1) % matchups.length;
    const isPlanned =
      game === next++ &&
      deal === Math.ceil(game / schedule.gamesPerDeal) &&
      first === matchups[seat].first &&
      (setup === matching[seat] || isSameSetup(setup, matchups[seat].setup));
    if (!isPlanned) {
      throw cannotResume(earlier.path, `line ${grouped(line)} has been changed since the run`);
    }
    matching[seat] = setup;
    const { player2, player3 } = schedule.seatings[seat];
    charge(player2, winner === 2 ? null : fault);
    if (player3 !== undefined) charge(player3, winner === 3 ? null : fault);
  }
  function charge(guesser: number, fault: GameRow['fault']): void {
    if (fault !== null) conducts[guesser].faults[fault]++;
    endsInTimeout[guesser] = fault === 'timeout';
  }
  for await (const rows of earlier.rows()) {
    signal?.throwIfAborted();
    rows.forEach(take);
  }

  const logged = earlier.log?.run === facts.run ? [...earlier.log.bots] : [];
  return conducts.map((conduct, guesser) => {
    const at = logged.findIndex(({ name, leftOut }) => name === names[guesser] && !leftOut);
    if (at < 0) return conduct;
    const [{ guesses, milliseconds, withdrawn, firstFault, memory }] = logged.splice(at, 1);
    return {
      ...conduct,
      guesses,
      milliseconds,
      withdrawn: withdrawn && endsInTimeout[guesser],
      ...(firstFault && firstFault.game < next && { firstFault }),
      ...(memory && { memory }),
    };
  });
}
