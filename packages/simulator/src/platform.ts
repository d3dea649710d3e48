// All that a run is handed from outside: its words, its bots, its threads and its results file.
import type { BotFolder, BotRunning, FolderOptions } from '@hangman-lab/bots';
import { UserError } from '@hangman-lab/messages';
import type { BotLog } from '@hangman-lab/results/bot-log';
import type { GameRow } from '@hangman-lab/results/columns';
import { type ReadWordList, readWordList } from '@hangman-lab/word-lists';
import type { Host } from './playing/types.ts';

/** Where rows go. */
export interface Destination {
  /** For messages. A file's name can change while it is being written. */
  name(): string;
  /** Whether it is a file on a disk, which `--resume` could add to. */
  readonly isFile: boolean;
  /** Whether it holds just what the finished writes gave it, and no part of another. */
  isWhole(): boolean;
  /** Takes whole rows. Resolves to false once nobody is reading any more. */
  write(rows: Uint8Array): Promise<boolean>;
  /** Replaces the bot log beside it. It never rejects, as the games matter more. */
  saveLog?(log: BotLog): Promise<void>;
  close(): Promise<void>;
}

export interface FileRequest {
  /** `undefined` for the default. */
  readonly out?: string;
  readonly force?: boolean;
  /** The files that the run reads. */
  readonly inputs: readonly string[];
  /** To resume a file that exists. */
  readonly earlier?: Pick<EarlierResults, 'bytes' | 'size'>;
}

export interface EarlierResults {
  readonly path: string;
  /** Enough to show who played, unless the field is huge. */
  readonly firstRows: readonly GameRow[];
  /** How many whole rows there are. They are one run's, with no gap. */
  readonly games: number;
  /** Where the whole lines end. After that there may be part of one, from a run that was killed. */
  readonly bytes: number;
  readonly size: number;
  /** The one beside it, which may be of another run. */
  readonly log: BotLog | undefined;
  /** Reads the whole rows, some at a time, and refuses one that breaks the rules of the game. */
  rows(): AsyncIterable<readonly GameRow[]>;
}

export interface Platform extends Host {
  readonly readWordList: ReadWordList;
  /** The names along a file's full path. */
  namesAlong(path: string): string[];
  /** `undefined` if it is no folder. */
  botsIn?(path: string, options: FolderOptions): Promise<BotFolder | undefined>;
  /** Refuses a sandbox that does not work, or an adapter that is none. */
  checkRunning?(running: BotRunning): Promise<void>;
  /** `undefined` if there is no such file. */
  readEarlierResults(path: string): Promise<EarlierResults | undefined>;
  openResults(request: FileRequest, notify: (notice: string) => void): Promise<Destination>;
}

function refuseFile(): never {
  throw new UserError(
    'hangman-lab/core has no files, so it cannot take "out" or "resume". formatResults(games) gives the text of a results file.',
  );
}

/** Built-in strategies and bot objects, on the calling thread. To start other bots, add a `launch`. */
export const IN_MEMORY: Platform = {
  readWordList,
  namesAlong: (path) => path.split('/'),
  readEarlierResults: refuseFile,
  openResults: refuseFile,
};
