// Has the analyzer read files, or a run as it is played, and tells the page what it finds.
import type { ResultsOptions } from '@hangman-lab/analyzer';
import { MOST_RUNS_REPORTED, reportOf } from '@hangman-lab/analyzer/findings/report';
import { withBotLogs } from '@hangman-lab/analyzer/input/bot-logs';
import type { TalliedGames } from '@hangman-lab/analyzer/input/read';
import { tallyAsTheyCome } from '@hangman-lab/analyzer/input/so-far';
import type { Source } from '@hangman-lab/analyzer/input/source';
import { counted } from '@hangman-lab/messages';
import type { BotLog } from '@hangman-lab/results/bot-log';
import { MEBIBYTE } from '@hangman-lab/text/limits';
import { type Findings, findingsOf } from './findings.ts';
import { MOST_GAMES, tooMuch } from './limits.ts';

export interface ResultsFile {
  readonly name: string;
  readonly content: Blob;
  readonly log?: BotLog;
}

export type Reading = Pick<ResultsOptions, 'skipInvalid' | 'encoding'>;

export interface AnalysisNews {
  readonly games: number;
  readonly bytes?: number;
  readonly findings?: Findings;
}

/** What a run sends down its port: rows, its log, and `null` at the end. */
export type Delivery = Uint8Array | BotLog | null;

const READ_BYTES = 4 * MEBIBYTE;
const PROGRESS_EVERY_MS = 150;
const LOOK_EVERY_MS = 400;
/** In a longer run, a look at the games so far waits until it takes only a small share of the time. */
const SHORT_RUN = 10_000;
const WORK_PER_LOOK = 8;

/** Acts at once, and then only when the rest that the last act asked for is over. */
function spaced<Input>(act: (input: Input) => number): (input: Input) => void {
  let dueAt = 0;
  return (input) => {
    if (performance.now() < dueAt) return;
    const rest = act(input);
    dueAt = performance.now() + rest;
  };
}

export async function analyzeFiles(
  input: { files: readonly ResultsFile[]; reading: Reading; chartWidth: number },
  tell: (news: AnalysisNews) => void,
): Promise<Findings> {
  let bytes = 0;
  async function* counting(blob: Blob): AsyncGenerator<Uint8Array> {
    for (let start = 0; start < blob.size; start += READ_BYTES) {
      const chunk = new Uint8Array(await blob.slice(start, start + READ_BYTES).arrayBuffer());
      yield chunk;
      bytes += chunk.length;
    }
  }
  const sources: Source[] = input.files.map(({ name, content, log }) => ({
    name,
    content: counting(content),
    botLog: () => log,
  }));
  const look = spaced(({ games }: TalliedGames) => {
    // A small file that is packed can hold any number.
    if (games > MOST_GAMES) throw tooMuch(`over ${counted(MOST_GAMES, 'game')}`);
    tell({ games, bytes });
    return PROGRESS_EVERY_MS;
  });
  const plan = { runsKeptApart: MOST_RUNS_REPORTED };
  const tallied = await tallyAsTheyCome(sources, input.reading, plan, look);
  return findingsOf(reportOf(await withBotLogs(tallied, sources, {})), input.chartWidth);
}

export async function analyzeRun(
  { name, port, chartWidth }: { name: string; port: MessagePort; chartWidth: number },
  tell: (news: AnalysisNews) => void,
): Promise<Findings> {
  const waiting: Uint8Array[] = [];
  let log: BotLog | undefined;
  let [isOver, wake] = [false, (): void => {}];
  port.onmessage = ({ data }: MessageEvent<Delivery>) => {
    if (data === null) isOver = true;
    else if (data instanceof Uint8Array) waiting.push(data);
    else log = data;
    wake();
  };

  let latest: TalliedGames | undefined;
  const showProgress = spaced((games: number) => {
    tell({ games });
    return PROGRESS_EVERY_MS;
  });
  const showFindings = spaced((soFar: TalliedGames) => {
    const began = performance.now();
    tell({ games: soFar.games, findings: findingsOf(reportOf(soFar), chartWidth) });
    const took = performance.now() - began;
    return Math.max(LOOK_EVERY_MS, (soFar.games < SHORT_RUN ? 1 : WORK_PER_LOOK) * took);
  });
  async function* rows(): AsyncGenerator<Uint8Array> {
    while (!isOver || waiting.length > 0) {
      if (waiting.length === 0) await new Promise<void>((resume) => (wake = resume));
      const chunks = waiting.splice(0);
      for (const chunk of chunks) {
        yield chunk;
        // While the run is short, only the newest rows are worth a look.
        const isBehind = chunk !== chunks.at(-1) || isOver;
        if (latest && !(isBehind && latest.games < SHORT_RUN)) showFindings(latest);
      }
    }
    port.close();
  }

  const sources = [{ name, content: rows(), botLog: () => log }];
  const tallied = await tallyAsTheyCome(sources, {}, {}, (soFar) => {
    latest = soFar;
    showProgress(soFar.games);
  });
  return findingsOf(reportOf(await withBotLogs(tallied, sources, {})), chartWidth);
}
