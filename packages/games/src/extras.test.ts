// Hints, giving up, the timer, a list played once, games on one word, and streaks.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import NOT_FOR_CHILDREN from '../../../data/not_for_children.json' with { type: 'json' };
import { forChildren } from './children.ts';
import { Classic } from './classic.ts';
import { coach } from './coach.ts';
import { localDate } from './dates.ts';
import { Duel } from './duel.ts';
import { dailyResult, dailySetup, friendSetup } from './one-word.ts';
import { restored } from './state.ts';
import { resultIn, resultLine, statisticsOf } from './statistics.ts';

const entriesOf = (words: string) =>
  words
    .trim()
    .split(/\s+/)
    .map((word) => ({ word }));
const BUNDLED = entriesOf(
  readFileSync(new URL('../../../dictionary.txt', import.meta.url), 'utf8'),
);
const [REVEAL, GIVE_UP, NEXT] = ['reveal', 'give-up', 'next'].map((type) => ({ type }));
const guess = (text: string) => ({ type: 'guess', text });
const time = (seconds: number) => ({ type: 'time', seconds });
const classic = (words: string, inputs, setup = {}) =>
  restored(new Classic({ entries: entriesOf(words), seed: 1, ...setup }), inputs);

describe('a bought letter', () => {
  test('shows wherever it is, for a life that is not the last', () => {
    const { board, news } = classic('a-banana', [REVEAL, REVEAL, REVEAL], { lives: 3 }).view;
    expect([board.pattern, board.livesLeft, board.missed]).toEqual(['a-ba_a_a', 1, []]);
    expect(news[0].text).toContain('last life');
  });

  test('cannot be dodged, and the cheat keeps to it', () => {
    const game = classic('bat bet cat cot hat hut', [REVEAL], { evil: true });
    const [first] = game.view.board.pattern;
    restored(game, [...'aeout'].map(guess));
    expect([game.view.outcome?.isWon, game.round.answer[0]]).toEqual([true, first]);
  });

  test('is told apart by the coach', () => {
    const moves = coach(classic('owl', [guess('z'), REVEAL, guess('owl')]).round);
    expect(moves.map(({ played, isHint, livesLeft }) => [played, isHint, livesLeft])).toEqual([
      ['z', false, 6],
      ['o', true, 4],
      ['owl', false, 4],
    ]);
  });
});

test('giving up loses the round once, and shows the word', () => {
  const { view } = classic('owl', [GIVE_UP, GIVE_UP]);
  expect(view).toMatchObject({ board: { pattern: 'owl' }, outcome: { isWon: false }, losses: 1 });
  const duel = new Duel({ entries: entriesOf('owl'), seed: 1, opponent: 'random' });
  expect(restored(duel, [GIVE_UP, GIVE_UP]).view.wins).toEqual({
    person: 0,
    opponent: 1,
    nobody: 0,
  });
});

test('the timer never runs backwards, ends only a round in play, and starts afresh', () => {
  const game = classic('owl', [time(29.5), time(3)], { timeLimit: 30 });
  expect([game.view.secondsLeft, game.view.outcome]).toEqual([0.5, undefined]);
  expect(restored(game, [time(30), guess('owl')]).view).toMatchObject({ wins: 0, losses: 1 });
  expect(restored(game, [NEXT]).view.secondsLeft).toBe(30);
  expect(restored(game, [guess('owl'), time(99)]).view).toMatchObject({ wins: 1, losses: 1 });
});

test('a list played once ends, with the missed words to practise', () => {
  const entries = entriesOf('elm oak yew').map((entry, at) => ({ ...entry, count: 99 * at }));
  const setup = { entries, seed: 1, once: true, weighted: true };
  const game = new Classic(setup);
  for (let round = 0; round < 5; round++) restored(game, [guess('oak'), GIVE_UP, NEXT]);
  const { done, total, missed } = game.view.progress;
  expect([done, total, missed.toSorted()]).toEqual([3, 3, ['elm', 'yew']]);
  const practice = restored(new Classic({ ...setup, only: missed }), [GIVE_UP, NEXT, GIVE_UP]);
  expect(practice.view.progress.missed.toSorted()).toEqual(['elm', 'yew']);
});

