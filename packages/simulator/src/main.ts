#!/usr/bin/env node
// The entry point of hangman-simulator.
import { runProgram } from '@hangman-lab/terminal';
import { declareSimulator } from './cli/program.ts';

await runProgram(declareSimulator);
