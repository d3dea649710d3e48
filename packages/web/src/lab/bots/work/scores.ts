// Packs the games of one version of a bot for keeping, and has the analyzer compare two versions.
import { compare, formatResults, leaderboard, parseResults } from '@hangman-lab/analyzer';
import type { Block } from '@hangman-lab/analyzer/render/document';
import { differenceBlocks } from '@hangman-lab/analyzer/views/comparison';
import { gzipSync, strFromU8, strToU8 } from 'fflate';

export interface Score {
  /** Its own rows of the results file, gzipped, in base 64. */
  readonly rows: string;
  readonly winRate: number;
  readonly faults: number;
}

export async function scoreOf({ results, name }: { results: Blob; name: string }): Promise<Score> {
  const games = (await parseResults(results)).filter(({ player2 }) => player2 === name);
  const [{ winRate, faults }] = (await leaderboard(games)).sections[0].rows;
  const rows = btoa(strFromU8(gzipSync(strToU8(await formatResults(games))), true));
  return { rows, winRate, faults };
}

export async function compareScores(scores: readonly Score[]): Promise<Block[]> {
  return differenceBlocks(await compare(scores.map(({ rows }) => strToU8(atob(rows), true))));
}
