// For a program that plays bots on threads and processes of its own.
export { endBlockingReads, wakeReader } from './blocking-read.ts';
export { builtFile } from './built-file.ts';
export { briefly, endOf, killGroup, spawnGroup } from './process-group.ts';
