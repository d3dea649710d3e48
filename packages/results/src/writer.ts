// Writing the results file. It stands apart from the reader so that threads need not load that.
export { HEADER, type NamedSeating, RowWriter, type RunFacts } from './row-writer.ts';
