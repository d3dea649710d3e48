// A review in words, for the terminal and for a page alike.
import { counted, grouped, listed, printable, quoted } from '@hangman-lab/messages';
import { FAULTS, type Fault } from '@hangman-lab/results/columns';
import {
  type AnnotatedMove,
  costOf,
  type Findings,
  type Loss,
  positionOf,
  type RatedMove,
  type RepeatedMistake,
  type ReviewedMove,
  type Stage,
  type Totals,
} from './findings.ts';

const STAGE_NAMES: Readonly<Record<Stage, string>> = {
  early: 'Early (under 1/3 showing)',
  midway: 'Midway',
  late: 'Late (2/3 or more showing)',
};
const FAULT_NAMES: Readonly<Record<Fault, string>> = {
  error: 'by an error',
  timeout: 'by running out of time',
  illegal: 'by a guess that is not allowed',
};
const COSTLIEST_LENGTHS = 5;

export const spaced = (pattern: string): string => printable([...pattern].join(' '));
export const shown = (guess: string): string => ([...guess].length > 1 ? quoted(guess) : guess);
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

export function situation({ livesLeft, fitting }: ReviewedMove): string {
  const words = fitting === 1 ? '1 word fits' : `${grouped(fitting)} words fit`;
  return livesLeft === null ? words : `${counted(livesLeft, 'life', 'lives')}, ${words}`;
}

export function judgement(move: AnnotatedMove): string {
  if (move.measure === null) return `Played ${shown(move.played)}. Not rated.`;
  const verb = move.measure === 'win' ? 'wins' : 'hits';
  const isMistake = costOf(move) > 0;
  const [own, best] = isMistake ? percents(move.chance, move.bestChance) : percents(move.chance);
  const played = `Played ${shown(move.played)}, which ${verb} ${own}.`;
  return isMistake ? `${played} Better was ${shown(move.best)}, which ${verb} ${best}.` : played;
}

/** A forfeit is no move, so no other figure of a review shows it. */
export function forfeitSentences({ games, forfeits }: Findings): string[] {
  const kinds = FAULTS.filter((kind) => forfeits[kind] > 0);
  if (kinds.length === 0) return [];
  const count = kinds.reduce((sum, kind) => sum + forfeits[kind], 0);
  const which = games === 1 ? 'the game' : `${grouped(count)} of the ${grouped(games)} games`;
  const causes = kinds.map(
    (kind) => `${kinds.length > 1 ? `${grouped(forfeits[kind])} ` : ''}${FAULT_NAMES[kind]}`,
  );
  return [
    `It forfeited ${which}, ${listed(causes)}. Mend that first: a forfeit is a loss, and this review sees only the moves before it.`,
  ];
}

export function habitSentences({ habits, moves, totals }: Findings): string[] {
  const { guesses, lessLikely, couldNotHit } = habits;
  if (guesses === 0) return [];
  const scope = `its ${counted(guesses, 'guess', 'guesses')}${guesses < moves ? ' at known words' : ''}`;
  if (lessLikely + couldNotHit === 0) {
    return [`In ${scope}, it never played a letter that was less likely to hit than another.`];
  }
  const costly = totals.reduce((sum, each) => sum + each.couldNotHit.mistakes, 0);
  const hopeless = `${counted(couldNotHit, 'guess', 'guesses')} could not hit, as no word that fitted would have answered, and ${grouped(costly)} of those counted as ${costly === 1 ? 'a mistake' : 'mistakes'}.`;
  return [
    `In ${scope}, it played a less likely letter than the likeliest ${counted(lessLikely, 'time')}. That is not always a mistake.`,
    ...(couldNotHit > 0 ? [hopeless] : []),
  ];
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

export function totalsSentence(totals: Totals): string {
  const moves = `${counted(totals.rated, 'move')} rated by the chance to ${totals.measure}`;
  if (totals.mistakes === 0) return `There is no mistake in the ${moves}.`;
  return `In ${moves}, ${counted(totals.mistakes, 'mistake')} ${costWording(totals).cost}`;
}

/** The header, and then the rows in groups. There must be a mistake. */
export function totalsTable(totals: Totals): { header: string[]; groups: string[][][] } {
  const { lost, byStage, byLength, couldNotHit } = totals;
  const row = (name: string, loss: Loss): string[] => [
    name,
    grouped(loss.mistakes),
    loss.lost.toFixed(1),
    `${Math.round((100 * loss.lost) / lost)}%`,
  ];
  const lengths = byLength.toSorted((a, b) => b.lost - a.lost);
  const others = lengths.slice(COSTLIEST_LENGTHS);
  const sumOf = (key: keyof Loss): number => others.reduce((sum, loss) => sum + loss[key], 0);
  const lengthRows = lengths
    .slice(0, COSTLIEST_LENGTHS)
    .map((loss) => row(`Words of ${counted(loss.length, 'letter')}`, loss));
  if (others.length > 0) {
    lengthRows.push(row('Other lengths', { mistakes: sumOf('mistakes'), lost: sumOf('lost') }));
  }
  return {
    header: ['', 'Mistakes', costWording(totals).heading, 'Share'],
    groups: [
      byStage.map((loss) => row(STAGE_NAMES[loss.stage], loss)),
      lengthRows,
      [row('Mistakes that could not hit', couldNotHit)],
    ],
  };
}

/** A mistake as it is listed. */
export interface Lesson {
  readonly title: string;
  readonly move: RatedMove;
  readonly details: readonly string[];
}

export function fittingLines({ fittingWords }: ReviewedMove): string[] {
  return fittingWords?.length ? [`Words that fit: ${fittingWords.join(', ')}`] : [];
}

function lessonOf(title: string, move: RatedMove, ...more: string[]): Lesson {
  const missed = move.missed.length > 0 ? [`Missed before: ${move.missed.join(' ')}`] : [];
  return { title, move, details: [...missed, ...fittingLines(move), ...more] };
}

function repeatedLesson(move: RepeatedMistake): Lesson {
  const { mistakes, times, lost, measure, expert, played, game } = move;
  const sum = amount(lost);
  const cost =
    expert === 'tactician'
      ? `${sum} given away`
      : `${sum} ${measure}${sum === '1' ? '' : 's'} lost`;
  const share =
    times < mistakes ? `It played ${shown(played)} in ${grouped(times)} of them, first` : 'First';
  return lessonOf(
    `${counted(mistakes, 'game')}, ${cost}`,
    move,
    `${share} in game ${grouped(game)}.`,
  );
}

/** Repeats come first, as one change mends them all. Together they are as many as `mistakes`. */
export function lessonsOf({
  repeated,
  mistakes,
}: Findings): [heading: string, lessons: Lesson[]][] {
  const listedAlready = new Set(repeated.map(positionOf));
  const others = mistakes
    .filter((move) => !listedAlready.has(positionOf(move)))
    .slice(0, Math.max(0, mistakes.length - repeated.length))
    .map((move) =>
      lessonOf(`Game ${grouped(move.game)}, ${quoted(move.word)}, guess ${move.turn}`, move),
    );
  const lists: [string, Lesson[]][] = [
    ['Where it went wrong again and again', repeated.map(repeatedLesson)],
    [
      repeated.length > 0 ? 'The costliest of its other mistakes' : 'The costliest mistakes',
      others,
    ],
  ];
  return lists.filter(([, lessons]) => lessons.length > 0);
}
