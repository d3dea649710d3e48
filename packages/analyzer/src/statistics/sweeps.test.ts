import { expect, test } from 'vitest';
import { bySweptValue, sweepsIn } from './sweeps.ts';

test('a sweep is the strategies of one name, by the parameters that vary', () => {
  const names = ['bot:depth=1,mix=0.5,mode=fast', 'random', 'bot:depth=2,mix=0.5,mode=fast'];
  expect(sweepsIn(names)).toEqual([
    {
      name: 'bot',
      parameters: ['depth'],
      strategies: [
        { name: names[0], values: { depth: '1' } },
        { name: names[2], values: { depth: '2' } },
      ],
    },
  ]);
});

test('several parameters and several sweeps are kept apart', () => {
  const sweeps = sweepsIn(['a:x=1,y=1', 'b:x=1', 'a:x=2,y=all', 'b:x=2', 'c:x=1']);
  expect(sweeps.map(({ name, parameters }) => [name, parameters])).toEqual([
    ['a', ['x', 'y']],
    ['b', ['x']],
  ]);
});

test('values that are no numbers make no sweep', () => {
  expect(sweepsIn(['bot:mode=fast', 'bot:mode=slow', 'exec:a', 'exec:b'])).toEqual([]);
});

test('values go by size, with "all" last', () => {
  expect(['all', '10', '2', '-0.5'].sort(bySweptValue)).toEqual(['-0.5', '2', '10', 'all']);
});
