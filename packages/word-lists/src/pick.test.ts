// The words, their counts and their categories are picked from a table, or as the options say.
import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readFiles } from '../../../tests/support/word-files.ts';
import { checkHasCounts, type WordListOptions } from './index.ts';
import { readWordList } from './node/index.ts';

const read = (text: string, options: WordListOptions = {}) =>
  readFiles({ 'mine.txt': text }, { withHints: true, ...options });

describe('tables', () => {
  test.each([
    ['Sea,Wood,Pond\ngull,elm,coot\ntern,,\nauk,,', ['Sea', 'Wood', 'Pond']],
    [
      'Gulls,Trees,Rails,Seen\ngull,elm,coot,once\ntern,,,once\nauk,,,once',
      ['Gulls', 'Trees', 'Rails'],
    ],
    ['easy;hard\ngull;elm\ntern;coot\nauk;', ['easy', 'hard']],
    ['1,2,3\nGULL,ELM,COOT\nTERN,,AUK', ['1', '2', '3']],
    ['No.,4 letters,3 letters\n1,gull,elm\n2,tern,auk\n3,coot,', ['4 letters', '3 letters']],
    ['Divers,Trees\nGull,Elm\nTern,Coot\nAuk,', ['Divers', 'Trees']],
  ])('a column for each category: %j', async (text, names) => {
    const { words, categories } = await read(text);
    expect(words).toEqual(['auk', 'coot', 'elm', 'gull', 'tern']);
    expect([...(categories?.keys() ?? [])]).toEqual(names);
  });

  test('a line for each category', async () => {
    const { categories } = await read('Birds: gull, tern\nTrees: elm, oak,');
    expect(Object.fromEntries(categories ?? [])).toEqual({
      Birds: ['gull', 'tern'],
      Trees: ['elm', 'oak'],
    });
  });

  test('a line with no bullet among bullets is counted, and kept on request', async () => {
    const text = '- gull\nelm\n- tern';
    expect((await read(text)).notices[0]).toContain('1 entry with no bullet or number (line 2)');
    expect((await read(text, { column: 1 })).words).toEqual(['elm', 'gull', 'tern']);
  });

  test('a numbered entry may begin with a number', async () => {
    expect((await read('1.gull\n2.) tern\n3. 7 seas')).words).toEqual(['7 seas', 'gull', 'tern']);
  });

  test('two plurals are no header by themselves', async () => {
    expect((await read('gulls,terns\nauk,coot\nelm,oak')).words).toEqual(['auk', 'elm', 'gulls']);
  });

  test('one key that could name a category does not make the others categories', async () => {
    const text = JSON.stringify({
      auk: ['a small sea bird'],
      birds: ['more than one bird'],
      elm: ['a tall shady tree'],
    });
    expect((await read(text)).words).toEqual(['auk', 'birds', 'elm']);
  });

  test.each([
    'Animal,Habitat\ngull,coast\ntern,island',
    'English,German\ngull,möwe\ntern,seeschwalbe',
    '00010001-n\ten:lemma\tgull\n00010002-n\ten:lemma\ttern',
    'rank,word\n#DIV/0!,gull\n#N/A,tern\n3,#REF!\n#4,gull\n# auk,auk',
    'word category\ngull bird\ntern bird',
    'gull:a bird, grey\ntern:a bird',
    'gull (a bird, grey)\ntern (white)',
    '- gull: grey, big\n- tern: white, small',
    '1.\u00a0gull\u00a0-\u00a0a bird\n2. tern - a bird',
    'gull: a bird: grey\ntern: a bird, white',
  ])('one column of words: %j', async (text) => {
    expect((await read(text)).words).toEqual(['gull', 'tern']);
  });
});

