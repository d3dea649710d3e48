// The lines of a list that may hold entries: not its comments, its rules or what stands above it.
import {
  hasLetter,
  isComment,
  LIST_MARKER,
  type Line,
  lineEndsIn,
  linesOf,
  unquoted,
} from '@hangman-lab/text';
import type { Account } from '../collector.ts';
import { isHeader, roleOf } from '../headings.ts';
import { firstOf, isCapitalised, share } from '../table.ts';

const BLOCK_CHARACTERS = 8192;
const SAMPLE_CHARACTERS = 2000;
const MAX_TITLE_LINES = 5;
/** Excel's `sep=;`, the first line of an Aspell list, and a heading such as `[Animals]`. */
const DIRECTIVE = /^(sep=.$|personal_ws-|\[[^\]]*\]$)/;
const SECTION = /^\[([^\]]*)\]$/;
const PAGE_SECTION = /^#+ (.*)/;
const PAGE = /^```|^## .*\s+([-*]|1\.) /m;
/** This much of a text is searched for lines that are about the list. */
const PAGE_CHARACTERS = 200_000;
const LINE_KINDS = ['fenced', 'plain', 'marked'] as const;
type LineKind = (typeof LINE_KINDS)[number];
/** Four words in a row or a closing mark, with nothing before it that parts a word from its hint. */
const SENTENCE = /^\p{Lu}[^\t|:(–—=-]*?( \p{Ll}+ \p{Ll}+ \p{Ll}+| \p{L}+[.!:]$)/u;
const UNDERLINE = /^(={3,}|-{3,})$/;

function isAside(line: Line): boolean {
  return isComment(line) || DIRECTIVE.test(line.text);
}

/** Whether a line tells anything of the layout: it has a word, or is a row of numbers. */
function isTelling({ text }: Line): boolean {
  return hasLetter(text) || /[\t,;|]"?\d/.test(text);
}

function wordsIn(line: Line): number {
  return line.text.split(/\s+/).filter(hasLetter).length;
}

/** How many of the first lines are a title: set apart from the rest, and unlike it. */
function titleLength(head: readonly Line[]): number {
  const worded = head.filter(isTelling);
  const isApart = (line: Line, index: number): boolean =>
    worded[index + 1] !== undefined && worded[index + 1].number > line.number + 1;
  if (worded.length < 2) return 0;
  if (worded[0].text.endsWith(':')) return 1;
  const length = worded.slice(0, MAX_TITLE_LINES).findIndex(isApart) + 1;
  const rest = worded.slice(length);
  // In a list that is double-spaced, every line is set apart.
  if (length === 0 || worded.filter(isApart).length > Math.max(1, worded.length / 2)) return 0;
  if (length === 1 && head[0] === worded[0] && UNDERLINE.test(head[1].text)) {
    if (head[1].text.length === head[0].text.length) return 1;
  }
  const longest = Math.max(...rest.map(wordsIn));
  const isProse = (line: Line): boolean =>
    wordsIn(line) > longest && /^[^\t,;|]*[\t,;|]*$|\p{L}, /u.test(line.text);
  const title = worded.slice(0, length);
  const isTitle = title.every(isProse) && (wordsIn(title[0]) > 2 || isCapitalised(title[0].text));
  return isTitle ? length : 0;
}

/** `word` is a word too, so alone on the first line it is a header only with some other sign. */
function isLoneHeader([first, ...rest]: readonly Line[], path: string): boolean {
  if (rest.length === 0) return false;
  const isSpaced = /^\w+( \w+)+$/.test(first.text) && rest[0].text.includes(' ');
  if (isSpaced && isHeader(first.text.split(' '))) return true;
  if (roleOf(first.text) !== 'word') return false;
  const hasCapital = (line: Line): boolean => isCapitalised(unquoted(line.text));
  return /\.([ct]sv|xlsx)(\.gz)?$/i.test(path) || (hasCapital(first) && !rest.some(hasCapital));
}

/**
 * A list is of the kind of line that gives the most entries, and the other lines are about it.
 * On a page, sentences give none. Elsewhere, plain lines have no others.
 */
function linesAbout(text: string, isPage: boolean): { kind: LineKind; numbers: Set<number> } {
  const blocks: { kind: LineKind; lines: Line[] }[] = [];
  let isFenced = false;
  let last: LineKind | undefined;
  for (const line of linesOf(text)) {
    if (line.text.startsWith('```')) isFenced = !isFenced;
    const unmarked = isFenced ? 'fenced' : 'plain';
    const kind = LIST_MARKER.test(line.text) ? 'marked' : unmarked;
    const isEntry = !isAside(line) && isTelling(line);
    // A plain line is judged by itself, and an item with the rest of its list.
    if (isEntry && (kind !== last || kind === 'plain')) blocks.push({ kind, lines: [] });
    if (isEntry) blocks.at(-1)?.lines.push(line);
    last = isEntry ? kind : undefined;
  }
  const isSentence = ({ text }: Line): boolean => SENTENCE.test(text.replace(LIST_MARKER, ''));
  const worded = blocks.filter(({ lines }) => !isPage || share(lines, isSentence) <= 0.5);
  const lists = worded.flatMap(({ lines }) => lines).length > 1 ? worded : blocks;
  const linesOfKind = (kind: LineKind): Line[] =>
    lists.flatMap((block) => (block.kind === kind ? block.lines : []));
  const [kind] = LINE_KINDS.toSorted((a, b) => linesOfKind(b).length - linesOfKind(a).length);
  const entries = new Set(linesOfKind(kind));
  const others = blocks.flatMap(({ lines }) => lines).filter((line) => !entries.has(line));
  if (entries.size < 2 || (kind === 'plain' && !isPage))
    return { kind: 'plain', numbers: new Set() };
  return { kind, numbers: new Set(others.map(({ number }) => number)) };
}

