// A review as people read it: what the mistakes add up to, and then the worst of them.

import {
  type AnnotatedMove,
  costOf,
  type Loss,
  type RatedMove,
  type Review,
  type ReviewedMove,
  type Stage,
  type Totals,
} from '@hangman-lab/advice/review/findings';
import { counted, grouped, printable, quoted } from '@hangman-lab/messages';
import type { Colours } from '@hangman-lab/terminal';
import { alignColumns, wrap } from '@hangman-lab/terminal/layout';

const STAGE_NAMES: Readonly<Record<Stage, string>> = {
  early: 'Early (under 1/3 showing)',
  midway: 'Midway',
  late: 'Late (2/3 or more showing)',
};
const COSTLIEST_LENGTHS = 5;

const spaced = (pattern: string): string => printable([...pattern].join(' '));
const shown = (guess: string): string => ([...guess].length > 1 ? quoted(guess) : guess);
const amount = (lost: number): string => grouped(Number(lost.toPrecision(lost < 1 ? 2 : 3)));

/** With the fewest decimals that tell the two apart, and that make neither seem certain or hopeless. */
function percents(...chances: readonly number[]): string[] {
  for (let decimals = 0; ; decimals++) {
    const texts = chances.map((chance) => (100 * chance).toFixed(decimals));
    const isClear = texts.every(
      (text, index) =>
        texts.indexOf(text) === index && (Number(text) % 100 !== 0 || chances[index] % 1 === 0),
    );
    if (isClear || decimals === 3) return texts.map((text) => `${text}%`);
  }
}

function situation({ livesLeft, fitting }: ReviewedMove): string {
  const words = fitting === 1 ? '1 word fits' : `${grouped(fitting)} words fit`;
  return livesLeft === null ? words : `${counted(livesLeft, 'life', 'lives')}, ${words}`;
}

function judgement(move: AnnotatedMove): string {
  if (move.measure === null) return `Played ${shown(move.played)}. Not rated.`;
  const verb = move.measure === 'win' ? 'wins' : 'hits';
  const isMistake = costOf(move) > 0;
  const [own, best] = isMistake ? percents(move.chance, move.bestChance) : percents(move.chance);
  const played = `Played ${shown(move.played)}, which ${verb} ${own}.`;
  return isMistake ? `${played} Better was ${shown(move.best)}, which ${verb} ${best}.` : played;
}

function mistakeLines(move: RatedMove, { bold, dim }: Colours): string[] {
  const title = `Game ${grouped(move.game)}, ${quoted(move.word)}, guess ${move.turn}:`;
  return [
    `${title}  ${bold(spaced(move.pattern))}   ${situation(move)}`,
    `  ${judgement(move)}`,
    ...(move.missed.length > 0 ? [dim(`  Missed before: ${move.missed.join(' ')}`)] : []),
  ];
}

function gameLines(turns: readonly AnnotatedMove[], strategy: string, colours: Colours): string[] {
  return turns.flatMap((move) => {
    const outcome = move.isHit ? 'hit' : 'miss';
    const heading = `Guess ${move.turn}:  ${colours.bold(spaced(move.pattern))}   ${situation(move)}`;
    if (move.strategy !== strategy) {
      const rival = `  ${printable(move.strategy)} played ${shown(move.played)}. (${outcome})`;
      return [heading, colours.dim(rival)];
    }
    const line = `  ${judgement(move)} (${outcome})`;
    return [heading, move.measure !== null && costOf(move) > 0 ? colours.red(line) : line];
  });
}

function costWording({ measure, lost, canBeHandedBack }: Totals): {
  cost: string;
  heading: string;
} {
  const sum = amount(lost);
  if (canBeHandedBack) {
    return {
      cost: `gave away chances that add up to about ${sum}, where 1 is a sure win. That is not a number of games lost: a rival who also makes mistakes hands some back.`,
      heading: 'Given away',
    };
  }
  return {
    cost: `cost it about ${sum} ${measure}${sum === '1' ? '' : 's'}.`,
    heading: measure === 'win' ? 'Wins lost' : 'Hits lost',
  };
}

function totalsLines(totals: Totals, width: number): string[] {
  const { measure, rated, mistakes, lost, byStage, byLength, couldNotHit } = totals;
  const moves = `${counted(rated, 'move')} rated by the chance to ${measure}`;
  if (mistakes === 0) return wrap(`There is no mistake in the ${moves}.`, width);
  const row = (name: string, loss: Loss): string[] => [
    `  ${name}`,
    grouped(loss.mistakes),
    loss.lost.toFixed(1),
    `${Math.round((100 * loss.lost) / lost)}%`,
  ];
  const lengths = byLength.toSorted((a, b) => b.lost - a.lost);
  const others = lengths.slice(COSTLIEST_LENGTHS);
  const sumOf = (key: keyof Loss): number => others.reduce((sum, loss) => sum + loss[key], 0);
  const { cost, heading } = costWording(totals);
  const rows = [
    ['', 'Mistakes', heading, 'Share'],
    ...byStage.map((loss) => row(STAGE_NAMES[loss.stage], loss)),
    [],
    ...lengths
      .slice(0, COSTLIEST_LENGTHS)
      .map((loss) => row(`Words of ${counted(loss.length, 'letter')}`, loss)),
    ...(others.length > 0
      ? [row('Other lengths', { mistakes: sumOf('mistakes'), lost: sumOf('lost') })]
      : []),
    [],
    row('Guesses that could not hit', couldNotHit),
  ];
  return [
    ...wrap(`In ${moves}, ${counted(mistakes, 'mistake')} ${cost}`, width),
    '',
    ...alignColumns(rows, ['left', 'right', 'right', 'right']),
  ];
}

export function reviewText(review: Review, width: number, colours: Colours): string {
  const { strategy, games, moves, totals, mistakes, turns, notes } = review;
  const [first] = turns ?? [];
  const subject = first
    ? `game ${grouped(first.game)}, ${quoted(first.word)}`
    : counted(games, 'game');
  const title = `${printable(strategy)} made ${counted(moves, 'move')} in ${subject}.`;
  const body = turns
    ? [gameLines(turns, strategy, colours)]
    : [
        ...totals.map((each) => totalsLines(each, width)),
        mistakes.length > 0 ? [colours.bold('The costliest mistakes')] : [],
        ...mistakes.map((move) => mistakeLines(move, colours)),
      ];
  const parts = [[colours.bold(title)], ...body, notes.flatMap((note) => wrap(note, width))];
  return `${parts.flatMap((lines) => (lines.length > 0 ? [lines.join('\n')] : [])).join('\n\n')}\n`;
}
