// The computer's side of `guess`: it asks about letters and words until the game is decided.
import { BLANK, lettersOf } from '@hangman-lab/engine';
import { cleanWord, upperCase } from '@hangman-lab/formats/text/letters';
import { counted, listed, printable } from '@hangman-lab/messages';
import { livesLine, missLines } from '../round/commentary.ts';
import { gallows } from '../round/gallows.ts';
import { playRound } from '../round/play-round.ts';
import type { Spelling } from '../round/spelling.ts';
import type { Scene } from '../screen/screen.ts';
import type { Session } from '../session.ts';
import { chanceOfBest, isWord, likeliestWords } from '../solve/advice-text.ts';
import type { Advice, Adviser } from '../solve/adviser.ts';
import type { AnsweredGame } from './answered-game.ts';
import { type Clue, missesIn, whereText, wrongAnswers } from './clues.ts';
import { NO, type Reading, readPlaces, YES } from './replies.ts';

export const TITLE = 'HANGMAN: I GUESS YOUR WORD';
const INTRO = [
  'Say where my letter is: type its places (2 5) or the board again (_e__e). For no, type n or just press Enter. :undo takes an answer back, and :quit leaves.',
];
const UNDO = /^:(u|undo)$/i;
/** With no more words than this in mind, the computer says which. */
const FEW_WORDS = 4;

export interface Ending {
  /** Nobody wins a game in which an answer was wrong. */
  readonly winner: 'person' | 'computer' | 'nobody';
  readonly scene: Scene;
}

export interface QuestionerSetting {
  readonly session: Session;
  readonly adviser: Adviser;
  readonly spelling: Spelling;
  readonly knows: (word: string) => boolean;
}

function thoughts(advice: Advice, best: string): string {
  const { length } = advice.words;
  if (length === 0) return 'No word that I know fits, so I am going by how words are spelt.';
  if (length === 1) return 'Only one word that I know fits.';
  const few =
    length <= FEW_WORDS ? `: ${listed(likeliestWords(advice, length).map(upperCase))}` : '';
  return `${counted(length, 'word')} that I know fit${few}. The chance of ${upperCase(best)} is ${chanceOfBest(advice)}.`;
}

function restated(clue: Clue): string {
  if ('letter' in clue) return `${upperCase(clue.letter)} is ${whereText(clue.places)}`;
  return `${upperCase(clue.word)} is ${clue.isRight ? '' : 'not '}the word`;
}

function readYesOrNo(reply: string): Reading<boolean> {
  return YES.test(reply) || NO.test(reply)
    ? { meant: YES.test(reply) }
    : { problem: 'Type y or n.' };
}

export class Questioner {
  readonly #setting: QuestionerSetting;
  readonly #round: AnsweredGame;

  constructor(setting: QuestionerSetting, round: AnsweredGame) {
    this.#setting = setting;
    this.#round = round;
  }

  /** Gives nothing if the person takes back even the length of the word. */
  async play(): Promise<Ending | undefined> {
    const round = this.#round;
    let undone: readonly string[] = [];
    for (;;) {
      let isWithdrawn = false;
      const news = await playRound(round, {
        scene: () => this.#scene(),
        takeTurn: async (scene) => {
          const news = await this.#takeTurn({ ...scene, news: [...undone, ...(scene.news ?? [])] });
          undone = [];
          isWithdrawn = news === undefined;
          if (isWithdrawn) round.game.forfeit();
          return news ?? [];
        },
      });
      if (isWithdrawn) return undefined;
      const word = await this.#learnWord({ ...this.#scene(), news });
      if (word !== undefined) return this.#ending(word);
      undone = this.#undo() ?? [];
    }
  }

