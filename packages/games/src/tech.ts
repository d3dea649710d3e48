// Tech: hangman for points, in which a wrong word loses at once.
import { counted } from '@hangman-lab/messages';
import { upperCase } from '@hangman-lab/text/letters';
import { Round } from './round.ts';
import { Solo, type SoloInput, type SoloSetup, type SoloView } from './solo.ts';
import { bad, good, type Message } from './state.ts';
import { deckOf, knownOf, type ListSetup, randomFor, spellingFor, wordsOf } from './words.ts';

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

export class Tech extends Solo<{ round: Round }> {
  #earlierPoints = 0;

  constructor(setup: TechSetup) {
    const list = wordsOf(setup);
    const deck = deckOf(list, randomFor('words', setup));
    const rules = { lives: setup.lives ?? LIVES, wrongWordCost: Number.POSITIVE_INFINITY };
    const spelling = spellingFor(setup);
    const options = { spelling, known: knownOf(list, spelling) };
    super('word', setup, () => ({ round: Round.on(deck.deal(), rules, options) }));
  }

  override get view(): TechView {
    const points = this.#earlierPoints + pointsFor(this.round);
    return { ...super.view, missesToSpare: missesToSpare(this.round), points };
  }

  override take(input: SoloInput): void {
    if (input.type === 'next') this.#earlierPoints += pointsFor(this.round);
    super.take(input);
  }

  protected verdict(): Message[] {
    const word = upperCase(this.round.answer);
    if (!this.round.isWon) return [bad(`You lost. The word was ${word}.`)];
    return [good(`Congratulations! ${word} earns you ${counted(pointsFor(this.round), 'point')}.`)];
  }
}
