// Watches a playing thread from outside: says which bot is thinking, and names a module that is slow.
import { referenceText } from '@hangman-lab/bots';
import { wakeReader } from '@hangman-lab/bots/node';
import { counted, printable } from '@hangman-lab/messages';
import { Activity } from '../../playing/activity.ts';
import { referencesOf } from '../../playing/players.ts';
import type { News, ThreadData } from './messages.ts';

const TICK_MS = 20;
const SLOW_START_MS = 3000;

export class BotWatcher {
  readonly #data: ThreadData;
  readonly #tell: (news: News) => void;
  readonly #activity: Activity;
  readonly #timer: NodeJS.Timeout;
  /** Known once the games begin. */
  #names: readonly string[] | undefined;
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

  begin(names: readonly string[]): void {
    this.#names = names;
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

    if (who !== this.#who) this.#tell({ thinking: who ?? null });
    const before = question === this.#question ? this.#waitedMs : -passed;
    this.#who = who;
    this.#question = question;
    this.#waitedMs = before + passed;

    const patience = this.#names === undefined ? SLOW_START_MS : this.#data.setup.botTimeout * 1000;
    if (who !== undefined && before < patience && this.#waitedMs >= patience) this.#warnOf(who);
  }

  /** Only a module on the playing thread has nothing else to time it. */
  #warnOf(who: number): void {
    const { setup, hostsModules } = this.#data;
    const [reference, name] = [referencesOf(setup).at(who), this.#names?.at(who)];
    if (!hostsModules || reference?.kind !== 'module') return;
    const notice =
      name === undefined
        ? `Waiting for the bot ${referenceText(reference)}, which may still be getting ready.`
        : `Warning: the bot ${printable(name)} has been thinking for more than ${counted(setup.botTimeout, 'second')}. The run waits for it: press Ctrl-C to stop, or use --on-fault forfeit to enforce the time limit.`;
    this.#tell({ notice });
  }
}
