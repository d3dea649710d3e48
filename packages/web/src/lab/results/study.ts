// The results that each part of the lab has at hand. They stay while the tab is open.
import { errorText, grouped } from '@hangman-lab/messages';
import type { BotLog } from '@hangman-lab/results/bot-log';
import type { RunWordOptions } from '@hangman-lab/simulator/shared-options';
import { observable } from '../../storage/observable.ts';
import type { Delivery, Reading, ResultsFile } from '../work/analysis.ts';
import type { Findings } from '../work/findings.ts';
import { MOST_MEGABYTES, tooMuch } from '../work/limits.ts';
import type { PlayNews } from '../work/play.ts';
import { work } from '../work/work.ts';
import { RowStore } from './row-store.ts';

export interface Study {
  /** The part of the lab that it belongs to, which has one study at a time. */
  readonly slot: string;
  readonly phase: 'working' | 'done' | 'stopped' | 'failed';
  /** Those of a run are there once it has ended, however it ended. */
  readonly files: readonly ResultsFile[];
  readonly reading: Reading;
  /** What the games were played on, as far as that is known. */
  readonly words: RunWordOptions;
  /** The command lines that do the same, each as its words. */
  readonly commands: readonly (readonly unknown[])[];
  readonly games: number;
  /** How many games a run is to have. */
  readonly total?: number;
  /** How much of the work is done, from 0 to 1. */
  readonly share?: number;
  /** They are provisional while it is working. */
  readonly findings?: Findings;
  readonly bots?: BotLog;
  readonly notices: readonly string[];
  readonly error?: string;
  stop(): void;
}

type Facts = Partial<Pick<Study, 'words' | 'reading' | 'commands'>>;

/** The newest last. */
const studies = new Map<string, Study>();
const shown = observable<Study[]>([]);

const chartWidth = (): number => (innerWidth < 600 ? 340 : 480);

let isFrameAsked = false;

function announce(): void {
  isFrameAsked = false;
  shown.set([...studies.values()]);
}

export function amendStudy(slot: string, changes: Partial<Study>): void {
  studies.set(slot, { ...(studies.get(slot) as Study), ...changes });
  // Progress can come faster than a slow device draws, and must not crowd out a click on Stop.
  if (changes.share === undefined) announce();
  else if (!isFrameAsked) {
    isFrameAsked = true;
    requestAnimationFrame(announce);
  }
}

export function closeStudy(slot: string): void {
  studies.get(slot)?.stop();
  studies.delete(slot);
  announce();
}

/** Closes the slot's earlier study. Gives the way to change the new one, until that too is replaced. */
function begin(slot: string, facts: Facts, stop: () => void): (changes: Partial<Study>) => void {
  closeStudy(slot);
  const { words = {}, reading = {}, commands = [] } = facts;
  const blank = { phase: 'working', files: [], games: 0, notices: [] } as const;
  amendStudy(slot, { slot, ...blank, words, reading, commands, stop });
  return (changes) => {
    if (studies.get(slot)?.stop === stop) amendStudy(slot, changes);
  };
}

/** `bots` is the log of the first file. */
export async function openStudy(
  slot: string,
  given: readonly ResultsFile[],
  { bots, ...facts }: Facts & { readonly bots?: BotLog } = {},
): Promise<void> {
  const files = given.map((file, index) => (bots && index === 0 ? { ...file, log: bots } : file));
  const stopping = new AbortController();
  const amend = begin(slot, facts, () => stopping.abort());
  const size = files.reduce((sum, { content }) => sum + content.size, 0);
  amend({ files, bots });
  try {
    if (size > MOST_MEGABYTES * 1e6) throw tooMuch(`${grouped(Math.ceil(size / 1e6))} MB`);
    const input = { files, reading: facts.reading ?? {}, chartWidth: chartWidth() };
    const findings = await work('analyzeFiles', input, {
      signal: stopping.signal,
      onNews: ({ games, bytes = 0 }) => amend({ games, share: bytes / size }),
    });
    amend({ phase: 'done', findings, games: findings.report.summary.games });
  } catch (error) {
    const isStopped = stopping.signal.aborted;
    amend(isStopped ? { phase: 'stopped' } : { phase: 'failed', error: errorText(error) });
  }
}

/** One worker plays, and another analyzes. The page keeps the rows, so stopping loses none. */
export async function playStudy(
  slot: string,
  { name, ...facts }: Facts & { readonly name: string },
  play: (onNews: (news: PlayNews) => void, signal: AbortSignal) => Promise<unknown>,
): Promise<void> {
  const stopping = new AbortController();
  const amend = begin(slot, facts, () => stopping.abort());
  const { port1, port2: port } = new MessageChannel();
  const deliver = (delivery: Delivery): void => port1.postMessage(delivery);
  const store = new RowStore();
  const notices: string[] = [];
  let total = 0;
  let log: BotLog | undefined;
  let error: string | undefined;

  const analysis = work(
    'analyzeRun',
    { name, port, chartWidth: chartWidth() },
    { transfer: [port], onNews: (news) => amend({ ...news, share: news.games / total }) },
  ).catch((failure) => {
    // With only a header, there is nothing to analyze, and that is no fault.
    if (store.pieces > 1) error ??= errorText(failure);
    stopping.abort();
    return undefined;
  });
  function hear(news: PlayNews): void {
    if ('rows' in news) {
      store.add(news.rows);
      deliver(news.rows);
    } else if ('log' in news) {
      log = news.log;
      deliver(log);
      amend({ bots: log });
    } else if ('notice' in news) {
      notices.push(news.notice);
      amend({ notices: [...notices] });
    } else {
      total = news.total;
      amend({ total });
    }
  }
  const start = performance.now();
  await play(hear, stopping.signal).catch((failure) => {
    if (!stopping.signal.aborted) error = errorText(failure);
  });
  performance.measure('playing', { start });
  deliver(null);
  const findings = await analysis;
  const games = findings?.report.summary.games ?? 0;
  amend({
    phase: error !== undefined ? 'failed' : games > 0 && games === total ? 'done' : 'stopped',
    files: store.pieces > 1 ? [{ name, content: store.whole(), log }] : [],
    findings,
    games,
    error,
  });
  performance.measure('playing and analyzing', { start });
}

/** All of them, the newest last. The component is drawn again whenever one changes. */
export function useStudies(): Study[] {
  return shown.use();
}

export function useStudy(slot: string): Study | undefined {
  return useStudies().find((study) => study.slot === slot);
}
