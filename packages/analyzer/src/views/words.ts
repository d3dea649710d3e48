// The word rankings as people read them, and as rows for a spreadsheet.
import { counted, grouped } from '@hangman-lab/messages';
import { decimal, percent, rulesPhrase } from '../figures.ts';
import type { CsvRow } from '../render/csv.ts';
import type { ResultView } from '../render/document.ts';
import {
  type Block,
  prose,
  type TableBlock,
  type TableColumn,
  table,
  when,
} from '../render/document.ts';
import type { Difficulty, WordDifficulty, WordRankings, Words } from '../statistics/words.ts';

/** A word's mean over fewer games than this is largely luck, where there is any luck. */
const FEW_GAMES = 10;

type End = 'hardest' | 'easiest';

/** In a duel a guesser can lose a word with no limit on lives: to the other guesser. */
function isOneDuellist({ rules, strategy }: WordRankings): boolean {
  return strategy !== null && rules.mode === 'duel';
}

function difficultyColumns(rankings: WordRankings): TableColumn<Difficulty>[] {
  return [
    ['Games', ({ games }) => grouped(games)],
    ...when<TableColumn<Difficulty>>(rankings.rules.lives !== null || isOneDuellist(rankings), [
      isOneDuellist(rankings) ? 'Won' : 'Solved',
      ({ solvedRate }) => percent(solvedRate),
    ]),
    ['Misses', ({ meanMisses }) => decimal(meanMisses)],
    ['Guesses', ({ meanGuesses }) => decimal(meanGuesses)],
  ];
}

function tiesCaption(rankings: WordRankings, end: End): string | undefined {
  const words = rankings[end];
  const unlisted = rankings.ties[end];
  const last = words[words.length - 1];
  if (unlisted === 0) {
    const hasTies = words.some(({ tiedWith }) => tiedWith > 0);
    return hasTies ? 'Words with the same figures are tied.' : undefined;
  }
  const listed = last.tiedWith + 1 - unlisted;
  const which = listed === words.length ? `These ${listed} are` : `The last ${listed} are`;
  const others = `${counted(unlisted, 'more word')} that ${unlisted === 1 ? 'is' : 'are'} not listed`;
  return listed === 1
    ? `"${last.word}" is tied with ${others}.`
    : `${which} tied with each other, and with ${others}.`;
}

export function rankingTable(rankings: WordRankings, end: End): TableBlock {
  const words = rankings[end];
  return table<WordDifficulty>(
    end === 'hardest' ? 'Hardest words' : 'Easiest words',
    words,
    [
      ['Word', ({ word }) => word, 'left'],
      ...difficultyColumns(rankings),
      ...when<TableColumn<WordDifficulty>>(
        words.some(({ meanHidden }) => meanHidden > 0),
        ['Still hidden', ({ meanHidden }) => decimal(meanHidden)],
      ),
    ],
    { caption: tiesCaption(rankings, end) },
  );
}

export function rankingBasis(rankings: WordRankings): string {
  const { rules, strategy, hardest, easiest, hasLuck } = rankings;
  const isLimited = rules.lives !== null;
  const figures = [
    ...when(isOneDuellist(rankings), `how often ${strategy} won`),
    ...when(isLimited && !isOneDuellist(rankings), 'how often they were solved'),
    isOneDuellist(rankings) ? 'its own misses per game' : 'misses per game',
    ...when(isLimited, 'how many letters were still hidden at the end'),
  ];
  const order = `Words are ranked by ${figures.join(', then by ')}.`;
  const isThin = hasLuck && [...hardest, ...easiest].some(({ games }) => games < FEW_GAMES);
  return isThin ? `${order} Some were played so few times that luck may have placed them.` : order;
}

function rankingBlocks(rankings: WordRankings): Block[] {
  const { rules, strategy, games, forfeits, words, ranked, byLength } = rankings;
  const most = Math.max(...byLength.map(({ meanMisses }) => meanMisses));
  const sentences = [
    `${counted(words, 'word')} came up.`,
    ...when(ranked < words, `Of these, ${grouped(ranked)} had enough games to rank.`),
    ...when(
      forfeits > 0,
      `${counted(forfeits, 'forfeited game is', 'forfeited games are')} left out.`,
    ),
    ...when(ranked > 0, rankingBasis(rankings)),
  ];
  const whose = strategy === null ? '' : ` of ${strategy}`;
  const lengths = table(
    'Difficulty by length',
    byLength,
    [
      ['Letters', ({ length }) => String(length)],
      ['Words', (row) => grouped(row.words)],
      ...difficultyColumns(rankings),
    ],
    { bar: ({ meanMisses }) => (most === 0 ? 0 : meanMisses / most) },
  );
  return [
    prose('heading', `${rulesPhrase(rules)}: ${counted(games, 'game')}${whose}`),
    prose('paragraph', sentences.join(' ')),
    ...when(ranked > 0, rankingTable(rankings, 'hardest'), rankingTable(rankings, 'easiest')),
    ...when(words > 0, lengths),
  ];
}

function rankingRows(section: WordRankings): CsvRow[] {
  // The columns of version 1.0.0 keep their places, so the newer ones wait for `words`.
  const cells = {
    word: null,
    length: 0,
    games: 0,
    meanMisses: 0,
    meanGuesses: 0,
    solvedRate: 0,
    words: null,
  };
  return (['hardest', 'easiest', 'byLength'] as const).flatMap((table) =>
    section[table].map((row) => ({ ...section.rules, table, ...cells, ...row })),
  );
}

export const wordsView: ResultView<Words> = {
  blocks: ({ sections }) => sections.flatMap(rankingBlocks),
  rows: ({ sections }) => sections.flatMap(rankingRows),
};
