// Decoding, lines, cells and the spelling of words.
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import {
  cleanWord,
  decoderOf,
  decodeText,
  evidentEncoding,
  linesOf,
  refuseBinary,
  rowsOf,
  upperCase,
  withoutAccents,
} from './index.ts';

const latin1 = (text: string) => Buffer.from(text, 'latin1');

describe('cleanWord', () => {
  test.each([
    ['  Tide_Pool ', 'tide pool'],
    ['O’Clock', "o'clock"],
    ['İNCİ', 'inci'],
    ['i\u0307nci', 'inci'],
    ['ΟΔΌΣ', 'οδόσ'],
    ['Mo\u0308we', 'möwe'],
    ['hy\u00adphen\u200b', 'hyphen'],
    ['ﬂute', 'flute'],
    ['ＷＩＤＥ', 'wide'],
    ['x\u2011ray', 'x-ray'],
    ['GROẞ', 'groß'],
  ])('%j gives %j', (text, word) => expect(cleanWord(text)).toBe(word));

  test('changes nothing the second time', () => {
    const awkward = fc.constantFrom(
      ...'İIiΣς_ ´`\u0307\u0301\u0323\u0345\u034f\u200d\u1fefＩﬁẞ\u212a',
    );
    const unit = fc.oneof(awkward, fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }));
    fc.assert(
      fc.property(fc.string({ unit }), (text) => {
        expect(cleanWord(cleanWord(text))).toBe(cleanWord(text));
      }),
      { seed: 1, numRuns: 5000 },
    );
  });
});

test('upper case keeps the length of a word', () => {
  expect(upperCase('fußweg')).toBe('FUßWEG');
  expect(upperCase('ǰŉΐé')).toBe('ǰŉΐÉ');
});

test('accents are folded, and the marks of other scripts are kept', () => {
  expect(withoutAccents('łódź fußweg œuf ørn')).toBe('lodz fussweg oeuf orn');
  expect(withoutAccents('किताब がっこう')).toBe('किताब がっこう');
});

describe('decoding', () => {
  const text = 'möwe\r\nœuf\r\n';

  test.each(['utf-16le', 'utf-16be', 'utf-32le', 'utf-32be', 'utf-8'])('%s with a mark', (name) => {
    const bytes = iconv.encode(text, name, { addBOM: true });
    expect(decodeText(bytes, 'a.txt')).toEqual({ text, notices: [] });
    expect(decodeText(bytes, 'a.txt', 'koi8-r').text).toBe(text);
  });

  test.each(['utf-16le', 'utf-16be'])('%s without a mark', (name) => {
    for (const sample of [text, 'чайка\nберег\n', 'gull']) {
      expect(evidentEncoding(iconv.encode(sample, name))).toBe(name);
    }
  });

  test('falls back to Windows-1252, and says so', () => {
    const { text, notices } = decodeText(latin1('gull\n\x9cuf\n'), 'a.txt');
    expect(text).toBe('gull\nœuf\n');
    expect(notices).toEqual([expect.stringMatching(/Windows-1252.*line 2 says "œuf".*--encoding/)]);
  });

  test('keeps the UTF-8 lines of a file that mixes the two', () => {
    const bytes = Buffer.concat([Buffer.from('żubr\n'), latin1('m\xf6we\n'), Buffer.from('ёж')]);
    expect(decodeText(bytes, 'a.txt').text).toBe('żubr\nmöwe\nёж');
  });

  test('points out text that was encoded twice', () => {
    expect(decodeText(Buffer.from('a\nmÃ¶we'), 'a.txt').notices[0]).toMatch(/line 2.*garbled/);
  });

  test('uses a named encoding, and refuses bytes that are not in it', () => {
    const bytes = iconv.encode('kot\nżubr', 'windows-1250');
    expect(decodeText(bytes, 'a.txt', 'windows-1250')).toEqual({ text: 'kot\nżubr', notices: [] });
    expect(() => decodeText(bytes, 'a.txt', 'utf8')).toThrow('a.txt, line 2: this is not utf8');
  });

  test.each(['klingon', 'base64', '', 'constructor'])('%j is no encoding', (name) => {
    expect(() => decoderOf(name)).toThrow('is not a known encoding');
  });
});

describe('files that are not text', () => {
  test.each([
    ['%PDF-1.7\n', 'a PDF document'],
    ['PK\x03\x04\x14\0', 'a workbook'],
    ['\x89PNG\r\n', 'a PNG image'],
    ['\xfd7zXZ\0', 'an xz archive'],
    ['\n<!DOCTYPE html>\n<html>', 'a web page'],
    ['gull\0tern\0\0\x01', 'a binary file'],
  ])('%j is %s', (head, kind) => {
    expect(() => refuseBinary(latin1(head), 'a', 'a word list')).toThrow(`a is ${kind}`);
  });

  test.each(['PK\r\nPL\r\n', 'BMW\nAudi\n', 'RIFF\nRAFF\n', 'Rar!\r\n'])('%j is text', (head) => {
    expect(() => refuseBinary(latin1(head), 'a', 'a word list')).not.toThrow();
  });
});

test('lines are numbered as an editor numbers them', () => {
  expect([...linesOf('\ufeffa\r\n\r\n b \rc\n\x1a')]).toEqual([
    { number: 1, text: 'a' },
    { number: 3, text: 'b' },
    { number: 4, text: 'c' },
  ]);
});

test('a quoted cell may span lines, and a stray quotation mark swallows nothing', () => {
  const cells = (text: string) => Array.from(rowsOf(linesOf(text), ','), (row) => row.cells);
  expect(cells('a,"b,\nc"\nd, "e ""f"""')).toEqual([
    ['a', 'b,\nc'],
    ['d', 'e "f"'],
  ]);
  expect(cells('"a,1\nb,2')).toEqual([
    ['"a', '1'],
    ['b', '2'],
  ]);
});
