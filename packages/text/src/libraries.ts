// Libraries that are slow to load and that most files do not need, fetched on first use.
import { createRequire } from 'node:module';
import type Iconv from 'iconv-lite';
import type Papa from 'papaparse';

const load = createRequire(import.meta.url);

export function iconv(): typeof Iconv {
  return load('iconv-lite');
}

export function papaparse(): typeof Papa {
  return load('papaparse');
}
