// Every form of a capitals file gives the same pairs, or a message that names the cause.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '@hangman-lab/messages';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { scratchFolder } from '../../../../tests/support/programs.ts';
import { workbookOf } from '../../../../tests/support/workbook.ts';
import { cleanEntry } from '../index.ts';
import { readCapitals } from '../node/index.ts';

const read = (content: string | Uint8Array) =>
  readCapitals(join(scratchFolder({ 'mine.txt': content }), 'mine.txt'));

const PAIRS = [
  { country: 'Togo', city: 'Lomé' },
  { country: 'Guinea-Bissau', city: 'Bissau' },
  { country: 'Benin', city: 'Porto-Novo' },
  { country: 'United States', city: 'Washington, D.C.' },
];
const COUNTRIES = PAIRS.map(({ country }) => country);
const CITIES = PAIRS.map(({ city }) => city);
const each = (line: (country: string, city: string, index: number) => string) =>
  `${PAIRS.map(({ country, city }, index) => line(country, city, index)).join('\n')}\n`;
const parted = (separator: string) => each((country, city) => country + separator + city);
const SEPARATORS = [
  ' | ',
  '|',
  '\t',
  ';',
  ' — ',
  '–',
  ' - ',
  '\t/ ',
  '/',
  ': ',
  '=',
  ' -> ',
  '   ',
];

describe('forms that hold the same pairs', () => {
  test.each([...SEPARATORS, ',', ', '])('parted by %j', async (separator) => {
    expect(await read(parted(separator))).toEqual({ capitals: PAIRS, notices: [] });
  });

  test.each<[string, string | Uint8Array]>([
    ['two marks and CRLF', `\ufeff\ufeff${parted('|').replaceAll('\n', '\r\n')}`],
    ['UTF-16', iconv.encode(parted('\t'), 'utf-16le', { addBOM: true })],
    ['decomposed accents', parted('|').normalize('NFD')],
    ['a title and a header', `My list - for school\n\nCountry\tCapital\n${parted('\t')}`],
    ['comments and repeats', `# West Africa\n${parted('|')}Togo|Lomé\n`],
    ['numbering', each((country, city, index) => `${index + 1}. ${country} | ${city}`)],
    ['footnotes', each((country, city) => `${country}[a]\t${city}[12]`)],
    ['other columns', `Capital,Area,Country\n${each((country, city) => `"${city}",5,${country}`)}`],
    ['a Markdown table', `|Country|Capital|\n|-|-|\n${each((a, b) => `| ${a} | ${b} |`)}`],
    ['lines in quotation marks', each((country, city) => `"${country} | ${city}"`)],
    ['mixed separators', each((country, city, index) => country + (index ? '|' : ' - ') + city)],
    ['JSON records', JSON.stringify(PAIRS)],
    ['a dotted header', `name.official,name.common,capital\n${each((a, b) => `Land,${a},"${b}"`)}`],
    [
      'nested names',
      JSON.stringify(
        PAIRS.map(({ country, city }) => ({
          name: { official: 'Land', common: country },
          capital: [city, 'Gao'],
        })),
      ),
    ],
    [
      'records under their countries',
      JSON.stringify(
        Object.fromEntries(PAIRS.map(({ country, city }) => [country, { area: 5, capital: city }])),
      ),
    ],
    [
      'pairs deep in JSON',
      JSON.stringify({ msg: 'ok', data: { earth: [PAIRS.map(Object.values)] } }),
    ],
    ['a Python dictionary', `lives = 5\ncapitals = {\n${each((a, b) => `  '${a}': '${b}',`)}}\n`],
    [
      'a workbook',
      workbookOf({
        Notes: [['Made by', 'me']],
        List: [
          ['No.', 'Country', 'Capital', 'Note'],
          ...PAIRS.map(({ country, city }, index) => [index, country, city]),
        ],
      }),
    ],
    [
      'lines pasted into a workbook',
      workbookOf({ List: PAIRS.map(({ country, city }) => [`${country} | ${city}`]) }),
    ],
    [
      'notes in brackets',
      each((country, city) => `${country} | ${city} (seat; since 1960, or so) [old name]`),
    ],
    ['alternate lines under a header', `Country\nCapital\n${parted('\n')}`],
    ['two lists in JSON', JSON.stringify({ countries: COUNTRIES, capitals: CITIES })],
    [
      'two lists in code',
      `countries = ${JSON.stringify(COUNTRIES)}\ncapitals = ${JSON.stringify(CITIES)}`,
    ],
    ['an array of lines', JSON.stringify(parted(' - ').trim().split('\n'))],
    ['a JSON object', JSON.stringify(Object.fromEntries(PAIRS.map(Object.values)))],
  ])('%s', async (_, content) => {
    expect(await read(content)).toEqual({ capitals: PAIRS, notices: [] });
  });
});

