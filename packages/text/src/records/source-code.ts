// Reads the lists and dictionaries that are written out in a program. Nothing is ever run.
// Python, JavaScript, Java, C and their kin write them so nearly alike that one parser serves all.
import { printable, UserError } from '@hangman-lab/messages';
import { lineEndsIn } from '../lines.ts';

/** A Markdown fence counts as a comment. In Python, `//` divides. */
const COMMENT = /(?<![.\w])#.*|```.*|--\s.*|\/\*[\s\S]*?(?:\*\/|$)/;
const SLASH_COMMENT = /\/\/.*/;
const TOKENS = [
  /"""[\s\S]*?"""|'''[\s\S]*?'''|`[^`]*`/,
  /"[^"\\\n]*(?:\\[\s\S][^"\\\n]*)*"|'[^'\\\n]*(?:\\[\s\S][^'\\\n]*)*'|“[^“”\n]*”|‘[^‘’\n]*’/,
  // Ruby's list of words, and JavaScript's regular expression, in which brackets need not match.
  /%[wW][[({][^[\](){}]*[\])}]|(?<=[(,=:] ?)\/(?:\\.|[^/\\\n]){1,200}\//,
  /-?\.?\d[\d_]*\.?\d*(?:[eE][-+]?\d+)?|[\p{L}_$][\p{L}\d_$]*/u,
  /=>|<-|[-+*/%&|^<>!=:]=+|\S/,
];
const ESCAPE = /\\(?:u\{([\da-f]{1,5})\}|u([\da-f]{4})|x([\da-f]{2})|\r?\n|(.))/gi;
const ESCAPED: Readonly<Record<string, string>> = { n: '\n', r: '\r', t: '\t' };

function isString(token: string): boolean {
  return token.length > 1 && '"\'`“‘'.includes(token[0]);
}

