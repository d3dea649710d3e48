// The pairs to play: the shipped ones, or the player's own.

import { bundledFile } from '@hangman-lab/files/installation';
import { cleanWord } from '@hangman-lab/text/letters';
import type { Capital, CapitalList } from '@hangman-lab/word-lists/capitals/index';
import { readCapitals } from '@hangman-lab/word-lists/node';

export interface PairOptions {
  readonly world?: boolean;
  readonly file?: string;
  readonly encoding?: string;
}

const EUROPE = 'data/countries_and_capitals.txt';
const WORLD = 'data/world_capitals.txt';

/** No layout shows that a file has the capitals first. Only the facts do. */
function isReversed(own: readonly Capital[], facts: readonly Capital[]): boolean {
  const known = new Set(facts.map(({ country, city }) => cleanWord(`${country}|${city}`)));
  const isKnown = (country: string, city: string): boolean =>
    known.has(cleanWord(`${country}|${city}`));
  const forwards = own.filter(({ country, city }) => isKnown(country, city));
  return own.filter(({ country, city }) => isKnown(city, country)).length > forwards.length;
}

export async function readPairs({ world, file, encoding }: PairOptions): Promise<CapitalList> {
  const list = await readCapitals(file ?? bundledFile(world ? WORLD : EUROPE), encoding);
  if (file === undefined) return list;
  const facts = await readCapitals(bundledFile(WORLD));
  if (isReversed(list.capitals, facts.capitals)) {
    list.notices.push(
      `${file} seems to have the capitals first, so you will be guessing countries. To guess capitals, make its first line "Capital | Country".`,
    );
  }
  return list;
}
