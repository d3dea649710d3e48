// Plays on a terminal's alternate screen, which is redrawn in place and vanishes on leaving.
import { createInterface, type Interface } from 'node:readline';
import { printable } from '@hangman-lab/messages';
import { type Colours, type Io, tell } from '@hangman-lab/terminal';
import { widthOf, wrap } from '@hangman-lab/terminal/layout';
import { frameOf } from './frame.ts';
import { LineQueue } from './line-queue.ts';
import { type Scene, type Screen, type Signals, setRaw, tellWrapped } from './screen.ts';

const ENTER = '\x1b[?1049h';
const LEAVE = '\x1b[?1049l';
const HOME = '\x1b[H';
const CLEAR_LINE = '\x1b[K';
const CLEAR_BELOW = '\x1b[J';
/** Columns that the question must leave for the answer, or else the answer gets its own line. */
const ANSWER_ROOM = 12;
const LONGEST_LOG = 16_384;
const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** What shows of a line being typed, scrolled so that the cursor stays within `width`. */
function scrolled(line: string, cursor: number, width: number): [before: string, after: string] {
  const before = [...printable(line.slice(0, cursor))].slice(-width);
  const after = [...printable(line.slice(cursor))].slice(0, width);
  while (before.length > 0 && widthOf(before.join('')) > width) before.shift();
  while (after.length > 0 && widthOf(before.concat(after).join('')) > width) after.pop();
  return [before.join(''), after.join('')];
}

export class FullScreen implements Screen {
  readonly #io: Io;
  readonly #signals: Signals;
  readonly #colours: Colours;
  readonly #typed = new LineQueue();
  /** Edits the line being typed. It has no output, because `#draw` shows the line itself. */
  #editor: Interface | undefined;
  #scene: Scene = { title: '' };
  #question = '';
  /** The lines above the question, laid out once for each scene and size. */
  #frame: string[] = [];
  #prompt = '';
  /** Shown with the next scene, and written to standard error once that can be seen again. */
  readonly #notices: string[] = [];
  #noticesShown = 0;
  /** The end of what a bot printed, held back until the terminal is free again. */
  #log = '';

  constructor(io: Io, signals: Signals, colours: Colours) {
    this.#io = io;
    this.#signals = signals;
    this.#colours = colours;
  }

  ask(scene: Scene, question: string): Promise<string | undefined> {
    const notices = this.#notices.slice(this.#noticesShown).map(printable);
    this.#noticesShown = this.#notices.length;
    const news = [...(scene.news ?? []), ...notices.map(this.#colours.yellow)];
    this.#show({ ...scene, news }, question);
    return this.#typed.next();
  }

  waitFor<Result>(work: () => Promise<Result>, scene: Scene, status: string): Promise<Result> {
    this.#show(scene, status);
    // While the work holds the thread no key is read, so the terminal must signal Ctrl-C itself.
    setRaw(this.#io, false);
    const result = this.#typed.unlessInterrupted(work);
    setRaw(this.#io, true);
    return result;
  }

  tell(message: string): void {
    this.#notices.push(message);
  }

  log(text: string): void {
    if (this.#io.stderr.isTTY) this.#log = (this.#log + text).slice(-LONGEST_LOG);
    else this.#io.stderr.write(text);
  }

  readonly close = (): void => {
    if (this.#editor !== undefined) {
      this.#listen('off');
      this.#editor.close();
      this.#editor = undefined;
      this.#io.stdout.write(LEAVE);
    }
    for (const notice of this.#notices.splice(0)) tellWrapped(this.#io, notice);
    if (this.#log !== '')
      tell(this.#io, `The bot printed:\n${this.#log.replaceAll('\r', '').trimEnd()}`);
    this.#log = '';
  };

  #show(scene: Scene, question: string): void {
    if (this.#editor === undefined) this.#open();
    this.#scene = scene;
    this.#question = question;
    this.#layOut();
  }

  #open(): void {
    this.#editor = createInterface({ input: this.#io.stdin, terminal: true, historySize: 0 })
      .on('line', (line) => this.#typed.add(line))
      .on('close', () => this.#typed.end())
      .on('error', () => this.#typed.end())
      .on('SIGINT', this.#interrupt)
      .on('SIGTSTP', this.#suspend);
    this.#listen('on');
    this.#io.stdout.write(ENTER);
  }

  #listen(method: 'on' | 'off'): void {
    this.#io.stdin[method]('keypress', this.#draw);
    this.#io.stdout[method]('resize', this.#layOut);
    this.#signals[method]('exit', this.close);
    for (const signal of ENDING_SIGNALS) this.#signals[method](signal, this.#interrupt);
  }

  get #columns(): number {
    // Terminals disagree on what writing in the last column does.
    return Math.max(4, (this.#io.stdout.columns || 80) - 1);
  }

  readonly #layOut = (): void => {
    const columns = this.#columns;
    const rows = this.#io.stdout.rows || 24;
    const isShort = widthOf(this.#question) + ANSWER_ROOM < columns;
    const asked = isShort ? [] : wrap(this.#question, columns);
    const frame = frameOf(this.#scene, { columns, rows: rows - asked.length - 1 }, this.#colours);
    this.#frame = [...frame, ...asked].slice(0, rows - 1);
    this.#prompt = isShort ? `${this.#question} ` : '> ';
    this.#draw();
  };

  readonly #draw = (): void => {
    const { line, cursor } = this.#editor ?? { line: '', cursor: 0 };
    const shown = this.#scene.hidesAnswer ? '*'.repeat(line.length) : line;
    const [before, after] = scrolled(shown, cursor, this.#columns - widthOf(this.#prompt));
    const above = this.#frame.map((text) => `${text}${CLEAR_LINE}\r\n`).join('');
    const toCursor = `\x1b[${widthOf(this.#prompt + before) + 1}G`;
    this.#io.stdout.write(HOME + above + this.#prompt + before + after + CLEAR_BELOW + toCursor);
  };

  readonly #interrupt = (): void => this.#typed.interrupt();

  /** Ctrl-Z. In raw mode the terminal does not stop the job by itself. */
  readonly #suspend = (): void => {
    this.#io.stdout.write(LEAVE);
    setRaw(this.#io, false);
    // The whole process group, since the shell may be waiting for npm. This returns after `fg`.
    this.#signals.kill(0, 'SIGTSTP');
    setRaw(this.#io, true);
    this.#io.stdout.write(ENTER);
    this.#layOut();
  };
}
