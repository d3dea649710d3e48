// Watches a playing thread from outside: says which bot is thinking, and names a module that is slow.
import { type Reference, referenceText } from '@hangman-lab/bots';
import { wakeReader } from '@hangman-lab/bots/processes';
import { counted, printable } from '@hangman-lab/messages';
import { Activity, CHOOSER, recordedName } from '../playing/activity.ts';
import type { PlayOrder } from '../playing/types.ts';
import type { News, ThreadData } from './messages.ts';

const TICK_MS = 20;
const SLOW_START_MS = 3000;

export class BotWatcher {
  readonly #data: ThreadData;
  readonly #tell: (news: News) => void;
  readonly #activity: Activity;
  readonly #timer: NodeJS.Timeout;
  #order: PlayOrder | undefined;
  #lastTick = performance.now();
  #who: number | undefined;
  #question = 0;
  #waitedMs = 0;

  constructor(data: ThreadData, tell: (news: News) => void) {
    this.#data = data;
    this.#tell = tell;
    this.#activity = new Activity(data.activity);
    this.#timer = setInterval(() => this.#tick(), TICK_MS).unref();
  }

  begin(order: PlayOrder): void {
    this.#order = order;
    this.#who = undefined;
  }

  stop(): void {
    clearInterval(this.#timer);
  }

  #tick(): void {
    const now = performance.now();
    const passed = this.#activity.tick(now - this.#lastTick);
    this.#lastTick = now;
    const { who, question } = this.#activity;
    // Waking starts the bot's clock. It is dear, so a long limit may start a tick later.
    const isSlow = question === this.#question;
    if (isSlow || this.#data.setup.botTimeout < 1) wakeReader(this.#data.blockingReads);

    if (who !== this.#who && this.#order !== undefined) {
      this.#tell({ thinking: who === undefined ? null : recordedName(this.#order, who) });
    }
    const before = question === this.#question ? this.#waitedMs : -passed;
    this.#who = who;
    this.#question = question;
    this.#waitedMs = before + passed;

    const patience = this.#order === undefined ? SLOW_START_MS : this.#data.setup.botTimeout * 1000;
    if (who !== undefined && before < patience && this.#waitedMs >= patience) this.#warnOf(who);
  }

  /** Only a module on the playing thread has nothing else to time it. */
  #warnOf(who: number): void {
    const { setup, hostsModules } = this.#data;
    const reference = who === CHOOSER ? (setup.chooser as Reference) : setup.guessers[who];
    if (!hostsModules || reference.kind !== 'module') return;
    const notice =
      this.#order === undefined
        ? `Waiting for the bot ${referenceText(reference)}, which may still be getting ready.`
        : `Warning: the bot ${printable(recordedName(this.#order, who))} has been thinking for more than ${counted(setup.botTimeout, 'second')}. The run waits for it: press Ctrl-C to stop, or use --on-fault forfeit to enforce the time limit.`;
    this.#tell({ notice });
  }
}
