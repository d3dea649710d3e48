// Says how a review's moves were rated, and what the ratings leave out.

import { counted, printable } from '@hangman-lab/messages';
import { traitsOf } from '@hangman-lab/results/traits';
import type { Annotator } from './annotator.ts';
import type { AnnotatedMove, ExpertName } from './findings.ts';

const METHODS: Readonly<Record<ExpertName, string>> = {
  survivor: 'The chance to win assumes that survivor plays the rest of the game.',
  tactician: 'In a duel, the chance to win assumes that both sides play perfectly from there on.',
  candidate:
    'With no limit on lives no guess can lose the game, so a move is rated by its chance to hit: the share of the fitting words that it would hit.',
  ngram:
    'Where the secret is not a known word, a move is rated by its chance to hit, as ngram judges it.',
};

/** The experts expect each known word alike, or by its count where the words have counts. */
function dealsAsExpected(chooser: string, isWeighted: boolean): boolean {
  const favours = traitsOf(chooser)?.favours;
  return favours === 'common' || (favours === 'none' && !isWeighted);
}

export class Notes {
  readonly #experts = new Set<ExpertName>();
  readonly #cautions = new Set<string>();
  #unrated = 0;
  #estimated = 0;

  /** Hears of each of the reviewed strategy's moves. */
  add(move: AnnotatedMove, { rules, isWeighted }: Annotator, chooser: string): void {
    if (move.expert === null) {
      this.#unrated++;
      return;
    }
    if (move.expert === 'candidate' && move.measure === 'win') this.#estimated++;
    else this.#experts.add(move.expert);
    if (move.measure === 'hit' && !rules.solo) {
      this.#cautions.add('In a duel, the likeliest hit is not always the best move.');
    }
    if (move.measure === 'hit' && rules.wholeWord) {
      this.#cautions.add('The chance to hit gives no credit for ending a game in fewer guesses.');
    }
    if (!dealsAsExpected(chooser, isWeighted)) {
      const draw = isWeighted ? 'a word drawn by its count' : 'a fairly drawn word';
      this.#cautions.add(
        `The chances assume ${draw}. They do not allow for how the chooser ${printable(chooser)} picks.`,
      );
    }
  }

  sentences(): string[] {
    const methods = Object.entries(METHODS)
      .filter(([name]) => this.#experts.has(name as ExpertName))
      .map(([, method]) => method);
    const unrated = `${counted(this.#unrated, 'move')} could not be rated. A duel is rated only near its end, once it can be solved exactly, and a guess at the whole word only if the secret is a known word.`;
    const estimated = `To save time, the last ${counted(this.#estimated, 'move')} got a quicker estimate, which assumes that candidate plays the rest. It sees large mistakes, and overlooks fine ones. Give --width 4 to have survivor rate them all.`;
    return [
      ...methods,
      ...(this.#estimated > 0 ? [estimated] : []),
      ...this.#cautions,
      ...(this.#unrated > 0 ? [unrated] : []),
    ];
  }
}
