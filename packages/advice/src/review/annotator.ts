// Replays recorded games on the engine, and has an expert rate one strategy's moves.
import { Game, type Lexicon, type Move, type Rules, type Turn, turnIn } from '@hangman-lab/engine';
import { grouped, quoted, UserError } from '@hangman-lab/messages';
import { type GameRecord, splitGuesses } from '@hangman-lab/results/columns';
import { expertsFor, likeliestHit, type NamedExpert } from './experts.ts';
import { type AnnotatedMove, type Rating, settled } from './findings.ts';

export interface Annotation {
  readonly move: AnnotatedMove;
  /** The move's chance to hit, and the likeliest letter's. Only where the secret is a known word. */
  readonly toHit: Pick<Rating, 'chance' | 'bestChance'> | undefined;
}

export interface Fitting {
  readonly count: number;
  readonly words: readonly string[];
}

/** No more fitting words than this are listed. */
const FEW_WORDS = 10;

const UNRATED = { best: null, measure: null, expert: null, chance: null, bestChance: null };

export class Annotator {
  readonly rules: Rules;
  readonly isWeighted: boolean;
  readonly knownWords: number;
  readonly #game: Game;
  readonly #turn: Turn;
  readonly #expertFor: ReturnType<typeof expertsFor>;

  constructor(known: Lexicon, rules: Rules, width: number | undefined) {
    this.rules = rules;
    this.isWeighted = known.weights !== undefined;
    this.knownWords = known.words.length;
    this.#game = new Game(known.alphabet, rules);
    this.#turn = turnIn(this.#game, known);
    this.#expertFor = expertsFor(known, rules, width);
  }

  /** Every move of the game. Only those of `strategy` are rated. */
  annotate(record: GameRecord, strategy: string, isHurried = false): Annotation[] {
    const game = this.#game.start(record.word, record.first);
    const { board } = game;
    const expert = this.#expertFor(record.word, isHurried);
    const missed: string[] = [];
    return splitGuesses(record.letters).map(({ text, isWord }, index) => {
      const played = isWord ? text : board.alphabet.indexOf(text);
      // The analyzer has checked the row, but it cannot know which letters the words have.
      if (game.whyIllegal(played)) {
        throw new UserError(
          `Game ${grouped(record.game)} cannot be replayed: its guess ${quoted(text)} is illegal with these words.`,
        );
      }
      const mover = game.player === 2 ? record.player2 : (record.player3 ?? '');
      const isOwn = mover === strategy;
      const rating = (isOwn && this.#rate(expert, played)) || UNRATED;
      const toHit = isOwn && expert.name !== 'ngram' ? this.#toHit(played) : undefined;
      const candidates = this.#turn.candidates();
      const move = {
        game: record.game,
        word: record.word,
        turn: index + 1,
        strategy: mover,
        pattern: board.pattern(),
        missed: [...missed],
        livesLeft: Number.isFinite(board.livesLeft) ? board.livesLeft : null,
        fitting: candidates.size,
        fittingWords: candidates.size <= FEW_WORDS ? candidates.words() : null,
        played: text,
        // All that is above describes the board before the move.
        isHit: game.play(played),
        ...rating,
      };
      if (!move.isHit) missed.push(text);
      return { move, toHit };
    });
  }

  /** The known words that fit before the first guess, and after each. At most `most` are listed. */
  fitting(record: GameRecord, most: number): Fitting[] {
    const game = this.#game.start(record.word, record.first);
    const now = (): Fitting => {
      const candidates = this.#turn.candidates();
      return { count: candidates.size, words: candidates.words().slice(0, most) };
    };
    const steps = [now()];
    for (const { text, isWord } of splitGuesses(record.letters)) {
      game.play(isWord ? text : game.board.alphabet.indexOf(text));
      steps.push(now());
    }
    return steps;
  }

  #toHit(played: Move): Annotation['toHit'] {
    const { chance, bestChance } = likeliestHit(this.#turn, played);
    return Number.isNaN(chance) ? undefined : { chance, bestChance };
  }

  #rate(expert: NamedExpert, played: Move): Rating | undefined {
    const rating = expert.rate(this.#turn, played);
    // Where every fitting word has a count of 0, a chance is 0 divided by 0.
    if (rating === undefined || Number.isNaN(rating.chance)) return undefined;
    const { best } = rating;
    const [chance, bestChance] = [rating.chance, rating.bestChance].map(settled);
    const text = typeof best === 'string' ? best : this.#game.board.alphabet.letters[best];
    return { best: text, measure: expert.measure, expert: expert.name, chance, bestChance };
  }
}
