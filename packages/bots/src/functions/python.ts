// Talks to `python/hangman_adapter.py`, wherever that runs: in a process, or under Pyodide.
import { printable } from '@hangman-lab/messages/printable';
import type { Knowledge } from '../bot.d.ts';
import {
  type Ask,
  type Moves,
  movesOver,
  onceAnswered,
  type Reply,
  type Role,
  seedFrom,
} from '../running-bot.ts';
import { type Call, type Signature, takeFunction, type Wanted } from './conventions.ts';
import {
  afterSkipping,
  type Failure,
  faultOf,
  notText,
  replyOf,
  skippedNotes,
} from './outcomes.ts';

export interface PythonFile {
  /** In full, and where Python can read it. Its folder is searched for imports. */
  readonly path: string;
  /** Of a notebook, as `cellsOf` gives them. */
  readonly cells?: readonly string[] | undefined;
}

export interface PythonSetup extends Wanted {
  readonly bot: PythonFile;
  readonly adapter?: PythonFile | undefined;
  readonly knowledge: Knowledge;
}

function unlessFailure(reply: Reply): Reply {
  if (reply.failure !== undefined) throw faultOf(reply.failure as Failure);
  return reply;
}

function read(reply: Reply, role: Role): Reply {
  const { answer, other } = unlessFailure(reply);
  if (typeof answer === 'string') return replyOf(answer, role);
  throw notText(printable(String(other)), role);
}

function movesOf(ask: Ask, { inputs }: Call, role: Role): Moves {
  const askAndRead: Ask = (question) => onceAnswered(ask(question), (reply) => read(reply, role));
  const whole = movesOver(askAndRead);
  if (inputs.includes('view')) return whole;
  // Reading a question is most of a simple bot's time, so it gets no more than it can use.
  const guess: Moves['guess'] = (view, game) => {
    const { pattern, guessed, livesLeft } = view;
    return askAndRead({ type: 'guess', game, pattern, guessed, livesLeft, seed: seedFrom(view) });
  };
  return { ...whole, guess };
}

export interface LoadedPython {
  readonly notes: string[];
  /** `ask` may differ from the one that loaded it, as in its time limit. */
  moves(ask: Ask): Moves;
}

/** Runs the file, and takes its function. `ask` leads to `Adapter.reply`. */
export async function loadPython(ask: Ask, setup: PythonSetup): Promise<LoadedPython> {
  const { bot, adapter, knowledge } = setup;
  const loaded = unlessFailure(await ask({ type: 'load', bot, adapter }));
  const { signatures, skipped } = loaded as { signatures: Signature[]; skipped: Failure[] };
  return afterSkipping(skipped, async () => {
    const file = (adapter ?? bot).path.replace(/.*[/\\]/s, '');
    const { call, note } = takeFunction(signatures, { ...setup, isAdapter: !!adapter }, file);
    const taken = unlessFailure(await ask({ type: 'take', call, knowledge }));
    return {
      notes: [note, ...skippedNotes(taken.skipped as Failure[])],
      moves: (ask) => movesOf(ask, call, setup.role),
    };
  });
}
