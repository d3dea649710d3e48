// A finished round as rows for `review`, and what `review` makes of each of its guesses.
import { lexiconOf } from '@hangman-lab/advice/lexicon';
import { Annotator } from '@hangman-lab/advice/review/annotator';
import type { AnnotatedMove } from '@hangman-lab/advice/review/findings';
import { lettersOf, type Rules } from '@hangman-lab/engine';
import type { GameRecord } from '@hangman-lab/results/columns';
import { formatRulesCell } from '@hangman-lab/results/house-rules';
import type { Played, Round } from './round.ts';
import { isWord } from './solver.ts';

/** A bought letter is no guess of the player's, so its rating says nothing of them. */
export type CoachedMove = AnnotatedMove & { readonly isHint: boolean };

export const PERSON = 'you';

/** A row's wrong word has a cost that can be written down. */
function rulesOf({ game: { rules } }: Round, lives: number): Rules {
  return { ...rules, lives, wrongWordCost: Math.min(rules.wrongWordCost, rules.lives) };
}

/** The guesses that a strategy could have made, each with its `text` in a row. */
function legalMoves({ game, options, played }: Round): (Played & { text: string })[] {
  return played.flatMap((move) => {
    const text = lettersOf(move.kind === 'right' ? game.word : options.spelling(move.guess));
    if (move.kind === 'hit' || move.kind === 'miss') {
      return options.known.alphabet.letters.includes(text) ? { ...move, text } : [];
    }
    return [...text].length === [...lettersOf(game.word)].length
      ? { ...move, text: `[${text}]` }
      : [];
  });
}

/**
 * Most rounds are one row. But no row can say that a life went on a hint, or on a guess that no
 * strategy may make. So a row stops short there, and the next has its guesses again, and a life less.
 * `dictionary` is the id of the round's known words.
 */
export function rowsOf(round: Round, dictionary = ''): GameRecord[] {
  const { game, first } = round;
  const rules = rulesOf(round, game.rules.lives);
  const stretches = new Map<number, string[]>();
  let moves: string[] = [];
  let lost = 0;
  for (const { kind, text, livesLeft } of legalMoves(round)) {
    moves = [...moves, text];
    stretches.set(livesLeft + lost, moves);
    lost += { hit: 0, right: 0, miss: 1, wrong: rules.wrongWordCost }[kind];
  }
  const winner = game.winner ?? 1;
  return Array.from(stretches, ([lives, made]): GameRecord => {
    const isWhole = made === moves && (round.isWon || lost >= lives);
    return {
      game: 1,
      word: game.word,
      guesses: made.length,
      winner: isWhole ? winner : 1,
      winnerStrategy: isWhole && winner === 2 ? PERSON : 'computer',
      letters: made.join(''),
      first,
      player2: PERSON,
      player3: rules.solo ? null : 'computer',
      chooser: 'computer',
      lives: Number.isFinite(lives) ? lives : null,
      deal: 1,
      seed: 0,
      dictionary,
      known: null,
      run: 'play',
      runGames: 1,
      version: null,
      rules: formatRulesCell(rules) || null,
      fault: isWhole ? null : 'illegal',
    };
  });
}

/** Each guess beside the best one, as `review` rates it with the lives that were left. It is slow. */
export function coach(round: Round): CoachedMove[] {
  const known = lexiconOf(round.options.known, round.options.known.alphabet.letters);
  const moves: AnnotatedMove[] = [];
  for (const row of rowsOf(round)) {
    const rules = rulesOf(round, row.lives ?? Number.POSITIVE_INFINITY);
    const annotations = new Annotator(known, rules, undefined).annotate(row, PERSON);
    moves.push(...annotations.slice(moves.length).map(({ move }) => move));
  }
  return legalMoves(round).map(({ isHint = false }, index) => ({ ...moves[index], isHint }));
}

export type Lesson = CoachedMove & {
  /**
   * The chance to win once the answer was known. From `bestChance` to `chance` is the player's doing,
   * and from there to here is luck. It is `null` where more than the answer came between.
   */
  readonly chanceAfter: number | null;
};

/** The player's own guesses, each with what came of it. It is as slow as `coach`. */
export function lessonsOf(round: Round): Lesson[] {
  const own = coach(round).filter(({ strategy }) => strategy === PERSON);
  const { rules, winner } = round.game;
  const isPlayedOut = round.isWon || round.livesLeft <= 0;
  return own.map((move, index) => {
    const next = own.at(index + 1);
    const cost = move.isHit ? 0 : isWord(move.played) ? rules.wrongWordCost : 1;
    const livesAfter = Math.max(0, (move.livesLeft ?? 0) - cost);
    const isAdjacent = !rules.solo || livesAfter === (next?.livesLeft ?? round.livesLeft);
    const final = isPlayedOut ? Number(winner === 2) : null;
    const isKnown = move.measure === 'win' && isAdjacent;
    return { ...move, chanceAfter: isKnown ? (next ? next.bestChance : final) : null };
  });
}
