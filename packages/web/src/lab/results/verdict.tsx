// Who won, and how sure that is, in the analyzer's words.
import { rulesPhrase } from '@hangman-lab/analyzer/figures';
import type { Report } from '@hangman-lab/analyzer/findings/report';
import { counted, printable } from '@hangman-lab/messages';
import type { VNode } from 'preact';
import { Icon } from '../../ui/icon.tsx';
import { Notes } from './blocks.tsx';

interface VerdictProps {
  readonly report: Report;
  readonly index: number;
  readonly isProvisional: boolean;
}

export function Verdict({ report, index, isProvisional }: VerdictProps): VNode {
  const { verdict, notes, rules, games } = report.summary.sections[index];
  const { verdict: headline, best, rows } = report.leaderboard.sections[index];
  const isContest = rows.length > 1;
  const hasWinner = isContest && best.length === 1 && !isProvisional;
  return (
    <div class={hasWinner ? 'card outcome clear' : 'card outcome'}>
      <span class="medal">
        <Icon name={isProvisional ? 'clock' : hasWinner ? 'trophy' : 'chart'} />
      </span>
      <div class="stack">
        <small>
          {isProvisional && <b class="provisional">Provisional</b>} {rulesPhrase(rules)}:{' '}
          {counted(games, 'game')}
          {isProvisional && ' so far. It may still change.'}
        </small>
        {isContest && (
          <h3>
            {isProvisional && 'So far, '}
            {printable(headline)}
          </h3>
        )}
        <p class={isContest ? undefined : 'said-verdict'}>{printable(verdict)}</p>
        {!isProvisional && <Notes texts={notes} />}
      </div>
    </div>
  );
}
