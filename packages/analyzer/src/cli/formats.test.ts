import { NO_COLOURS } from '@hangman-lab/terminal';
import { widthOf } from '@hangman-lab/terminal/layout';
import { expect, test } from 'vitest';
import { percent, rateWithRange, signed } from '../figures.ts';
import { renderCsv } from '../render/csv.ts';
import { prose, type TableColumn, table } from '../render/document.ts';
import { renderJson } from './commands.ts';
import { renderMarkdown } from './markdown.ts';
import { renderText } from './text.ts';

test('text keeps within 80 columns and loses nothing, however wide the table', () => {
  const columns = [...'abcdefghijkl'].map(
    (name): TableColumn<string> => [name.repeat(12), () => '1'],
  );
  const wide = table('Wide', ['字'.repeat(60)], [['Name', String, 'left'], ...columns]);
  const text = renderText([wide], NO_COLOURS);
  expect(Math.max(...text.split('\n').map(widthOf))).toBeLessThanOrEqual(80);
  expect(text.match(/1/g)).toHaveLength(12);
  expect(text.split('\n\n')[0].match(/字/g)).toHaveLength(60);
});

test('Markdown shows markup as text', () => {
  const names = table('T', ['a|b', '<i>*x*</i>', '[a](http://b)'], [['Name', String, 'left']]);
  const markdown = renderMarkdown([prose('paragraph', '1. `x` won'), names]);
  expect(markdown).toContain('1\\. \\`x\\` won');
  expect(markdown).toContain('| a\\|b ');
  expect(markdown).toContain('\\<i\\>\\*x\\*\\</i\\>');
  expect(markdown).toContain('\\[a\\](http\\://b)');
});

test('CSV starts no formula, and keeps a negative number a number', () => {
  const rows = [
    { a: '=1+1', b: -2 },
    { a: 'x;=1', c: null },
  ];
  expect(renderCsv(rows)).toBe(`a,b,c\n'=1+1,-2,\n"x;=1",,\n`);
});

test('JSON escapes what a terminal would act on, and reads back the same', () => {
  const figures = { name: '\x1b\x9b\u202e' };
  expect(renderJson(figures)).toMatch(/^[\n -~]+$/);
  expect(JSON.parse(renderJson(figures))).toEqual(figures);
});

test('rounding never makes a figure say what is not so', () => {
  expect([0.99996, 1, 0.00004].map((rate) => percent(rate))).toEqual([
    '99.996%',
    '100.0%',
    '0.004%',
  ]);
  expect(rateWithRange(0.6834, [0.6832, 0.6836])).toEqual(['68.34%', '68.32% to 68.36%']);
  expect(signed(-0.001)).toBe('0.00');
});
