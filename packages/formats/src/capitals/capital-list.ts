// Reads a file of countries and capitals, and says what in it was not a pair.
import { counted, printable, quoted, UserError } from '@hangman-lab/messages';
import { cleanWord, type FileKind, looksLikeJson, parseJson, readText } from '../text/index.ts';
import { findInJson } from './json.ts';
import { findInLines } from './lines.ts';
import type { Capital } from './pair.ts';

export interface CapitalList {
  /** In the order of the file, without repeats. There is at least one. */
  readonly capitals: Capital[];
  /** For standard error. */
  readonly notices: string[];
}

const CAPITALS: FileKind = { name: 'a list of capitals', maxMebibytes: 4, maxEntries: 50_000 };
const FORM = 'Write one pair a line, as in "Poland | Warsaw".';

export async function readCapitals(path: string, encoding?: string): Promise<CapitalList> {
  const { text, notices } = await readText(path, CAPITALS, encoding);
  const findings = looksLikeJson(text) ? findInJson(parseJson(text, path)) : findInLines(text);
  const capitals = new Map<string, Capital>();
  const faults: string[] = [];
  for (const { place, pair } of findings) {
    if (typeof pair === 'string') faults.push(`${place} ${pair}`);
    else capitals.set(cleanWord(`${pair.country}|${pair.city}`), pair);
  }
  const name = printable(path);
  if (capitals.size === 0) {
    const cause = faults.length > 0 ? `: ${faults[0]}` : '';
    throw new UserError(`${name} has no country with its capital${cause}. ${FORM}`);
  }
  const guess = findings.find((finding) => finding.isGuess);
  if (guess && typeof guess.pair !== 'string') {
    notices.push(
      `${name} has several columns, and ${guess.place} was read as ${quoted(`${guess.pair.country} | ${guess.pair.city}`)}. If that is wrong, add a header that names "country" and "capital".`,
    );
  }
  if (faults.length > 0) {
    const more = faults.length > 1 ? `, with ${counted(faults.length - 1, 'other')}` : '';
    notices.push(`In ${name}, ${faults[0]}, so it was skipped${more}. ${FORM}`);
  }
  return { capitals: [...capitals.values()], notices };
}
