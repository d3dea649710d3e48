#!/usr/bin/env node
// The entry point of hangman-analyzer.
import { runProgram } from '@hangman-lab/terminal';
import { analyzerProgram } from './cli/program.ts';

// There is nothing to tidy: the only file that the analyzer writes is written in one step.
process.once('SIGINT', () => process.exit(130));

await runProgram(analyzerProgram);
