// Gives a guessing function's file, in its own process, what Node would have given it.
import { createRequire, isBuiltin } from 'node:module';
import { basename, dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Knowledge } from '../bot.d.ts';
import { type JavaScriptFile, startJavaScript } from '../functions/javascript.ts';
import type { Role, RunningBot } from '../running-bot.ts';
import type { AsFunction } from './module-process.ts';

/** Gives up once nothing is left that could end the wait, as with a question on standard input. */
function wait(value: unknown): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void =>
      void setImmediate(reject, new Error('It waited for something that never came'));
    process.once('beforeExit', giveUp);
    Promise.resolve(value)
      .then(resolve, reject)
      .finally(() => process.off('beforeExit', giveUp));
  });
}

function hosted(path: string, code: string): JavaScriptFile {
  const require = createRequire(path);
  const url = pathToFileURL(path).href;
  function located(specifier: string): string {
    if (isBuiltin(specifier)) return specifier;
    return /^(\.|\/|\w+:)/.test(specifier)
      ? new URL(specifier, url).href
      : pathToFileURL(require.resolve(specifier)).href;
  }
  return {
    name: basename(path),
    code,
    host: {
      require,
      import: async (specifier, options) => import(located(specifier), options),
      wait,
      meta: { url, filename: path, dirname: dirname(path) },
    },
  };
}

export async function importFunction(
  path: string,
  { name, pick, code, adapter }: AsFunction,
  role: Role,
  knowledge: Knowledge,
): Promise<RunningBot> {
  process.exit = (status) => {
    throw new Error(`It called process.exit(${status ?? ''})`);
  };
  const bot = hosted(path, code);
  const setup = {
    role,
    pick,
    knowledge,
    bot,
    adapter: adapter && hosted(adapter.path, adapter.code),
  };
  return { name, ...(await startJavaScript(setup)), stop: async () => {} };
}
