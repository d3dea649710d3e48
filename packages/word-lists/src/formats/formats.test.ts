// Words are found in source code, nested JSON, workbooks, KHangMan's files and spelling dictionaries.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '@hangman-lab/messages';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { scratchFolder } from '../../../../tests/support/programs.ts';
import { readFiles } from '../../../../tests/support/word-files.ts';
import { workbookOf, zipOf } from '../../../../tests/support/workbook.ts';
import { cleanEntry } from '../index.ts';
import { readWordList } from '../node/index.ts';

const WORDS = ['elm', 'gull', 'tern'];
const json = JSON.stringify;
const entry = (word: string, id = 0, more = '') =>
  `<entry id="${id}"><translation id="0"><text>${word}</text>${more}</translation></entry>`;

const GAME = `import random
PICTURES = ['''
  +--+
  O  |''', '''
  +--+
 /|  |''']
LETTERS = ['a', 'b']
half = (6 // 2)  # it's rounded down
answers = ['yes', 'no']
words = 'gull tern elm'.split()
guess = input("Your guess: ")
`;

test.each<[string, string | Uint8Array]>([
  ['game.py', GAME],
  ['wrapped.py', `word_list = ["gull",\r\n   'tern',  # and one more\r\n   "\\u0065lm",]\r\n`],
  ['joined.py', `words = ('gull tern '\n  'elm').upper().split()`],
  ['lines.py', `words = """\ngull\ntern\nelm\n""".splitlines()`],
  [
    'levels.py',
    `easy = {"elm", "gull"}\nhard = ("tern",  "gull")\nhints = ["a tree", "a bird"]\nf = open("mine", "rb")`,
  ],
  ['choice.py', `secret = random.choice(["gull", "tern", "elm"]).upper()`],
  ['pairs.py', `WORDS = [("gull", "bird"), ("tern", "bird"), ("elm", "tree")]`],
  ['plain.py', 'gull\ntern\nelm\n'],
  ['pasted.txt', `const birds = [“gull”, “tern”, “elm”];`],
  [
    'typed.ts',
    `const mark = /['(]/;\nexport const WORDS: readonly string[] = [\n'gull', // it's grey\n/* 'auk', */ \`tern\`, 'elm'] as const;`,
  ],
  ['default.js', `export default ["gull", "tern", "elm"]`],
  ['inner.js', `const start = () => {\n  const pool = { sea: ["gull", "tern"], wood: ["elm"] }\n}`],
  [
    'Game.java',
    `class Game {\n  String[] a = new String[]\n  {"gull", "tern"};\n  List<String> b = new ArrayList<>(Arrays.asList("elm", "gull"));\n}`,
  ],
  ['game.c', `#include <stdio.h>\nconst char *words[] = {"gull", "tern", "elm"};`],
  ['game.go', `words := []string{"gull", "tern", "elm"}`],
  ['game.rs', `const WORDS: [&'static str; 3] = ["gull", "tern", "elm"];`],
  ['game.php', `<?php\n$words = array('gull' => 'a bird', 'tern' => 'a bird', 'elm' => 'a tree');`],
  ['game.rb', 'WORDS = %w[gull tern\n  elm]'],
  ['game.cpp', 'std::vector<std::string> birds{"gull", "tern", "elm"};'],
  ['tuple.py', 'words = "gull", "tern", "elm"\nlives = 6'],
  ['later.py', `words = '''gull tern\nelm'''\nwords = words.split()`],
  ['unsplit.py', `words = '''gull\ntern\nelm'''\nanswers = ['yes', 'no']`],
  ['added.py', 'words = ["gull"]\nwords += ["tern"]\nwords.append("elm")\nwords.append(f("auk"))'],
  [
    'Added.java',
    'List<String> a = new ArrayList<>();\na.add("gull"); a.add("tern"); a.add("elm");',
  ],
  ['indexed.js', 'var a = new Array();\na[0] = "gull";\na[1] = "tern"; a[2] = "elm";'],
  ['letters.js', `const birds = ['gull', 'tern', 'elm'];\nconst keys = 'abcdef'.split('');`],
  ['items.json', json({ sea: ['gull', 'tern'], items: ['elm'] })],
  [
    'item-records.json',
    json({ items: [{ word: 'elm' }], sea: [{ word: 'gull' }, { word: 'tern' }] }),
  ],
  ['wrapped.json', json({ tags: ['new'], items: WORDS.map((word) => ({ word })) })],
  [
    'with-hints.json',
    json({ categories: ['Sea'], things: WORDS, hints: ['grey', 'white', 'tall'] }),
  ],
  ['tagged.json', json(WORDS.map((name) => ({ name, categories: ['alive'] })))],
  ['notes.md', '# Mine\n\nLearn these.\n\nSea\n- [x] gull\n- [ ] tern\n\n* elm'],
  ['bold.md', '1. **gull** - a bird\n2. **tern** - a bird, white\n3. **elm** - a tree'],
  ['titled.txt', 'Homework\n\n1) gull\n2) tern\n3) elm'],
  ['dice.txt', '1-1-1 gull\n1-1-2 tern\n1-1-3 elm'],
  ['records.yaml', WORDS.map((word) => `- word: ${word}\n  hint: it lives\n`).join('')],
  ['cards.txt', WORDS.map((word) => `Word: ${word}\nClue: it lives, grey\n\n`).join('')],
  [
    'described.json',
    json({ sea: { hint: 'Wet', words: ['gull', 'tern'] }, wood: { hint: 'Dry', words: ['elm'] } }),
  ],
  ['triples.json', json(WORDS.map((word, at) => [word, 'noun', at]))],
  ['no-comma.js', `words = [{ word: "gull" } { word: "tern" },\n{ word: "elm" }]`],
  ['lined-up.txt', 'gull   a grey bird\ntern   a white bird\nelm    a tree'],
  ['deep.json', `${'{"a":'.repeat(40)}${json(WORDS)}${'}'.repeat(40)}`],
  ['loose.json', `{ /* mine */ words: ['gull', "tern" "elm",], }`],
  ['about.json', json({ meta: { author: 'me' }, things: WORDS })],
  ['levels.json', json({ sea: { easy: ['gull'], hard: ['tern'] }, wood: { easy: ['elm'] } })],
  [
    'groups.json',
    json({
      data: [
        { family: 'Sea', members: ['gull', 'tern'] },
        { family: 'Wood', members: ['elm'] },
      ],
    }),
  ],
  ['by-id.json', json(Object.fromEntries(WORDS.map((word, at) => [`w${at}`, { word }])))],
  [
    'dictionary.json',
    json(
      Object.fromEntries(WORDS.map((word) => [word, { meaning: 'it lives', synonyms: ['auk'] }])),
    ),
  ],
  ['bare-keys.json', json(Object.fromEntries(WORDS.map((word) => [word, {}])))],
  ['rows.json', json([['hint', 'word'], ...WORDS.map((word) => ['alive', word])])],
  ['ids.json', json(WORDS.map((value, at) => ({ ref: `0001000${at}-n`, value })))],
  [
    'titled.xlsx',
    workbookOf({ Sheet1: [['Our list'], [], ['Word'], ...WORDS.map((word) => [word])] }),
  ],
  [
    'notes.xlsx',
    workbookOf({
      Sheet1: [['Made on a Monday']],
      Sheet2: [['# mine'], ...WORDS.map((word) => [word])],
    }),
  ],
  ['one-column.xlsx', workbookOf({ Sheet1: WORDS.map((word) => [word]), Sheet2: [] })],
  [
    'headed.xlsx',
    workbookOf({
      About: [['Made at school']],
      List: [
        [null, 'No.', 'Word'],
        ...WORDS.map((word, at) => [null, at, word]),
        [null, 3, '#N/A'],
      ],
    }),
  ],
  [
    'two.kvtml',
    `<?xml version="1.0"?>\n<!DOCTYPE kvtml>\n<kvtml><entries>${WORDS.map((word) => entry(word)).join('')}</entries></kvtml>`,
  ],
  [
    'one.kvtml',
    iconv.encode(
      `<kvtml>${WORDS.map((word) => `<e><o>${word}</o><t>x</t></e>`).join('')}</kvtml>`,
      'utf-16le',
      { addBOM: true },
    ),
  ],
])('%s', async (name, content) => {
  expect((await readFiles({ [name]: content })).words).toEqual(WORDS);
});

