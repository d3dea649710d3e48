// Every form of word list gives the words of the plain one, or an error that names the cause.
import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { UserError } from '@hangman-lab/messages';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { scratchFolder } from '../../../tests/support/programs.ts';
import { cleanEntry, type WordListOptions } from './index.ts';
import { readWordList } from './node/index.ts';

type Content = string | Uint8Array;

function read(content: Content, name = 'birds.txt', options: WordListOptions = {}) {
  return readWordList(join(scratchFolder({ [name]: content }), name), options);
}

const BIRDS = ['gull', 'heron', 'möwe', 'tern', 'wren'];
const each = (line: (bird: string, index: number) => string) => `${BIRDS.map(line).join('\n')}\n`;
const PLAIN = each((bird) => bird);

describe('forms that hold the same five words', () => {
  test.each<[string, Content, string?]>([
    ['CRLF, padding and any case', ' GULL\r\nHeron \r\nMÖWE\t\r\ntern\r\n\twren'],
    ['bare CR', BIRDS.join('\r')],
    ['two byte-order marks', `\ufeff\ufeff${PLAIN}`],
    ['UTF-16', iconv.encode(PLAIN, 'utf-16le', { addBOM: true })],
    ['UTF-16 without a mark', iconv.encode(PLAIN, 'utf-16be')],
    ['Windows-1252', iconv.encode(PLAIN, 'windows-1252')],
    ['decomposed accents', PLAIN.normalize('NFD')],
    ['gzip', gzipSync(PLAIN)],
    ['comments, rules and repeats', `# birds\n// more\n[Sea]\n${PLAIN}\n-----\nGull # again\n`],
    ['double spacing', each((bird) => `${bird}\n`)],
    ['a title', `Birds of the coast\n\n${PLAIN}`],
    ['a title with a colon', `Birds:\n${PLAIN}`],
    ['an underlined title', `Birds\n=====\n${PLAIN}`],
    ['a lone header', `Word\n${PLAIN}`],
    ['a lone header in a CSV', `word\n${PLAIN}`, 'birds.csv'],
    ['a count first', `5\n${PLAIN}`],
    ['a Markdown block', `\`\`\`text\n${PLAIN}\`\`\`\n`],
    ['one line with commas', BIRDS.join(', ')],
    ['one line with semicolons', `${BIRDS.join(';')};`],
    ['one line with spaces', BIRDS.join('  ')],
    ['one line of quoted words', BIRDS.map((bird) => `"${bird}"`).join(', ')],
    ['a wrapped list', 'gull, heron, möwe,\ntern, wren\n'],
    ['a paragraph', `${`${BIRDS.join(' ')} `.repeat(3)}\n`.repeat(2)],
    ['quotation marks', each((bird) => `"${bird}"`)],
    ['lines of a program', each((bird) => `  '${bird}',`)],
    ['numbering', each((bird, index) => `${index + 1}. ${bird}`)],
    ['tight numbering', each((bird, index) => `${index + 1})${bird}`)],
    ['dice rolls', each((bird, index) => `1111${index + 1}\t${bird}`)],
    ['bullets', each((bird) => `- ${bird}`)],
    ['counts after', each((bird, index) => `${bird.toUpperCase()} ${index * 7}`)],
    ['counts before', each((bird, index) => `   ${index * 7} ${bird}`)],
    ['counts in brackets', each((bird) => `${bird} (12)`)],
    ['grouped counts', each((bird) => `${bird} 1,204`)],
    ['shares with a decimal comma', each((bird) => `${bird} 0,25`)],
    ['counts under a header', `word count\n${each((bird) => `${bird} 4.1E+07`)}`],
    ['meanings', each((bird) => `${bird} - a bird, seen by the sea`)],
    ['Hunspell', `5\n${each((bird, index) => (index ? `${bird}/SM po:noun` : bird))}`, 'en.dic'],
    ['Aspell flags', each((bird) => `${bird}/S`)],
    ['a CSV', `Rank,Note,Word\n${each((bird, index) => `${index},"seen, once",${bird}`)}`],
    ['a CSV with unknown headings', `Vogel;Anzahl\n${each((bird) => `${bird};1,5`)}`],
    ['a CSV without a header', each((bird, index) => `${index},${bird},9`)],
    ['topics before the words', each((bird) => `bird,${bird}`)],
    ['a CSV with a title', `sep=;\nBirds;\n;\nword;n\n${each((bird) => `${bird};2`)};\n`],
    ['a header of two rows', `Entry,Seen\nword,count\n${each((bird) => `${bird},2`)}`],
    ['a row of totals', `word,count\n${each((bird) => `${bird},2`)}Total,10\n`],
    ['two CSVs joined', 'word,n\ngull,1\nheron,1\n\ufeffword,n\nmöwe,1\ntern,1\nwren,1'],
    ['a Markdown table', `| Word | Hint |\n|---|---|\n${each((bird) => `| ${bird} | flies |`)}`],
    ['a JSON array', JSON.stringify(BIRDS, null, 2)],
    ['JSON under a key', JSON.stringify({ language: 'en', words: BIRDS })],
    ['JSON keys', JSON.stringify(Object.fromEntries(BIRDS.map((bird) => [bird, 1])))],
    ['JSON records', JSON.stringify(BIRDS.map((word) => ({ hint: 'flies', word })))],
    ['JSON pairs', JSON.stringify(BIRDS.map((word) => [word, 3]))],
    ['JSON topics', JSON.stringify({ sea: BIRDS.slice(0, 3), land: BIRDS.slice(3) })],
    ['JSON lines', each((word) => JSON.stringify({ word }))],
    ['JSON with a comment', `// birds\n{"words": ${JSON.stringify(BIRDS)},}`],
    ['a Python list', `[${BIRDS.map((bird) => `'${bird}'`).join(', ')},]`],
  ])('%s', async (_, content, name) => {
    expect((await read(content, name)).words).toEqual(BIRDS);
  });
});

