// Reads functions' names and parameters off source text, without running it or needing it to be valid.
import type { Parameter, Signature } from './conventions.ts';

export type Language = 'python' | 'javascript';

const LONGEST_LIST = 2000;

/** The parameters in the brackets that open at `start`, and what follows them. */
export function parametersAt(text: string, start: number): [Parameter[], string] {
  const parts = [''];
  let depth = 0;
  const list = text.slice(start, start + LONGEST_LIST).replace(/(#|\/\/).*|\/\*.*?\*\//g, '');
  let at = 0;
  do {
    const character = list[at++];
    if ('([{'.includes(character)) depth++;
    else if (')]}'.includes(character)) depth--;
    if (depth === 1 && character === ',') parts.push('');
    else if (depth === 1 && at > 1) parts[parts.length - 1] += character;
  } while (depth > 0 && at < list.length);
  const parameters = parts.flatMap((part) => {
    // A pattern such as `{ pattern, guessed }` takes the view apart.
    const name = /^\s*\}/.test(part) ? 'view' : /^\s*([\p{L}\d_$]+)/u.exec(part)?.[1];
    return name === undefined ? [] : [{ name, isOptional: part.includes('=') }];
  });
  return [parameters, list.slice(at)];
}

const DEFINITIONS = {
  python: /^[ \t]*def +(\w+) *\(/gm,
  javascript: /(?<![\w$])([\w$]+)(?: *[=:] *(?:async *)?(?:function\b *)?)? *\(/g,
};
/** As in `guess = make_guesser(3)` and `from model import guess`. Only running it shows what it takes. */
const NAMED_ONLY = {
  python: /^(?:from [\w.]+ import .*\b(\w*guess(?:er)?)\b|(\w*guess(?:er)?) *=(?! *input))/m,
  javascript:
    /^(?:export +)?(?:const|let|var) +(guess) *=|exports\.(guess) *=|^export *\{[^}]*\b(guess)\b/m,
};

/** Whether something like a guessing function is named at the top level, though not defined there. */
export const namesGuesser = (text: string, language: Language): boolean =>
  NAMED_ONLY[language].test(text);

export function signaturesIn(text: string, language: Language): Signature[] {
  return Array.from(text.matchAll(DEFINITIONS[language])).flatMap((match) => {
    const [parameters, after] = parametersAt(text, match.index + match[0].length - 1);
    const name = match[1];
    const owner = { name: '', parameters: [] };
    if (language === 'python') {
      const isMethod = ['self', 'cls'].includes(parameters[0]?.name);
      return isMethod ? { name, parameters: parameters.slice(1), owner } : { name, parameters };
    }
    return /^\s*(\{|=>)/.test(after) && !/^(if|while|for|switch|catch)$/.test(name)
      ? { name, parameters }
      : [];
  });
}