test.each<[string, string | Uint8Array]>([
  [
    'a.js',
    `const words = [{ word: "gull", hint: "A sea " + "bird", category: "Sea" }, { word: "elm", category: "Wood" }]`,
  ],
  ['a.py', `groups = {"Sea": {"gull": "A sea bird"}, "Wood": {"elm": ""}}`],
  [
    'a.json',
    json([
      { name: 'Sea', words: [{ name: 'Gull', clue: 'A sea bird' }] },
      { name: 'Wood', words: ['elm'] },
    ]),
  ],
  ['a.csv', 'Category,Word,Hint\nSea,gull,A  sea bird\nWood,elm,\nWOOD,elm,\n'],
  [
    'a.xlsx',
    workbookOf({
      Sea: [
        ['word', 'hint'],
        ['gull', 'A sea bird'],
      ],
      Wood: [['word'], ['elm']],
    }),
  ],
  [
    'a.kvtml',
    `<kvtml><entries>${entry('gull', 0, '<comment>A sea bird</comment>')}${entry('elm', 1)}</entries><lessons><container><name>Sea</name><entry id="0"/><container><name>Wood</name><entry id="1"/></container></container></lessons></kvtml>`,
  ],
])('hints and categories come from %s, on request', async (name, content) => {
  const { hints, categories } = await readFiles({ [name]: content }, { withHints: true });
  expect(hints).toEqual(new Map([['gull', 'A sea bird']]));
  expect(Object.fromEntries(categories ?? [])).toEqual({ Sea: ['gull'], Wood: ['elm'] });
  expect((await readFiles({ [name]: content })).hints).toBeUndefined();
});

