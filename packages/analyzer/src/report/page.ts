// Puts the report together: one page, with no script and nothing to fetch.

import { counted, grouped, listed } from '@hangman-lab/messages';
import { rulesPhrase } from '../figures.ts';
import type { Comparison } from '../findings/comparison.ts';
import type { Report } from '../findings/report.ts';
import type { Section, Summary } from '../findings/summary.ts';
import { type Block, prose, when } from '../render/document.ts';
import type { RunDescription } from '../statistics/runs.ts';
import { differenceBlocks, differsSentence, runsTable } from '../views/comparison.ts';
import { playerBlocks } from '../views/game-tables.ts';
import { botNotes, leaderboardTable } from '../views/leaderboard.ts';
import { chooserBlocks, guessingTable, isAlwaysWon } from '../views/strategy-tables.ts';
import { chartHtml } from './charts.ts';
import { blockHtml, type Content, GENERATOR, Html, html, tableHtml } from './html.ts';
import { lostGamesHtml } from './lost-games.ts';
import { legendHtml } from './palette.ts';
import { comparisonPanels, sectionPanels } from './panel-list.ts';
import type { Panel } from './panels.ts';
import { STYLE } from './style.ts';

/** A longer table is folded away under its chart. */
const ROWS_IN_VIEW = 10;

const SIDE_BY_SIDE = 'Runs side by side';
const HOW_PLAYED = 'How the games were played';

function anchorOf(title: string): string {
  return title.toLowerCase().replaceAll(' ', '-');
}

function heading(title: string): Html {
  return html`<h2 id="${anchorOf(title)}">${title}</h2>`;
}

/** Only a page with several parts needs its contents listed. */
function contents({ sections }: Summary, hasComparison: boolean): Content {
  if (sections.length === 1 && !hasComparison) return undefined;
  const titles = [
    ...sections.map(({ rules }) => rulesPhrase(rules)),
    ...when(hasComparison, SIDE_BY_SIDE),
    HOW_PLAYED,
  ];
  const links = titles.map((title) => html`<li><a href="#${anchorOf(title)}">${title}</a></li>`);
  return html`<nav><ul>${links}</ul></nav>`;
}

function notes(texts: readonly string[]): Content {
  return texts.map((text) => blockHtml(prose('note', text)));
}

function panelHtml({ title, lead, legend, chart, table }: Panel): Html {
  const figures =
    table.rows.length > ROWS_IN_VIEW
      ? html`<details><summary>The figures</summary>${tableHtml(table)}</details>`
      : tableHtml(table);
  return html`<div class="panel"><div class="figure">
<h3>${title}</h3>
<p class="lead">${lead}</p>
${legend && legendHtml(legend)}${chartHtml(chart, `Chart: ${title}. Its figures follow as a table.`)}</div>
${figures}</div>
`;
}

/** One match needs no leaderboard. A tournament of two shows by its words played both ways. */
function isTournament({ rules, strategies }: Section): boolean {
  const [first, second, third] = strategies;
  return Boolean(third ?? (second && (rules.mode === 'solo' || first.deals < first.games)));
}

function figureHtml(block: Block): Html {
  return html`<div class="figure">${blockHtml(block)}</div>`;
}

function sectionHtml(report: Report, index: number): Html {
  const section = report.summary.sections[index];
  const leaderboard = report.leaderboard.sections[index];
  const { lostGames } = report.details[index];
  const tables = [
    ...chooserBlocks(section),
    guessingTable(section),
    ...(isAlwaysWon(section) ? [] : playerBlocks(section)),
  ];
  return html`<section>
${heading(rulesPhrase(section.rules))}
${blockHtml(prose('verdict', section.verdict))}${notes(section.notes)}
${isTournament(section) && blockHtml({ ...leaderboardTable(leaderboard), title: 'Leaderboard' })}
${sectionPanels(report, index).map(panelHtml)}
${tables.map(figureHtml)}${lostGamesHtml(lostGames)}</section>
`;
}

function comparisonHtml(comparison: Comparison, allRuns: number, panels: Panel[]): Html {
  const shown = comparison.runs.length;
  return html`<section>
${heading(SIDE_BY_SIDE)}
<p>${shown < allRuns && `These are the first ${shown} of ${grouped(allRuns)} runs. `}${differsSentence(comparison)}</p>
${notes(comparison.cautions)}${tableHtml(runsTable(comparison))}
${panels.map(panelHtml)}
${differenceBlocks(comparison).map(blockHtml)}</section>
`;
}

function runHtml(run: RunDescription, number: number | undefined): Html {
  const isPart = run.runGames !== null && run.runGames > run.games;
  const facts = [
    ['Games', `${grouped(run.games)}${isPart ? ` of ${grouped(run.runGames ?? 0)}` : ''}`],
    ['Rules', rulesPhrase(run.rules)],
    ['Guessers', listed(run.guessers)],
    ['Chooser', run.chooser],
    ['Seed', String(run.seed)],
    ['Dictionary', run.dictionary],
    ['Known words', run.known ?? 'The dictionary'],
    ['Simulator', run.version ?? 'Not recorded'],
  ];
  return html`<div class="run"><h3>${number && `Run ${number}: `}${run.run}</h3>
<dl>${facts.map(([term, value]) => html`<dt>${term}</dt><dd>${value}</dd>`)}</dl></div>
`;
}

export function reportPage(report: Report): string {
  const { summary, comparison } = report;
  const { games, sections, runs, warnings } = summary;
  const names = sections.flatMap(({ strategies }) => strategies.map(({ name }) => name));
  const ids = [...new Set(runs.map(({ run }) => run))];
  const scope = `${counted(games, 'game')} by ${counted(new Set(names).size, 'strategy', 'strategies')} in ${counted(ids.length, 'run')}`;
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
${new Html(GENERATOR)}
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Hangman report: ${scope}</title>
<style>${new Html(STYLE)}</style>
</head>
<body>
<header><h1>Hangman report</h1><p>${scope}</p>${contents(summary, comparison !== undefined)}</header>
<main>
${notes([...warnings, ...botNotes(report.leaderboard)])}
${sections.map((_, index) => sectionHtml(report, index))}
${comparison && comparisonHtml(comparison, ids.length, comparisonPanels(report))}
<section>
${heading(HOW_PLAYED)}
${runs.map((run) => runHtml(run, comparison && ids.indexOf(run.run) + 1))}</section>
</main>
<footer>Made by hangman-analyzer, which replayed every game against the rules. Games that were dealt one word together tend to go alike, and every interval allows for that.</footer>
</body>
</html>
`.source;
}
