// You think of a word, and the computer guesses it: the engine's game, played from your answers.
import { lexiconOf, respelled } from '@hangman-lab/advice/lexicon';
import { type Advice, Adviser } from '@hangman-lab/advice/solve/adviser';
import { BLANK, Game, type Lexicon, rulesFrom, type Turn, turnIn } from '@hangman-lab/engine';
import { counted, listed } from '@hangman-lab/messages';
import { upperCase } from '@hangman-lab/text/letters';
import { type Board, boardOf } from './board.ts';
import { boardAfter, type Clue, missesIn, restated, wrongAnswers } from './clues.ts';
import { type ParsedReply, readLength, readPositions, readWord, readYesOrNo } from './replies.ts';
import { chanceOfBest, isWord, likeliestWords } from './solver.ts';
import { bad, good, type Message, plain, type State, warning } from './state.ts';
import {
  type ListSetup,
  type Spelling,
  type SpellingSetup,
  spellingFor,
  wordsOf,
} from './words.ts';

export interface GuessSetup extends ListSetup, SpellingSetup {
  readonly lives?: number;
}

/** An answer is as a person types it: `5`, `2 5`, `y`, `n`, a word, or `-` to keep the word secret. */
export type GuessInput =
  { readonly type: 'answer'; readonly text: string } | { readonly type: 'think' | 'undo' | 'next' };

/** `thinking` waits for the input `think`, which is slow. `over` waits for `next`. */
export type Step =
  | { readonly is: 'length' | 'thinking' | 'your-word' }
  | { readonly is: 'where' | 'yes-or-no'; readonly guess: string }
  | { readonly is: 'over'; readonly winner: 'person' | 'computer' | 'nobody' };

export interface GuessView {
  readonly step: Step;
  /** It has no cells until the length is known. */
  readonly board: Board;
  /** Whether the guessing has ended, though the person may still be asked for the word. */
  readonly isDecided: boolean;
  readonly news: readonly Message[];
  /** Nobody wins a game in which an answer was wrong. */
  readonly wins: Readonly<Record<'person' | 'computer' | 'nobody', number>>;
}

const LIVES = 6;
/** With no more words than this in mind, the computer says which. */
const FEW_WORDS = 4;

function thoughts(advice: Advice, best: string): string {
  const { length } = advice.words;
  if (length === 0) return 'No word that I know fits, so I am going by how words are spelt.';
  if (length === 1) return 'Only one word that I know fits.';
  const few =
    length <= FEW_WORDS ? `: ${listed(likeliestWords(advice, length).map(upperCase))}` : '';
  return `${counted(length, 'word')} that I know fit${few}. The chance of ${upperCase(best)} is ${chanceOfBest(advice)}.`;
}

export class Guess implements State<GuessInput, GuessView> {
  readonly #spelling: Spelling;
  readonly #known: Lexicon;
  readonly #adviser: Adviser;
  readonly #game: Game;
  readonly #turn: Turn;
  readonly #wins = { person: 0, computer: 0, nobody: 0 };
  /** The board before any guess. */
  #blank = '';
  #clues: Clue[] = [];
  #step: Step = { is: 'length' };
  #news: Message[] = [];
  /** What was wrong with the last answer. It stands in for the news until the next input. */
  #problem: Message | undefined;

  constructor(setup: GuessSetup) {
    const rules = rulesFrom({ solo: true, wholeWord: true, lives: setup.lives ?? LIVES });
    this.#spelling = spellingFor(setup);
    this.#known = lexiconOf(respelled(wordsOf(setup), this.#spelling));
    this.#adviser = new Adviser(this.#known);
    this.#game = new Game(this.#known.alphabet, rules);
    this.#turn = turnIn(this.#game, this.#known);
    this.#restart('', []);
  }

