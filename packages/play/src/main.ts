#!/usr/bin/env node
// The entry point of `hangman`.
import { runProgram } from '@hangman-lab/terminal';
import envPaths from 'env-paths';
import { declareProgram } from './cli.ts';

const dataFolder = envPaths('hangman-lab', { suffix: '' }).data;

await runProgram((io) =>
  declareProgram({ io, signals: process, now: () => new Date(), dataFolder }),
);
