// Lists that are in memory, as a page has them.
import { gzipSync } from 'node:zlib';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { readFiles } from '../../../tests/support/word-files.ts';
import { workbookOf } from '../../../tests/support/workbook.ts';
import { parseCapitals } from './capitals/index.ts';
import { parseWords, readWordList } from './index.ts';

const TABLE = 'word,hint,category,count\nWren,small,Garden,3\ngull,loud,Sea,4\nwren,,Wood,2\n';
const wordsOf = (...given: Parameters<typeof parseWords>) =>
  parseWords(...given).entries.map(({ word }) => word);

describe('parseWords', () => {
  test('gives each word once, in order, with what is said of it', () => {
    expect(parseWords(TABLE).entries).toEqual([
      { word: 'wren', hint: 'small', category: 'Wood', count: 5 },
      { word: 'gull', hint: 'loud', category: 'Sea', count: 4 },
    ]);
  });

  test.each([
    ['text', 'wren\nmöwe\n'],
    ['gzip', gzipSync('wren\nmöwe\n')],
    ['UTF-32', iconv.encode('wren\nmöwe\n', 'utf-32be', { addBOM: true })],
    ['an ArrayBuffer', new TextEncoder().encode('["wren", "möwe"]').buffer],
    ['a workbook', workbookOf({ One: [['wren'], ['möwe']] })],
  ])('reads %s', (_, content) => expect(wordsOf(content)).toEqual(['wren', 'möwe']));

  test('takes the .aff file of a Hunspell dictionary', () => {
    const options = { name: 'a.dic', affixes: 'FORBIDDENWORD X\n' };
    expect(wordsOf('2\ngull/S\ngul/X\n', options)).toEqual(['gull']);
  });

  test('gives the columns to pick from, also when it cannot pick', () => {
    const { columns } = parseWords(TABLE, { column: 'hint' });
    expect(columns.map(({ column }) => column)).toEqual(['word', 'hint', 'category', 'count']);
    expect(columns.filter(({ isTaken }) => isTaken)).toEqual([
      { column: 'hint', examples: ['small', 'loud'], isTaken: true },
    ]);
    expect(() => parseWords('[{"a": "gull", "b": "tern"}]')).toThrow(
      expect.objectContaining({
        columns: ['a', 'b'].map((column) => expect.objectContaining({ column })),
      }),
    );
  });

  test.each([
    ['is a gzip file that was cut short', gzipSync(TABLE).subarray(0, 30)],
    ['is a damaged gzip file', gzipSync(TABLE).fill(0xff, 10)],
    ['is a PDF document', new TextEncoder().encode('%PDF-1.7\n')],
  ])('refuses a file that %s', (cause, bytes) => {
    expect(() => parseWords(bytes, { name: 'a.txt' })).toThrow(`a.txt ${cause}`);
  });
});

describe('readWordList, with no files', () => {
  test.each(['gull\ntern\nwren\n', TABLE])(
    'names %j as its file would be named',
    async (content) => {
      const { id } = await readFiles({ 'birds.txt': content }, { weighted: content === TABLE });
      const source = { name: 'lists/birds.txt', content };
      expect((await readWordList(source, { weighted: content === TABLE })).id).toBe(id);
    },
  );

  test('does not apply an encoding to text', async () => {
    expect((await readWordList('żubr', { encoding: 'windows-1250' })).words).toEqual(['żubr']);
  });

  test('says that it needs a list, and cannot open a path', async () => {
    await expect(readWordList()).rejects.toThrow('A word list is needed');
    await expect(readWordList('lists/birds.txt')).rejects.toThrow('is the name of a file');
  });
});

test.each(['cp850', 'macroman', 'utf16le'])(
  'a file can be in %s, which no page knows',
  async (encoding) => {
    const list = await readFiles(
      { 'a.txt': iconv.encode('möwe\r\nñu\r\n', encoding) },
      { encoding },
    );
    expect(list.words).toEqual(['möwe', 'ñu']);
  },
);

test('capitals are read from text', () => {
  expect(parseCapitals('Peru | Lima').capitals).toEqual([{ country: 'Peru', city: 'Lima' }]);
});
