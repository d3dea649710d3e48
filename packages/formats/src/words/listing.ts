// The lines of a list that may hold entries: not its comments, its rules or what stands above it.
import { hasLetter, isComment, type Line, lineEndsIn, linesOf, unquoted } from '../text/index.ts';
import type { Collector } from './collector.ts';
import { isWordHeading } from './headings.ts';

const BLOCK_CHARACTERS = 8192;
const SAMPLE_LINES = 200;
const SAMPLE_CHARACTERS = 2000;
const MAX_TITLE_LINES = 5;
/** Excel's `sep=;`, the first line of an Aspell list, and a heading such as `[Animals]`. */
const DIRECTIVE = /^(sep=.$|personal_ws-|\[[^\]]*\]$)/;
/** A header that begins with a column of numbers: `#,Word`. */
const NUMBERED_HEADER = /^#[\t,;|]/;
const UNDERLINE = /^(={3,}|-{3,})$/;

function isAside(line: Line): boolean {
  return (isComment(line) && !NUMBERED_HEADER.test(line.text)) || DIRECTIVE.test(line.text);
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
  const isTitle = title.every(isProse) && (wordsIn(title[0]) > 2 || /^\p{Lu}/u.test(title[0].text));
  return isTitle ? length : 0;
}

/** `word` is a word too, so alone on the first line it is a header only with some other sign. */
function isLoneHeader([first, ...rest]: readonly Line[], path: string): boolean {
  if (rest.length === 0 || !isWordHeading(first.text)) return false;
  const isCapitalised = (line: Line): boolean => /^\p{Lu}/u.test(unquoted(line.text));
  return /\.[ct]sv(\.gz)?$/i.test(path) || (isCapitalised(first) && !rest.some(isCapitalised));
}

export class Listing {
  /** The first lines that are telling, cut short if they are long, to tell the layout by. */
  readonly sample: readonly Line[];
  /** The number alone on the first line, which by custom says how many words follow. */
  readonly declaredCount: number | undefined;
  readonly #text: string;
  readonly #collector: Collector;
  #firstLine = 1;
  #lastAside = 0;

  constructor(text: string, collector: Collector) {
    this.#text = text;
    this.#collector = collector;
    const head: Line[] = [];
    for (const { number, text } of this.lines()) {
      if (head.push({ number, text: text.slice(0, SAMPLE_CHARACTERS) }) === SAMPLE_LINES) break;
    }
    if (head.length > 1 && /^\d+$/.test(head[0].text)) {
      this.declaredCount = Number(head[0].text);
      this.#firstLine = head[0].number + 1;
    }
    const sample = head.filter(isTelling);
    const passOver = (what: 'title' | 'header', count: number): void => {
      for (const line of sample.splice(0, count)) {
        collector.account.passOver(what, line.text, line.number);
        this.#firstLine = line.number + 1;
      }
    };
    passOver('title', titleLength(head));
    if (isLoneHeader(sample, collector.name)) passOver('header', 1);
    this.sample = sample;
  }

  /**
   * `takeWhole` is offered each block of lines first, and gives how many lines it dealt with: all
   * or none. That is several times faster than a line at a time.
   */
  *lines(takeWhole?: (block: string) => number): Generator<Line> {
    const text = this.#text;
    for (let start = 0, number = 1; start < text.length; ) {
      const end = text.indexOf('\n', start + BLOCK_CHARACTERS) + 1 || text.length;
      const block = text.slice(start, end);
      const taken = takeWhole && number >= this.#firstLine ? takeWhole(block) : 0;
      if (taken === 0) {
        for (const line of linesOf(block, number)) {
          if (isAside(line)) this.#noteAside(line);
          else if (line.number >= this.#firstLine) yield line;
        }
      }
      number += taken || lineEndsIn(block);
      start = end;
    }
  }

  /** The lines are gone through more than once, but each comment counts once. */
  #noteAside({ number }: Line): void {
    if (number > this.#lastAside) this.#collector.account.comments++;
    this.#lastAside = Math.max(number, this.#lastAside);
  }
}
