// The data and the flowchart that the games ship with.
import { readFileSync } from 'node:fs';
import { knownOf, PLAIN } from '@hangman-lab/games/words';
import { cleanWord, withoutAccents } from '@hangman-lab/text';
import { readCapitals, readWordList } from '@hangman-lab/word-lists/node';
import { countries } from 'countries-list';
import { expect, test } from 'vitest';
import { hintFor } from '../packages/games/src/capitals.ts';
import { Round } from '../packages/games/src/round.ts';
import { every } from './support/play.ts';
import { inProject } from './support/programs.ts';

/** In countries-list, but no states of their own. */
const TERRITORIES =
  `AC AI AQ AS AW AX BL BM BQ BV CC CK CW CX EH FK FO GF GG GI GL GP GS GU HK HM IM
  IO JE KY MF MO MP MQ MS NC NF NU PF PM PN PR RE SH SJ SX TA TC TF TK UM VG VI WF YT`.split(/\s+/);

/** Where our files differ from countries-list. */
const DEPARTURES: Record<string, string> = {
  // The usual spellings.
  IS: 'Reykjavík',
  MN: 'Ulaanbaatar',
  SM: 'San Marino',
  US: 'Washington, D.C.',
  // The seat of government. The package gives Lobamba, the seat of parliament.
  SZ: 'Mbabane',
};

const states = Object.entries(countries)
  .filter(([code]) => !TERRITORIES.includes(code))
  .map(([code, { name, capital, continent, continents }]) => ({
    pair: { country: name, city: DEPARTURES[code] ?? capital },
    // Armenia is in the Council of Europe, as its neighbours Georgia and Azerbaijan are.
    isEuropean: (continents ?? [continent]).includes('EU') || code === 'AM',
  }))
  .sort((a, b) => a.pair.country.localeCompare(b.pair.country, 'en'));

const world = await readCapitals(inProject('data/world_capitals.txt'));

test('the capitals agree with countries-list', async () => {
  expect(world).toEqual({ capitals: states.map(({ pair }) => pair), notices: [] });
  expect(await readCapitals(inProject('data/countries_and_capitals.txt'))).toEqual({
    capitals: states.filter(({ isEuropean }) => isEuropean).map(({ pair }) => pair),
    notices: [],
  });
});

test('every capital can be won with a to z, and no hint gives it away', () => {
  const plain = (text: string) => withoutAccents(cleanWord(text));
  const known = knownOf({ words: ['a'] }, PLAIN);
  for (const capital of world.capitals) {
    const round = Round.on(capital.city, { lives: 26 }, { spelling: PLAIN, known });
    for (const letter of 'abcdefghijklmnopqrstuvwxyz') if (!round.game.isOver) round.guess(letter);
    expect(round.isWon, capital.city).toBe(true);
    for (const word of plain(capital.city).match(/[a-z]{4,}/g) ?? []) {
      expect(plain(hintFor(capital))).not.toContain(word);
    }
  }
});

test('there are at least 150 technology words, of at most 8 letters', async () => {
  const { words } = await readWordList(inProject('data/technology_words.txt'));
  expect(words.length).toBeGreaterThanOrEqual(150);
  expect(words.filter((word) => !/^[a-z]{3,8}$/.test(word))).toEqual([]);
});

test('the picture of the flowchart has every label of its source', () => {
  const source = readFileSync(inProject('docs/capitals.drawio'), 'utf8');
  const labels = every(source, /value=((["']).*?\2)/).flatMap((v) => v.slice(1, -1).split('&#10;'));
  const drawn = every(readFileSync(inProject('docs/capitals.svg'), 'utf8'), />([^<>]+)<\/text>/);
  expect(drawn.toSorted()).toEqual(labels.filter(Boolean).sort());
});
