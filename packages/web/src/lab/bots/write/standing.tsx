// The score at a glance, under the editor: the bot's row of the leaderboard beside the yardsticks'.
import { percent } from '@hangman-lab/analyzer/figures';
import type { VNode } from 'preact';
import type { Study } from '../../results/study.ts';

export function Standing({ study, name }: { study: Study; name: string }): VNode | null {
  if (study.phase === 'working') return <progress aria-label="Scoring" value={study.share ?? 0} />;
  const rows = study.findings?.report.leaderboard.sections[0].rows;
  if (study.phase !== 'done' || rows === undefined) return null;
  return (
    <dl class="standing">
      {rows.map((row) => (
        <div key={row.name} class={row.name === name ? 'own' : undefined}>
          <dt>{row.name === name ? 'Your bot' : row.name}</dt>
          <dd>{percent(row.winRate)}</dd>
          <dd>
            <small>
              solved, likely {row.shownInterval.map((end) => percent(end)).join(' to ')}
            </small>
          </dd>
        </div>
      ))}
    </dl>
  );
}
