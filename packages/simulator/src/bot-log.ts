// Draws up a run's bot log, and keeps the one beside its results file up to date.
import { referenceText } from '@hangman-lab/bots';
import {
  BOT_LOG_FORMAT,
  type BotLog,
  type Conduct,
  type LoggedBot,
} from '@hangman-lab/results/bot-log';
import type { Plan } from './plan/plan.ts';
import type { RunRecord } from './plan/record.ts';
import type { Destination } from './platform.ts';
import { addConduct, noConduct } from './playing/reports.ts';
import type { Runner } from './playing/runner.ts';

/** How stale the figures may be after a kill. */
const SAVE_EVERY_MS = 2000;

/** What the file held when a run was resumed. */
export interface Past {
  readonly games: number;
  readonly conducts: readonly Conduct[];
}

export function botLogOf(plan: Plan, record: RunRecord, runner: Runner, past: Past): BotLog {
  const reports = runner.reports();
  let started = 0;
  const bots = plan.contest.entrants.flatMap((entrant, index): LoggedBot[] => {
    const source = entrant.kind === 'program' ? `exec:${entrant.target}` : referenceText(entrant);
    const out = runner.leftOut.find((each) => each.index === index);
    if (out !== undefined) {
      const { index: _, ...leftOut } = out;
      return [{ name: entrant.label ?? source, source, notes: [], leftOut, ...noConduct() }];
    }
    const guesser = started++;
    if (entrant.kind === 'built-in') return [];
    const conduct = noConduct();
    for (const part of [past.conducts[guesser], reports.find((each) => each.guesser === guesser)]) {
      if (part !== undefined) addConduct(conduct, part);
    }
    const { notes = [] } = runner.guessers[guesser];
    return [{ name: record.names[guesser], source, notes, ...conduct }];
  });
  const games = past.games + runner.games();
  return { format: BOT_LOG_FORMAT, run: record.facts.run, games, words: plan.words, bots };
}

/** The same file, whose log is saved now and then, at once when a bot has news, and at the end. */
export function withLog(file: Destination, logNow: () => BotLog): Destination {
  let saved = { time: Number.NEGATIVE_INFINITY, news: '' };
  return {
    name: () => file.name(),
    isFile: file.isFile,
    isWhole: () => file.isWhole(),
    async write(rows) {
      const isRead = await file.write(rows);
      const log = logNow();
      const news = log.bots.map((bot) => [bot.withdrawn, bot.firstFault?.game, bot.memory]).join();
      if (news !== saved.news || performance.now() - saved.time > SAVE_EVERY_MS) {
        await file.saveLog?.(log);
        saved = { time: performance.now(), news };
      }
      return isRead;
    },
    async close() {
      await file.saveLog?.(logNow());
      await file.close();
    },
  };
}
