// Finds out whether a bot remembers words, by giving it the very same game again. These games are in no row.
import { BotFault, type LoadedGuesser } from '@hangman-lab/bots';
import { type Lexicon, type Rules, Table } from '@hangman-lab/engine';

/** How many words each test takes: the second number, unless the bot is slow. */
const WORDS_PLAYED_TWICE = [3, 12] as const;
const WORDS_PLAYED_THRICE = [20, 60] as const;
const SLOW_MS = 2000;
/**
 * The evidence is a stake that is bet, word by word, on the first game being the odd one out. For a bot
 * with no memory the bet is fair, so the stake reaches 10,000 in at most one trial of 10,000.
 */
const EVIDENCE = { bet: 0.8, enough: 10_000, hopeless: 0.02 };
/** Steps of this share of the list fall evenly over it, however few are taken. */
const GOLDEN_STEP = (Math.sqrt(5) - 1) / 2;

export interface TrialSetting {
  readonly bot: Pick<LoadedGuesser, 'guess' | 'restart'>;
  /** The trial's words. A bot may remember only those that it did not know. */
  readonly dictionary: Lexicon;
  readonly known: Lexicon;
  readonly rules: Partial<Rules>;
  /** The trial's games are numbered on from here. */
  readonly lastGame: number;
  readonly signal?: AbortSignal | undefined;
}

/** `varies` is chance that the seed does not fix, and `unknown` a trial that a timeout ended. */
export type Verdict = 'steady' | 'varies' | 'remembers' | 'unknown';

interface Outcome {
  readonly moves: string;
  /** Less is better. */
  readonly cost: number;
}

/** 1 if memory would explain the three games, and -1 if it would explain them in reverse. */
function signOf(first: Outcome, second: Outcome, third: Outcome): number {
  const odd = Number(second.moves === third.moves) - Number(second.moves === first.moves);
  return odd || Math.sign(first.cost - third.cost);
}

export class MemoryTrial {
  /** What the games of its latest test took. */
  milliseconds: number[] = [];
  /** Whether a word has cost the bot less when it came again, on the whole. */
  gains = false;
  /** Whether the trial may have left a mark on the bot. */
  hasMarked = false;
  readonly #setting: TrialSetting;
  readonly #table: Table;
  #games = 0;
  #words = 0;
  readonly #met = new Set<string>();

  constructor(setting: TrialSetting) {
    const { rules, dictionary, known } = setting;
    this.#setting = setting;
    this.#table = new Table({ rules, seed: 1, dictionary, known });
  }

  async verdict(): Promise<Verdict> {
    this.hasMarked = false;
    const verdict = await this.#unlessLate<Verdict>('unknown', async () => {
      if (await this.#isSteady()) return 'steady';
      return (await this.#remembers()) ? 'remembers' : 'varies';
    });
    this.hasMarked ||= verdict !== 'steady';
    return verdict;
  }

  /** Whether `forget`, before each game, leaves a bot that remembers with nothing to go on. */
  isCuredBy(forget: () => void): Promise<boolean> {
    return this.#unlessLate(
      false,
      async () => (await this.#isSteady(forget)) || !(await this.#remembers(forget)),
    );
  }

  async #unlessLate<Result>(otherwise: Result, test: () => Promise<Result>): Promise<Result> {
    try {
      return await test();
    } catch (error) {
      if (error instanceof BotFault) return otherwise;
      throw error;
    }
  }

  async #isSteady(before?: () => void): Promise<boolean> {
    for (const word of this.#someWords(WORDS_PLAYED_TWICE)) {
      const [first, second] = [await this.#play(word, before), await this.#play(word, before)];
      if (first.moves !== second.moves) return false;
    }
    return true;
  }

  async #remembers(before?: () => void): Promise<boolean> {
    let [stake, saved] = [1, 0];
    for (const word of this.#someWords(WORDS_PLAYED_THRICE)) {
      // A short list comes round again, and then a first game would be none.
      if (this.#met.has(word)) {
        this.#setting.bot.restart?.();
        this.#met.clear();
      }
      const play = (): Promise<Outcome> => this.#play(word, before);
      const [first, second, third] = [await play(), await play(), await play()];
      stake *= 1 + EVIDENCE.bet * signOf(first, second, third);
      saved += first.cost - third.cost;
      if (stake >= EVIDENCE.enough || stake <= EVIDENCE.hopeless) break;
    }
    if (before === undefined) this.gains = saved > 0;
    return stake >= EVIDENCE.enough;
  }

  *#someWords([least, most]: readonly [number, number]): Generator<string> {
    const { words } = this.#setting.dictionary;
    const began = performance.now();
    this.milliseconds = [];
    for (let count = 0; count < most; count++) {
      if (count >= least && performance.now() - began > SLOW_MS) return;
      yield words[Math.floor(((++this.#words * GOLDEN_STEP) % 1) * words.length)];
    }
  }

  /** In a duel the bot plays both sides. Only a timeout is thrown: any other fault is how the game went. */
  async #play(word: string, before?: () => void): Promise<Outcome> {
    const { bot, lastGame, signal } = this.#setting;
    const [table, began] = [this.#table, performance.now()];
    const game = table.begin(2, this.#words, 0, word);
    const number = lastGame + ++this.#games;
    this.#met.add(word);
    before?.();
    try {
      while (!game.isOver) {
        signal?.throwIfAborted();
        table.move(await bot.guess(table.turn(), number));
      }
    } catch (error) {
      signal?.throwIfAborted();
      if (!(error instanceof BotFault) || error.kind === 'timeout') throw error;
      this.hasMarked = true;
    }
    this.milliseconds.push(performance.now() - began);
    return { moves: game.movesAsText().join(''), cost: game.board.misses + game.board.hidden };
  }
}
