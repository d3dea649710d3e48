// A module in a process of its own (`module-worker.ts`), as the thread that plays the games sees it.
import { bundledFile } from '@hangman-lab/files/installation';
import type { DealView, View } from '../bot.d.ts';
import { BotFault, type FaultKind } from '../fault.ts';
import { onceAnswered, type Reply, type RunningBot } from '../running-bot.ts';
import { BotProcess } from './bot-process.ts';
import type { Conversation, ProcessStart } from './conversation.ts';
import { builtFile } from './process-group.ts';

/** A view loses its functions on the way. Each `player` of each `game` has random numbers of its own. */
export type ModuleQuestion = { readonly game: number; readonly player: number } & (
  | { readonly type: 'guess'; readonly view: Omit<View, 'candidates' | 'random'> }
  | { readonly type: 'choose'; readonly view: Omit<DealView, 'random'> }
);

/** Asks for what a function of the view gives. The reply is `{ values }`. */
export type ModuleRequest =
  { readonly wants: 'candidates' } | { readonly wants: 'random'; readonly count: number };

/** Comes with the start message, for a file that defines a function. `code` has been rewritten. */
export interface AsFunction {
  readonly name: string;
  readonly pick: string | undefined;
  readonly code: string;
  readonly adapter: { readonly path: string; readonly code: string } | undefined;
}

export interface ModuleFault {
  readonly fault: string;
  readonly kind: FaultKind;
  readonly detail: string | undefined;
  /** Whether the process is ending. If not, this stands in for an answer. */
  readonly isFatal: boolean;
}

function faultIn(message: Reply): BotFault | undefined {
  const { fault, kind, detail } = message as Partial<ModuleFault>;
  return fault === undefined || kind === undefined
    ? undefined
    : new BotFault(kind, fault, { detail });
}

function unlessFault(answer: Reply): Reply {
  const fault = faultIn(answer);
  if (fault !== undefined) throw fault;
  return answer;
}

export async function startModule(
  file: string,
  start: ProcessStart,
  asFunction?: AsFunction,
): Promise<RunningBot> {
  let view: (Pick<View, 'random'> & Partial<View>) | undefined;

  function supply(request: ModuleRequest): unknown[] | undefined {
    if (request.wants === 'candidates') return view?.candidates?.();
    return Array.from({ length: request.count }, () => view?.random());
  }

  function intercept(message: Reply, conversation: Conversation): boolean {
    const fault = message.isFatal ? faultIn(message) : undefined;
    if (fault !== undefined) conversation.fail(fault);
    else if ('wants' in message) conversation.send({ values: supply(message as ModuleRequest) });
    else return false;
    return true;
  }

  const botProcess = new BotProcess(
    {
      command: [process.execPath, builtFile('bots-module-worker.js'), file],
      needs: { visible: ['dist', 'package.json'].map(bundledFile), programs: [process.execPath] },
      // A lone module that is slow gets a warning instead, from the thread that would have hosted it.
      isTimed: start.isStrict || start.sandbox || start.reference.kind !== 'module',
      hasOwnPipes: true,
      awaitsCue: true,
      causeOfDeath: (lastWords) =>
        /out of memory|bad_alloc|Fatal process OOM/i.test(lastWords)
          ? 'it ran out of memory'
          : undefined,
      intercept,
    },
    start,
    { greet: (ask, greeting) => ask({ ...greeting, asFunction }), canReload: true },
  );

  function ask(question: ModuleQuestion, whole: View | DealView): Reply | Promise<Reply> {
    view = whole;
    return onceAnswered(botProcess.ask(question), unlessFault);
  }

  return {
    ...(await botProcess.introduce()),
    guess: (view, game, player) => ask({ type: 'guess', game, player, view }, view),
    choose: (view) => ask({ type: 'choose', game: view.deal, player: 1, view }, view),
  };
}
