// A bot that is a program in any language: the messages of protocol 1.
import type { Turn } from '@hangman-lab/engine';
import { quoted } from '@hangman-lab/messages';
import { BotFault, checkedName, type Position, positionOf, starting } from './conduct.ts';
import { Conversation } from './conversation.ts';

const LEAST_SECONDS_TO_START = 120;

export interface GuessRequest extends Position {
  readonly game: number;
  readonly seed: number;
}

export function guessRequest(turn: Turn, game: number): GuessRequest {
  return { game, ...positionOf(turn), seed: Math.floor(turn.random() * 2 ** 32) };
}

export class ProgramBot {
  readonly #command: string;
  readonly #seconds: number;
  readonly #conversation: Conversation;

  /** Starts the program, which has `seconds` for each guess. The caller must `stop` it. */
  constructor(command: string, seconds: number) {
    this.#command = command;
    this.#seconds = seconds;
    this.#conversation = new Conversation(command);
  }

  /** The first exchange. Gives the bot's name. */
  introduce(alphabet: readonly string[], words: readonly string[]): Promise<string> {
    const seconds = Math.max(this.#seconds, LEAST_SECONDS_TO_START);
    return starting(quoted(`exec:${this.#command}`), async () => {
      const start = { type: 'start', protocol: 1, alphabet, words };
      return checkedName((await this.#conversation.ask(start, seconds)).name);
    });
  }

  /** The bot's answer, still to be checked by `legalLetter`. Rejects with a `BotFault`. */
  async guess(request: GuessRequest): Promise<unknown> {
    const reply = await this.#conversation.ask({ type: 'guess', ...request }, this.#seconds);
    if (!('letter' in reply)) throw new BotFault('gave an answer with no "letter" in it');
    return reply.letter;
  }

  stop(): Promise<void> {
    return this.#conversation.end();
  }
}
