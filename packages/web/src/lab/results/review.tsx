// A guesser's review: what its mistakes add up to, and the worst of them, each with a way to watch it.
import type { Review, Totals } from '@hangman-lab/advice/review/findings';
import {
  forfeitSentences,
  habitSentences,
  judgement,
  type Lesson,
  lessonsOf,
  situation,
  spaced,
  totalsSentence,
  totalsTable,
} from '@hangman-lab/advice/review/wording';
import type { TableBlock } from '@hangman-lab/analyzer/render/document';
import { counted, grouped, printable } from '@hangman-lab/messages';
import type { VNode } from 'preact';
import { Button } from '../../ui/controls.tsx';
import { MOST_REVIEWED } from '../work/limits.ts';
import { useJob, work } from '../work/work.ts';
import { Notes, Table } from './blocks.tsx';
import { watchLink } from './links.ts';
import type { Study } from './study.ts';
import { AskForWords } from './word-fields.tsx';

function tableOf(totals: Totals): TableBlock {
  const { header, groups } = totalsTable(totals);
  const alignments = header.map((_, column) => (column === 0 ? 'left' : 'right'));
  const title = 'Where the mistakes were made';
  return { kind: 'table', title, headers: header, alignments, rows: groups.flat() };
}

function LessonCard({ lesson, slot, run }: { lesson: Lesson; slot: string; run?: string }): VNode {
  const { title, move, details } = lesson;
  const { game, word, strategy, turn } = move;
  const place = { run, from: `${game}`, word, strategy, turn: `${turn - 1}` };
  return (
    <li class="card lesson">
      <b>{printable(title)}</b>
      <p>
        <code translate={false}>{spaced(move.pattern)}</code> {situation(move)}
      </p>
      <p>{judgement(move)}</p>
      {details.map((detail) => (
        <small key={detail}>{printable(detail)}</small>
      ))}
      <Button kind="quiet" icon="play" href={watchLink(slot, place)}>
        Watch game {grouped(game)}
      </Button>
    </li>
  );
}

interface ReviewProps {
  readonly study: Study;
  readonly strategy: string;
  /** Where the files hold several. */
  readonly run?: string;
}

/** A review takes a while, and is looked at again after each game that is watched from it. */
const kept = new WeakMap<object, Map<string, Review>>();

export function ReviewOf({ study, strategy, run }: ReviewProps): VNode {
  const { files, reading, words, slot } = study;
  const job = useJob<Review, number>(
    async (hooks) => {
      const reviews = kept.get(files) ?? new Map();
      const key = JSON.stringify([strategy, run]);
      const search = { files, reading, words, filter: { strategy, run } };
      const review = reviews.get(key) ?? (await work('reviewGames', search, hooks));
      kept.set(files, reviews.set(key, review));
      return review;
    },
    [files, words, strategy, run],
  );
  const { value: review, error, news: share } = job;
  if (review === undefined) {
    return (
      <div class="card">
        {error ? (
          <AskForWords study={study} error={error} />
        ) : (
          <>
            <p class="waiting">Going over each move of {printable(strategy)}</p>
            <progress aria-label="Games reviewed" value={share} />
          </>
        )}
      </div>
    );
  }
  const scope = review.games === MOST_REVIEWED && study.games > MOST_REVIEWED ? 'its first ' : '';
  return (
    <>
      <div class="card blocks">
        <h3>
          {printable(strategy)} made {counted(review.moves, 'move')} in {scope}
          {counted(review.games, 'game')}
        </h3>
        <Notes texts={forfeitSentences(review)} />
        {review.totals.map((totals) => (
          <div key={totals.measure} class="block">
            <p>{totalsSentence(totals)}</p>
            {totals.mistakes > 0 && <Table table={tableOf(totals)} />}
          </div>
        ))}
        {habitSentences(review).map((sentence) => (
          <p key={sentence}>{sentence}</p>
        ))}
        <small>{review.notes.join(' ')}</small>
      </div>
      {lessonsOf(review).map(([heading, lessons]) => (
        <div key={heading} class="stack">
          <h3>{heading}</h3>
          <ul class="lessons">
            {lessons.map((lesson, at) => (
              <LessonCard key={at} {...{ lesson, slot, run }} />
            ))}
          </ul>
        </div>
      ))}
    </>
  );
}
