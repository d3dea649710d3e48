// One student's page, with nothing to run and nothing to fetch. Of the class it knows only the size.
import { percent, rulesPhrase } from '@hangman-lab/analyzer/figures';
import { type Content, Html, html, tableHtml } from '@hangman-lab/analyzer/report/html';
import { STYLE } from '@hangman-lab/analyzer/report/style';
import type { RecordedRules } from '@hangman-lab/analyzer/tally/section';
import { BLANK } from '@hangman-lab/engine';
import { counted, grouped, quoted } from '@hangman-lab/messages';
import type { Findings, Totals } from '../review/findings.ts';
import {
  habitSentences,
  judgement,
  type Lesson,
  lessonsOf,
  situation,
  spaced,
  totalsSentence,
  totalsTable,
} from '../review/wording.ts';
import type { Assessment } from './assessor.ts';
import { yardsticksHtml } from './bars.ts';
import type { HandIn, Standing } from './hand-ins.ts';
import { FEEDBACK_STYLE } from './style.ts';

export interface Setting {
  readonly rules: RecordedRules;
  readonly isFair: boolean;
  readonly stamp: string;
}

/** All that a bot has said passes through this. */
type Discretion = (text: string) => string;

const MEMORY_NOTES = {
  kept: 'Your bot was seen to remember words from one game to the next, so its results may be better than its strategy.',
  erased:
    'Your bot was seen to remember words from one game to the next, and was made to forget them.',
};

const paragraphs = (texts: readonly string[], kind = 'paragraph'): Content =>
  texts.map((text) => html`<p class="${kind}">${text}</p>\n`);

function errorHtml(text: string): Html {
  const lines = text.trimEnd().replaceAll('\t', '    ').split(/\r?\n/);
  return html`<pre>${lines.map((line) => html`${line}\n`)}</pre>\n`;
}

function boardHtml(pattern: string): Html {
  const cells = [...pattern].map((cell) => html`<span>${cell !== BLANK && cell}</span>`);
  return html`<div class="board" role="img" aria-label="The board: ${spaced(pattern)}">${cells}</div>`;
}

function placeSentence(
  { place, isShared, of, closeTo: [from, to] }: Standing,
  isFair: boolean,
): string {
  if (of === 1) return 'Yours is the only hand-in that played.';
  const own = `Your bot ${isShared ? 'shares' : 'is in'} place ${grouped(place)} among the ${counted(of, 'hand-in')} that played.`;
  if (!isFair)
    return `${own} But not all had the same chances, so the places are only a rough guide.`;
  if (from === to) return own;
  return `${own} In places ${grouped(from)} to ${grouped(to)}, the games cannot tell one bot from the next.`;
}

function timeText(milliseconds: number): string {
  if (milliseconds < 0.01) return 'under 0.01 ms';
  return milliseconds < 995
    ? `${Number(milliseconds.toPrecision(2))} ms`
    : `${(milliseconds / 1000).toFixed(1)} s`;
}

function resultHtml({ log }: HandIn, standing: Standing, { rules, isFair }: Setting): Html {
  const { row } = standing;
  const tiles = [
    [rules.mode === 'solo' ? 'Words solved' : 'Duels won', percent(row.winRate)],
    ['Games', grouped(row.games)],
    ['Forfeited', grouped(row.faults)],
    ...(log?.guesses ? [['Time for a guess', timeText(log.milliseconds / log.guesses)]] : []),
  ];
  const withdrawal =
    'Your bot kept running out of time, and was withdrawn. It lost its other games without playing them.';
  return html`<p class="verdict">${placeSentence(standing, isFair)}</p>
<dl class="tiles">${tiles.map(([term, value]) => html`<div><dt>${term}</dt><dd>${value}</dd></div>`)}</dl>
${paragraphs([...(log?.withdrawn ? [withdrawal] : []), ...(log?.memory ? [MEMORY_NOTES[log.memory]] : [])], 'note')}`;
}