describe('entries that only look like something else', () => {
  test.each([
    ['route 66\ngull\ntern', ['gull', 'route 66', 'tern']],
    ['7 seas\ngull', ['7 seas', 'gull']],
    ['word\nverb\nnoun', ['noun', 'verb', 'word']],
    ['word 5\nverb 6', ['verb', 'word']],
    ['word,5\nverb,6', ['verb', 'word']],
    ['sea gull\n\ntern\nwren', ['sea gull', 'tern', 'wren']],
    ['Sea gull\nGrey heron', ['grey heron', 'sea gull']],
    ['Paris, Texas\nRome\nOslo', ['oslo', 'paris, texas', 'rome']],
    ['and/or\nTCP/IP\nc#', ['and/or', 'c#', 'tcp/ip']],
    ['TRUE\nnull\nNaN\n__proto__', ['nan', 'null', 'proto', 'true']],
    ["'tis\nrock ’n’ roll", ["'tis", "rock 'n' roll"]],
    ['sea gull, grey heron', ['grey heron', 'sea gull']],
    ['{"word": 1, "verb": 2}', ['verb', 'word']],
    ['ｚ\n𐐨\nﬤ', ['z', 'ﬤ', '𐐨']],
  ])('%j', async (content, words) => {
    expect((await read(content)).words).toEqual(words);
  });
});

test('the id is the name and a digest of the sorted words', async () => {
  const digest = createHash('sha256').update('gull\ntern\n').digest('hex').slice(0, 8);
  expect((await read('Tern\r\ngull')).id).toBe(`birds.txt@${digest}`);
});

test('one notice says what was read, what was skipped and why', async () => {
  const longest = 'a'.repeat(64);
  const list = await read(`gull\nGull\n1234\n${longest}\n${longest}a\nte\x1brn\n--\n#tag`);
  expect(list.words).toEqual([longest, 'gull']);
  expect(list.notices).toEqual([expect.stringMatching(/^Read 2 words from .*birds.txt\. /)]);
  expect(list.notices[0]).toContain(
    'Skipped 1 comment, 1 repeat, 2 entries without a letter (first on line 3), 1 entry longer than 64 characters (line 5) and 1 entry with a control character or a damaged one (line 6).',
  );
});

test('a long list is cleaned, and its lines are counted, as a short one is', async () => {
  const letters = (index: number) => String(index).replace(/\d/g, (digit) => 'abcdeÉİΣЖ-'[+digit]);
  const entries = Array.from({ length: 9000 }, (_, index) => `X${letters(index)}`);
  const content = entries.toSpliced(8000, 0, '42').join('\r\n');
  for (const options of [{}, { foldAccents: true }]) {
    const list = await read(content, 'long.txt', options);
    const expected = new Set(entries.map((entry) => cleanEntry(entry, options)));
    expect(list.words).toEqual([...expected].sort());
    expect(list.notices[0]).toContain('1 entry without a letter (line 8001)');
  }
});

test('accents are folded, and an encoding is used, on request', async () => {
  const bytes = iconv.encode('Żuraw\nzuraw\nłoś', 'iso-8859-2');
  const list = await read(bytes, 'pl.txt', { encoding: 'iso-8859-2', foldAccents: true });
  expect(list.words).toEqual(['los', 'zuraw']);
});

test('the zero bytes of a named encoding are no sign of a binary file', async () => {
  const options = { encoding: 'utf-32le' };
  expect((await read(iconv.encode(PLAIN, 'utf-32le'), 'birds.txt', options)).words).toEqual(BIRDS);
  await expect(read('%PDF-1.7\n', 'birds.pdf', options)).rejects.toThrow('is a PDF document');
});