test('takes one sheet on request', async () => {
  const workbook = workbookOf({ Sea: [['gull']], Wood: [['elm']] });
  expect((await readFiles({ 'a.xlsx': workbook }, { column: 'wood' })).words).toEqual(['elm']);
});

test('says which variable it took, and takes another on request', async () => {
  expect((await readFiles({ 'game.py': GAME })).notices[0]).toContain(
    'Took "words" from its source code, and not "answers"',
  );
  expect((await readFiles({ 'game.py': GAME }, { column: 'answers' })).words).toEqual([
    'no',
    'yes',
  ]);
});

test.each<[string, string | Uint8Array, string]>([
  [
    'a.py',
    'words = open("words.txt").read().split()\nprint(words)',
    'no list of words is written out',
  ],
  ['a.py', 'lives = 6\nwords = ["gull",\n"te', 'line 3: this is not valid JSON or source code'],
  ['a.sh', 'words=(gull tern)\necho "hello"', 'no list of words is written out'],
  ['a.json', '["gull, "tern", "elm"]', 'missing quotation mark'],
  ['a.json', `${'['.repeat(2000)}${']'.repeat(2000)}`, 'nested more than 500 levels'],
  ['a.kvtml', `<kvtml><entries>${entry('gull')}`, 'ends before its last tag'],
  ['a.xml', '<?xml version="1.0"?><list/>', 'is an XML document'],
  ['a.docx', zipOf({ 'word/document.xml': '' }), 'is a document or a ZIP archive'],
])('refuses %s: %#', async (name, content, cause) => {
  await expect(readFiles({ [name]: content })).rejects.toThrow(cause);
});

describe("Hunspell's .aff", () => {
  test.each([
    ['one-letter flags', 'FORBIDDENWORD F\nNEEDAFFIX N\nONLYINCOMPOUND C', ['a', 'aF', 'Na', 'C']],
    [
      'long flags',
      'FLAG long\nFORBIDDENWORD Fw\nNEEDAFFIX Na\nONLYINCOMPOUND Cx',
      ['aFwb', 'AbFw', 'Na', 'Cx'],
    ],
    [
      'numbers',
      'FLAG num\nFORBIDDENWORD 1\nPSEUDOROOT 2\nONLYINCOMPOUND 3',
      ['12,31', '7,1', '2', '3'],
    ],
    ['aliases', 'FORBIDDENWORD F\nNEEDAFFIX N\nAF 3\nAF ab\nAF aF\nAF N', ['1', '2', '3', '2']],
    [
      'an affix that changes nothing',
      'NEEDAFFIX N\nSFX S Y 2\nSFX S 0 0 .\nSFX S 0 s .\nSFX T Y 1\nSFX T 0 0/N .',
      ['SN', 'TN', 'N', 'N'],
    ],
  ])('marks entries that are no words, by %s', async (_, aff, flags) => {
    const entries = ['gull', 'gul', 'ter', 'el'].map((word, at) => `${word}/${flags[at]}`);
    const list = await readFiles({ 'a.dic': `5\n${entries.join('\n')}\nelm\n`, 'a.aff': aff });
    expect(list.words).toEqual(['elm', 'gull']);
    expect(list.notices[0]).toContain('3 entries that a.aff marks');
  });

  test.each([
    ['iso-8859-2', 'ISO8859-2', 'żuraw'],
    ['windows-1251', 'microsoft-cp1251', 'чайка'],
    ['utf-8', 'ISO8859-2', 'żuraw'],
  ])('reads %s where it says %s', async (encoding, name, word) => {
    const list = await readFiles({
      'a.dic': iconv.encode(`1\n${word}/a\n`, encoding),
      'a.aff': `SET ${name}\r\n`,
    });
    expect(list).toMatchObject({ words: [word], notices: [expect.stringMatching(/^Read 1 word/)] });
  });
});

