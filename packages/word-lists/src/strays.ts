// Keeps code and ids from being played as words, unless the user asks for them with `--column`.
import { printable, quoted, UserError } from '@hangman-lab/messages';
import { isErrorValue } from '@hangman-lab/text/lines';
import { isCode, isId } from './cells.ts';
import type { Collector, Details } from './collector.ts';

/** Nearly every entry has none of these, and needs no closer look. */
const WORTH_A_LOOK = /[!-&(-,./-@[-_{-~]/;

export class StrayFilter {
  readonly #collector: Collector;
  /** Held back until it is known whether they are strays, or what the list is made of. */
  readonly #strays: [entry: string, line: number, details?: Details][] = [];
  #ids = 0;
  #example: string | undefined;

  constructor(collector: Collector) {
    this.#collector = collector;
  }

  add(entry: string, line: number, details?: Details): void {
    const collector = this.#collector;
    if (entry[0] === '#' && isErrorValue(entry)) {
      collector.account.skip("with a spreadsheet's error", line);
      return;
    }
    const isSuspect = collector.options.column === undefined && WORTH_A_LOOK.test(entry);
    if (isSuspect && isCode(entry)) {
      this.#example ??= entry;
      collector.expect(this.#strays.push([entry, line, details]));
      return;
    }
    if (isSuspect && /\p{L}/u.test(entry) && isId(entry)) {
      this.#example ??= entry;
      this.#ids++;
    }
    collector.add(entry, line, details);
  }

  finish(isPlainList: boolean): void {
    const collector = this.#collector;
    const strays = this.#strays;
    if (strays.length + this.#ids <= (strays.length + collector.entries) / 2) {
      for (const [, line] of strays) collector.account.skip('of code or other stray text', line);
      if (strays.length > 0 && isPlainList)
        collector.account.remark('To take every line, add --column 1.');
      return;
    }
    const finding = `looks like code or ids, not words, such as ${quoted(this.#example ?? '', 30)}`;
    if (!isPlainList) {
      throw new UserError(
        `Most of what was read from ${printable(collector.name)} ${finding}. Pick the column or field with the words, as in --column 2, or give a file with one word a line.`,
      );
    }
    for (const stray of strays) collector.add(...stray);
    collector.account.remark(
      `Warning: most of the list ${finding}. If every line is meant to be played, add --column 1.`,
    );
  }
}
