import { sampleCorrelation } from 'simple-statistics';
import { expect, test } from 'vitest';
import { Dice, Draws, diceAboutToRoll } from './randomness.ts';

const COUNT = 20_000;
/** Four standard errors of a correlation. */
const CHANCE = 4 / Math.sqrt(COUNT);

const sample = (draw: (index: number) => number) =>
  Array.from({ length: COUNT }, (_, index) => draw(index));

function rolls(draw: number, stream: number) {
  const dice = new Dice();
  dice.seed(draw, stream);
  return [dice.roll(), dice.roll()];
}

test('draws can be entered anywhere', () => {
  const inOrder = new Draws(7, 'test');
  const expected = sample((index) => inOrder.at(index));
  const jumping = new Draws(7, 'test');
  for (const index of [15_000, 3, 1024, 1023]) expect(jumping.at(index)).toBe(expected[index]);
});

test('a seed and its repetition differ', () => {
  expect(new Draws(42, 'test').at(0)).not.toBe(new Draws(4242, 'test').at(0));
});

test('the first draws of neighbouring blocks are unrelated', () => {
  const draws = new Draws(42, 'test');
  const firsts = sample((block) => draws.at(block * 1024));
  expect(Math.abs(sampleCorrelation(firsts.slice(1), firsts.slice(0, -1)))).toBeLessThan(CHANCE);
});

test('dice are unrelated across seats, turns and the choice of word', () => {
  const [guessers, chooser] = [new Draws(1, 'guessers'), new Draws(1, 'chooser')];
  const first = sample((deal) => rolls(guessers.at(deal), 0)[0]);
  const others = [
    sample((deal) => rolls(guessers.at(deal), 0)[1]),
    sample((deal) => rolls(guessers.at(deal), 1)[0]),
    sample((deal) => chooser.at(deal)),
  ];
  for (const other of others)
    expect(Math.abs(sampleCorrelation(first, other))).toBeLessThan(CHANCE);
});

test('dice can be taken up from one of their rolls', () => {
  for (let stream = 0; stream < 1000; stream++) {
    const expected = rolls(0.3, stream);
    const dice = diceAboutToRoll(expected[0]);
    expect([dice.roll(), dice.roll()]).toEqual(expected);
  }
});
