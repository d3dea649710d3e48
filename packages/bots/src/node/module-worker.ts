// The entry point of a module's own process, where its exits, hangs and stray errors harm nobody else.
// It reads on descriptor 3 and writes on 4, so that the module may print as it likes.
import { readSync, writeFileSync } from 'node:fs';
import { StringDecoder } from 'node:string_decoder';
import { setImmediate } from 'node:timers/promises';
import type { Knowledge } from '../bot.d.ts';
import { faultFrom } from '../fault.ts';
import type { Reply, Role, RunningBot } from '../running-bot.ts';
import { importFunction } from './function-file.ts';
import { importBot, linesOf } from './module-file.ts';
import type { AsFunction, ModuleFault, ModuleQuestion, ModuleRequest } from './module-process.ts';

type ModuleStart = Knowledge & { type: 'start'; protocol: 1; role?: Role; asFunction?: AsFunction };

const INPUT = 3;
const OUTPUT = 4;
const FIRST_ROLLS = 16;
const MOST_ROLLS = 16_384;
/** Node never frees a module, so a process whose copies have taken this much asks to be replaced. */
const MOST_BYTES_IN_COPIES = 100 * 2 ** 20;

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
  const { kind, message, detail } = faultFrom(thrown, linesOf(file));
  send({ fault: message, kind, detail, isFatal });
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

/** A promise that never settles is then a bot that runs out of time, and not one that has exited. */
const lifeline = setInterval(() => {}, 2 ** 30);

async function serve(): Promise<never> {
  const {
    type: _,
    protocol: __,
    role = 'guesser',
    asFunction,
    ...knowledge
  } = receive<ModuleStart>();
  // What a function's file has set going, such as a call to a server, may fail later and do no harm.
  process.on('uncaughtException', (thrown) =>
    asFunction ? console.error(String(thrown)) : report(thrown, true),
  );
  let copies = 0;
  function load(): Promise<RunningBot> {
    const { words, weights, alphabet, options } = knowledge;
    const own = {
      ...knowledge,
      words: [...words],
      ...(weights && { weights: [...weights] }),
      alphabet: [...alphabet],
      options: { ...options },
    };
    if (!asFunction) return importBot(file, role, own, copies++);
    lifeline.unref();
    return importFunction(file, asFunction, role, own).finally(() => lifeline.ref());
  }
  let bot = await load();
  const firstBytes = process.memoryUsage.rss();
  send({ name: bot.name, notes: bot.notes });
  for (;;) {
    // The module's own timers get their turn.
    await setImmediate();
    const message = receive<ModuleQuestion | { type: 'restart' }>();
    if (message.type === 'restart') {
      const hasRoom = process.memoryUsage.rss() - firstBytes < MOST_BYTES_IN_COPIES;
      if (hasRoom) bot = await load();
      send({ isReady: hasRoom });
      continue;
    }
    open = message;
    try {
      send(await answer(bot, open));
    } catch (thrown) {
      report(thrown, false);
    }
    open = undefined;
  }
}

serve().catch((thrown) => report(thrown, true));