test('one entry is cleaned by the same rules', () => {
  expect(cleanEntry(' Sea_Gull ')).toBe('sea gull');
  expect(cleanEntry('Möwe', { foldAccents: true })).toBe('mowe');
  for (const entry of ['', '123', 'a\x07', 'a'.repeat(65)])
    expect(cleanEntry(entry)).toBeUndefined();
});

describe('refusals', () => {
  const ideographs = (count: number) =>
    Array.from({ length: count }, (_, index) => String.fromCodePoint(0x4e00 + index)).join('\n');

  test.each<[string, Content, string]>([
    ['an empty file', '', 'has no words'],
    ['only numbers', '1\n2\n3\n', 'without a letter'],
    ['only a header', 'word,count\n', 'has no words'],
    ['a table of numbers', 'year,seen\n2020,4\n', 'has no words'],
    ['a PDF', '%PDF-1.4\n', 'is a PDF document, not a word list'],
    ['JSON that is cut short', '["gull", "te', 'not valid JSON'],
    ['records without a word', '[{"en": "gull", "de": "möwe"}]', 'Name that field "word"'],
    ['a gzip that is cut short', gzipSync(PLAIN).subarray(0, 20), 'cut short'],
    ['129 letters', ideographs(129), 'has 129 different letters'],
  ])('%s', async (_, content, cause) => {
    await expect(read(content)).rejects.toThrow(cause);
  });

  test('128 letters are allowed', async () => {
    expect((await read(ideographs(128))).words).toHaveLength(128);
  });

  test.each([
    ['lines', () => 'a\n'.repeat(7_000_000)],
    ['empty lines', () => '\n'.repeat(25_000_000)],
    ['one line', () => 'a,'.repeat(5_000_001)],
    ['JSON', () => `[${'"a",'.repeat(5_000_001)}"a"]`],
  ])('too many entries, as %s', async (_, content) => {
    await expect(read(content())).rejects.toThrow('more than 5,000,000 entries');
  });

  // Gzip files may be joined, which makes a huge one cheap to build.
  const packed = (piece: string, mebibytes: number) =>
    Buffer.concat(Array(mebibytes).fill(gzipSync(Buffer.alloc(2 ** 20, piece))));

  test('a gzip that expands past the limit', async () => {
    await expect(read(packed(`${'a'.repeat(255)}\n`, 2000))).rejects.toThrow('more than 256 MiB');
  });

  test('a line that never ends', async () => {
    await expect(read(packed('a', 2000))).rejects.toThrow('runs on for more than 16 MiB');
  });
});

describe('properties', () => {
  test('any bytes give usable words or one of our errors', async () => {
    const path = join(scratchFolder(), 'any.txt');
    const pieces = [...'\n\n\t,;|"\'[]{}:/#-. 1aÉ\x1b', 'word', 'count', '\r\n', '\n\n', 'Ab c'];
    const text = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 30, size: 'max' });
    await fc.assert(
      fc.asyncProperty(fc.oneof(fc.uint8Array(), text, text, fc.json()), async (content) => {
        writeFileSync(path, content);
        const list = await readWordList(path).catch((error) => {
          expect(error).toBeInstanceOf(UserError);
        });
        for (const word of list?.words ?? []) expect(cleanEntry(word)).toBe(word);
        expect(list?.notices.join('') ?? '').not.toMatch(/\p{Cc}/u);
      }),
      { seed: 2, numRuns: 600 },
    );
  });

  test('every harmless respelling gives the same words', async () => {
    const path = join(scratchFolder(), 'any.txt');
    const word = fc.string({ unit: fc.constantFrom(...'abcéłж'), minLength: 1 });
    const layout = fc.constantFrom<(words: string[]) => string[]>(
      (words) => words,
      (words) => [words.join(', ')],
      (words) => words.map((each, index) => `${index + 1}. ${each}`),
      (words) => words.map((each, index) => `${each}\t${index}`),
      (words) => ['count;word', ...words.map((each) => `1,5;"${each}"`)],
      (words) => JSON.stringify(words, null, 1).split('\n'),
    );
    const spelling = fc.constantFrom<(text: string) => string>(
      (text) => text.toUpperCase(),
      (text) => text.normalize('NFD'),
      (text) => text.replaceAll('a', 'a\u00ad'),
    );
    const lineEnd = fc.constantFrom('\n', '\r\n', '\r', ' \n');
    const encoding = fc.constantFrom('utf-8', 'utf-16le', 'utf-16be');
    const words = fc.uniqueArray(word, { minLength: 2 });
    await fc.assert(
      fc.asyncProperty(words, layout, spelling, lineEnd, encoding, async (...choices) => {
        const [list, layOut, respell, end, name] = choices;
        const text = layOut(list.map(respell)).join(end);
        writeFileSync(path, iconv.encode(text, name, { addBOM: true }));
        expect((await readWordList(path)).words).toEqual(list.toSorted());
      }),
      { seed: 3, numRuns: 250 },
    );
  });
});
