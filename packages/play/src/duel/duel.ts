// A series of games between a person, as player 2, and an opponent, as player 3.
import { BotFault, type LoadedGuesser } from '@hangman-lab/bots';
import {
  BLANK,
  type Lexicon,
  type Move,
  type PlayerNumber,
  type Rules,
  Table,
  type Turn,
  turnIn,
} from '@hangman-lab/engine';
import { counted, printable, quoted, UserError } from '@hangman-lab/messages';
import { livesLine, missLines, reasonFor } from '../round/commentary.ts';
import { deckOf } from '../round/deck.ts';
import { LETTER_OR_WORD, playRound } from '../round/play-round.ts';
import { type Outcome, Round } from '../round/round.ts';
import { EXACT, type Spelling } from '../round/spelling.ts';
import type { Scene } from '../screen/screen.ts';
import type { Session } from '../session.ts';
import { aftermath, bout } from './art.ts';

export interface DuelSetting {
  readonly opponent: LoadedGuesser;
  /** What the opponent is called on the screen. */
  readonly name: string;
  readonly known: Lexicon;
  readonly rules: Rules;
  readonly spelling: Spelling;
}

const PERSON = 2;
const OPPONENT = 3;

function introFor({ hitAgain, wholeWord, wrongWordCost, lives }: Rules): string[] {
  const turns = hitAgain
    ? 'You take turns naming letters, and after a hit you go again. Whoever reveals the last letter wins.'
    : 'You take turns naming letters, hit or miss. Whoever reveals the last letter wins, so a miss can be a good move.';
  const cost = Number.isFinite(lives) ? ` and ${counted(wrongWordCost, 'life', 'lives')}` : '';
  const words = wholeWord ? ` The whole word wins too, but a wrong one costs the turn${cost}.` : '';
  return [`${turns}${words} Type :quit to leave.`];
}

export class Duel {
  readonly #session: Session;
  readonly #setting: DuelSetting;
  readonly #name: string;
  readonly #deck: { deal(): string };
  readonly #table: Table;
  readonly #wins: Record<PlayerNumber, number> = { 1: 0, 2: 0, 3: 0 };
  #gameNumber = 0;

  constructor(session: Session, setting: DuelSetting) {
    const { known, rules } = setting;
    this.#session = session;
    this.#setting = setting;
    this.#name = printable(setting.name);
    this.#deck = deckOf(known, session.randomFor('words'));
    this.#table = new Table({ rules, seed: 0, dictionary: known, known });
  }

  get score(): string {
    const hasLives = Number.isFinite(this.#setting.rules.lives);
    const unsolved = hasLives ? `, unsolved ${this.#wins[1]}` : '';
    return `Score: you ${this.#wins[PERSON]}, ${this.#name} ${this.#wins[OPPONENT]}${unsolved}`;
  }

  /** Plays the next game, and gives its last scene. The person opens every other game. */
  async playGame(): Promise<Scene> {
    const first = ++this.#gameNumber % 2 === 1 ? PERSON : OPPONENT;
    const game = this.#table.begin(first, 0, 0, this.#deck.deal());
    const round = new Round(this.#table, {
      spelling: this.#setting.spelling,
      ignoresPunctuation: true,
    });
    const random = this.#session.randomFor(`game ${this.#gameNumber}`);
    const turn = turnIn(game, this.#setting.known, random);
    const news = await playRound(round, {
      scene: () => this.#scene(round),
      takeTurn: async (scene) => {
        if (game.player === PERSON) return [await this.#personsTurn(round, scene)];
        const outcome = round.play(await this.#opponentsMove(scene, turn));
        return [...(scene.news ?? []), this.#report(this.#name, outcome)];
      },
    });
    const winner = game.winner ?? 1;
    this.#wins[winner]++;
    const art = aftermath(winner, this.#session.colours);
    return { ...this.#scene(round), art, news: [...news, this.#verdict(round, winner)] };
  }

  #scene(round: Round): Scene {
    const { colours } = this.#session;
    const { rules, board } = round.game;
    const hidden = round.pattern.split(BLANK).length - 1;
    const lives = Number.isFinite(rules.lives)
      ? [livesLine('Shared lives', round.livesLeft, rules.lives, colours)]
      : [];
    return {
      title: `HANGMAN: DUEL WITH ${this.#name}, GAME ${this.#gameNumber}`,
      intro: introFor(rules),
      art: bout(1 - hidden / board.places, colours),
      board: round.pattern,
      facts: [...missLines(round, colours, EXACT), ...lives, this.score],
    };
  }

  #report(who: string, { kind, guess }: Outcome): string {
    const { green, red } = this.#session.colours;
    const isWord = kind === 'right' || kind === 'wrong';
    const paint = kind === 'hit' || kind === 'right' ? green : red;
    return `${who} guessed ${isWord ? quoted(guess) : guess}: ${paint(isWord ? kind : `a ${kind}`)}.`;
  }

  #verdict(round: Round, winner: PlayerNumber): string {
    const { green, red } = this.#session.colours;
    const word = quoted(round.answer);
    if (winner === 1) return red(`The lives ran out, so neither wins. The word was ${word}.`);
    const took = `${word} took ${counted(round.guesses, 'guess', 'guesses')}.`;
    return winner === PERSON ? green(`You win: ${took}`) : red(`${this.#name} wins: ${took}`);
  }

  async #personsTurn(round: Round, scene: Scene): Promise<string> {
    const question = round.game.rules.wholeWord ? LETTER_OR_WORD : 'Your letter:';
    const outcome = round.guess(await this.#session.ask(scene, question));
    if (outcome.kind !== 'refused') return this.#report('You', outcome);
    const reason = reasonFor(outcome.why, outcome.guess, round);
    return this.#session.colours.yellow(`${reason} It is still your turn.`);
  }

  async #opponentsMove(scene: Scene, turn: Turn): Promise<Move> {
    const think = async (): Promise<Move> => this.#setting.opponent.guess(turn, this.#gameNumber);
    try {
      return await this.#session.waitFor(think, scene, `${this.#name} is thinking...`);
    } catch (error) {
      if (!(error instanceof BotFault)) throw error;
      const where = `game ${this.#gameNumber}, on the word ${quoted(this.#table.game.word)} with the board ${quoted(turn.board.pattern())}`;
      throw new UserError(`In ${where}, the bot ${this.#name} ${error.message}.`);
    }
  }
}
