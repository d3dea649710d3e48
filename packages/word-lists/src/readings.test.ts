// Lists from classrooms and other languages, and files that can be read in two ways.
import { expect, test } from 'vitest';
import { type ParseOptions, parseWords } from './index.ts';

const json = JSON.stringify;
const fenced = (text: string) => `\`\`\`\n${text}\n\`\`\`\n`;
/** Each entry as `word/category/hint/count`, less what it lacks. */
const read = (text: string, options: ParseOptions = {}) =>
  parseWords(text, options)
    .entries.map(({ word, category, hint, count }) =>
      [word, category, hint, count].filter(Boolean).join('/'),
    )
    .join(' ');

test.each([
  [
    'animals,tools,misc\nvole,saw,cup\nhare,awl,pin',
    'vole/animals saw/tools cup/misc hare/animals awl/tools pin/misc',
  ],
  ['Tiere;Obst\nHund;Apfel\nMaus;Birne', 'hund/Tiere apfel/Obst maus/Tiere birne/Obst'],
  [
    'aves,flores,peces\nmirlo,rosa,mero\ncisne,lirio,atún',
    'mirlo/aves rosa/flores mero/peces cisne/aves lirio/flores atún/peces',
  ],
  [`Easy,Medium,Hard\n${'cat,otter,\n'.repeat(300)},,lynx`, 'cat/Easy otter/Medium lynx/Hard'],
  ['Animals,Food,Phrases\nvole,fig,break a leg', 'vole/Animals fig/Food break a leg/Phrases'],
  [
    'gull,bird,easy\ntern,bird,hard\nelm,tree,easy\noak,tree,hard',
    'gull/bird tern/bird elm/tree oak/tree',
  ],
])('columns of categories: %#', (text, entries) => expect(read(text)).toBe(entries));

test.each([
  'Unnamed: 0,Unnamed: 1,Unnamed: 2\nWords,,\nauk,coot*,dove\nOR eider,finch,gull†',
  'Column1,Column2,Column3\nauk,coot,dove\neider,finch,gull',
  'Spelling,,\nauk,coot,dove*\neider,finch,gull\n* or a pigeon,,',
  '"auk,coot,dove"\n"eider,finch,gull"',
])('a grid: %j', (text) => expect(read(text)).toBe('auk coot dove eider finch gull'));

test.each([
  [
    [
      {
        language: 'en',
        sets: [
          { title: 'Sea', members: ['gull'] },
          { title: 'Wood', members: ['elm'] },
        ],
      },
    ],
    'gull/Sea elm/Wood',
  ],
  [[{ name: 'English', packs: [{ title: 'Sea', words: ['gull'] }] }], 'gull/Sea'],
  [
    {
      en: { name: 'A', sets: [{ topic: 'Sea', items: ['gull'] }] },
      de: { name: 'B', sets: [{ topic: 'Wald', items: ['ulme'] }] },
    },
    'gull/Sea ulme/Wald',
  ],
  [[{ name: 'gull', tags: ['sea', 'grey', 'loud', 'big'] }], 'gull'],
  [[{ word: 'big', like: ['large', 'huge', 'vast', 'great'] }], 'big'],
])('a label gives way to the lists below it, and a word does not: %#', (data, entries) => {
  expect(read(json(data))).toBe(entries);
});

test.each([
  ['"GULL,Loud"\n"TERN,""Slim, white"""', 'gull/Loud tern/Slim, white'],
  ['"word; hint"\r\n"gull; Loud"\r\n', 'gull/Loud'],
  ['"Paris, Texas"\n"Rome, Italy"', 'paris, texas rome, italy'],
])('rows in quotation marks: %j', (text, entries) => expect(read(text)).toBe(entries));

test.each([
  [`## Sea\n${fenced('gull\ntern')}## Use\n- Read aloud\n- Save`, 'gull/Sea tern/Sea'],
  [
    'Learn these by heart.\n## Sea\n- gull\n- tern\n## Use\n1. Pick a word from it\n2. Draw it on the board\n3. Play',
    'gull/Sea tern/Sea',
  ],
  [
    `Run this:\n${fenced('npm start')}- gull: A bird of the sea\n- elm: Tall`,
    'gull/A bird of the sea elm/Tall',
  ],
  ['- Once in a blue moon\n- Let the cat out', 'once in a blue moon let the cat out'],
  ['[Sea]\ngull=Loud\n\n[ Wood ]\nelm=Tall', 'gull/Sea/Loud elm/Wood/Tall'],
])('pages and sections: %#', (text, entries) => {
  expect(read(text, { name: 'a.md' })).toBe(entries);
});

test.each([
  'Kategorie;Wort;Hinweis',
  'Catégorie;Mot;Indice',
  'Tema;Palavra;Dica',
  'Kategoria;Słowo;Podpowiedź',
  'Категория;Слово;Подсказка',
])('the headings %s', (header) => expect(read(`${header}\nSea;gull;Loud`)).toBe('gull/Sea/Loud'));

test.each([
  ['word,Woche\ngull,3\nelm,1', 'gull elm'],
  ['batch,word\n4,gull\n4,elm\n5,oak', 'gull elm oak'],
  ['word,seen\ngull,413\nelm,9', 'gull/413 elm/9'],
  ['word,count\ngull,1\nelm,1', 'gull/1 elm/1'],
])('numbers that label are no counts: %j', (text, entries) => expect(read(text)).toBe(entries));

test.each([
  [
    'barn,pond,wood\nowl,coot,jay',
    'barn..wood',
    'barn pond wood owl coot jay',
    'owl/barn coot/pond jay/wood',
  ],
  ['easy,hard\nowl,coot', '1..2', 'owl/easy coot/hard', 'easy hard owl coot'],
  [
    json([{ name: 'Sea', kin: ['auk', 'gull', 'skua', 'tern'] }]),
    'name',
    'auk/Sea gull/Sea skua/Sea tern/Sea',
    'sea',
  ],
])('%j names its other reading', (text, column, first, other) => {
  expect(read(text)).toBe(first);
  expect(parseWords(text).notices[0].replaceAll('"', '')).toContain(`--column ${column}`);
  expect(read(text, { column })).toBe(other);
});
