// The computer's side of `guess`: it asks about letters and words until the game is decided.

import type { Advice, Adviser } from '@hangman-lab/advice/solve/adviser';
import { BLANK } from '@hangman-lab/engine';
import { counted, listed } from '@hangman-lab/messages';
import { upperCase } from '@hangman-lab/text/letters';
import { livesLine, missLines } from '../round/commentary.ts';
import { gallows } from '../round/gallows.ts';
import { playRound } from '../round/play-round.ts';
import type { Spelling } from '../round/spelling.ts';
import type { Scene } from '../screen/screen.ts';
import type { Session } from '../session.ts';
import { chanceOfBest, isWord, likeliestWords } from '../solve/advice-text.ts';
import type { AnsweredGame } from './answered-game.ts';
import { type Clue, missesIn, whereText } from './clues.ts';
import { type ParsedReply, readLength, readPlaces, readWord, readYesOrNo } from './replies.ts';
import { type Verdict, verdictOn } from './verdict.ts';

const TITLE = 'HANGMAN: I GUESS YOUR WORD';
const WELCOME = ['Think of a word, and I will try to guess it before I hang. Type :quit to leave.'];
const INTRO = [
  'Say where my letter is: type its places (2 5) or the board again (_e__e). For no, type n or just press Enter. :undo takes an answer back, and :quit leaves.',
];
const UNDO = /^:(u|undo)$/i;
/** With no more words than this in mind, the computer says which. */
const FEW_WORDS = 4;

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

export class Questioner {
  readonly #setting: QuestionerSetting;
  readonly #round: AnsweredGame;

  constructor(setting: QuestionerSetting, round: AnsweredGame) {
    this.#setting = setting;
    this.#round = round;
  }

  /** Plays one game, and gives the verdict with the last scene. */
  async play(): Promise<Verdict & { readonly scene: Scene }> {
    const { session, knows } = this.#setting;
    const turns = { scene: () => this.#scene(), takeTurn: (scene: Scene) => this.#takeTurn(scene) };
    await this.#begin();
    for (let opening: string[] = []; ; opening = await this.#undo()) {
      const news = await playRound(this.#round, turns, opening);
      const scene = { ...this.#scene(), intro: [] };
      const word = await this.#learnWord({ ...scene, news });
      if (word !== undefined)
        return { ...verdictOn(this.#round, word, knows(word), session.colours), scene };
    }
  }

  async #begin(): Promise<void> {
    const { lives } = this.#round.game.rules;
    const scene = {
      title: TITLE,
      intro: WELCOME,
      art: gallows(lives, lives, this.#setting.session.colours),
    };
    let blank: string | undefined;
    while (blank === undefined)
      blank = await this.#ask(scene, 'How many letters does it have?', readLength);
    this.#round.start(blank);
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
    read: (reply: string) => ParsedReply<Meaning>,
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

  /** With no answer left to take back, it is the length that was wrong. */
  async #undo(): Promise<string[]> {
    const clue = this.#round.undo();
    if (clue)
      return [this.#setting.session.colours.yellow(`I have forgotten that ${restated(clue)}.`)];
    await this.#begin();
    return [];
  }

  async #takeTurn(scene: Scene): Promise<string[]> {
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
      readWord(reply, shown, spelling),
    );
  }
}
