// The cells of a workbook come out as text, however a spreadsheet stored them.
import { UserError } from '@hangman-lab/messages';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { workbookOf, workbookParts, zipOf } from '../../../../tests/support/workbook.ts';
import { readWorkbook } from './workbook.ts';

const KIND = { name: 'a word list', maxMebibytes: 1 };
const read = (bytes: Uint8Array) =>
  readWorkbook(bytes, 'b.xlsx', KIND).map(({ name, rows }) => ({ name, rows: [...rows()] }));
const withSheet = (xml: string) =>
  zipOf({ ...workbookParts({ One: [] }), 'xl/worksheets/sheet1.xml': xml });

test('gives each sheet, with its rows by number', () => {
  const sheets = { 'A & B': [['gull', 4.5], [], [null, null, true]], C: [[' <tern> ']] };
  expect(read(workbookOf(sheets))).toEqual([
    {
      name: 'A & B',
      rows: [
        { line: 1, cells: ['gull', '4.5'] },
        { line: 3, cells: ['', '', 'TRUE'] },
      ],
    },
    { name: 'C', rows: [{ line: 1, cells: ['<tern>'] }] },
  ]);
});

test.each([
  ['<c t="inlineStr"><is><t>gull</t></is></c>', 'gull'],
  ['<c t="inlineStr"><is><r><t>gu</t></r><r><t>ll</t></r><rPh><t>x</t></rPh></is></c>', 'gull'],
  ['<c t="inlineStr"><is><t>a_x000D_b</t></is></c>', 'a\rb'],
  ['<x:c t="str"><x:f>LOWER(B1)</x:f><x:v>gull</x:v></x:c>', 'gull'],
  ['<c t="str"><v>&#128038;&amp;&#x1F426;<![CDATA[&lt;]]></v></c>', '🐦&🐦&lt;'],
  ['<c t="e"><f>1/0</f><v>#DIV/0!</v></c>', '#DIV/0!'],
  ['<c><v>4.294967295E9</v></c><c r="XFD1" s="3"/>', '4294967295'],
])('reads %s', (cells, text) => {
  const [{ rows }] = read(withSheet(`<sheetData><row>${cells}</row></sheetData>`));
  expect(rows).toEqual([{ line: 1, cells: [text] }]);
});

test('finds its parts by their relationships, wherever they lie', () => {
  const usual = workbookParts({ One: [['gull']] });
  const link = (type: string, target: string, id = type) =>
    `<Relationship Id="${id}" Type="relationships/${type}" Target="${target}"/>`;
  const parts = {
    '_rels/.rels': `<r>${link('officeDocument', '/xl/workbook2.xml')}</r>`,
    'xl/workbook2.xml': usual['xl/workbook.xml'],
    'xl/_rels/workbook2.xml.rels': `<r>${link('worksheet', '../My%20Sheet.xml', 'rId1')}${link('sharedStrings', 'text/all.xml')}</r>`,
    'my sheet.xml': usual['xl/worksheets/sheet1.xml'],
    'xl/text/all.xml': usual['xl/sharedStrings.xml'],
  };
  expect(read(zipOf(parts))).toEqual([{ name: 'One', rows: [{ line: 1, cells: ['gull'] }] }]);
});

test('leaves out a hidden sheet', () => {
  const parts = workbookParts({ Old: [['auk']], New: [['gull']] });
  parts['xl/workbook.xml'] = parts['xl/workbook.xml'].replace('"Old"', '"Old" state="hidden"');
  expect(read(zipOf(parts))).toEqual([{ name: 'New', rows: [{ line: 1, cells: ['gull'] }] }]);
});

test.each([
  ['unpacks to more than 1 MiB', withSheet(' '.repeat(2 ** 20))],
  ['is a damaged workbook', withSheet('<sheetData><row><c><v>1</v></c></row><row>')],
  ['is a damaged workbook', workbookOf({ One: [['gull']] }).subarray(0, 200)],
  ['is a document or a ZIP archive, not a word list', zipOf({ 'words.txt': 'gull' })],
])('refuses a file that %s', (cause, bytes) => {
  expect(() => read(bytes)).toThrow(cause);
});

test('a workbook with any byte changed gives rows or one of our errors', () => {
  const whole = workbookOf({ One: [['gull', 4], ['tern']] });
  const change = fc.tuple(fc.nat(whole.length - 1), fc.nat(255));
  fc.assert(
    fc.property(change, ([at, byte]) => {
      try {
        read(whole.with(at, byte));
      } catch (error) {
        expect(error).toBeInstanceOf(UserError);
      }
    }),
    { seed: 6, numRuns: 400 },
  );
});