test('says which two of several columns it took', async () => {
  const { capitals, notices } = await read(each((country, city) => `XY|${country}|${city}|Earth`));
  expect(capitals).toEqual(PAIRS);
  expect(notices).toEqual([expect.stringContaining('line 1 was read as "Togo | Lomé"')]);
});

test.each([
  'South Africa | Pretoria, Cape Town, Bloemfontein',
  'South Africa | Pretoria (executive) Cape Town (legislative)',
  'South Africa | Pretoria and Cape Town',
  'South Africa | Pretoria/Cape Town',
  'South Africa | Pretoria | Cape Town',
  'South Africa,Pretoria,Cape Town',
  'country,capital\nSouth Africa,Pretoria,Cape Town',
  `country,capital\nSouth Africa,"['Pretoria', 'Cape Town']"`,
  'country,capital\nSouth Africa,"Pretoria\nCape Town"',
])('plays the first of several capitals in %j', async (text) => {
  expect((await read(text)).capitals).toEqual([{ country: 'South Africa', city: 'Pretoria' }]);
});

test('a comma within a country does not make two capitals', async () => {
  const { capitals } = await read(`${parted(', ')}Korea, South, Seoul`);
  expect(capitals).toEqual([...PAIRS, { country: 'Korea, South', city: 'Seoul' }]);
});

test.each(['', 'Capitals\n\n'])('says that it read alternate lines below %j', async (title) => {
  expect(await read(title + parted('\n'))).toEqual({
    capitals: PAIRS,
    notices: [expect.stringContaining('alternate lines, starting with "Togo | Lomé"')],
  });
});

test.each([
  ['Mali', 'is not a pair'],
  ['Mali | ', 'is not a pair'],
  ['Antarctica | N/A', 'has no capital'],
  ['Nauru | none (Yaren in practice)', 'has no capital'],
  ['Mali | Ba\x1bmako', 'has a control character'],
  [`Mali | ${'a'.repeat(65)}`, 'has a name that is too long'],
])('skips %j with a notice', async (line, cause) => {
  const { capitals, notices } = await read(`${parted(' | ')}${line}\n`);
  expect(capitals).toEqual(PAIRS);
  expect(notices).toEqual([expect.stringContaining(`line 5 ${cause}`)]);
});

test.each([
  '',
  'Country | Capital\n',
  `${parted('\n')}Mali\n`,
  JSON.stringify(COUNTRIES),
  JSON.stringify({ countries: COUNTRIES, capitals: CITIES.slice(1) }),
])('refuses %j, showing the form', async (text) => {
  await expect(read(text)).rejects.toThrow(/mine.txt has no country.*"Poland \| Warsaw"/);
});

test('the size limit holds for what a workbook unpacks to', async () => {
  const workbook = workbookOf({ List: [['Togo', 'o'.repeat(4 * 2 ** 20)]] });
  await expect(read(workbook)).rejects.toThrow('unpacks to more than 4 MiB');
});

describe('properties', () => {
  test('any bytes give playable pairs or one of our errors', async () => {
    const path = join(scratchFolder(), 'any.txt');
    const pieces = [...'\n\t,;|"[]{}:/#-. 1aÉ\x1b', 'country', 'capital', ' - ', 'D.C.'];
    const text = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 30, size: 'max' });
    await fc.assert(
      fc.asyncProperty(fc.oneof(fc.uint8Array(), text, fc.json()), async (content) => {
        writeFileSync(path, content);
        const list = await readCapitals(path).catch((error) => {
          expect(error).toBeInstanceOf(UserError);
        });
        for (const { country, city } of list?.capitals ?? []) {
          expect(cleanEntry(city)).toBeDefined();
          expect(country + city).not.toMatch(/\p{Cc}/u);
        }
      }),
      { seed: 4, numRuns: 400 },
    );
  });

  test('what is written with any separator reads back the same', async () => {
    const path = join(scratchFolder(), 'any.txt');
    const name = fc.stringMatching(/^[A-E][a-eéł]{1,6}([ '-][A-E][a-e]{1,6})?$/);
    const pair = fc.record({ country: name, city: name }, { noNullPrototype: true });
    const pairs = fc.uniqueArray(pair, { minLength: 1, selector: (each) => each.city });
    const separator = fc.constantFrom(...SEPARATORS, ',');
    const lineEnd = fc.constantFrom('\n', '\r\n', '\r', '\n\n');
    await fc.assert(
      fc.asyncProperty(pairs, separator, lineEnd, async (capitals, between, end) => {
        writeFileSync(path, capitals.map((each) => each.country + between + each.city).join(end));
        expect(await readCapitals(path)).toEqual({ capitals, notices: [] });
      }),
      { seed: 5, numRuns: 300 },
    );
  });
});