function absenceHtml({ log }: HandIn, discreet: Discretion): Html {
  if (log?.leftOut === undefined) {
    return html`<p class="verdict">Your bot started, but these results have none of its games.</p>`;
  }
  const { reason, detail } = log.leftOut;
  return html`<p class="verdict trouble">Your bot could not start, so it played no games and has no place.</p>
<h2>What went wrong</h2>
${paragraphs(discreet(reason).split('\n'))}${detail && errorHtml(discreet(detail))}`;
}

function faultHtml({ firstFault, standing }: HandIn, discreet: Discretion): Content {
  if (firstFault === undefined) return undefined;
  const { message, detail, game, word, pattern, guessed } = firstFault;
  const faults = standing?.row.faults ?? 0;
  return html`<h2>Its first fault</h2>
${faults > 0 && html`<p>A fault loses the game, and that happened ${counted(faults, 'time')}. Mend this first.</p>`}
<div class="lesson trouble"><h4>Game ${grouped(game)}, ${quoted(word)}</h4>
${pattern && boardHtml(pattern)}
<p>Your bot ${discreet(message)}.</p>
<p class="caption">Guessed before: ${guessed.join(' ') || 'nothing'}</p></div>
${detail && errorHtml(discreet(detail))}`;
}

function lessonHtml({ title, move, details }: Lesson): Html {
  return html`<div class="lesson"><h4>${title}</h4>
${boardHtml(move.pattern)}
<p>${judgement(move)}</p>
${paragraphs([situation(move), ...details], 'caption')}</div>
`;
}

function totalsHtml(totals: Totals): Content {
  if (totals.mistakes === 0) return undefined;
  const { header, groups } = totalsTable(totals);
  const title = 'What the mistakes add up to';
  const headers = ['Where', ...header.slice(1)];
  const alignments = ['left', 'right', 'right', 'right'] as const;
  return html`<h3>${title}</h3>\n${tableHtml({ kind: 'table', title, headers, alignments, rows: groups.flat() })}`;
}

function reviewHtml(review: Findings, { row }: Standing): Content {
  if (review.moves === 0) return undefined;
  const { games, totals, notes } = review;
  const scope =
    games < row.games
      ? `a sample of ${grouped(games)} of your bot's games`
      : `your bot's ${counted(games, 'game')}`;
  const forfeits = row.faults > 0 ? ' A forfeit is no move, so these figures leave it out.' : '';
  return html`<h2>How it could do better</h2>
<p class="lead">A strong built-in strategy went through ${scope}. A mistake is a move with a lower chance than the one that it would have made.${forfeits}</p>
${paragraphs([...totals.map(totalsSentence), ...habitSentences(review)])}
${lessonsOf(review).map(([heading, lessons]) => html`<h3>${heading}</h3>\n${lessons.map(lessonHtml)}`)}
${totals.map(totalsHtml)}
${paragraphs(notes, 'caption')}`;
}

export function pageOf(
  handIn: HandIn,
  assessment: Assessment | undefined,
  setting: Setting,
  discreet: Discretion,
): string {
  const { name, standing, log } = handIn;
  const body =
    standing && assessment
      ? [
          resultHtml(handIn, standing, setting),
          faultHtml(handIn, discreet),
          yardsticksHtml(standing.row, assessment, setting.rules),
          reviewHtml(assessment.review, standing),
        ]
      : absenceHtml(handIn, discreet);
  const notes = (log?.notes ?? []).map(discreet);
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="generator" content="${setting.stamp}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Hangman feedback for ${name}</title>
<style>${new Html(STYLE + FEEDBACK_STYLE)}</style>
</head>
<body>
<header><h1>Feedback for ${name}</h1><p>Hangman: ${rulesPhrase(setting.rules).toLowerCase()}</p></header>
<main>
${body}
${notes.length > 0 && html`<h2>How it was run</h2>\n${paragraphs(notes)}`}
</main>
<footer>Made by hangman-lab, which replayed every game against the rules.</footer>
</body>
</html>
`.source;
}
