// What the three programs share at a terminal.
export type { Colours, Input, Io, Output } from './io.ts';
export { coloursFor, isTerminal, NO_COLOURS, tell } from './io.ts';
export { addFlags, parserOf, wholeNumber } from './options.ts';
export { createProgram, examples, exitStatusOf, Interrupted, runProgram } from './program.ts';
