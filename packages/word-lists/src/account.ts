// Keeps account of how a list was understood and of all that was left out, for its notice.
import { counted, listed, quoted } from '@hangman-lab/messages';

interface Skipped {
  count: number;
  readonly firstLine: number | undefined;
}

/** A file of many parts could give a remark for each. */
const MAX_REMARKS = 20;

/** The first few names, as a sentence cites them. */
export function someOf(names: readonly string[]): string {
  const shown = names.slice(0, 5).map((name) => quoted(name, 30));
  return listed(
    names.length > shown.length ? [...shown, `${names.length - shown.length} more`] : shown,
  );
}

export class Account {
  readonly #remarks = new Set<string>();
  readonly #passedOver: string[] = [];
  readonly #skipped = new Map<string, Skipped>();
  comments = 0;
  repeats = 0;

  /** Records how the file was understood, in a sentence. */
  remark(sentence: string): void {
    if (this.#remarks.size < MAX_REMARKS) this.#remarks.add(sentence);
  }

  /** Records a line that was taken to be about the list, rather than in it. */
  passOver(what: 'title' | 'header' | 'footer', text: string, line: number): void {
    this.#passedOver.push(`the ${what} ${quoted(text, 30)} (line ${line})`);
  }

  /** Counts an entry that is no word. `reason` follows `2 entries`. */
  skip(reason: string, line?: number): void {
    const skipped = this.#skipped.get(reason) ?? { count: 0, firstLine: line };
    skipped.count++;
    this.#skipped.set(reason, skipped);
  }

  sentences(): string[] {
    const skips = [...this.#passedOver];
    if (this.comments > 0) skips.push(counted(this.comments, 'comment'));
    if (this.repeats > 0) skips.push(counted(this.repeats, 'repeat'));
    for (const [reason, { count, firstLine }] of this.#skipped) {
      const where = firstLine ? ` (${count > 1 ? 'first on ' : ''}line ${firstLine})` : '';
      skips.push(`${counted(count, 'entry', 'entries')} ${reason}${where}`);
    }
    return [...this.#remarks, ...(skips.length > 0 ? [`Skipped ${listed(skips)}.`] : [])];
  }
}
