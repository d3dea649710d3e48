// The tables about games, players, letters and runs, which the summary and the report share.
import { counted, grouped, listed } from '@hangman-lab/messages';
import { DASH, decimal, percent, rateWithRange, ruleClauses } from '../figures.ts';
import type { Section } from '../findings/summary.ts';
import { type Block, prose, type TableBlock, type TableColumn, table } from '../render/document.ts';
import type { ChosenWord, LetterFigures } from '../statistics/guesses.ts';
import type { RunDescription } from '../statistics/runs.ts';
import type { NotableGame } from '../tally/section.ts';

/** Who went first says nothing of itself if it was mostly the same strategy. */
function firstGuesserSentences({ firstGuesser, strategies, games }: Section): string[] {
  const tookTurns = strategies.every(
    (each) => Math.abs(2 * each.wentFirst - each.games) <= each.opponents.length + each.games / 100,
  );
  if (firstGuesser === null || !tookTurns) return [];
  const [rate, ends] = rateWithRange(firstGuesser.winRate, firstGuesser.interval);
  const which = firstGuesser.games === games ? 'the games' : 'the games that a guesser won';
  return [`Whoever guessed first won ${rate} of ${which} (95% interval ${ends}).`];
}

/** Where strategies share the places of players 2 and 3, as in a tournament, those mean nothing. */
export function playerBlocks(section: Section): Block[] {
  const { players, mostWins } = section;
  const first = firstGuesserSentences(section);
  if (players.some(({ player, strategy }) => player !== 1 && strategy === null)) {
    return first.map((sentence) => prose('paragraph', sentence));
  }
  const leader =
    mostWins.length === 1
      ? `Player ${mostWins[0]} won most.`
      : `Players ${listed(mostWins.toSorted().map(String))} won equally often.`;
  return [
    table(
      'Players',
      players,
      [
        ['Player', ({ player }) => `${player} (${player === 1 ? 'chooser' : 'guesser'})`, 'left'],
        ['Wins', ({ wins }) => grouped(wins)],
        ['Win rate', ({ winRate }) => percent(winRate)],
      ],
      { bar: ({ winRate }) => winRate, caption: [leader, ...first].join(' ') },
    ),
  ];
}

export function guessesSentence({ guesses }: Section, withRuns: boolean): string {
  const { mean, median, sd, most, fewest, histogram } = guesses;
  const cite = (game: NotableGame | null): string => {
    if (game === null) return DASH;
    const ties = (histogram.find((bin) => bin.guesses === game.guesses)?.games ?? 1) - 1;
    const run = withRuns ? ` of ${game.run}` : '';
    const others = ties > 0 ? `, and in ${counted(ties, 'other game')}` : '';
    return `${game.guesses} for "${game.word}" in game ${game.game}${run}${others}`;
  };
  return `Mean ${decimal(mean)}, median ${median}, standard deviation ${decimal(sd)}. Most: ${cite(most)}. Fewest: ${cite(fewest)}.`;
}

export function histogramTable(
  { guesses, games: all, forfeits }: Section,
  caption?: string,
): TableBlock {
  const total = all - forfeits;
  const tallest = Math.max(...guesses.histogram.map(({ games }) => games));
  return table(
    'Guesses per game',
    guesses.histogram,
    [
      ['Guesses', (bin) => String(bin.guesses)],
      ['Games', ({ games }) => grouped(games)],
      ['Share', ({ games }) => `${decimal((100 * games) / total, 1)}%`],
    ],
    { bar: ({ games }) => games / tallest, caption },
  );
}

export function lettersTable({ letters: { mostGuessed, mostMissed } }: Section): TableBlock {
  const times = (letter: LetterFigures | undefined, figure: 'guesses' | 'misses'): string =>
    letter ? grouped(letter[figure]) : DASH;
  return table(
    'Letters',
    [...mostGuessed.keys()],
    [
      ['Most guessed', (rank) => mostGuessed[rank].letter],
      ['Times', (rank) => times(mostGuessed[rank], 'guesses')],
      ['Most missed', (rank) => mostMissed[rank]?.letter ?? DASH],
      ['Times', (rank) => times(mostMissed[rank], 'misses')],
    ],
  );
}

export function chosenWordsTable({ words }: Section): TableBlock {
  const column = (
    header: string,
    list: keyof Section['words']['ties'],
    figure: 'length' | 'games',
  ): TableColumn<number> => {
    const cell = (rank: number): string => {
      const word: ChosenWord | undefined = words[list][rank];
      if (word) return `${word.word} (${grouped(word[figure])})`;
      return words.ties[list] > 0 ? `tied with ${grouped(words.ties[list])} more` : '';
    };
    return [header, cell, 'left'];
  };
  const hasTies = Object.values(words.ties).some((count) => count > 0);
  return table(
    `Words (${grouped(words.distinct)} different)`,
    [...Array(words.longest.length + Number(hasTies)).keys()],
    [
      column('Longest (letters)', 'longest', 'length'),
      column('Shortest (letters)', 'shortest', 'length'),
      column('Most chosen (games)', 'mostChosen', 'games'),
    ],
  );
}

export function shortRules({ rules }: Pick<RunDescription, 'rules'>): string {
  return `${rules.mode}, ${ruleClauses(rules).join(', ')}`;
}

/** Everything that is needed to play the run again. */
export function runSentence(facts: RunDescription): string {
  const { run, games, runGames, chooser, seed, dictionary, known, version } = facts;
  const parts = [
    runGames !== null && runGames > games
      ? `${grouped(games)} of ${counted(runGames, 'game')}`
      : counted(games, 'game'),
    shortRules(facts),
    `seed ${seed}`,
    `chooser ${chooser}`,
    `dictionary ${dictionary}`,
    ...(known === null ? [] : [`known words ${known}`]),
    ...(version === null ? [] : [`version ${version}`]),
  ];
  return `${run}: ${parts.join(', ')}.`;
}
