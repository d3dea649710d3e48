// The word rankings as people read them.
import { counted, grouped } from '@hangman-lab/messages';
import { decimal, percent, rulesPhrase } from '../figures.ts';
import { type Block, type Column, prose, type Table, table, when } from '../render/document.ts';
import type { Difficulty, WordDifficulty, WordRankings } from '../statistics/words.ts';

/** A word's mean over fewer games than this is largely luck. */
const FEW_GAMES = 10;

function difficultyColumns({ rules }: WordRankings): Column<Difficulty>[] {
  return [
    ['Games', ({ games }) => grouped(games)],
    ...when<Column<Difficulty>>(rules.lives !== null, [
      'Solved',
      ({ solvedRate }) => percent(solvedRate),
    ]),
    ['Misses', ({ meanMisses }) => decimal(meanMisses)],
    ['Guesses', ({ meanGuesses }) => decimal(meanGuesses)],
  ];
}

export function rankingTable(rankings: WordRankings, end: 'hardest' | 'easiest'): Table {
  return table<WordDifficulty>(
    end === 'hardest' ? 'Hardest words' : 'Easiest words',
    rankings[end],
    [['Word', ({ word }) => word, 'left'], ...difficultyColumns(rankings)],
  );
}

export function rankingBasis({ rules, hardest, easiest }: WordRankings): string {
  const order =
    rules.lives === null
      ? 'Words are ranked by misses per game.'
      : 'Words are ranked by how often they were solved, then by misses per game.';
  const isThin = [...hardest, ...easiest].some(({ games }) => games < FEW_GAMES);
  return isThin ? `${order} Some rest on so few games that luck may have placed them.` : order;
}

function rankingBlocks(rankings: WordRankings): Block[] {
  const { rules, games, words, ranked, byLength } = rankings;
  const most = Math.max(...byLength.map(({ meanMisses }) => meanMisses));
  const eligible = ranked < words ? ` Of these, ${grouped(ranked)} had enough games to rank.` : '';
  return [
    prose('heading', `${rulesPhrase(rules)}: ${counted(games, 'game')}`),
    prose('paragraph', `${counted(words, 'word')} came up.${eligible} ${rankingBasis(rankings)}`),
    ...when(ranked > 0, rankingTable(rankings, 'hardest'), rankingTable(rankings, 'easiest')),
    table(
      'Difficulty by length',
      byLength,
      [
        ['Letters', ({ length }) => String(length)],
        ['Words', (row) => grouped(row.words)],
        ...difficultyColumns(rankings),
      ],
      { bar: ({ meanMisses }) => (most === 0 ? 0 : meanMisses / most) },
    ),
  ];
}

export function wordsBlocks(sections: readonly WordRankings[]): Block[] {
  return sections.flatMap(rankingBlocks);
}
