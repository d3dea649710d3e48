// Tech: hangman for points, in which a wrong word loses at once.
import { counted } from '@hangman-lab/messages';
import { upperCase } from '@hangman-lab/text/letters';
import { Round } from './round.ts';
import { lettersFor, Solo, type SoloInput, type SoloSetup, type SoloView } from './solo.ts';
import { bad, good, type Message, type State } from './state.ts';
import { deckOf, type ListSetup, randomFor, spellingFor, wordsOf } from './words.ts';

export interface TechSetup extends SoloSetup, ListSetup {}

export interface TechView extends SoloView {
  readonly missesToSpare: number;
  readonly points: number;
}

const LIVES = 9;
export const POINTS_FOR_A_WIN = 10;

const missesToSpare = (round: Round): number => Math.max(0, round.livesLeft - 1);
const pointsFor = (round: Round): number =>
  round.isWon ? POINTS_FOR_A_WIN + missesToSpare(round) : 0;

function verdictOn(round: Round): Message {
  const word = upperCase(round.answer);
  if (!round.isWon) return bad(`You lost. The word was ${word}.`);
  return good(`Congratulations! ${word} earns you ${counted(pointsFor(round), 'point')}.`);
}

export class Tech implements State<SoloInput, TechView> {
  readonly #solo: Solo<{ round: Round }>;
  #earlierPoints = 0;

  constructor(setup: TechSetup) {
    const list = wordsOf(setup);
    const deck = deckOf(list, randomFor('words', setup));
    const rules = { lives: setup.lives ?? LIVES, wrongWordCost: Number.POSITIVE_INFINITY };
    const spelling = spellingFor(setup);
    const options = { spelling, letters: lettersFor(list.words, spelling) };
    this.#solo = new Solo('word', () => ({ round: Round.on(deck.deal(), rules, options) }));
  }

  get view(): TechView {
    const { round } = this.#solo.current;
    return {
      ...this.#solo.view(() => [verdictOn(round)]),
      missesToSpare: missesToSpare(round),
      points: this.#earlierPoints + pointsFor(round),
    };
  }

  take(input: SoloInput): void {
    if (input.type === 'next') this.#earlierPoints += pointsFor(this.#solo.current.round);
    this.#solo.take(input);
  }
}
