// A hand-in's results beside the yardsticks', as bars.
import { decimal, percent, range, rateWithRange, signed } from '@hangman-lab/analyzer/figures';
import type { LeaderboardRow } from '@hangman-lab/analyzer/findings/leaderboard';
import type { Interval } from '@hangman-lab/analyzer/inference/distributions';
import { type Content, type Html, html } from '@hangman-lab/analyzer/report/html';
import { tieBreaker } from '@hangman-lab/analyzer/statistics/strategies';
import type { RecordedRules } from '@hangman-lab/analyzer/tally/section';
import { GUESSERS } from '@hangman-lab/engine';
import type { Assessment } from './assessor.ts';

interface Bar {
  /** A yardstick's name. The hand-in's own bar has none. */
  readonly name?: string;
  readonly value: number;
  readonly text: string;
  readonly interval?: Interval | null;
  readonly remark?: string;
}

const LUCK =
  'The thin line shows how far luck could have moved a result (the 95% interval). A small gap may mean nothing.';

const UNLIKE =
  'For this, the built-in strategies played the same words alone, while your bot shared each board with a rival. So it is only a rough guide. And hits are not wins: in a duel, a miss can be the better move.';

function barHtml({ name, value, text, interval, remark }: Bar, full: number): Html {
  const share = (part: number): string => `${((100 * part) / full).toFixed(2)}%`;
  const purpose = GUESSERS.find((each) => each.name === name)?.description;
  const reach =
    interval &&
    html`<div class="reach" style="left: ${share(interval[0])}; width: ${share(interval[1] - interval[0])}"></div>`;
  return html`<li${name === undefined && html` class="own"`}>
<p>${name === undefined ? html`<b>Your bot</b>` : html`<span>${name}</span>`}<b>${text}</b></p>
<div class="track"><div class="fill" style="width: ${share(value)}"></div>${reach ?? false}</div>
<p class="caption">${[remark, purpose].filter(Boolean).join(' ')}</p></li>
`;
}

function chart(title: string, bars: readonly Bar[], full: number, caption: string): Html {
  return html`<h3>${title}</h3>
<ul class="bars">${bars.map((bar) => barHtml(bar, full))}</ul>
<p class="caption">${caption}</p>
`;
}

function winsChart(own: LeaderboardRow, rows: readonly LeaderboardRow[], title: string): Html {
  const bars = rows.map((row): Bar => {
    const [text, likely] = rateWithRange(row.winRate, row.shownInterval);
    const rating = row.elo === null ? '' : ` Rating ${signed(row.elo, 0)}.`;
    const name = row === own ? undefined : row.name;
    return {
      name,
      value: row.winRate,
      text,
      interval: row.shownInterval,
      remark: `Likely ${likely}.${rating}`,
    };
  });
  return chart(
    title,
    bars.sort((a, b) => b.value - a.value),
    1,
    LUCK,
  );
}

function costChart(
  own: LeaderboardRow,
  rows: readonly LeaderboardRow[],
  rules: RecordedRules,
): Content {
  const cost = tieBreaker(rules);
  if (own[cost] === null) return undefined;
  const bars = rows.flatMap((row): Bar[] => {
    const [value, interval] = [row[cost], row[`${cost}Interval`]];
    const name = row === own ? undefined : row.name;
    const remark = interval ? `Likely ${range(interval, decimal)}.` : undefined;
    return value === null ? [] : [{ name, value, text: decimal(value), interval, remark }];
  });
  const full = Math.max(1, ...bars.map(({ value, interval }) => interval?.[1] ?? value));
  const title = `${cost === 'meanMisses' ? 'Misses' : 'Guesses'} a word: fewer is better`;
  const forfeits = own.faults > 0 ? 'The games that your bot forfeited are not counted here. ' : '';
  return chart(
    title,
    bars.sort((a, b) => a.value - b.value),
    full,
    forfeits + LUCK,
  );
}

function hitsChart(own: LeaderboardRow, alone: readonly LeaderboardRow[]): Html {
  const bars = [own, ...alone].flatMap((row): Bar[] => {
    if (!row.meanGuesses || row.meanMisses === null) return [];
    const value = 1 - row.meanMisses / row.meanGuesses;
    return [{ name: row === own ? undefined : row.name, value, text: percent(value) }];
  });
  return chart(
    'Guesses that hit',
    bars.sort((a, b) => b.value - a.value),
    1,
    own.meanGuesses
      ? UNLIKE
      : 'Your bot made no guess in a game that was played out, so it has no bar. The built-in strategies played the same words alone.',
  );
}

function chartsOf(
  own: LeaderboardRow,
  { entered, alone }: Assessment,
  rules: RecordedRules,
): Content {
  if (rules.mode === 'duel') {
    return [
      entered.length > 0 && winsChart(own, [own, ...entered], 'Duels won'),
      hitsChart(own, alone),
    ];
  }
  const rows = [own, ...entered, ...alone];
  const isAnyLost = rows.some(({ winRate }) => winRate < 1);
  return [
    isAnyLost && winsChart(own, rows, 'Words solved'),
    (!isAnyLost || rules.lives === null) && costChart(own, rows, rules),
  ];
}

export function yardsticksHtml(
  own: LeaderboardRow,
  assessment: Assessment,
  rules: RecordedRules,
): Html {
  return html`<h2>Beside the built-in strategies</h2>\n${chartsOf(own, assessment, rules)}`;
}