describe('properties', () => {
  test('any code or markup gives usable words or one of our errors', async () => {
    const folder = scratchFolder();
    const pieces = [
      ...'[]{}()"\',:=\n#/\\ 1',
      '"gull"',
      '"word"',
      'words = ',
      '.split(',
      '"""',
      '<kvtml>',
      '</kvtml>',
      '<e>',
      '<o>',
      '</e>',
    ];
    const text = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 20, size: 'max' });
    const key = fc.constantFrom('word', 'words', 'name', 'count', 'data', '1', 'gull', '__proto__');
    const { tree } = fc.letrec((tie) => ({
      tree: fc.oneof(
        { maxDepth: 4 },
        key,
        fc.constantFrom(null, 0, 2.5, ''),
        fc.array(tie('tree'), { maxLength: 3 }),
        fc.dictionary(key, tie('tree'), { maxKeys: 3 }),
      ),
    }));
    const content = fc.oneof(
      text,
      text.map((code) => `words = [${code}]`),
      tree.map((value) => json(value)),
    );
    const options = fc.record(
      {
        column: fc.constantFrom(1, 2, 'word', 'key'),
        weighted: fc.boolean(),
        withHints: fc.boolean(),
      },
      { requiredKeys: [] },
    );
    await fc.assert(
      fc.asyncProperty(
        content,
        fc.constantFrom('a.py', 'a.txt'),
        options,
        async (code, name, how) => {
          writeFileSync(join(folder, name), code);
          const list = await readWordList(join(folder, name), how).catch((error) => {
            if (!(error instanceof UserError)) throw error;
          });
          for (const word of list?.words ?? []) expect(cleanEntry(word)).toBe(word);
        },
      ),
      { seed: 7, numRuns: 700 },
    );
  });

  test('every format gives the same words, weights and hash as an array', async () => {
    const path = join(scratchFolder(), 'words');
    const word = fc.stringMatching(/^[bdéłж]{1,5}([ '-][bd]{1,3})?$/);
    const pairs = fc.array(
      fc.tuple(
        word,
        fc.integer({ min: 1, max: 99_999 }).map((count) => count / 4),
      ),
      { minLength: 2 },
    );
    const records = (list: [string, number][]) => list.map(([word, count]) => ({ count, word }));
    const format = fc.constantFrom<(list: [string, number][]) => string | Uint8Array>(
      (list) => list.map((pair) => pair.join(' ')).join('\n'),
      (list) =>
        `Count;Word\r\n${list.map(([word, count]) => `${String(count).replace('.', ',')};${word}`).join('\r\n')}`,
      (list) => json(list),
      (list) => json({ a: { b: records(list) } }),
      (list) => `const WORDS = ${json(records(list), null, 2).replace(/"(\w+)":/g, '$1:')};`,
      (list) =>
        `# counts\nwords = [${list.map(([word, count]) => `(${json(word)}, ${count})`).join(',\n')}]`,
      (list) => workbookOf({ Sheet1: list }),
    );
    await fc.assert(
      fc.asyncProperty(pairs, format, async (list, write) => {
        writeFileSync(path, write(list));
        const { words, weights, id } = await readWordList(list, { weighted: true });
        expect(await readWordList(path, { weighted: true })).toMatchObject({ words, weights, id });
      }),
      { seed: 8, numRuns: 200 },
    );
  });
});
