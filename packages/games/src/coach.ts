// A finished round as rows for `review`, and what `review` makes of each of its guesses.
import { lexiconOf } from '@hangman-lab/advice/lexicon';
import { Annotator } from '@hangman-lab/advice/review/annotator';
import type { AnnotatedMove } from '@hangman-lab/advice/review/findings';
import { lettersOf, type Rules } from '@hangman-lab/engine';
import { formatRulesCell } from '@hangman-lab/results/house-rules';
import type { GameRecord } from '@hangman-lab/results/record';
import type { Round } from './round.ts';

export const PERSON = 'you';

/** A row's wrong word has a cost that can be written down. */
function rulesOf({ game: { rules } }: Round, lives: number): Rules {
  return { ...rules, lives, wrongWordCost: Math.min(rules.wrongWordCost, rules.lives) };
}

/**
 * Most rounds are one row. But no row can say that a life went on a hint, or on a guess that no
 * strategy may make. So a row stops short there, and the next has its guesses again, and a life less.
 * `dictionary` is the id of the round's known words.
 */
export function rowsOf(round: Round, dictionary = ''): GameRecord[] {
  const { game, first, options } = round;
  const rules = rulesOf(round, game.rules.lives);
  const stretches = new Map<number, string[]>();
  let moves: string[] = [];
  let lost = 0;
  for (const { kind, guess, livesLeft } of round.played) {
    const isWord = kind === 'right' || kind === 'wrong';
    const text = lettersOf(kind === 'right' ? game.word : options.spelling(guess));
    const fits = [...text].length === [...lettersOf(game.word)].length;
    if (isWord ? !fits : !options.known.alphabet.letters.includes(text)) continue;
    moves = [...moves, isWord ? `[${text}]` : text];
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
export function coach(round: Round): AnnotatedMove[] {
  const known = lexiconOf(round.options.known, round.options.known.alphabet.letters);
  const moves: AnnotatedMove[] = [];
  for (const row of rowsOf(round)) {
    const rules = rulesOf(round, row.lives ?? Number.POSITIVE_INFINITY);
    const annotations = new Annotator(known, rules, undefined).annotate(row, PERSON);
    moves.push(...annotations.slice(moves.length).map(({ move }) => move));
  }
  return moves;
}