describe('the words for children', () => {
  test('are the bundled ones less the labelled ones, each of which is bundled', () => {
    const kept = forChildren(BUNDLED).map(({ word }) => word);
    expect(BUNDLED.length - kept.length).toBe(Object.values(NOT_FOR_CHILDREN).flat().length);
    expect(kept.filter((word) => /sex|^lust|murder|suicid/.test(word))).toEqual([]);
    expect(kept).toEqual(expect.arrayContaining(['cluster', 'skill', 'shell']));
  });

  test('are all that the word of the day takes', () => {
    expect(dailySetup(entriesOf('murder owl'), '2026-03-01').only).toEqual(['owl']);
  });
});

describe('the word of the day', () => {
  test('is fixed by the date, so that two versions agree', () => {
    expect(dailySetup(BUNDLED.toReversed(), '2026-03-01').only).toEqual(['forever']);
  });

  test('does not come again until all have come, and is no word with an ending', () => {
    const entries = entriesOf('heron robin raven ravens walk walked walking ox');
    const days = ['1970-01-01', '1970-01-02', '1970-01-03'];
    expect(days.flatMap((day) => dailySetup(entries, day).only).sort()).toEqual([
      'heron',
      'raven',
      'robin',
    ]);
  });

  test('has a result that is the same whatever the word and the guesses', () => {
    const results = [
      classic('owl', [...'zowl'].map(guess)),
      classic('heron', [guess('h'), REVEAL, guess('heron')]),
    ];
    for (const { view } of results) {
      expect(dailyResult(view, '2026-03-01')).toBe(
        'Hangman, word of the day 2026-03-01: won with 5 of 6 lives left\n🟩🟩🟩🟩🟩⬜',
      );
    }
  });

  test("changes at the player's midnight", () => {
    expect([new Date(2026, 1, 28, 23, 59), new Date(2026, 2, 1, 0, 0)].map(localDate)).toEqual([
      '2026-02-28',
      '2026-03-01',
    ]);
    expect(() => dailySetup(BUNDLED, '1 March')).toThrow('is not a date');
  });
});

describe("a friend's word", () => {
  test('may be a phrase, with a hint', () => {
    const game = new Classic(friendSetup(' Crème Brûlée ', 'a dessert', entriesOf('owl')));
    const { board, hint } = restored(game, [guess('e'), { type: 'hint' }]).view;
    expect([board.pattern, hint]).toEqual(['__è_e ____ée', 'a dessert']);
  });

  test.each([
    ['кот', 'дом'],
    ['γάτα', 'ψάρι'],
    ['שלום', 'בית'],
  ])('%s has the same keys as %s', (...words) => {
    const [one, other] = words.map((word) => new Classic(friendSetup(word)).view.board.keys);
    expect(one).toEqual(other);
  });

  test.each(['', '42', 'a\0b', 'a'.repeat(65)])('cannot be %j', (secret) => {
    expect(() => friendSetup(secret)).toThrow(/^That is .*\. Type /);
  });
});

describe('streaks', () => {
  const log = (game: string, rounds: string) =>
    rounds.split(' ').map(([day, won]) => ({ game, date: `2026-03-0${day}`, won: won === '+' }));

  test('are counted for each game, and end with a loss', () => {
    const results = [...log('tech', '1+ 1+'), ...log('duel', '1-'), ...log('tech', '5+ 5- 6+')];
    expect(statisticsOf(results, '2026-03-09')).toEqual([
      { game: 'tech', played: 5, won: 4, streak: 1, bestStreak: 3 },
      { game: 'duel', played: 1, won: 0, streak: 0, bestStreak: 0 },
    ]);
  });

  test.each([
    ['2026-03-07', 2],
    ['2026-03-08', 0],
  ])('of daily words count first tries on days in a row: on %s, %i', (today, streak) => {
    expect(statisticsOf(log('daily', '1- 1+ 3+ 6+ 5+'), today)).toEqual([
      { game: 'daily', played: 4, won: 3, streak, bestStreak: 2 },
    ]);
  });

  test('come only from whole lines of a known format', () => {
    const [result] = log('tech', '1+');
    const line = resultLine(result);
    expect(resultIn(line)).toEqual(result);
    const others = [
      line.slice(0, -2),
      line.replace(':1', ':2'),
      line.replace('-03', '-33'),
      'null',
    ];
    expect(others.filter(resultIn)).toEqual([]);
  });
});
