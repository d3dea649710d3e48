// `hangman classic`: the ordinary game, with a gallows.

import { readDictionary } from '@hangman-lab/advice/dictionary';
import { findGuesser, type Rules, rulesFrom, Table } from '@hangman-lab/engine';
import { counted, printable } from '@hangman-lab/messages';
import { upperCase } from '@hangman-lab/text/letters';
import type { WordListOptions } from '@hangman-lab/word-lists';
import { livesLine, missLines } from '../round/commentary.ts';
import { gallows } from '../round/gallows.ts';
import { answerGuess, LETTER_OR_WORD, playRound, playSeries } from '../round/play-round.ts';
import { Round } from '../round/round.ts';
import { type Spelling, type SpellingOptions, spellingFor } from '../round/spelling.ts';
import type { Scene } from '../screen/screen.ts';
import type { Session } from '../session.ts';
import { Cheat } from './cheat.ts';
import { type Deal, type PoolOptions, WordPool } from './word-pool.ts';

export interface ClassicOptions extends WordListOptions, PoolOptions, SpellingOptions {
  readonly file?: string;
  readonly lives?: number;
  readonly evil?: boolean;
}

interface ClassicSetting {
  readonly session: Session;
  readonly options: ClassicOptions;
  readonly rules: Rules;
  readonly spelling: Spelling;
  readonly pool: WordPool;
  readonly hints: ReadonlyMap<string, string> | undefined;
}

const LIVES = 6;
const INTRO =
  'Guess the word before the figure is hanged. A wrong letter costs a life, and so does a wrong word.';

class ClassicRound {
  readonly round: Round;
  readonly #setting: ClassicSetting;
  readonly #deal: Deal;
  readonly #cheat: Cheat | undefined;
  #hint: string | undefined;

  constructor(setting: ClassicSetting) {
    const { pool, spelling } = setting;
    const deal = pool.deal();
    this.#setting = setting;
    this.#deal = deal;
    const { table, cheat } = this.#newTable();
    const game = table.begin(2, 0, 0, spelling(deal.word));
    this.#cheat = cheat;
    // Accents that came and went would give a cheat away, so its board has none until the end.
    const answer = (): string =>
      cheat && !game.isOver ? game.word : pool.written(game.word, deal);
    this.round = new Round(table, { spelling, answer, ignoresPunctuation: true });
  }

  scene(): Scene {
    const { session, options, rules, hints } = this.#setting;
    const { colours } = session;
    const { round } = this;
    const { category } = this.#deal;
    return {
      title: `HANGMAN: CLASSIC${options.level ? `, ${upperCase(options.level)}` : ''}`,
      intro: [`${INTRO}${hints ? ' Type ? to buy a hint for a life.' : ''} Type :quit to leave.`],
      art: gallows(round.livesLeft, rules.lives, colours),
      board: upperCase(round.pattern),
      facts: [
        ...(category === undefined ? [] : [`Category: ${printable(category)}`]),
        livesLine('Lives', round.livesLeft, rules.lives, colours),
        ...missLines(round, colours),
        ...(this.#hint === undefined ? [] : [colours.cyan(`Hint: ${printable(this.#hint)}`)]),
      ],
    };
  }

  async takeTurn(scene: Scene): Promise<string[]> {
    const { session } = this.#setting;
    const entry = await session.ask(scene, LETTER_OR_WORD);
    return entry === '?'
      ? [session.colours.yellow(this.#buyHint())]
      : answerGuess(session, this.round, entry);
  }

  /** What is said once the round is over. */
  async summary(): Promise<string[]> {
    const { session } = this.#setting;
    const { green, red, yellow } = session.colours;
    const { answer, isWon, livesLeft } = this.round;
    const verdict = isWon
      ? green(
          `You won, with ${counted(livesLeft, 'life', 'lives')} left! The word was ${upperCase(answer)}.`,
        )
      : red(`You lost. The word was ${upperCase(answer)}.`);
    const rival = await session.waitFor(
      async () => this.#survivorLine(),
      this.scene(),
      'Thinking...',
    );
    return [verdict, ...(this.#cheat ? [yellow(this.#cheat.confession())] : []), rival];
  }

  #newTable(): { table: Table; cheat: Cheat | undefined } {
    const { options, rules, spelling } = this.#setting;
    const { word, known, dictionary } = this.#deal;
    const cheat = options.evil ? new Cheat(spelling(word), dictionary) : undefined;
    return { table: new Table({ rules, seed: 0, chooser: cheat, dictionary, known }), cheat };
  }

  #buyHint(): string {
    const { pool, hints } = this.#setting;
    const { game, livesLeft } = this.round;
    const hint = hints?.get(pool.written(game.word, this.#deal));
    if (this.#hint !== undefined) return 'You have the hint already. That costs nothing.';
    if (hint === undefined)
      return `This ${hints ? 'word has no hint' : 'list has no hints'}. That costs nothing.`;
    if (livesLeft === 1) return 'A hint would take your last life. That costs nothing.';
    this.#hint = hint;
    this.#cheat?.commit();
    game.spendLives(1);
    return 'You bought the hint for a life.';
  }

  /** It plays the same word under the same rules, or else the same cheat. */
  #survivorLine(): string {
    const { spelling } = this.#setting;
    const survivor = findGuesser('survivor').create(this.#deal.known);
    const { table, cheat } = this.#newTable();
    table.play({ player2: survivor, player3: survivor, first: 2 }, 0, 0, spelling(this.#deal.word));
    const { board } = table.game;
    const result = board.isSolved
      ? `won with ${counted(board.livesLeft, 'life', 'lives')} left`
      : 'lost';
    const moves = upperCase(table.game.movesAsText().join(' ').replace(/[[\]]/g, ''));
    return `${cheat ? 'Against this cheat, the' : 'The'} strategy survivor would have ${result}: ${moves}`;
  }
}

export async function playClassic(session: Session, options: ClassicOptions): Promise<void> {
  const list = await readDictionary({ ...options, dictionary: options.file, withHints: true });
  const spelling = spellingFor(options);
  const setting: ClassicSetting = {
    session,
    options,
    rules: rulesFrom({ solo: true, wholeWord: true, lives: options.lives ?? LIVES }),
    spelling,
    pool: new WordPool(list, options, spelling, session.randomFor('words')),
    hints: list.hints,
  };
  session.tellOfSecrets(list);
  const tally = { wins: 0, losses: 0 };
  const tallyLine = (): string => `Wins: ${tally.wins}   Losses: ${tally.losses}`;
  session.onLeavingSay(() => `Thanks for playing. ${tallyLine()}`);
  await playSeries(session, async () => {
    const classic = new ClassicRound(setting);
    const news = await playRound(classic.round, classic);
    tally[classic.round.isWon ? 'wins' : 'losses']++;
    return { ...classic.scene(), news: [...news, ...(await classic.summary()), tallyLine()] };
  });
}
