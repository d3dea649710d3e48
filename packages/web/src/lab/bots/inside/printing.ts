// Passes on the start of what a bot prints, and calls a halt to a flood.
import { grouped } from '@hangman-lab/messages/phrases';
import { type Said, SHOWN } from './messages.ts';

/** For one answer. */
const FLOOD = { prints: 50_000, characters: 2_000_000 };

class Budget {
  #prints: number;
  #characters: number;

  constructor({ prints, characters }: typeof SHOWN) {
    this.#prints = prints;
    this.#characters = characters;
  }

  get isSpent(): boolean {
    return this.#prints < 0 || this.#characters < 0;
  }

  spend(text: string): void {
    this.#prints--;
    this.#characters -= text.length;
  }
}

export interface Printer {
  print(text: string): void;
  beginAnswer(): void;
}

export function printer(say: (said: Said) => void): Printer {
  const shown = new Budget(SHOWN);
  let answer = new Budget(FLOOD);
  return {
    beginAnswer() {
      answer = new Budget(FLOOD);
    },
    print(text) {
      if (answer.isSpent) return;
      answer.spend(text);
      if (!shown.isSpent) {
        shown.spend(text);
        const end = shown.isSpent ? '\n(The rest is not shown.)\n' : '';
        say({ printed: text.slice(0, SHOWN.characters) + end });
      }
      if (!answer.isSpent) return;
      // On the command line an endless flood ends as a timeout, and so it does here, only sooner.
      const message = `printed too much for one answer (the limit is ${grouped(FLOOD.prints)} lines or ${grouped(FLOOD.characters)} characters)`;
      say({ fault: { kind: 'timeout', message, isFatal: true } });
    },
  };
}

function shown(value: unknown): string {
  if (typeof value !== 'object' || value === null || value instanceof Error) return String(value);
  try {
    return JSON.stringify(value, (_, each) =>
      each instanceof Set || each instanceof Map ? [...each] : each,
    );
  } catch {
    return Object.prototype.toString.call(value);
  }
}

/** Nothing reaches the browser's own console, which a flood would slow. */
export function takeConsole({ print }: Printer): void {
  const log = (...values: unknown[]): void => print(`${values.map(shown).join(' ')}\n`);
  for (const name of Object.keys(console)) {
    const isShown = /^(log|info|warn|error|debug|dir|table|trace)$/.test(name);
    Object.assign(console, { [name]: isShown ? log : () => {} });
  }
}
