// A module in a process of its own (`module-worker.ts`), as the thread that plays the games sees it.
import type { View } from '../bot.d.ts';
import { BotFault } from '../fault.ts';
import type { Reply, RunningBot } from '../running-bot.ts';
import type { BotLaunch, BotProcess } from './bot-process.ts';
import { builtFile } from './built-file.ts';
import type { Conversation } from './conversation.ts';
import type { ModuleFault, ModuleQuestion, ModuleRequest } from './module-protocol.ts';

type ViewFunctions = Pick<View, 'random'> & Partial<Pick<View, 'candidates'>>;

function faultIn(message: Reply): BotFault | undefined {
  const { fault, kind } = message as Partial<ModuleFault>;
  return fault === undefined || kind === undefined ? undefined : new BotFault(kind, fault);
}

function unlessFault(answer: Reply): Reply {
  const fault = faultIn(answer);
  if (fault !== undefined) throw fault;
  return answer;
}

export class ModuleProcess {
  readonly launch: Omit<BotLaunch, 'title' | 'isTimed'>;
  #view: ViewFunctions | undefined;

  constructor(file: string) {
    this.launch = {
      command: [process.execPath, builtFile('bots-module-worker.js'), file],
      hasOwnPipes: true,
      awaitsCue: true,
      causeOfDeath: (lastWords) =>
        /heap out of memory/.test(lastWords) ? 'it ran out of memory' : undefined,
      intercept: (message, conversation) => this.#intercept(message, conversation),
    };
  }

  asBot(name: string, botProcess: BotProcess): RunningBot {
    const ask = (question: ModuleQuestion, view: ViewFunctions): Reply | Promise<Reply> => {
      this.#view = view;
      const answer = botProcess.ask(question);
      return answer instanceof Promise ? answer.then(unlessFault) : unlessFault(answer);
    };
    return {
      name,
      guess: (view, game, player) => ask({ type: 'guess', game, player, view }, view),
      choose: (view) => ask({ type: 'choose', game: view.deal, player: 1, view }, view),
      stop: () => botProcess.stop(),
    };
  }

  #intercept(message: Reply, conversation: Conversation): boolean {
    const fault = message.isFatal ? faultIn(message) : undefined;
    if (fault !== undefined) conversation.fail(fault);
    else if ('wants' in message)
      conversation.send({ values: this.#supply(message as ModuleRequest) });
    else return false;
    return true;
  }

  #supply(request: ModuleRequest): unknown[] | undefined {
    if (request.wants === 'candidates') return this.#view?.candidates?.();
    return Array.from({ length: request.count }, () => this.#view?.random());
  }
}
