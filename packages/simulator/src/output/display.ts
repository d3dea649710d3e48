// What a person sees while a run is under way: the first games, and then a progress bar.
import { counted } from '@hangman-lab/messages';
import { coloursFor, type Io, tell } from '@hangman-lab/terminal';
import type { Plan } from '../plan/plan.ts';
import type { RunRecord } from '../plan/record.ts';
import type { ShownGame } from '../threads/protocol.ts';
import { writeTo } from './destination.ts';
import { Progress } from './progress.ts';
import type { Transcriber } from './transcript.ts';

export class Display {
  readonly #plan: Plan;
  readonly #record: RunRecord;
  readonly #io: Io;
  readonly #progress: Progress;
  #transcriber: Transcriber | undefined;
  /** When the reader of the games goes away, as `head` does, the run still fills its file. */
  #hasReader = true;

  constructor(plan: Plan, record: RunRecord, io: Io) {
    this.#plan = plan;
    this.#record = record;
    this.#io = io;
    this.#progress = new Progress(plan.range.count, io);
  }

  /** `done` counts all the games so far, with these. */
  async update(games: readonly ShownGame[], done: number): Promise<void> {
    const { shown, range } = this.#plan;
    if (games.length > 0 && this.#hasReader) {
      await this.#print(games);
      const unshown = range.count - shown;
      if (done >= shown && unshown > 0) {
        tell(
          this.#io,
          `Not printing the other ${counted(unshown, 'game')}; --show all prints every one.`,
        );
      }
    }
    if (done >= shown || !this.#hasReader) await this.#progress.show(done);
  }

  clear(): void {
    this.#progress.clear();
  }

  async #print(games: readonly ShownGame[]): Promise<void> {
    const { stdout, env } = this.#io;
    const { Transcriber } = await import('./transcript.ts');
    const transcriber =
      this.#transcriber ??
      new Transcriber(this.#record, this.#plan.lists.alphabet, coloursFor(stdout, env));
    this.#transcriber = transcriber;
    this.#hasReader = await writeTo(
      stdout,
      games.map((game) => `${transcriber.transcribe(game)}\n`).join(''),
    );
  }
}
