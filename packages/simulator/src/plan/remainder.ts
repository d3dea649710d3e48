// Which games an earlier file still lacks, or else how its run differs from the one asked for.

import { grouped, listed, printable, UserError } from '@hangman-lab/messages';
import type { GameRow, GameSetup } from '@hangman-lab/results/columns';
import type { EarlierResults } from '../platform.ts';
import type { Range } from '../playing/types.ts';
import type { Plan } from './plan.ts';
import type { RunRecord } from './record.ts';
import { hashIn } from './words.ts';

/** What a user would call each fact, and its value in words. */
const FACTS: Readonly<Record<string, (facts: GameSetup) => string>> = {
  'the version of hangman-lab': ({ version }) => String(version),
  'the seed (--seed)': ({ seed }) => String(seed),
  'the number of games in all (--games)': ({ runGames }) => grouped(Number(runGames)),
  'the chooser (--chooser)': ({ chooser }) => chooser,
  'the number of lives (--lives)': ({ lives }) =>
    Number.isFinite(lives) ? String(lives) : 'unlimited',
  'the set of rules': ({ rules }) => rules ?? 'the standard game',
};

const differs = (what: string, earlier: string, now: string): string[] =>
  earlier === now ? [] : [`${what} was ${earlier} and is now ${now}`];

function listDifferences(earlier: GameSetup, now: GameSetup): string[] {
  const lists = [
    ['the dictionary of words', earlier.dictionary, now.dictionary],
    ['the list of known words (--known)', earlier.known ?? '', now.known ?? ''],
  ];
  return lists
    .filter(([, was, is]) => hashIn(was) !== hashIn(is))
    .flatMap(([what, was, is]) => differs(what, was || 'the dictionary', is || 'the dictionary'));
}

/** The first way in which the rows' players are not those that the schedule would seat. */
function playerDifferences(rows: readonly GameRow[], record: RunRecord): string[] {
  const { matchups, schedule } = record;
  for (const row of rows) {
    const matchup = matchups[(row.game - 1) % matchups.length];
    const [was, is] = [row, matchup].map(({ setup: { player2, player3 } }) =>
      player3 === null ? `${player2} alone` : `${player2} against ${player3}`,
    );
    const game = `game ${grouped(row.game)}`;
    if (was !== is) return differs(game, was, is);
    if (row.first !== matchup.first || row.deal !== Math.ceil(row.game / schedule.gamesPerDeal)) {
      return [`the order of play (--first, or the list of guessers) differs from ${game} on`];
    }
  }
  return [];
}

function runDifferences({ firstRows }: EarlierResults, record: RunRecord, plan: Plan): string[] {
  const [{ setup: earlier, word }] = firstRows;
  const [{ setup: now }] = record.matchups;
  const { chooser } = plan.setup;
  const found = [
    ...Object.entries(FACTS).flatMap(([what, value]) => differs(what, value(earlier), value(now))),
    ...listDifferences(earlier, now),
    ...('word' in chooser ? differs('the word (--word)', word, chooser.word) : []),
    ...playerDifferences(firstRows, record),
  ];
  if (found.length > 0) return found;
  return ["a bot's code or a strategy's parameters have changed, or the list of guessers has"];
}

function shardDifferences({ firstRows, games }: EarlierResults, range: Range): string[] {
  const { game: first } = firstRows[0];
  if (first === range.first && games <= range.count) return [];
  const [was, is] = [{ first, count: games }, range].map(
    (part) => `games ${grouped(part.first)} to ${grouped(part.first + part.count - 1)}`,
  );
  return [`it has ${was}, and this command is for ${is} (see --shard)`];
}

/** What is left of the range to play. The file must have at least one game. */
export function remainderOf(
  range: Range,
  earlier: EarlierResults,
  record: RunRecord,
  plan: Plan,
): Range {
  const differences =
    earlier.firstRows[0].setup.run === record.facts.run
      ? shardDifferences(earlier, range)
      : runDifferences(earlier, record, plan);
  if (differences.length > 0) {
    throw new UserError(
      printable(
        `Cannot resume ${earlier.path}, which is of another run: ${listed(differences)}. It is left as it is. Use the options, words and bots that began it, or give --out another name.`,
      ),
    );
  }
  return { first: range.first + earlier.games, count: range.count - earlier.games };
}
