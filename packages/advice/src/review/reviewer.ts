// Takes one strategy's games as they come, and keeps all that a review says of them.
import type { GameRecord } from '@hangman-lab/results/columns';
import type { Annotation, Annotator } from './annotator.ts';
import { type AnnotatedMove, costOf, type Findings, positionOf } from './findings.ts';
import { Mistakes } from './mistakes.ts';
import { Notes } from './notes.ts';
import { REVIEW_OPTIONS } from './options.ts';
import { Repeats } from './repeats.ts';

/** A guess is wild if another letter is more than this many times as likely to hit. */
const WILD = 2;

/** Among fewer fitting words than this, a search takes no time to speak of. */
const MANY_WORDS = 100;

/** How many fitting words the different wild guesses may add up to: so many for each known word. */
const PATIENCE = { perKnownWord: 2, least: 10_000 };

/**
 * A wild guess leads where no other game has been, so each needs searches of its own. Yet a strategy
 * that makes many has mistakes large enough to see without any. This says when to stop searching.
 */
class Patience {
  readonly #seen = new Set<string>();
  #words = 0;

  add({ move, toHit }: Annotation): void {
    const isWild = toHit !== undefined && WILD * toHit.chance < toHit.bestChance;
    if (!isWild || move.fitting < MANY_WORDS) return;
    const key = `${move.played} ${positionOf(move)}`;
    if (!this.#seen.has(key)) this.#words += move.fitting;
    this.#seen.add(key);
  }

  isSpent({ knownWords }: Annotator): boolean {
    return this.#words > Math.max(PATIENCE.least, PATIENCE.perKnownWord * knownWords);
  }
}

/** In a game with a fault, a guesser that does not win has made it. */
export function isForfeitedBy(
  strategy: string,
  { player2, player3, winner, fault }: GameRecord,
): boolean {
  const losers = [winner !== 2 && player2, winner !== 3 && player3];
  return fault !== null && losers.includes(strategy);
}

export class Reviewer {
  readonly strategy: string;
  readonly #top: number;
  readonly #mistakes: Mistakes;
  readonly #repeats = new Repeats();
  readonly #notes = new Notes();
  readonly #patience = new Patience();
  readonly #counts = { games: 0, moves: 0, rated: 0 };
  readonly #forfeits = { error: 0, timeout: 0, illegal: 0 };
  readonly #habits = { guesses: 0, lessLikely: 0, couldNotHit: 0 };

  constructor(strategy: string, top: number = REVIEW_OPTIONS.top.default) {
    this.strategy = strategy;
    this.#top = top;
    this.#mistakes = new Mistakes(top);
  }

  /** Gives every move of the game, the rival's too. */
  add(record: GameRecord, annotator: Annotator): AnnotatedMove[] {
    const isHurried = this.#patience.isSpent(annotator);
    const annotations = annotator.annotate(record, this.strategy, isHurried);
    this.#counts.games++;
    if (record.fault && isForfeitedBy(this.strategy, record)) this.#forfeits[record.fault]++;
    for (const annotation of annotations) {
      if (annotation.move.strategy !== this.strategy) continue;
      if (!isHurried) this.#patience.add(annotation);
      this.#notes.add(annotation.move, annotator, record.chooser);
      this.#count(annotation);
    }
    return annotations.map(({ move }) => move);
  }

  #count({ move, toHit }: Annotation): void {
    const couldNotHit = toHit?.chance === 0;
    this.#counts.moves++;
    if (toHit !== undefined) {
      this.#habits.guesses++;
      if (couldNotHit) this.#habits.couldNotHit++;
      if (costOf(toHit) > 0 && [...move.played].length === 1) this.#habits.lessLikely++;
    }
    if (move.measure === null) return;
    this.#counts.rated++;
    this.#mistakes.add(move, couldNotHit);
    this.#repeats.add(move);
  }

  findings(): Findings {
    return {
      strategy: this.strategy,
      ...this.#counts,
      forfeits: this.#forfeits,
      habits: this.#habits,
      totals: this.#mistakes.totals(),
      // Half the list, so that there is room for the costliest too.
      repeated: this.#repeats.listed(Math.ceil(this.#top / 2)),
      mistakes: this.#mistakes.costliest(),
      notes: this.#notes.sentences(),
    };
  }
}
