// The entry point of a playing thread: loads the guessers, then plays the ranges that it is sent.
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { guessRequest, legalLetter, loadModuleBot } from '@hangman-lab/bots';
import { findGuesser, type Guesser, type Lexicon } from '@hangman-lab/engine';
import { UserError } from '@hangman-lab/messages';
import type { Entrant, Introduction } from '../plan/field.ts';
import { BatchPlayer, tableFor } from './batch-player.ts';
import { callBot } from './bot-line.ts';
import { hostModules } from './host-modules.ts';
import type { BotLine, Order, Ready, Setup } from './protocol.ts';

interface Loaded {
  readonly guesser: Guesser;
  readonly introduction?: Introduction;
}

async function load(
  { kind, target, identity }: Entrant,
  known: Lexicon,
  line: BotLine,
  game: () => number,
): Promise<Loaded> {
  if (kind === 'built-in') {
    const { name, create } = findGuesser(target);
    return { guesser: create(known), introduction: { name, recipe: identity } };
  }
  if (kind === 'module') {
    const { name, source, guesser } = await loadModuleBot(target, known);
    return { guesser, introduction: { name, recipe: source } };
  }
  const guess: Guesser['guess'] = (turn) =>
    legalLetter(callBot(line, { identity, request: guessRequest(turn, game()) }), turn.board);
  return { guesser: { guess } };
}

async function serve(port: MessagePort, { plan, botLine }: Setup): Promise<Ready> {
  const { table, known } = tableFor(plan);
  let player: BatchPlayer;
  const loaded: Loaded[] = [];
  for (const entrant of plan.entrants) {
    const twin = loaded[plan.entrants.findIndex(({ identity }) => identity === entrant.identity)];
    loaded.push(twin ?? (await load(entrant, known, botLine, () => player.game)));
  }
  port.on('message', (order: Order) => {
    if ('record' in order) {
      player = new BatchPlayer(
        plan,
        order.record,
        table,
        loaded.map(({ guesser }) => guesser),
      );
    } else {
      const batch = player.play(order.play);
      port.postMessage(batch);
    }
  });
  return { introductions: loaded.map(({ introduction }) => introduction) };
}

if (parentPort !== null) {
  const setup: Setup = workerData;
  if (setup.plan.entrants.some(({ kind }) => kind === 'module')) hostModules();
  const ready = await serve(parentPort, setup).catch((error): Ready => {
    if (!(error instanceof UserError)) throw error;
    return { introductions: [], failure: error.message };
  });
  parentPort.postMessage(ready);
}
