// A peer for the analyzer: DuckDB counts the wins and guesses in the file that is named, and checks
// no rule. Arguments: MODULE FILE, where MODULE is the path of the package `@duckdb/node-api`.
import { pathToFileURL } from 'node:url';

interface DuckDb {
  readonly DuckDBConnection: {
    create(): Promise<{
      runAndReadAll(sql: string, values: string[]): Promise<{ getRows(): unknown[][] }>;
    }>;
  };
}

const [path, file] = process.argv.slice(2);
const { DuckDBConnection }: DuckDb = await import(pathToFileURL(path).href);
const connection = await DuckDBConnection.create();
const groups = await connection.runAndReadAll(
  'SELECT count(*), avg(guesses) FROM read_csv(?) GROUP BY winner_strategy',
  [file],
);
console.log(groups.getRows().reduce((rows, [count]) => rows + Number(count), 0));