  #scene(): Scene {
    const { colours } = this.#setting.session;
    const { board, rules } = this.#round.game;
    return {
      title: TITLE,
      intro: INTRO,
      art: gallows(board.livesLeft, rules.lives, colours),
      board: upperCase(board.pattern()),
      isNumbered: true,
      facts: [
        livesLine('My lives', board.livesLeft, rules.lives, colours),
        ...missLines(missesIn(this.#round.clues), colours),
      ],
    };
  }

  /** Asks until the reply makes sense. Gives nothing for `:undo`. */
  async #ask<Meaning>(
    scene: Scene,
    question: string,
    read: (reply: string) => Reading<Meaning>,
  ): Promise<Meaning | undefined> {
    const { session } = this.#setting;
    for (let { news } = scene; ; ) {
      const reply = await session.ask({ ...scene, news }, question);
      if (UNDO.test(reply)) return undefined;
      const reading = read(reply);
      if ('meant' in reading) return reading.meant;
      news = [session.colours.yellow(reading.problem)];
    }
  }

  #undo(): string[] | undefined {
    const clue = this.#round.undo();
    return (
      clue && [this.#setting.session.colours.yellow(`I have forgotten that ${restated(clue)}.`)]
    );
  }

  async #takeTurn(scene: Scene): Promise<string[] | undefined> {
    const { session, adviser } = this.#setting;
    const round = this.#round;
    const advice = await session.waitFor(
      async () => adviser.advise(round.turn),
      scene,
      'Thinking...',
    );
    if (advice.best === null) {
      round.game.forfeit();
      return ['I have run out of letters.'];
    }
    const news = [...(scene.news ?? []), session.colours.dim(thoughts(advice, advice.best))];
    const clue = await this.#askAbout(advice.best, { ...scene, news });
    if (clue === undefined) return this.#undo();
    round.add(clue);
    const isHit = 'letter' in clue ? clue.places.length > 0 : clue.isRight;
    return [(isHit ? session.colours.green : session.colours.red)(`So ${restated(clue)}.`)];
  }

  async #askAbout(guess: string, scene: Scene): Promise<Clue | undefined> {
    if (isWord(guess)) {
      const isRight = await this.#ask(scene, `Is it ${upperCase(guess)}? (y/n)`, readYesOrNo);
      return isRight === undefined ? undefined : { word: guess, isRight };
    }
    const board = this.#round.game.board.pattern();
    const places = await this.#ask(scene, `I guess ${upperCase(guess)}. Where is it?`, (reply) =>
      readPlaces(reply, guess, board, this.#setting.spelling),
    );
    return places && { letter: guess, places };
  }

  /** The person's word, or nothing for `:undo`. It is empty if they will not tell. */
  async #learnWord(scene: Scene): Promise<string | undefined> {
    const { knows, spelling } = this.#setting;
    const { board } = this.#round.game;
    const shown = board.pattern();
    if (!shown.includes(BLANK)) {
      // A full board that is no known word may have come from a slip.
      const isIt =
        knows(shown) || (await this.#ask(scene, `Is it ${upperCase(shown)}? (y/n)`, readYesOrNo));
      if (isIt !== false) return isIt && shown;
    }
    return this.#ask(scene, 'I give up. What was your word?', (reply) =>
      reply === '' || lettersOf(reply) !== ''
        ? { meant: printable(spelling(cleanWord(reply))) }
        : { problem: 'Type the word, or press Enter to keep it secret.' },
    );
  }

  #ending(word: string): Ending {
    const { session, knows } = this.#setting;
    const { green, red, yellow } = session.colours;
    const { game, clues, blank } = this.#round;
    const scene = { ...this.#scene(), intro: [] };
    const slips = word === '' ? [] : wrongAnswers(clues, blank, word);
    if (slips.length > 0) {
      const verdict = `That does not fit ${upperCase(word)}, so this game does not count.`;
      return { winner: 'nobody', scene: { ...scene, news: [...slips.map(yellow), verdict] } };
    }
    const aside = word === '' || knows(word) ? '' : ` I did not know ${upperCase(word)}.`;
    if (!game.board.isSolved) {
      const checked = word === '' ? '' : ' All your answers were right.';
      return { winner: 'person', scene: { ...scene, news: [green(`You win!${checked}${aside}`)] } };
    }
    const effort = `${counted(game.guesses, 'guess', 'guesses')}, with ${counted(game.board.misses, 'miss', 'misses')}`;
    return {
      winner: 'computer',
      scene: { ...scene, news: [red(`I win! It took me ${effort}.${aside}`)] },
    };
  }
}
