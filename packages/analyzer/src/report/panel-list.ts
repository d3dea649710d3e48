// Which panels a report has, in order, and how one is picked by its name.
import { listed, quoted, UserError } from '@hangman-lab/messages';
import type { Report } from '../findings/report.ts';
import { costsOf } from '../views/strategy-tables.ts';
import { type Palette, paletteFor } from './palette.ts';
import {
  byLengthPanel,
  costPanel,
  guessesPanel,
  hardestWordsPanel,
  headToHeadPanel,
  livesPanel,
  type Panel,
  ratingsPanel,
  runsPanel,
  settlingPanel,
  winRatesPanel,
} from './panels.ts';
import { sweepPanels } from './sweep-panels.ts';

function paletteOf({ summary }: Report): Palette {
  return paletteFor(
    summary.sections.flatMap(({ strategies }) => strategies.map(({ name }) => name)),
  );
}

export function sectionPanels(report: Report, index: number): Panel[] {
  const section = report.summary.sections[index];
  const { settling, words } = report.details[index];
  const palette = paletteOf(report);
  return [
    ...sweepPanels(report.leaderboard.sections[index]),
    ratingsPanel(section, palette),
    headToHeadPanel(section),
    winRatesPanel(section, palette),
    ...costsOf(section.rules).map((cost) => costPanel(section, cost, palette)),
    livesPanel(section, palette),
    settlingPanel(section, settling, palette),
    guessesPanel(section, report.comparison !== undefined),
    byLengthPanel(section, palette),
    hardestWordsPanel(words),
  ].filter((panel) => panel !== undefined);
}

export function comparisonPanels(report: Report): Panel[] {
  return report.comparison ? [runsPanel(report.comparison, paletteOf(report))] : [];
}

/** Where several have one name, as under two sets of rules, the second is `win-rates-2`. */
export function panelsByName(report: Report): Map<string, Panel> {
  const panels = report.details.flatMap((_, index) => sectionPanels(report, index));
  const byName = new Map<string, Panel>();
  for (const panel of [...panels, ...comparisonPanels(report)]) {
    let name = panel.name;
    for (let number = 2; byName.has(name); number++) name = `${panel.name}-${number}`;
    byName.set(name, panel);
  }
  return byName;
}

/** `first` is the one that the page begins with. */
export function panelNamed(report: Report, name: string): Panel {
  const byName = panelsByName(report);
  const panel = name === 'first' ? [...byName.values()][0] : byName.get(name.toLowerCase());
  if (panel !== undefined) return panel;
  throw new UserError(
    `These games have no chart called ${quoted(name)}. Give --chart ${listed([...byName.keys()], 'or')}.`,
  );
}