export class Listing {
  /** The first lines that are telling, cut short if they are long, to tell the layout by. */
  readonly sample: readonly Line[];
  /** The number alone on the first line, which by custom says how many words follow. */
  readonly declaredCount: number | undefined;
  /** A heading such as `Word` or `word count` that stands above the entries. */
  readonly header: Line | undefined;
  /** The heading above the line that was last given. */
  section = '';
  readonly #text: string;
  readonly #isPage: boolean;
  readonly #about: ReturnType<typeof linesAbout>;
  #title: readonly Line[] = [];
  #firstLine = 1;
  #takesEveryLine = false;

  constructor(text: string, path: string) {
    const top = text.slice(0, PAGE_CHARACTERS);
    this.#text = text;
    this.#isPage = /\.md$/i.test(path) || PAGE.test(top);
    const isMixed =
      this.#isPage || firstOf(linesOf(top)).some((line) => LIST_MARKER.test(line.text));
    this.#about = linesAbout(isMixed ? top : '', this.#isPage);
    const head = firstOf(this.lines()).map(({ number, text }) => ({
      number,
      text: text.slice(0, SAMPLE_CHARACTERS),
    }));
    if (head.length > 1 && /^\d+$/.test(head[0].text)) {
      this.declaredCount = Number(head[0].text);
      this.#firstLine = head[0].number + 1;
    }
    const sample = head.filter(isTelling);
    this.#title = sample.splice(0, titleLength(head));
    if (isLoneHeader(sample, path)) this.header = sample.shift();
    this.sample = sample;
  }

  /** From now on a title is taken for entries, and so are `#define` and a line with no bullet. */
  takeEveryLine(): void {
    this.#title = [];
    this.#takesEveryLine = true;
  }

  /**
   * With an account, what is left out is recorded. `takeWhole` is offered each block of lines first,
   * and gives how many it dealt with: all or none. That is several times faster than one by one.
   */
  *lines(account?: Account, takeWhole?: (block: string) => number): Generator<Line> {
    const text = this.#text;
    const isPage = this.#isPage;
    const isMarked = this.#about.kind === 'marked';
    const reason = isPage
      ? 'around the lists, which --column 1 takes too'
      : 'with no bullet or number';
    for (const line of this.#title) account?.passOver('title', line.text, line.number);
    if (this.header) account?.passOver('header', this.header.text, this.header.number);
    const above = this.header ?? this.#title.at(-1);
    const firstLine = above ? above.number + 1 : this.#firstLine;
    if (isMarked) account?.remark('Left out the bullets or numbering.');
    for (let start = 0, number = 1; start < text.length; ) {
      const end = text.indexOf('\n', start + BLOCK_CHARACTERS) + 1 || text.length;
      const block = text.slice(start, end);
      const isPlain = number >= firstLine && !isMarked && !this.section && !isPage;
      const taken = takeWhole && isPlain ? takeWhole(block) : 0;
      for (const line of taken === 0 ? linesOf(block, number) : []) {
        if (isAside(line) && !(this.#takesEveryLine && /^#\w/.test(line.text))) {
          const heading = SECTION.exec(line.text) ?? (isPage && PAGE_SECTION.exec(line.text));
          if (account && heading) this.section = heading[1];
          else if (account) account.comments++;
        } else if (line.number < firstLine) continue;
        else if (this.#about.numbers.has(line.number) && !this.#takesEveryLine) {
          account?.skip(reason, line.number);
        } else yield isMarked ? { ...line, text: line.text.replace(LIST_MARKER, '') } : line;
      }
      number += taken || lineEndsIn(block);
      start = end;
    }
  }
}
