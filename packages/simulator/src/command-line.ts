// The command that asks for a run, as one would type it.
import { OPTIONS_OF, type RunRequest } from './options.ts';

/** Double quotes work in every shell, but only the Unix ones have escapes inside them. */
export function shellLine(words: readonly unknown[], isWindows: boolean): string {
  const special = isWindows ? /"/g : /["$`\\]/g;
  return words
    .map(String)
    .map((word) =>
      /^[\p{L}\d_./:=+-]+$/u.test(word) ? word : `"${word.replace(special, '\\$&')}"`,
    )
    .join(' ');
}

/** With the options that have a bearing on the games. Word lists and bots must be given as paths. */
export function commandWords(request: RunRequest): unknown[] {
  const flags = Object.entries(request.options).flatMap(([key, value]) => {
    const { flag = '', bearing } = OPTIONS_OF[request.kind][key] ?? {};
    const long = /--\S+/.exec(flag)?.[0];
    if (long === undefined || bearing === 'none' || value === undefined || value === false)
      return [];
    return value === true ? [long] : [long, value];
  });
  const command =
    request.kind === 'match' ? [] : ['tournament', ...(request.options.guessers ?? [])];
  return ['hangman-simulator', ...command, ...flags];
}
