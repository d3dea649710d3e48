// The coach: each guess beside the best one, with what was skill and what was luck.
import { costOf } from '@hangman-lab/advice/review/findings';
import type { Lesson } from '@hangman-lab/games/coach';
import { percent } from '@hangman-lab/games/solver';
import { counted, grouped } from '@hangman-lab/messages';
import { upperCase } from '@hangman-lab/text/letters';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Table, thinker } from '../../table/line.ts';
import { Button, Dialog, Notice } from '../../ui/controls.tsx';
import { Icon } from '../../ui/icon.tsx';
import { usePromise } from '../../ui/use-promise.ts';
import './coach.css';

const skillOf = (lesson: Lesson): number | undefined =>
  lesson.measure === 'win' && !lesson.isHint ? -costOf(lesson) : undefined;

const luckOf = ({ chance, chanceAfter, isHint }: Lesson): number | undefined =>
  chance === null || chanceAfter === null || isHint ? undefined : chanceAfter - chance;

/** In percentage points. */
function signed(change: number | undefined): string {
  if (change === undefined) return '–';
  const size = Math.abs(100 * change).toFixed(1);
  return size === '0.0' ? '0' : (change < 0 ? '−' : '+') + size;
}

const toneOf = (change = 0): string => (signed(change) === '0' ? '' : change < 0 ? 'bad' : 'good');

function summaryOf(lessons: readonly Lesson[]): string {
  const rated = lessons.filter((lesson) => lesson.measure !== null).filter(({ isHint }) => !isHint);
  if (rated.length === 0) return 'There is no guess to rate.';
  const mistakes = rated
    .filter((lesson) => costOf(lesson) > 0)
    .sort((a, b) => costOf(b) - costOf(a));
  if (mistakes.length === 0) return 'Every guess was as good as the coach’s. The rest was luck.';
  const [{ played, best, chance, bestChance, measure }] = mistakes;
  return `${rated.length - mistakes.length} of your ${counted(rated.length, 'guess', 'guesses')} cost you nothing. The costliest was ${upperCase(played)}: it gave you a ${percent(chance)} chance to ${measure}, where ${upperCase(best)} gave ${percent(bestChance)}.`;
}

function Row({ lesson }: { lesson: Lesson }): VNode {
  const { played, isHit, isHint, fitting, pattern, chanceAfter } = lesson;
  return (
    <tr>
      <th scope="row">
        <span class={`guess ${isHit ? 'hit' : 'miss'}`}>
          {upperCase(played)}
          <Icon name={isHint ? 'bulb' : isHit ? 'check' : 'close'} />
          <span class="unseen">{isHint ? ', bought' : isHit ? ', a hit' : ', a miss'}</span>
        </span>
      </th>
      <td class="pattern" dir="auto">
        {upperCase(pattern)}
      </td>
      <td>
        {isHint || lesson.best === null ? '–' : <span class="guess">{upperCase(lesson.best)}</span>}
      </td>
      <td class="number">{grouped(fitting)}</td>
      <td class="number">
        {lesson.measure === 'win' && (
          <>
            <span class="soft">{percent(lesson.bestChance)}</span>{' '}
            {chanceAfter !== null && <b>→&nbsp;{percent(chanceAfter)}</b>}
          </>
        )}
      </td>
      {[skillOf(lesson), luckOf(lesson)].map((change, column) => (
        <td key={column} class={`number ${toneOf(change)}`}>
          {signed(change)}
        </td>
      ))}
    </tr>
  );
}

function Lessons({ table }: { table: Table }): VNode {
  const { value: lessons, error } = usePromise(
    () => thinker.ask('coach', table),
    [table.id, table.inputs.length],
  );
  if (error) return <Notice tone="bad">{error}</Notice>;
  if (!lessons)
    return (
      <p class="waiting" role="status">
        The coach is going through your game
      </p>
    );
  if (lessons.length === 0) return <Notice>You made no guess, so there is nothing to rate.</Notice>;
  const { game, evil } = table.setup;
  const luck =
    game === 'duel' ? 'the word and the computer’s reply' : evil ? 'the cheat' : 'the hidden word';
  return (
    <>
      <Notice>{summaryOf(lessons)}</Notice>
      <table class="coach">
        <thead>
          <tr>
            <th>You</th>
            <th class="pattern">Board</th>
            <th>Best</th>
            <th class="number">Words that fit</th>
            <th class="number">Chance to win</th>
            <th class="number">Skill</th>
            <th class="number">Luck</th>
          </tr>
        </thead>
        <tbody>
          {lessons.map((lesson) => (
            <Row key={lesson.turn} lesson={lesson} />
          ))}
        </tbody>
      </table>
      <small>
        The chance is shown before and after each guess, for a player who knows the whole list and
        goes on as the coach would. <b>Skill</b> is what your choice cost, so 0 is the best.{' '}
        <b>Luck</b> is what {luck} then added or took away. Both are in percentage points.
      </small>
    </>
  );
}

export function CoachButton({ table }: { table: Table }): VNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button icon="chart" onClick={() => setIsOpen(true)}>
        Coach
      </Button>
      {isOpen && (
        <Dialog title="Skill or luck?" isWide onClose={() => setIsOpen(false)}>
          <Lessons table={table} />
        </Dialog>
      )}
    </>
  );
}
