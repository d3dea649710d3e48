// A study on the screen: its progress, its verdict and warnings, and the views of its figures.
import { rulesPhrase } from '@hangman-lab/analyzer/figures';
import { counted, errorText, grouped, printable } from '@hangman-lab/messages';
import { botLogPath, formatBotLog } from '@hangman-lab/results/bot-log';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Choice, Notice, Select } from '../../ui/controls.tsx';
import { download } from '../../ui/download.ts';
import type { Findings } from '../work/findings.ts';
import { Blocks, Notes } from './blocks.tsx';
import { Chart } from './chart.tsx';
import { Command } from './command.tsx';
import { watchLink } from './links.ts';
import { ReviewOf } from './review.tsx';
import { saveChart, saveReport } from './save.ts';
import type { Study } from './study.ts';
import { Verdict } from './verdict.tsx';
import './results.css';

const VIEWS = {
  charts: 'Charts',
  leaderboard: 'Leaderboard',
  comparison: 'Comparison',
  summary: 'Summary',
  mistakes: 'Mistakes',
};

type View = keyof typeof VIEWS;

const STOPPED =
  'You stopped the run, and these are the games that were played. If you stopped because of how it looked, the lead may be less sure than it seems.';

/** What was picked in each slot, for coming back from a game. */
const picked = new Map<string, string>();

function usePick<Value extends string>(
  key: string,
  options: readonly Value[],
  usual = options[0],
): [Value, (value: Value) => void] {
  const [, redraw] = useState<string>();
  const pick = (value: Value): void => {
    picked.set(key, value);
    redraw(value);
  };
  return [options.find((option) => option === picked.get(key)) ?? usual, pick];
}

function statusOf({ phase, games, total }: Study): string {
  if (phase === 'working' && games === 0) return 'Getting ready';
  const count =
    total && total > games
      ? `${grouped(games)} of ${counted(total, 'game')}`
      : counted(games, 'game');
  if (phase === 'working') return count;
  return phase === 'done' ? count : `Stopped after ${count}`;
}

function Mistakes({ study, findings }: { study: Study; findings: Findings }): VNode {
  const { runs } = findings.report.summary;
  const ids = [...new Set(runs.map(({ run }) => run))];
  const [run, setRun] = usePick(`${study.slot} run`, ids);
  const names = [...new Set(runs.flatMap((each) => (each.run === run ? each.guessers : [])))];
  const [strategy, setStrategy] = usePick(`${study.slot} strategy`, names);
  const pairs = (values: string[]): [string, string][] => values.map((v) => [v, printable(v)]);
  return (
    <>
      <div class="fields">
        {ids.length > 1 && (
          <Select label="Run" value={run} options={pairs(ids)} onChange={setRun} />
        )}
        <Select
          label="Whose mistakes"
          value={strategy}
          options={pairs(names)}
          onChange={setStrategy}
        />
      </div>
      <ReviewOf study={study} strategy={strategy} run={ids.length > 1 ? run : undefined} />
    </>
  );
}

interface FiguresProps {
  readonly study: Study;
  readonly findings: Findings;
  readonly first: View;
  readonly onFailure: (error: unknown) => void;
}

function Figures({ study, findings, first, onFailure }: FiguresProps): VNode {
  const { report, panels } = findings;
  const { sections } = report.summary;
  const isProvisional = study.phase === 'working';
  const slot = isProvisional ? undefined : study.slot;
  const views = (Object.keys(VIEWS) as View[]).filter(
    (view) =>
      !(view === 'comparison' && !report.comparison) && !(view === 'mistakes' && isProvisional),
  );
  const [view, setView] = usePick(`${study.slot} view`, views, first);
  const charts = (index: number): VNode => (
    <div class="charts">
      {panels[index].map((panel) => (
        <Chart
          key={panel.name}
          {...{ panel, slot }}
          onSave={slot ? (as) => saveChart(report, panel.name, as).catch(onFailure) : undefined}
        />
      ))}
    </div>
  );
  const options = views.map((each) => [each, VIEWS[each]] as const);
  return (
    <>
      <div class="views">
        <Choice label="Show" value={view} options={options} onChange={setView} />
      </div>
      {view === 'charts' && slot && (
        <small>
          Click a bar, a dot or a word in a chart, or a name in its table, to watch those games.
        </small>
      )}
      {view === 'charts' &&
        sections.map(({ rules }, index) => (
          <div key={index} class="stack">
            {sections.length > 1 && <h3>{rulesPhrase(rules)}</h3>}
            {charts(index)}
          </div>
        ))}
      {view === 'mistakes' && <Mistakes study={study} findings={findings} />}
      {view !== 'charts' && view !== 'mistakes' && (
        <Blocks blocks={findings[view]} slot={view === 'comparison' ? undefined : slot} />
      )}
      {view === 'comparison' && charts(sections.length)}
    </>
  );
}

export function Results({ study, first = 'charts' }: { study: Study; first?: View }): VNode {
  const { phase, findings, files, total, slot, notices, commands, error } = study;
  const [failure, setFailure] = useState<string>();
  const onFailure = (reason: unknown): void => setFailure(errorText(reason));
  const isWorking = phase === 'working';
  const isPlayed = total !== undefined;
  const [file] = isPlayed ? files : [];
  const { report } = findings ?? {};
  const warnings = [...(findings?.warnings ?? []), ...(report?.comparison?.cautions ?? [])];
  return (
    <section class="results stack" aria-label="Results">
      <div class="status">
        <h2>{phase === 'failed' && !findings ? 'No results' : statusOf(study)}</h2>
        {isWorking && <progress aria-label="Progress" value={study.share} />}
        <div class="row">
          {isWorking && (
            <Button icon="stop" onClick={study.stop}>
              Stop
            </Button>
          )}
          {!isWorking && report && (
            <Button icon="play" href={watchLink(slot)}>
              Watch games
            </Button>
          )}
          {file && (
            <Button icon="download" onClick={() => download(file.name, file.content, 'text/csv')}>
              CSV
            </Button>
          )}
          {file?.log && (
            <Button
              icon="download"
              onClick={() => file.log && download(botLogPath(file.name), formatBotLog(file.log))}
            >
              Bot log
            </Button>
          )}
          {!isWorking && report && (
            <Button icon="download" onClick={() => saveReport(report).catch(onFailure)}>
              Report
            </Button>
          )}
        </div>
      </div>
      <p class="unseen" role="status">
        {isWorking ? 'Working.' : report && `Ready. ${report.leaderboard.sections[0].verdict}`}
      </p>
      {(error ?? failure) && <Notice tone="bad">{error ?? failure}</Notice>}
      {report?.summary.sections.map((_, index) => (
        <Verdict key={index} {...{ report, index }} isProvisional={isWorking} />
      ))}
      {phase === 'stopped' && report && <Notice>{STOPPED}</Notice>}
      <Notes texts={[...new Set(warnings)]} />
      <Notes texts={notices} tone="info" />
      {findings && <Figures {...{ study, findings, first, onFailure }} />}
      {commands.length > 0 && !isWorking && <Command lines={commands} />}
    </section>
  );
}
