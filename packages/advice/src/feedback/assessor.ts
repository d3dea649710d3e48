// Reviews each hand-in and finds its yardsticks. What it works out for one serves the next.
import type { LeaderboardRow } from '@hangman-lab/analyzer/findings/leaderboard';
import { traitsOf } from '@hangman-lab/results/traits';
import type { ReadWordList } from '@hangman-lab/word-lists';
import { abortCheck } from '../abort.ts';
import { Annotators } from '../review/annotators.ts';
import type { Findings } from '../review/findings.ts';
import type { ReviewOptions } from '../review/options.ts';
import { Reviewer } from '../review/reviewer.ts';
import type { Dealing, KeptGames } from './class-games.ts';
import { playYardsticks, yardsticksFor } from './yardsticks.ts';

export interface Assessment {
  readonly review: Findings;
  /** The built-in strategies that were in the run. */
  readonly entered: readonly LeaderboardRow[];
  /** Those that have since played its words alone. A duel cannot be played again without the rival. */
  readonly alone: readonly LeaderboardRow[];
}

export class Assessor {
  readonly #builtIn: readonly LeaderboardRow[];
  readonly #options: ReviewOptions;
  readonly #readWordList: ReadWordList;
  readonly #annotators: Annotators;
  readonly #played = new Map<string, readonly LeaderboardRow[]>();

  constructor(
    builtIn: readonly LeaderboardRow[],
    options: ReviewOptions,
    readWordList: ReadWordList,
  ) {
    this.#builtIn = builtIn;
    this.#options = options;
    this.#readWordList = readWordList;
    this.#annotators = new Annotators(options, readWordList);
  }

  async assess(name: string, kept: KeptGames): Promise<Assessment> {
    const stopIfAborted = abortCheck(this.#options.signal);
    const reviewer = new Reviewer(name, this.#options.top);
    for (const game of kept.sample()) {
      await stopIfAborted();
      // The notes name the chooser, which may be a student's.
      const chooser = traitsOf(game.chooser) ? game.chooser : 'of this run';
      reviewer.add({ ...game, chooser }, await this.#annotators.forGame(game));
    }
    const alone = await this.#playAlone([...kept.dealings]);
    return { review: reviewer.findings(), entered: this.#builtIn, alone };
  }

  async #playAlone(dealings: readonly Dealing[]): Promise<readonly LeaderboardRow[]> {
    const key = dealings.map((dealing) => dealing.key).join();
    let rows = this.#played.get(key);
    if (rows === undefined) {
      const [{ example }] = dealings;
      const played = example.player3 === null ? this.#builtIn.map(({ name }) => name) : [];
      const lacking = yardsticksFor(example).filter((name) => !played.includes(name));
      const { top: _top, onNotice: _onNotice, ...options } = this.#options;
      rows = await playYardsticks(lacking, dealings, options, this.#readWordList);
      this.#played.set(key, rows);
    }
    return rows;
  }
}
