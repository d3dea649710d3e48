// Tournaments whose truth is known, made up far faster than they could be played.
import { Referee } from '../../packages/analyzer/src/referee/referee.ts';
import { Tally } from '../../packages/analyzer/src/tally/tally.ts';
import { played, setupOf } from './results.ts';

type Random = () => number;

/** What decides games. All bots are equal in each of these, over the whole word list. */
interface World {
  readonly lives?: number;
  /** Picks a word, by its number. */
  readonly deal?: (random: Random) => number;
  /** How many misses a bot needs on a word whose hardness is from 0 to 1. `knack` is the bot's own
   * number from 0 to 1 for this word, and `luck` is drawn for each game. */
  readonly misses: (hardness: number, knack: number, luck: number, isFirst: boolean) => number;
}

const FORFEIT = 25;
const WORDS = Array.from({ length: 5000 }, (_, number) => `a${number}`);
const byLuck: World['misses'] = (hardness, _, luck) => 4 * hardness + 8 * luck;

export const WORLDS: Record<string, World> = {
  luck: { misses: byLuck },
  // Deals that go exactly alike: no luck at all, and each bot is good at its own half of the words.
  knack: { misses: (_, knack) => (knack < 0.5 ? 4 : 8) },
  'turn order': { misses: (_, __, luck, isFirst) => (luck < 0.05 ? 4 : isFirst ? 6 : 5) },
  'few lives': { lives: 3, misses: (hardness, _, luck) => 2 + 2 * hardness + 6 * luck ** 0.5 },
  forfeits: { lives: 9, misses: (_, knack, luck) => (knack < 0.3 ? FORFEIT : 3 + 8 * luck) },
  weights: {
    lives: 6,
    misses: byLuck,
    deal: (random) => Math.floor(WORDS.length * random() ** 12),
  },
  'tiny list': { lives: 6, misses: byLuck, deal: (random) => Math.floor(3 * random()) },
};

export interface Plan {
  readonly world: World;
  readonly isSolo: boolean;
  readonly bots: number;
  /** For each pair, or in solo for each bot. */
  readonly games: number;
  /** Runs with the same seed are dealt the same words. */
  readonly seed: number;
  /** Gives the bots other knacks and other luck. */
  readonly take?: number;
  /** How many misses fewer a bot needs than its equals, by its number. */
  readonly edge?: (bot: number) => number;
}

/** Mulberry32. The suite draws so many numbers that a better generator would take most of its time. */
function randomFrom(seed: number): Random {
  let state = Math.imul(seed, 0x9e3779b1);
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** The first half of the field, and at least two, are the settings of a sweep. */
export const nameOf = (bot: number, bots: number) =>
  bot < Math.max(2, bots / 2) ? `swept:depth=${bot}` : `bot${bot}`;

type Ending = { row: ReturnType<typeof played>; play: Referee };
const endings = new Map<string, Ending[][]>();

/** By who goes first and then by misses, each game that can happen, as the referee saw it. */
function endingsOf(isSolo: boolean, lives: number | undefined): Ending[][] {
  const setup = setupOf({ lives, ...(isSolo && { player3: null }) });
  const ending = (first: 2 | 3, order: string): Ending => {
    const [row, play] = [played(setup, { word: 'a', first, order, fault: 'error' }), new Referee()];
    const contradiction = play.replay(row);
    if (contradiction) throw new Error(contradiction);
    return { row, play };
  };
  const misses = 'bcdefghijklmnopqrstuvwxyz';
  const key = `${isSolo} ${lives}`;
  if (!endings.has(key)) {
    const from = (first: 2 | 3) => [
      ...Array.from(misses, (_, count) => ending(first, `${misses.slice(0, count)}a`)),
      ...['', 'b'].map((order) => ending(first, order)),
    ];
    endings.set(key, isSolo ? [from(2)] : [from(2), from(3)]);
  }
  return endings.get(key);
}

/** The one that needs fewer misses wins a duel, lives allowing. Gives the number of its ending. */
function duelEnding(first: number, second: number, lives: number): number {
  if (first === FORFEIT) return FORFEIT;
  if (second === FORFEIT) return FORFEIT + 1;
  return Math.min(first, second) >= lives ? lives : Number(second < first);
}

/** Hands over each game, in the simulator's order. A duel's word is played both ways. */
export function makeUp(plan: Plan, take: (row: Ending['row'], play: Referee) => void): void {
  const { world, isSolo, bots, games, seed, edge = () => 0 } = plan;
  const { lives, misses, deal: pick = (random) => Math.floor(WORDS.length * random()) } = world;
  const [dealer, random] = [randomFrom(8 * seed), randomFrom(8 * seed + 1 + (plan.take ?? 0))];
  const numbers = [...Array(bots).keys()];
  const edges = numbers.map(edge);
  const run = `run-${seed}-${plan.take}`;
  const pairings = numbers
    .flatMap((a) => (isSolo ? [[a, -1]] : numbers.slice(a + 1).map((b) => [a, b])))
    .map(([a, b]) => {
      const [player2, player3] = [nameOf(a, bots), isSolo ? null : nameOf(b, bots)];
      return { a, b, setup: setupOf({ player2, player3, lives, seed, run }) };
    });
  const byFirst = endingsOf(isSolo, lives);
  for (let deal = 1, game = 1; deal <= games / byFirst.length; deal++) {
    const word = pick(dealer);
    const hardness = (word * 0.618) % 1;
    const knacks = numbers.map(random);
    const needs = (bot: number, isFirst: boolean) => {
      const count = misses(hardness, knacks[bot], random(), isFirst);
      return count === FORFEIT ? count : Math.max(0, Math.floor(count - edges[bot]));
    };
    for (const { a, b, setup } of pairings) {
      for (let turn = 0; turn < byFirst.length; turn++, game++) {
        const own = needs(turn === 0 ? a : b, true);
        const ending = isSolo ? own : duelEnding(own, needs(turn ? a : b, false), lives ?? FORFEIT);
        const { row, play } = byFirst[turn][ending];
        const { guesses, winner, letters, first, fault } = row;
        const winnerStrategy =
          winner === 1 ? setup.chooser : winner === 2 ? setup.player2 : setup.player3;
        take(
          {
            line: game + 1,
            game,
            word: WORDS[word],
            guesses,
            winner,
            winnerStrategy,
            letters,
            first,
            deal,
            fault,
            setup,
          },
          play,
        );
      }
    }
  }
}

export function madeUpTally(plan: Plan): Tally {
  const tally = new Tally();
  makeUp(plan, (row, play) => tally.add(row, play));
  return tally;
}
