// Writing the results file. It stands apart from the reader so that threads need not load that.
export { HEADER, type Matchup, RowWriter, type RunFacts } from './row-writer.ts';
