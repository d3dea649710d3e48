// Cuts source code into strings, numbers, names and marks, and leaves out its comments.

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

export function isString(token: string): boolean {
  return token.length > 1 && '"\'`“‘'.includes(token[0]);
}

export function stringValue(token: string): string {
  const quotes = token.length >= 6 && /^("""|''')/.test(token) ? 3 : 1;
  return token.slice(quotes, -quotes).replace(ESCAPE, (_, long, short, byte, other = '') => {
    const code = long ?? short ?? byte;
    return code ? String.fromCodePoint(Number.parseInt(code, 16)) : (ESCAPED[other] ?? other);
  });
}

export class Tokens {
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
