// Keeps code, ids and notes from being played as words, unless `--column` asks for them.
import { printable, quoted, UserError } from '@hangman-lab/messages';
import { isErrorValue } from '@hangman-lab/text';
import type { Collector, Details } from './collector.ts';
import { isCode, isId } from './table.ts';

/** Nearly every entry has none of these, and needs no closer look. */
const WORTH_A_LOOK = /[!-&(-,./-@[-_{-~†‡]|^OR /;
/** A footnote's mark, or the `OR` before another spelling. */
const NOTE_MARK = /(?<=\p{L}{2})[*†‡]+$|^OR (?=\p{Ll})/u;

export class Strays {
  readonly #collector: Collector;
  /** Until it is known whether they are strays, or what the list is made of. */
  readonly #held: [entry: string, line: number, details: Details][] = [];
  #ids = 0;
  #example = '';

  constructor(collector: Collector) {
    this.#collector = collector;
  }

  add(entry: string, line: number, details: Details): void {
    const collector = this.#collector;
    const { account, options } = collector;
    const isSuspect = options.column === undefined && WORTH_A_LOOK.test(entry);
    if (entry[0] === '#' && isErrorValue(entry)) account.skip("with a spreadsheet's error", line);
    else if (!isSuspect) collector.add(entry, line, details);
    else if (isCode(entry)) {
      this.#example ||= entry;
      collector.expect(this.#held.push([entry, line, details]));
    } else {
      if (/\p{L}/u.test(entry) && isId(entry)) {
        this.#example ||= entry;
        this.#ids++;
      }
      if (NOTE_MARK.test(entry)) account.remark('Left out marks such as the "*" of a footnote.');
      collector.add(entry.replace(NOTE_MARK, ''), line, details);
    }
  }

  finish(isPlainList: boolean): void {
    const collector = this.#collector;
    const { account, name, entries } = collector;
    const held = this.#held;
    if (held.length + this.#ids <= (held.length + entries) / 2) {
      for (const [, line] of held) account.skip('of code or other stray text', line);
      if (held.length > 0 && isPlainList) account.remark('To take every line, add --column 1.');
      return;
    }
    const finding = `looks like code or ids, not words, such as ${quoted(this.#example, 30)}`;
    if (!isPlainList) {
      throw new UserError(
        `Most of what was read from ${printable(name)} ${finding}. Pick the column or field with the words, as in --column 2, or give a file with one word a line.`,
      );
    }
    for (const stray of held) collector.add(...stray);
    account.remark(
      `Warning: most of the list ${finding}. If every line is meant to be played, add --column 1.`,
    );
  }
}
