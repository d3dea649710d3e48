#!/usr/bin/env node
// The entry point of `hangman`.
import { runProgram } from '@hangman-lab/terminal';
import { declareProgram } from './cli.ts';

await runProgram((io) => declareProgram({ io, signals: process, now: () => new Date() }));