describe('--column', () => {
  test.each<[string, string | number]>([
    ['bird gull\nbird tern', 2],
    ['gull bird\ntern bird', '1'],
    ['kind sort\nbird gull\nbird tern', 'sort'],
    ['word,Sea bird\nelm,gull\noak,tern', 'SEA BIRD'],
    ['word,other\nelm,gull\noak,tern', 2],
    ['Trees,Birds\nelm,gull\noak,tern', 'birds'],
    ['birds\ngull\ntern', 'birds'],
    ['Word\ngull\ntern', 'word'],
    ['| Bird | Tree |\n|--|--|\n| gull | elm |\n| tern | oak |', 1],
    ['1 gull 50\n2 tern 7', 2],
    ['[{"de": "möwe", "name": {"en": "gull"}}, {"de": "x", "name": {"en": "tern"}}]', 'name.en'],
    ['{"trees": ["elm"], "birds": ["gull", "tern"]}', 'birds'],
    ['{"gull": ["bird"], "tern": ["bird"]}', 'key'],
  ])('picks from %j by %j', async (text, column) => {
    expect((await read(text, { column })).words).toEqual(['gull', 'tern']);
  });

  test.each<[string, string | number, string]>([
    ['word,count\ngull,4', 'name', 'has no column "name". It has "word" and "count".'],
    ['gull,4\ntern,5', 3, 'a number from 1 to 2'],
    ['gull\ntern', 2, 'has no column "2"'],
    ['gull\ntern', 'tern', 'has no column "tern"'],
  ])('refuses %j with %j', async (text, column, cause) => {
    await expect(read(text, { column })).rejects.toThrow(cause);
  });

  test('is named where spaces may part columns', async () => {
    const { words, notices } = await read('bird gull\ntree elm');
    expect(words).toEqual(['bird gull', 'tree elm']);
    expect(notices[0]).toMatch(/starts with "bird gull" and "tree elm".*--column/);
  });
});

describe('code and ids', () => {
  const KEPT = ['at&t', 'c++', 'colour(s)', 'iso9000', 'node.js', 'sea gull', 'yahoo!'];
  const STRAYS = ['me@box:~$ wc', '4 4 24 list.txt', 'https://example.org', 'trees:'];

  test('stray lines are skipped and counted, unless every line is asked for', async () => {
    const text = [...KEPT, ...STRAYS, '#tag', '# a comment'].join('\n');
    const list = await read(text);
    expect(list.words).toEqual(KEPT);
    expect(list.notices[0]).toContain('4 entries of code or other stray text (first on line 8)');
    expect((await read(text, { column: 1 })).words).toEqual([...KEPT, ...STRAYS, '#tag'].sort());
  });

  test.each([[['free', 'malloc()', 'printf()']], [['a-1001', 'a-1002', 'gull']]])(
    'a plain list of %j only gets a warning',
    async (words) => {
      const text = words.join('\n');
      expect(await read(text)).toMatchObject({
        words,
        notices: [expect.stringMatching(/Warning.*--column 1/)],
      });
      expect(await read(text, { column: 1 })).toMatchObject({
        words,
        notices: [expect.not.stringContaining('Warning')],
      });
    },
  );

  test.each(['a-1001,5\na-1002,7', '["a-1001", "a-1002"]'])(
    '%j is refused until it is asked for',
    async (text) => {
      await expect(read(text)).rejects.toThrow(/looks like code or ids.*"a-1001".*--column/);
      expect((await read(text, { column: 1 })).words).toEqual(['a-1001', 'a-1002']);
    },
  );
});

describe('counts', () => {
  test.each<[string, number[]]>([
    ['tern 3\ngull 0.25\nTern 4', [0.25, 7]],
    ['gull 1,204\ntern 17', [1204, 17]],
    ['gull 4.1E+07\ntern 0', [41_000_000, 0]],
    ['     7 gull\n    12 tern', [7, 12]],
    ['1 tern 500\n2 gull 300', [300, 500]],
    ['Wort;Zahl\ngull;1.204\ntern;7,5', [1204, 7.5]],
    ['Rank,Word,Share,Count\n5,gull,0.9,"1 204"\n9,tern,0.8,41', [1204, 41]],
    ['word,frequency\ngull,12%\ntern,', [12, 12]],
    ['{"gull": 2, "tern": 5}', [2, 5]],
  ])('%j', async (text, weights) => {
    expect(await read(text, { weighted: true })).toMatchObject({
      words: ['gull', 'tern'],
      weights,
    });
    const plain = await read(text);
    expect(plain.weights).toBeUndefined();
    expect(plain.notices[0]).toContain('It has counts: add --weighted');
  });

  test.each([
    'gull\ntern',
    '3. gull\n9. tern',
    '1\tgull\n2\ttern',
    'word,length\ngull,4\ntern,4',
    'area 51\ngull',
  ])('%j has none, which is an error unless another list has', async (text) => {
    const list = await read(text, { weighted: true });
    expect(() => checkHasCounts([list], true)).toThrow(/--weighted needs a count.*mine.txt/);
    const counted = await readWordList([['auk', 1]], { weighted: true });
    expect(() => checkHasCounts([list, counted], true)).not.toThrow();
  });

  test('says how it read a number that could be read in two ways', async () => {
    const { notices } = await read('gull 1.204\ntern 17', { weighted: true });
    expect(notices[0]).toContain('reading "1.204" as 1.204');
  });

  test.each([
    ['gull -3.5\ntern -2', 'counts of 0 or more'],
    ['gull 0\ntern 0', 'are all 0'],
    ['gull 1e999\ntern 1', 'too large'],
  ])('%j cannot weigh words', async (text, cause) => {
    await expect(read(text, { weighted: true })).rejects.toThrow(cause);
    expect((await read(text)).words).toEqual(['gull', 'tern']);
  });

  test('the hash covers them only when they are used', async () => {
    const ids = async (options: WordListOptions) => {
      const lists = ['gull 1\ntern 5', 'gull 5\ntern 1', 'gull\ntern'].map((text) =>
        read(text, options),
      );
      return new Set((await Promise.all(lists)).map(({ id }) => id)).size;
    };
    expect([await ids({}), await ids({ weighted: true })]).toEqual([1, 3]);
  });
});

