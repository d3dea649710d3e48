// The text of `hangman-simulator strategies`.
import { allowedValues, CHOOSERS, GUESSERS, type Strategy } from '@hangman-lab/engine';
import { alignColumns } from '@hangman-lab/terminal/layout';

function rowsOf(strategies: readonly Strategy<never, unknown>[]): string[][] {
  return strategies.flatMap(({ name, description, parameters = {} }) => [
    [`  ${name}`, description],
    ...Object.entries(parameters).flatMap(([key, parameter]) => [
      [
        '',
        `  ${key}=${parameter.default ?? 'N'} (${allowedValues(parameter)}): ${parameter.meaning}`,
      ],
    ]),
  ]);
}

export function listStrategies(): string {
  const own = [
    ['  ./bot.py', 'A Python program.'],
    ['  ./bot.mjs', 'A JavaScript module (.js, .mjs or .cjs).'],
    ['  exec:COMMAND', 'A program in any language that speaks JSON lines.'],
  ];
  const sections = [
    ['Guessers (--player2, --player3)', rowsOf(GUESSERS)],
    ['Choosers (--chooser)', rowsOf(CHOOSERS)],
    ['Guessers and choosers of your own (start one with "hangman-simulator new")', own],
  ] as const;
  const lists = sections.map(([title, rows]) =>
    [`${title}:`, ...alignColumns(rows, ['left', 'left'])].join('\n'),
  );
  const usage = 'Set parameters as in survivor:width=all, and a label as in v2=./bot.mjs.';
  return `${[...lists, usage].join('\n\n')}\n`;
}
