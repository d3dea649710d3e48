// A review on the terminal: what the mistakes add up to, and then the worst of them.
import {
  type AnnotatedMove,
  costOf,
  type Review,
  type Totals,
} from '@hangman-lab/advice/review/findings';
import {
  fittingLines,
  forfeitSentences,
  habitSentences,
  judgement,
  type Lesson,
  lessonsOf,
  shown,
  situation,
  spaced,
  totalsSentence,
  totalsTable,
} from '@hangman-lab/advice/review/wording';
import { counted, grouped, printable, quoted } from '@hangman-lab/messages';
import type { Colours } from '@hangman-lab/terminal';
import { alignColumns, wrap } from '@hangman-lab/terminal/layout';

function detailLines(details: readonly string[], width: number, { dim }: Colours): string[] {
  return details
    .flatMap((each) => wrap(printable(each), width - 2))
    .map((line) => dim(`  ${line}`));
}

function lessonLines({ title, move, details }: Lesson, width: number, colours: Colours): string[] {
  return [
    `${title}:  ${colours.bold(spaced(move.pattern))}   ${situation(move)}`,
    `  ${judgement(move)}`,
    ...detailLines(details, width, colours),
  ];
}

function turnLines(
  move: AnnotatedMove,
  strategy: string,
  width: number,
  colours: Colours,
): string[] {
  const outcome = move.isHit ? 'hit' : 'miss';
  const heading = `Guess ${move.turn}:  ${colours.bold(spaced(move.pattern))}   ${situation(move)}`;
  if (move.strategy !== strategy) {
    const rival = `  ${printable(move.strategy)} played ${shown(move.played)}. (${outcome})`;
    return [heading, colours.dim(rival)];
  }
  const line = `  ${judgement(move)} (${outcome})`;
  if (move.measure === null || costOf(move) === 0) return [heading, line];
  return [heading, colours.red(line), ...detailLines(fittingLines(move), width, colours)];
}

function totalsLines(totals: Totals, width: number): string[] {
  const sentence = wrap(totalsSentence(totals), width);
  if (totals.mistakes === 0) return sentence;
  const { header, groups } = totalsTable(totals);
  const rows = groups.flatMap((group, index) => [index === 0 ? header : [], ...group]);
  const lines = alignColumns(rows, ['left', 'right', 'right', 'right']);
  return [...sentence, '', ...lines.map((line) => line && `  ${line}`)];
}

export function reviewText(review: Review, width: number, colours: Colours): string {
  const { strategy, games, moves, totals, turns, notes } = review;
  const wrapped = (sentences: readonly string[]): string[] =>
    sentences.flatMap((sentence) => wrap(sentence, width));
  const [first] = turns ?? [];
  const subject = first
    ? `game ${grouped(first.game)}, ${quoted(first.word)}`
    : counted(games, 'game');
  const title = `${printable(strategy)} made ${counted(moves, 'move')} in ${subject}.`;
  const body = turns
    ? [turns.flatMap((move) => turnLines(move, strategy, width, colours))]
    : [
        ...totals.map((each) => totalsLines(each, width)),
        wrapped(habitSentences(review)),
        ...lessonsOf(review).flatMap(([heading, lessons]) => [
          [colours.bold(heading)],
          ...lessons.map((lesson) => lessonLines(lesson, width, colours)),
        ]),
      ];
  const forfeits = wrapped(forfeitSentences(review)).map(colours.red);
  const parts = [[colours.bold(title)], forfeits, ...body, wrapped(notes)];
  return `${parts.flatMap((lines) => (lines.length > 0 ? [lines.join('\n')] : [])).join('\n\n')}\n`;
}
