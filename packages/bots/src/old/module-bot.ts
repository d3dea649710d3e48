// A bot written as a JavaScript module, made into a guesser like any other.
import { spawnSync } from 'node:child_process';
import { readFile, realpath } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import type { Guesser, Lexicon } from '@hangman-lab/engine';
import { fileError, printable } from '@hangman-lab/messages';
import type { Bot, Player } from '../bot.d.ts';
import { BotFault as Fault } from '../fault.ts';
import { viewOf } from '../moves.ts';
import { BotFault, checkedName, cited, legalLetter, starting } from './conduct.ts';

export interface ModuleBot {
  readonly name: string;
  readonly source: string;
  /** Throws a `BotFault` when the bot misbehaves. */
  readonly guesser: Guesser;
}

/** The line of the file that a stack, or a report of Node's, names first. */
function lineIn(report: string, file: string): string | undefined {
  const [, after = ''] = report.replaceAll(pathToFileURL(file).href, file).split(file);
  return /^:(\d+)/.exec(after)?.[1];
}

/** A syntax error in a module has no place in its stack, but Node's own check gives one. */
function lineOfBadSyntax(file: string): string | undefined {
  const { stderr } = spawnSync(process.execPath, ['--check', file], { encoding: 'utf8' });
  return lineIn(stderr ?? '', file);
}

/** What the bot threw, and at which of its own lines if the stack tells. */
function faultFrom(thrown: unknown, file: string): BotFault {
  if (thrown instanceof Fault) return thrown;
  if (!(thrown instanceof Error)) return new BotFault(`threw ${cited(thrown)}`);
  let line = lineIn(String(thrown.stack), file);
  if (thrown instanceof SyntaxError) line ??= lineOfBadSyntax(file);
  const what = printable(`${thrown.name}: ${thrown.message}`.split('\n')[0].replace(/\.$/, ''));
  return new BotFault(`threw ${what}${line === undefined ? '' : ` (at its line ${line})`}`);
}

function guesserFrom(player: Player, file: string): Guesser {
  return {
    guess(turn) {
      let answer: unknown;
      try {
        answer = player.guess({
          ...viewOf(turn),
          candidates: () => turn.candidates().words(),
          random: () => turn.random(),
        });
      } catch (thrown) {
        throw faultFrom(thrown, file);
      }
      if (answer instanceof Promise) {
        answer.catch(() => {});
        throw new BotFault('returned a promise (guess() must not be async)');
      }
      return legalLetter(answer, turn.board);
    },
  };
}

async function start(file: string, known: Lexicon): Promise<Omit<ModuleBot, 'source'>> {
  const { default: bot }: { default?: Partial<Bot> } = await import(pathToFileURL(file).href);
  if (typeof bot?.create !== 'function') {
    throw new BotFault('must have a default export like { name, create({ words, alphabet }) }');
  }
  const name = checkedName(bot.name);
  // The arrays are copies, so that a bot may sort them in place.
  const player = await bot.create({
    options: {},
    words: [...known.words],
    alphabet: [...known.alphabet.letters],
  });
  if (typeof player?.guess !== 'function') {
    throw new BotFault('must return an object like { guess(view) } from create()');
  }
  return { name, guesser: guesserFrom(player, file) };
}

export async function loadModuleBot(path: string, known: Lexicon): Promise<ModuleBot> {
  const [file, source] = await Promise.all([realpath(path), readFile(path, 'utf8')]).catch(
    (cause) => {
      throw fileError('read', path, cause);
    },
  );
  return starting(printable(path), async () => {
    try {
      return { ...(await start(file, known)), source };
    } catch (thrown) {
      throw faultFrom(thrown, file);
    }
  });
}