  get view(): GuessView {
    return {
      step: this.#step,
      board: boardOf(this.#game, this.#pattern, missesIn(this.#clues)),
      isDecided: this.#game.isOver,
      news: this.#problem ? [this.#problem] : this.#news,
      wins: { ...this.#wins },
    };
  }

  take(input: GuessInput): void {
    this.#problem = undefined;
    if (this.#step.is === 'over') {
      if (input.type === 'next') this.#restart('', []);
    } else if (input.type === 'answer') this.#answer(input.text);
    else if (input.type === 'undo') this.#undo();
    else if (input.type === 'think' && this.#step.is === 'thinking') this.#think();
  }

  get #pattern(): string {
    return this.#game.board.pattern();
  }

  #restart(blank: string, clues: readonly Clue[]): void {
    this.#blank = blank;
    this.#clues = [];
    this.#game.start(blank);
    for (const clue of clues) this.#add(clue);
    this.#step = { is: blank === '' ? 'length' : 'thinking' };
    this.#news = [];
  }

  #add(clue: Clue): void {
    const game = this.#game;
    this.#clues.push(clue);
    if ('letter' in clue) game.swapWord(boardAfter(this.#clues, this.#blank));
    else if (clue.isRight) game.swapWord(clue.word);
    game.play('letter' in clue ? game.board.alphabet.indexOf(clue.letter) : clue.word);
  }

  /** With no answer left to take back, it is the length that was wrong. */
  #undo(): void {
    const clue = this.#clues.pop();
    this.#restart(clue ? this.#blank : '', this.#clues);
    if (clue) this.#news = [warning(`I have forgotten that ${restated(clue)}.`)];
  }

  #think(): void {
    const advice = this.#adviser.advise(this.#turn);
    if (advice.best === null) {
      this.#game.forfeit();
      this.#goOn(plain('I have run out of letters.'));
    } else {
      this.#step = { is: isWord(advice.best) ? 'yes-or-no' : 'where', guess: advice.best };
      this.#news = [...this.#news, { text: thoughts(advice, advice.best), tone: 'aside' }];
    }
  }

  #answer(text: string): void {
    const step = this.#step;
    if (step.is === 'length') this.#read(readLength(text), (blank) => this.#restart(blank, []));
    else if (step.is === 'your-word') {
      this.#read(readWord(text, this.#pattern, this.#spelling), (word) => this.#judge(word));
    } else if (step.is === 'where') {
      const reply = readPositions(text, step.guess, this.#pattern, this.#spelling);
      this.#read(reply, (positions) => this.#hear({ letter: step.guess, positions }));
    } else if (step.is === 'yes-or-no') {
      this.#read(readYesOrNo(text), (isRight) => {
        if (!this.#game.isOver) this.#hear({ word: step.guess, isRight });
        else if (isRight) this.#judge(step.guess);
        else this.#step = { is: 'your-word' };
      });
    }
  }

  #read<Meaning>(reply: ParsedReply<Meaning>, use: (meant: Meaning) => void): void {
    if ('meant' in reply) use(reply.meant);
    else this.#problem = warning(reply.problem);
  }

  #hear(clue: Clue): void {
    this.#add(clue);
    const isHit = 'letter' in clue ? clue.positions.length > 0 : clue.isRight;
    this.#goOn((isHit ? good : bad)(`So ${restated(clue)}.`));
  }

  #goOn(news: Message): void {
    const shown = this.#pattern;
    this.#news = [news];
    if (!this.#game.isOver) this.#step = { is: 'thinking' };
    else if (shown.includes(BLANK)) this.#step = { is: 'your-word' };
    else if (this.#known.words.includes(shown)) this.#judge(shown);
    // A full board that is no known word may have come from a slip.
    else this.#step = { is: 'yes-or-no', guess: shown };
  }

  /** `word` is empty if the person keeps it secret. */
  #judge(word: string): void {
    const { winner, guesses, board } = this.#game;
    const slips = word === '' ? [] : wrongAnswers(this.#clues, this.#blank, word);
    const aside = this.#known.words.includes(word) ? '' : ` I did not know ${upperCase(word)}.`;
    if (word === '') this.#end('person', good('You win!'));
    else if (slips.length > 0) {
      const ruling = `Your answers do not fit ${upperCase(word)}, so this game does not count.`;
      this.#end('nobody', plain(ruling), ...slips.map(warning));
    } else if (winner === 1) {
      this.#end('person', good(`You win! All your answers were right.${aside}`));
    } else {
      const effort = `${counted(guesses, 'guess', 'guesses')}, with ${counted(board.misses, 'miss', 'misses')}`;
      this.#end('computer', bad(`I win! It took me ${effort}.${aside}`));
    }
  }

  #end(winner: keyof GuessView['wins'], ...news: Message[]): void {
    this.#wins[winner]++;
    this.#step = { is: 'over', winner };
    this.#news = news;
  }
}
