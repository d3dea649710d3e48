// Plays through pipes and on dumb terminals: scenes follow each other as plain text.
import { Readable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { printable } from '@hangman-lab/messages';
import { type Io, NO_COLOURS } from '@hangman-lab/terminal';
import { wrap } from '@hangman-lab/terminal/layout';
import { boardLines } from './frame.ts';
import { LineQueue } from './line-queue.ts';
import { type Scene, type Screen, type Signals, setRaw, tellWrapped } from './screen.ts';

const WIDTH = 80;
/** No answer is nearly so long, and a line that never ends must not fill the memory. */
const LONGEST_LINE = 1000;
const CTRL_C = '\x03';
const CTRL_D = '\x04';
const BACKSPACES = ['\x7f', '\b'];

export class PlainScreen implements Screen {
  readonly #io: Io;
  readonly #signals: Signals;
  readonly #typed = new LineQueue();
  /** The parts of the last scene. A part that has not changed is not printed again. */
  #shown: string[] = [];
  #partial = '';
  #isAfterCr = false;
  #isRaw = false;

  constructor(io: Io, signals: Signals) {
    this.#io = io;
    this.#signals = signals;
    io.stdin.setEncoding('utf8');
    io.stdin.on('data', this.#receive).on('end', this.#end).on('error', this.#end).pause();
  }

  async ask(scene: Scene, question: string): Promise<string | undefined> {
    // Until the first question Ctrl-C simply ends the process, even in the middle of a long load.
    if (this.#shown.length === 0) this.#signals.on('SIGINT', this.#interrupt);
    if (scene.hidesAnswer) this.#hide(true);
    const isHeard = await this.#print(`${this.#textOf(scene)}${question} `);
    // With nobody reading, as after `| head`, there is nobody to play for.
    if (!isHeard) return undefined;
    // Lines that are already waiting would otherwise keep Ctrl-C from being noticed.
    await setImmediate();
    if (this.#typed.isEmpty) this.#io.stdin.resume();
    let answer: string | undefined;
    try {
      answer = await this.#typed.next();
      return answer;
    } finally {
      const isEchoed = answer !== undefined && this.#io.stdin.isTTY && this.#io.stdout.isTTY;
      const echo = scene.hidesAnswer ? '' : printable(answer ?? '');
      this.#io.stdout.write(isEchoed && !scene.hidesAnswer ? '\n' : `${echo}\n\n`);
      this.#hide(false);
    }
  }

  waitFor<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.#typed.unlessInterrupted(work);
  }

  tell(message: string): void {
    tellWrapped(this.#io, message);
  }

  log(text: string): void {
    this.#io.stderr.write(text);
  }

  close(): void {
    this.#hide(false);
    this.#signals.off('SIGINT', this.#interrupt);
    // A pipe that is only paused keeps the process alive for as long as its writer lives.
    if (this.#io.stdin instanceof Readable) this.#io.stdin.destroy();
  }

  /** A terminal shows what is typed unless it is raw, and then its keys are ours to act on. */
  #hide(isHidden: boolean): void {
    if (!this.#io.stdin.isTTY || isHidden === this.#isRaw) return;
    this.#isRaw = isHidden;
    setRaw(this.#io, isHidden);
  }

  #press(key: string): void {
    if (key === CTRL_C) this.#interrupt();
    else if (key === CTRL_D) this.#typed.end();
    else if (BACKSPACES.includes(key)) this.#partial = [...this.#partial].slice(0, -1).join('');
    else this.#gather(key);
  }

  #textOf(scene: Scene): string {
    const prose = (texts: readonly string[] = []): string[] => texts.flatMap((t) => wrap(t, WIDTH));
    const board = boardLines(scene, Number.POSITIVE_INFINITY, NO_COLOURS);
    const parts = [
      [scene.title],
      prose(scene.intro),
      scene.art?.map((line) => line.trimEnd()) ?? [],
      [...board, ...(scene.facts ?? [])],
      scene.table?.(WIDTH, Number.POSITIVE_INFINITY) ?? [],
    ].map((lines) => lines.join('\n'));
    const [title, intro, art, panel, table] = parts.map((part, index) =>
      part === this.#shown[index] ? '' : part,
    );
    this.#shown = parts;
    const blocks = [title, intro, (scene.news ?? []).join('\n'), art, panel, table];
    return blocks.map((block) => block && `${block}\n\n`).join('');
  }

  #print(text: string): Promise<boolean> {
    return new Promise((resolve) => this.#io.stdout.write(text, (error) => resolve(!error)));
  }

  readonly #receive = (chunk: string): void => {
    if (!this.#isRaw) this.#gather(chunk);
    else for (const key of chunk) this.#press(key);
  };

  #gather(chunk: string): void {
    const text = this.#isAfterCr ? chunk.replace(/^\n/, '') : chunk;
    this.#isAfterCr = chunk.endsWith('\r');
    const lines = (this.#partial + text).split(/\r\n?|\n/).map((t) => t.slice(0, LONGEST_LINE));
    this.#partial = lines.pop() ?? '';
    if (lines.length > 0) this.#io.stdin.pause();
    for (const line of lines) this.#typed.add(line);
  }

  readonly #end = (): void => {
    if (this.#partial !== '') this.#typed.add(this.#partial);
    this.#typed.end();
  };

  readonly #interrupt = (): void => this.#typed.interrupt();
}