function stringValue(token: string): string {
  const quotes = token.length >= 6 && /^("""|''')/.test(token) ? 3 : 1;
  return token.slice(quotes, -quotes).replace(ESCAPE, (_, long, short, byte, other = '') => {
    const code = long ?? short ?? byte;
    return code ? String.fromCodePoint(Number.parseInt(code, 16)) : (ESCAPED[other] ?? other);
  });
}

/** Cuts source code into strings, numbers, names and marks, and leaves out its comments. */
class Tokens {
  /** The token that `next` gave last, where it begins, and the one before it. */
  current = '';
  position = 0;
  previous = '';
  readonly #text: string;
  readonly #pattern: RegExp;
  #ahead: RegExpExecArray | null;

  constructor(text: string, isPython: boolean) {
    const either = (patterns: RegExp[]): string => patterns.map(({ source }) => source).join('|');
    const comments = either(isPython ? [COMMENT] : [COMMENT, SLASH_COMMENT]);
    this.#text = text;
    this.#pattern = new RegExp(`(${comments})|${either(TOKENS)}`, 'gu');
    this.#ahead = this.#find();
  }

  get isLineEndAhead(): boolean {
    return /[\r\n]/.test(this.#text.slice(this.position + this.current.length, this.#ahead?.index));
  }

  peek(): string | undefined {
    return this.#ahead?.[0];
  }

  next(): string | undefined {
    if (this.#ahead === null) return undefined;
    this.previous = this.current;
    this.current = this.#ahead[0];
    this.position = this.#ahead.index;
    this.#ahead = this.#find();
    return this.current;
  }

  #find(): RegExpExecArray | null {
    let match = this.#pattern.exec(this.#text);
    while (match?.[1] !== undefined) match = this.#pattern.exec(this.#text);
    return match;
  }
}

const CLOSERS: Readonly<Record<string, string>> = { '[': ']', '{': '}', '(': ')' };
const AFTER_KEY = [':', '=', '=>', 'to'];
const BEFORE_VALUE = ['=', '+=', ':=', '<-', 'return', 'default'];
const AFTER_VALUE = [';', ')', ']', '}', '=>', 'function'];
/** Functions whose arguments are a list's items, unlike those of `open("a.txt", "r")`. */
const MAKES_A_LIST = /list|array|set|vec|map|dict|^(of|c|qw)$|^\W/i;
const ADDS_TO_A_LIST = /^(add|append|extend|push|push_back)$/i;
/** The variable in `const words: string[]` or `char *words[]`. */
const VARIABLE = /([\p{L}_][\p{L}\d_]*)\s*(\[[^\]]*\]\s*)*(:.*)?$/u;
/** The left side of `words[3] = "gull"`, and not of `char words[3] = ...`. */
const AN_ITEM = /(^|[;{])\s*\$?\w+\[\d*\]\s*$/;
const MAX_DEPTH = 200;

const isOpener = (token = ''): boolean => Object.hasOwn(CLOSERS, token);
const isEmpty = (value: unknown): boolean =>
  value === undefined || (Array.isArray(value) && value.length === 0);

/** What `text.split(separator)` gives, where the separator is a plain string or white space. */
function split(text: string, separator: unknown): string[] {
  if (separator === '') return [...text];
  const isPlain = typeof separator === 'string' && separator !== ' ' && /^[^\\[]+$/.test(separator);
  return text.split(isPlain ? separator : /\s+/).filter((part) => part.trim() !== '');
}

class Parser {
  readonly #text: string;
  readonly #path: string;
  readonly #tokens: Tokens;
  /** By variable, for a text that is split, or a list that is filled, further down. */
  readonly #values = new Map<string, unknown>();

  constructor(text: string, path: string) {
    this.#text = text;
    this.#path = path;
    this.#tokens = new Tokens(text, /\.pyw?$/i.test(path));
  }

  /** The value of an expression so far, given one more of its tokens. Most names count for nothing. */
  #extend(value: unknown, token: string, depth: number): unknown {
    const before = this.#tokens.previous;
    if (isOpener(token)) {
      const inner = this.group(CLOSERS[token], depth + 1);
      if (typeof value === 'string' && /^split$/i.test(before)) return split(value, inner);
      if (typeof value === 'string' && before === 'splitlines') return split(value, '\n');
      return isEmpty(value) ? inner : value;
    }
    if (/^%[wW]/.test(token)) return split(token.slice(3, -1), ' ');
    if (isString(token) && typeof value === 'string') return value + stringValue(token);
    if (!isEmpty(value)) return value;
    if (isString(token)) return stringValue(token);
    const known = this.#tokens.peek() === '.' ? this.#values.get(token) : undefined;
    if (typeof known === 'string') return known;
    return /^-?\.?\d/.test(token) ? Number(token.replaceAll('_', '')) : value;
  }

  /** What stands before `closer`, or before the end: an object if it has keys, else an array. */
  group(closer: string | undefined, depth: number): unknown {
    const tokens = this.#tokens;
    const start = tokens.position;
    const items: unknown[] = [];
    const entries: [string, unknown][] = [];
    let key: string | undefined;
    let value: unknown;
    const endItem = (): void => {
      if (key !== undefined) entries.push([key, value ?? null]);
      else if (value !== undefined) items.push(value);
      key = value = undefined;
    };
    for (let token = tokens.next(); token !== closer; token = tokens.next()) {
      if (token === undefined || depth > MAX_DEPTH) throw this.#fault(start);
      if (/^["')\]}]$/.test(token)) throw this.#fault(tokens.position);
      const lacksComma =
        closer !== ')' &&
        !isEmpty(value) &&
        (isString(token) || token === '{' || token === '[') &&
        (isString(tokens.previous) || /^[\]}\d]/.test(tokens.previous));
      if (lacksComma || token === ',' || token === ';') endItem();
      if (key === undefined && AFTER_KEY.includes(token)) {
        const [written] = [value].flat();
        key = typeof written === 'object' ? '' : String(written ?? tokens.previous);
        value = undefined;
      } else value = this.#extend(value, token, depth);
    }
    endItem();
    if (entries.length > items.length) return Object.fromEntries(entries);
    return items.length === 1 && (closer === ')' || closer === undefined) ? items[0] : items;
  }

  /** The value that follows a `=`, up to the end of its statement. */
  #assigned(): unknown {
    const tokens = this.#tokens;
    let value: unknown;
    for (let token = tokens.peek(); token !== undefined; token = tokens.peek()) {
      const goesOn = isEmpty(value) ? isOpener(token) || isString(token) : token === '.';
      const isJoined = [token, tokens.current].some((each) => each === '+' || each === '\\');
      if (tokens.isLineEndAhead && !goesOn && !isJoined) break;
      if (AFTER_VALUE.includes(token) || BEFORE_VALUE.includes(token)) break;
      if (token === ',' && typeof value === 'string') return this.#bareTuple(value);
      const isCall = token === '(' && isEmpty(value) && !MAKES_A_LIST.test(tokens.current);
      const isData = token !== '(' && tokens.current === '=';
      tokens.next();
      const hasOtherArguments = isCall && !isOpener(tokens.peek());
      try {
        const extended = this.#extend(value, token, 0);
        if (!hasOtherArguments) value = extended;
      } catch (error) {
        // Other code may be beyond this parser, and that does no harm. A broken list does.
        if (isData) throw error;
      }
    }
    return value;
  }

  /** Python's `"gull", "tern"`, from its first comma on. */
  #bareTuple(first: string): unknown {
    const tokens = this.#tokens;
    const items = [first];
    while (tokens.peek() === ',' && tokens.next() && isString(tokens.peek() ?? '')) {
      items.push(stringValue(tokens.next() ?? ''));
    }
    return items.length > 1 ? items : first;
  }

  /** What stands before the current token on its line. */
  #leftSide(): string {
    const { position } = this.#tokens;
    const left = this.#text.slice(Math.max(0, position - 100), position);
    return left.slice(left.lastIndexOf('\n') + 1);
  }

  *variables(): Generator<[name: string, value: unknown]> {
    const tokens = this.#tokens;
    for (let token = tokens.next(); token !== undefined; token = tokens.next()) {
      const list = token === '.' ? this.#values.get(tokens.previous) : undefined;
      // C++ needs no `=` in `words{"gull"}`.
      const isBraced =
        token === '{' && /\w$/.test(tokens.previous) && isString(tokens.peek() ?? '');
      if (Array.isArray(list) && ADDS_TO_A_LIST.test(tokens.peek() ?? '')) {
        tokens.next();
        if (tokens.next() !== '(' || !/^["'[{]/.test(tokens.peek() ?? '')) continue;
        for (const item of [this.group(')', 1)].flat()) list.push(item);
      } else if (isBraced || BEFORE_VALUE.includes(token)) {
        const left = this.#leftSide();
        const name = /^\w/.test(token) ? token : (VARIABLE.exec(left)?.[1] ?? token);
        const value = isBraced ? this.group('}', 1) : this.#assigned();
        const known = this.#values.get(name);
        if (Array.isArray(known) && AN_ITEM.test(left)) known.push(value);
        else {
          this.#values.set(name, value);
          yield [name, value];
        }
      }
    }
  }

  #fault(position: number): UserError {
    const line = lineEndsIn(this.#text.slice(0, position)) + 1;
    return new UserError(
      `${printable(this.#path)}, line ${line}: this is not valid JSON or source code. Look for a missing quotation mark or bracket.`,
    );
  }
}

/** Each variable of a program, with as much of its value as is written out. */
export function parseVariables(text: string, path: string): [name: string, value: unknown][] {
  return [...new Parser(text, path).variables()];
}

/** A text that is one list or dictionary, as any of the languages writes it, or a row of them. */
export function parseLiteral(text: string, path: string): unknown {
  return new Parser(text, path).group(undefined, 0);
}
