// One visit of a person to the games: the screen, the clock, the seed, and the ways of leaving.
import { randomUUID } from 'node:crypto';
import { localDate } from '@hangman-lab/games/dates';
import type { State } from '@hangman-lab/games/state';
import { type Result, statisticsOf } from '@hangman-lab/games/statistics';
import { type Colours, coloursFor, type Io, isTerminal, NO_COLOURS } from '@hangman-lab/terminal';
import type { WordList } from '@hangman-lab/word-lists';
import { LogBook } from '../scores/log-file.ts';
import { RESULTS, statisticsFileIn } from '../scores/statistics.ts';
import { FullScreen } from './full-screen.ts';
import { PlainScreen } from './plain-screen.ts';
import type { Scene, Screen, Signals } from './screen.ts';

/** The outside world. Tests hand in another. */
export interface World {
  readonly io: Io;
  readonly signals: Signals;
  readonly now: () => Date;
  /** Where scores and statistics are kept. */
  readonly dataFolder: string;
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
  readonly dataFolder: string;
  readonly results: LogBook<Result>;
  readonly #io: Io;
  readonly #screen: Screen;
  #spoilers: readonly string[] = [];
  #farewell: (() => string) | undefined;

  constructor({ io, signals, now, dataFolder }: World, seed: number | undefined) {
    const isFull = io.stdin.isTTY === true && isTerminal(io.stdout, io.env);
    this.colours = isFull ? coloursFor(io.stdout, io.env) : NO_COLOURS;
    this.now = now;
    this.seed = String(seed ?? randomUUID());
    this.dataFolder = dataFolder;
    this.results = new LogBook(statisticsFileIn(dataFolder), RESULTS, (text) => this.tell(text));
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
    while (await this.askYesOrNo(await playOne(), 'Play again?')) game.take({ type: 'next' });
  }

  async askYesOrNo(scene: Scene, question: string): Promise<boolean> {
    let asked = `${question} (y/n)`;
    for (;;) {
      const answer = await this.ask(scene, asked);
      if (/^(y|yes|n|no)$/i.test(answer)) return /^y/i.test(answer);
      asked = `Type y or n. ${question}`;
    }
  }

  /** Adds a finished round to the statistics, and gives the news of a streak. */
  async record(game: string, won: boolean): Promise<string[]> {
    const date = localDate(this.now());
    await this.results.add({ game, won, date });
    const own = statisticsOf(await this.results.all(), date).find((each) => each.game === game);
    if (own === undefined || own.streak < 2) return [];
    const best =
      own.streak === own.bestStreak ? 'That is your best.' : `Your best is ${own.bestStreak}.`;
    return [`${own.streak} wins in a row. ${best}`];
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
