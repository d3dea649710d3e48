// Keeps a bot from winning by remembering words, or else says that it may.
//
// To start every bot afresh for each game would make a class's duels take hours, and would throw away
// honest bots' caches. So each is tried, and only one that remembers is made to forget.
import type { LoadedGuesser } from '@hangman-lab/bots';
import { printable } from '@hangman-lab/messages';
import type { Conduct } from '@hangman-lab/results/bot-log';
import { MemoryTrial } from './memory-trial.ts';
import type { Players, Surroundings } from './players.ts';
import type { PlayOrder } from './types.ts';

/** A hand-in is tried before its first game, after this many, and each time they have grown fourfold. */
const GAMES_TO_SECOND_TRIAL = 200;
/** What one bot's fresh starts may add to a run: a minute, or so much for each game of the run. */
const ALLOWED_MS = { inAll: 60_000, eachGame: 0.5 };
/** In standard errors. It only calls for a trial, so it need not be sure. */
const FIRST_DOUBT = 3;
const MOST_WORDS_KEPT = 100_000;

const WHY_KEPT = {
  noHandIn: 'In a tournament of a folder, it would be made to forget them.',
  late: 'That was found only after it had played.',
  noRestart: 'It can be made to forget only if it runs apart, as under --on-fault forfeit.',
  incurable: 'A fresh start does not stop it. If it keeps them in a file, --sandbox would.',
  costly: 'To start it afresh for so many games would take too long. Play fewer, or leave it out.',
};

interface GuardSetting {
  readonly name: string;
  readonly restart: LoadedGuesser['restart'];
  readonly trial: MemoryTrial;
  /** If not, the bot is left alone unless its games give cause. */
  readonly isHandIn: boolean;
  readonly solo: boolean;
  /** In the whole run: all of them, and this bot's. */
  readonly games: { readonly all: number; readonly own: number };
  onNotice(notice: string): void;
}

class Guesses {
  count = 0;
  misses = 0;
}

/** Whether a bot misses far less on words that it has met before. Its opponents may be the cause. */
function looksOdd(fresh: Guesses, again: Guesses, doubt: number): boolean {
  const [usual, rate] = [fresh.misses / fresh.count, again.misses / again.count];
  const pooled = (fresh.misses + again.misses) / (fresh.count + again.count);
  const variance = pooled * (1 - pooled) * (1 / fresh.count + 1 / again.count);
  return rate < usual / 2 && (usual - rate) ** 2 > doubt ** 2 * variance;
}

const median = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;

/** How a bot is made to forget. */
interface Cure {
  forget(): void;
  /** Otherwise only when a word comes again, which in a solo run is seldom. */
  readonly isForEveryGame: boolean;
  timesLeft: number;
}

export class MemoryGuard {
  /** Once it is known to remember. */
  memory: Conduct['memory'];
  readonly #setting: GuardSetting;
  readonly #met = new Set<string>();
  #cure: Cure | undefined;
  #games = 0;
  #nextTrial: number;
  #doubt = FIRST_DOUBT;
  #fresh = new Guesses();
  #again = new Guesses();
  #current = this.#fresh;

  constructor(setting: GuardSetting) {
    this.#setting = setting;
    this.#nextTrial = setting.isHandIn ? 0 : Number.POSITIVE_INFINITY;
  }

  get isTrialDue(): boolean {
    if (this.memory !== undefined) return false;
    return this.#games >= this.#nextTrial || looksOdd(this.#fresh, this.#again, this.#doubt);
  }

  async holdTrial(): Promise<void> {
    const { isHandIn, restart, trial } = this.#setting;
    if (this.#games < this.#nextTrial) this.#doubt *= 2;
    else this.#nextTrial = Math.max(4 * this.#games, GAMES_TO_SECOND_TRIAL);
    [this.#fresh, this.#again] = [new Guesses(), new Guesses()];

    const verdict = await trial.verdict();
    // More trials would disturb a generator of its own, and so change its rows.
    if (verdict === 'varies') this.#nextTrial = Number.POSITIVE_INFINITY;
    if (verdict === 'remembers') this.#announce(isHandIn ? await this.#findCure() : 'noHandIn');
    if (isHandIn && trial.hasMarked) restart?.();
  }

  /** Comes before each game that the bot is to play. */
  begin(word: string): void {
    const [met, cure] = [this.#met, this.#cure];
    const isAgain = met.has(word);
    const isFull = met.size >= MOST_WORDS_KEPT;
    this.#games++;
    this.#current = isAgain ? this.#again : this.#fresh;
    if (cure !== undefined && (cure.isForEveryGame || isAgain || isFull)) {
      cure.forget();
      met.clear();
      if (--cure.timesLeft < 0) {
        this.#cure = undefined;
        this.#announce('costly');
      }
    } else if (isFull) met.clear();
    met.add(word);
  }

  guessed(isHit: boolean): void {
    this.#current.count++;
    if (!isHit) this.#current.misses++;
  }

  /** Gives why memory may gain it something, if it may. */
  async #findCure(): Promise<keyof typeof WHY_KEPT | undefined> {
    const { restart, trial, solo, games } = this.#setting;
    if (restart === undefined) return 'noRestart';
    const usualMs = median(trial.milliseconds);
    // One that does worse on a word that comes again may be ruling out those that it has had.
    const isForEveryGame = !solo || !trial.gains;
    for (const forget of [() => restart('quickly'), () => restart()]) {
      if (!(await trial.isCuredBy(forget))) continue;
      const eachMs = Math.max(median(trial.milliseconds) - usualMs, 0);
      const allowedMs = Math.max(
        ALLOWED_MS.inAll,
        ALLOWED_MS.eachGame * games.all,
        usualMs * games.own,
      );
      const timesLeft = allowedMs / eachMs;
      if (isForEveryGame && timesLeft < games.own) return 'costly';
      this.#cure = { forget, isForEveryGame, timesLeft };
      return this.#games > 0 ? 'late' : undefined;
    }
    return 'incurable';
  }

  #announce(why: keyof typeof WHY_KEPT | undefined): void {
    const remembers = `bot ${printable(this.#setting.name)} remembers words from game to game`;
    this.memory = why === undefined ? 'erased' : 'kept';
    this.#setting.onNotice(
      why === undefined
        ? `The ${remembers}. It is made to forget them, so it gains nothing.`
        : `Warning: the ${remembers}, so its results may be better than its strategy. ${WHY_KEPT[why]}`,
    );
  }
}

export function guardOf(
  guesser: number,
  { guessers, dictionary, known }: Players,
  { names, schedule: { seatings }, games: all }: PlayOrder,
  { setup, activity, signal, onNotice }: Surroundings,
): MemoryGuard {
  const { restart } = guessers[guesser];
  const { rules, hasHandIns = false } = setup;
  // A bot that hangs in its trial is named, like one that hangs in a game.
  const guess: LoadedGuesser['guess'] = async (turn, game) => {
    activity.begin(guesser);
    try {
      return await guessers[guesser].guess(turn, game);
    } finally {
      activity.end();
    }
  };
  const seats = seatings.filter(({ player2, player3 }) => [player2, player3].includes(guesser));
  return new MemoryGuard({
    name: names[guesser],
    restart,
    trial: new MemoryTrial({
      bot: { guess, restart },
      dictionary,
      known,
      rules,
      lastGame: all,
      signal,
    }),
    isHandIn: hasHandIns,
    solo: rules.solo,
    games: { all, own: Math.ceil((all * seats.length) / seatings.length) },
    onNotice,
  });
}
