// The lab's worker. It plays, analyzes and reviews, so that the page never has to.

import type { Report } from '@hangman-lab/analyzer/findings/report';
import { reportPage } from '@hangman-lab/analyzer/report/page';
import { pictureNamed } from '@hangman-lab/analyzer/report/picture';
import { analyzeFiles, analyzeRun } from './analysis.ts';
import { explainGame, findGames, reviewGames } from './games.ts';
import { playBuiltIn } from './play.ts';
import { serve } from './serve.ts';

const JOBS = {
  play: playBuiltIn,
  analyzeRun,
  analyzeFiles,
  findGames,
  explainGame,
  reviewGames,
  page: async (report: Report) => reportPage(report),
  picture: async ([report, chart]: [Report, string]) => pictureNamed(report, chart),
  /** Does nothing, so that a worker is ready by the first click. */
  wake: async (_: null) => {},
};

export type LabJobs = typeof JOBS;

serve(JOBS);
