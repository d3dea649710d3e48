// The yardstick for the analyzer: papaparse streams the file that is named, and only counts its rows.
import { createReadStream } from 'node:fs';
import Papa from 'papaparse';

let rows = 0;
Papa.parse(createReadStream(process.argv[2], 'utf8'), {
  header: true,
  step: () => {
    rows++;
  },
  complete: () => console.log(rows),
});
