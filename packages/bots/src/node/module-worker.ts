// The entry point of a module's own process, where its exits, hangs and stray errors harm nobody else.
// It reads on descriptor 3 and writes on 4, so that the module may print as it likes.
import { readSync, writeFileSync } from 'node:fs';
import { StringDecoder } from 'node:string_decoder';
import { setImmediate } from 'node:timers/promises';
import type { Knowledge } from '../bot.d.ts';
import { faultFrom } from '../fault.ts';
import type { Reply, Role, RunningBot } from '../running-bot.ts';
import { importBot, linesOf } from './module-file.ts';
import type { ModuleFault, ModuleQuestion, ModuleRequest } from './module-process.ts';

type ModuleStart = Knowledge & { type: 'start'; protocol: 1; role?: Role };

const INPUT = 3;
const OUTPUT = 4;
const FIRST_ROLLS = 16;
const MOST_ROLLS = 16_384;

const [file] = process.argv.splice(2);
const exit = process.exit.bind(process);
const buffer = Buffer.allocUnsafe(64 * 1024);
const decoder = new StringDecoder();

function send(message: Reply | ModuleRequest | ModuleFault): void {
  writeFileSync(OUTPUT, `${JSON.stringify(message)}\n`);
}

/** Only one message is ever on its way. The end of input is the end of the run. */
function receive<Message>(): Message {
  for (let text = ''; ; ) {
    const length = readSync(INPUT, buffer);
    if (length === 0) exit(0);
    const more = decoder.write(buffer.subarray(0, length));
    text += more;
    if (more.endsWith('\n')) return JSON.parse(text);
  }
}

function report(thrown: unknown, isFatal: boolean): void {
  const { kind, message } = faultFrom(thrown, linesOf(file));
  send({ fault: message, kind, isFatal });
  if (isFatal) exit(1);
}

/** The question that is being answered. */
let open: ModuleQuestion | undefined;

function request<Value>(question: ModuleQuestion, wanted: ModuleRequest): Value[] {
  if (question !== open) throw new Error('A view cannot be used after its answer has been given');
  send(wanted);
  return receive<{ values: Value[] }>().values;
}

/** Random numbers come many at a time, and a player's spare ones are kept for its next guess. */
const rolls = new Map<number, { game: number; values: number[]; used: number }>();

function roll(question: ModuleQuestion): number {
  const { game, player } = question;
  let own = rolls.get(player);
  if (own?.game !== game || own.used === own.values.length) {
    const count = own?.game === game ? Math.min(2 * own.used, MOST_ROLLS) : FIRST_ROLLS;
    own = { game, values: request(question, { wants: 'random', count }), used: 0 };
    rolls.set(player, own);
  }
  return own.values[own.used++];
}

function answer(bot: RunningBot, question: ModuleQuestion): Reply | Promise<Reply> {
  const random = (): number => roll(question);
  if (question.type === 'choose') return bot.choose({ ...question.view, random });
  const candidates = (): string[] => request(question, { wants: 'candidates' });
  return bot.guess({ ...question.view, candidates, random }, question.game, question.player);
}

async function serve(): Promise<never> {
  const { type: _, protocol: __, role = 'guesser', ...knowledge } = receive<ModuleStart>();
  const bot = await importBot(file, role, knowledge);
  send({ name: bot.name });
  for (;;) {
    // The module's own timers get their turn.
    await setImmediate();
    open = receive<ModuleQuestion>();
    try {
      send(await answer(bot, open));
    } catch (thrown) {
      report(thrown, false);
    }
    open = undefined;
  }
}

process.on('uncaughtException', (thrown) => report(thrown, true));
// A promise that never settles is then a bot that runs out of time, and not one that has exited.
setInterval(() => {}, 2 ** 30);
serve().catch((thrown) => report(thrown, true));
