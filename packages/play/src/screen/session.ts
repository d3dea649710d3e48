// One visit of a person to the games: the screen, the clock, the seed, and the ways of leaving.
import { randomUUID } from 'node:crypto';
import type { State } from '@hangman-lab/games/state';
import { type Colours, coloursFor, type Io, isTerminal, NO_COLOURS } from '@hangman-lab/terminal';
import type { WordList } from '@hangman-lab/word-lists';
import { FullScreen } from './full-screen.ts';
import { PlainScreen } from './plain-screen.ts';
import type { Scene, Screen, Signals } from './screen.ts';

/** The outside world. Tests hand in another. */
export interface World {
  readonly io: Io;
  readonly signals: Signals;
  readonly now: () => Date;
}

/** The player typed `:quit`, or the input ended. */
class Quit extends Error {}

const QUIT = /^:(q|quit)$/i;
/** In a list with fewer words, the few that its notice quotes are too likely to be the answer. */
const SHORT_LIST = 50;

export class Session {
  readonly colours: Colours;
  readonly now: () => Date;
  readonly seed: string;
  readonly #io: Io;
  readonly #screen: Screen;
  #spoilers: readonly string[] = [];
  #farewell: (() => string) | undefined;

  constructor({ io, signals, now }: World, seed: number | undefined) {
    const isFull = io.stdin.isTTY === true && isTerminal(io.stdout, io.env);
    this.colours = isFull ? coloursFor(io.stdout, io.env) : NO_COLOURS;
    this.now = now;
    this.seed = String(seed ?? randomUUID());
    this.#io = io;
    this.#screen = isFull
      ? new FullScreen(io, signals, this.colours)
      : new PlainScreen(io, signals);
  }

  /** Plays until the game ends or the player leaves, and tidies up in either case. */
  async run(play: (session: Session) => Promise<void>): Promise<void> {
    try {
      await play(this);
    } catch (error) {
      if (!(error instanceof Quit)) throw error;
    } finally {
      this.tell(...this.#spoilers);
      this.#screen.close();
      if (this.#farewell) this.#io.stdout.write(`${this.#farewell()}\n`);
    }
  }

  /** The answer, trimmed. If the player leaves instead, this throws, and `run` ends quietly. */
  async ask(scene: Scene, question: string): Promise<string> {
    const answer = (await this.#screen.ask(scene, question))?.trim();
    if (answer === undefined || QUIT.test(answer)) throw new Quit();
    return answer;
  }

  /** Does slow work, which Ctrl-C may cut short. Meanwhile a terminal shows the scene. */
  waitFor<Result>(work: () => Promise<Result>, scene: Scene, status: string): Promise<Result> {
    return this.#screen.waitFor(work, scene, status);
  }

  /** Plays round after round for as long as the person likes. Each gives its last scene. */
  async playRounds(
    game: State<{ type: 'next' }, unknown>,
    playOne: () => Promise<Scene>,
  ): Promise<void> {
    while (await this.#askYesOrNo(await playOne(), 'Play again?')) game.take({ type: 'next' });
  }

  async #askYesOrNo(scene: Scene, question: string): Promise<boolean> {
    let asked = `${question} (y/n)`;
    for (;;) {
      const answer = await this.ask(scene, asked);
      if (/^(y|yes|n|no)$/i.test(answer)) return /^y/i.test(answer);
      asked = `Type y or n. ${question}`;
    }
  }

  tell(...notices: readonly string[]): void {
    for (const notice of notices) this.#screen.tell(notice);
  }

  /** Says how the list of secret words was read: now, or on leaving if that would spoil the game. */
  tellOfSecrets({ size, notices }: WordList): void {
    if (size < SHORT_LIST) this.#spoilers = notices;
    else this.tell(...notices);
  }

  log(text: string): void {
    this.#screen.log(text);
  }

  /** Sets the last words, which are printed however the session ends. */
  onLeavingSay(farewell: () => string): void {
    this.#farewell = farewell;
  }
}