describe('lengths', () => {
  const TEXT = "auk 1\ngull 2\nsea-mew 3\nb'o 52 4\nmöwe 5\nalbatross 6";

  test('are counted in letters, and narrow the weights with the words', async () => {
    const list = await read(TEXT, { minLength: 4, maxLength: 6, weighted: true });
    expect(list).toMatchObject({ words: ['gull', 'möwe', 'sea-mew'], size: 3 });
    expect(list.id).toBe((await read('gull 2\nsea-mew 3\nmöwe 5', { weighted: true })).id);
    expect(list.notices[0]).toMatch(/starts with "gull".*left out 3 other words/);
  });

  test.each([
    [{ minLength: 10 }, 'shortest word has 2 letters, and its longest has 9'],
    [{ minLength: 5, maxLength: 4 }, 'no word can fit'],
    [{ maxLength: 1.5 }, '"maxLength" must be a whole number'],
  ])('%j is refused', async (options, cause) => {
    await expect(read(TEXT, options)).rejects.toThrow(cause);
  });
});

describe('arrays', () => {
  test('are cleaned and named by their hash', async () => {
    const digest = createHash('sha256').update('gull\ntern\n').digest('hex').slice(0, 8);
    const list = await readWordList(['Tern', { word: 'gull' }, ['tern', 2], '42']);
    expect(list).toMatchObject({
      words: ['gull', 'tern'],
      text: 'gull\ntern',
      id: `words@${digest}`,
    });
  });

  test.each([
    [[], 'has no words'],
    [['gull', 5], 'Item 2 of the array of words is not a word'],
    [[['gull', 'many']], 'Item 1'],
    [5, 'A word list is needed: an array'],
  ])('%j is refused', async (source, cause) => {
    await expect(readWordList(source)).rejects.toThrow(cause);
  });
});

test('the short cut for a sorted file gives what the long way does', async () => {
  const word = fc.stringMatching(/^[a-c]{1,4}$/);
  const flaw = fc.constantFrom(
    [],
    [],
    [''],
    ['a'],
    ['cccc'],
    ['d'.repeat(65)],
    ['dD'],
    ['dé'],
    ['d\r'],
  );
  await fc.assert(
    fc.asyncProperty(
      fc.uniqueArray(word, { minLength: 2 }),
      flaw,
      fc.constantFrom('\n', '\r\n'),
      fc.boolean(),
      async (words, last, end, isEnded) => {
        // Enough lines that a flaw lies past the part at which the short cut first glances.
        const filler = Array.from({ length: 30 }, (_, at) => `cccc${'a'.repeat(at + 25)}`);
        const text = [...words.sort(), ...filler, ...last].join(end) + (isEnded ? end : '');
        const [quick, slow] = [await read(text), await read(text, { minLength: 1 })];
        for (const key of ['words', 'text', 'size', 'id'] as const)
          expect(quick[key]).toEqual(slow[key]);
        expect(quick.letters.toSorted()).toEqual(slow.letters.toSorted());
      },
    ),
    { seed: 9, numRuns: 100 },
  );
});
