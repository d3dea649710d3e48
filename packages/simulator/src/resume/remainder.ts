// Which games an earlier file still lacks, or else how its run differs from the one asked for.

import { grouped, listed, printable, UserError } from '@hangman-lab/messages';
import type { RunFacts } from '@hangman-lab/results/writer';
import { hashIn } from '../plan/hash.ts';
import type { Plan } from '../plan/plan.ts';
import type { RunRecord } from '../plan/record.ts';
import type { Range } from '../playing/types.ts';
import type { EarlierResults, EarlierRow } from './earlier-results.ts';

interface Part {
  readonly record: RunRecord;
  readonly range: Range;
}

/** What a user would call each fact, and its value in words. */
const FACTS: Readonly<Record<string, (facts: RunFacts) => string>> = {
  'the version of hangman-lab': ({ version }) => version,
  'the seed (--seed)': ({ seed }) => String(seed),
  'the number of games in all (--games)': ({ games }) => grouped(games),
  'the chooser (--chooser)': ({ chooser }) => chooser,
  'the number of lives (--lives)': ({ lives }) => String(lives ?? 'unlimited'),
  'the set of rules': ({ rules }) => rules || 'the standard game',
};

const differs = (what: string, earlier: string, now: string): string[] =>
  earlier === now ? [] : [`${what} was ${earlier} and is now ${now}`];

function listDifferences(earlier: RunFacts, now: RunFacts): string[] {
  const lists = [
    ['the dictionary of words', earlier.dictionary, now.dictionary],
    ['the list of known words (--known)', earlier.known, now.known],
  ];
  return lists
    .filter(([, was, is]) => hashIn(was) !== hashIn(is))
    .flatMap(([what, was, is]) => differs(what, was || 'the dictionary', is || 'the dictionary'));
}

/** The first way in which the rows' players are not those that the schedule would seat. */
function playerDifferences(rows: readonly EarlierRow[], record: RunRecord): string[] {
  const { matchups, schedule } = record;
  for (const row of rows) {
    const matchup = matchups[(row.game - 1) % matchups.length];
    const [was, is] = [row, matchup].map(({ player2, player3 }) =>
      player3 === '' ? `${player2} alone` : `${player2} against ${player3}`,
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
  const [earlier] = firstRows;
  const { chooser } = plan.setup;
  const found = [
    ...Object.entries(FACTS).flatMap(([what, value]) =>
      differs(what, value(earlier), value(record.facts)),
    ),
    ...listDifferences(earlier, record.facts),
    ...('word' in chooser ? differs('the word (--word)', earlier.word, chooser.word) : []),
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

/** What is left of `whole` to play. The file must have at least one game. */
export function remainderOf({ record, range }: Part, earlier: EarlierResults, plan: Plan): Part {
  const [{ run, dictionary, known }] = earlier.firstRows;
  const differences =
    run === record.facts.run
      ? shardDifferences(earlier, range)
      : runDifferences(earlier, record, plan);
  if (differences.length > 0) {
    throw new UserError(
      printable(
        `Cannot resume ${earlier.path}, which is of another run: ${listed(differences)}. It is left as it is. Use the options, words and bots that began it, or give --out another name.`,
      ),
    );
  }
  return {
    // The same words may now be in a file of another name, and the rows should all agree.
    record: { ...record, facts: { ...record.facts, dictionary, known } },
    range: { first: range.first + earlier.games, count: range.count - earlier.games },
  };
}
