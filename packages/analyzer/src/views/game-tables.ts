// The tables about games, players, letters and runs, which the summary and the report share.
import { counted, grouped, listed } from '@hangman-lab/messages';
import { DASH, decimal, livesPhrase, percent, rateWithRange } from '../figures.ts';
import { type Table, table } from '../render/document.ts';
import type { ChosenWord, LetterFigures } from '../statistics/guesses.ts';
import type { RunFacts } from '../statistics/runs.ts';
import type { Section } from '../statistics/summary.ts';
import type { NotableGame } from '../tally/section.ts';

function playersCaption({ mostWins, firstGuesser, rules, ratings }: Section): string {
  const leader =
    mostWins.length === 1
      ? `Player ${mostWins[0]} won most.`
      : `Players ${listed(mostWins.toSorted().map(String))} won equally often.`;
  // Among many strategies, a seat's wins tell only which of them were seated there.
  const most = ratings ? `${leader} That reflects who sat there, not an edge of the seat.` : leader;
  if (firstGuesser === null) return most;
  const [rate, ends] = rateWithRange(firstGuesser.winRate, firstGuesser.interval);
  const games = rules.lives === null ? 'the games' : 'the games that a guesser won';
  return `${most} Whoever guessed first won ${rate} of ${games}, 95% interval ${ends}.`;
}

export function playersTable(section: Section): Table {
  return table(
    'Players',
    section.players,
    [
      ['Player', ({ player }) => `${player} (${player === 1 ? 'chooser' : 'guesser'})`, 'left'],
      ['Wins', ({ wins }) => grouped(wins)],
      ['Win rate', ({ winRate }) => percent(winRate)],
    ],
    { bar: ({ winRate }) => winRate, caption: playersCaption(section) },
  );
}

function citeGame(game: NotableGame | null, withRun: boolean): string {
  if (game === null) return DASH;
  const run = withRun ? ` of ${game.run}` : '';
  return `${game.guesses} for "${game.word}" in game ${game.game}${run}`;
}

export function guessesSentence({ guesses }: Section, withRuns: boolean): string {
  const { mean, median, sd, most, fewest } = guesses;
  return `Mean ${decimal(mean)}, median ${median}, standard deviation ${decimal(sd)}. Most: ${citeGame(most, withRuns)}. Fewest: ${citeGame(fewest, withRuns)}.`;
}

export function histogramTable({ guesses, games: total }: Section, caption?: string): Table {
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

export function lettersTable({ letters: { mostGuessed, mostMissed } }: Section): Table {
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

export function chosenWordsTable({ words }: Section): Table {
  const cite = (word: ChosenWord, figure: 'length' | 'games'): string =>
    `${word.word} (${grouped(word[figure])})`;
  return table(
    `Words (${grouped(words.distinct)} different)`,
    [...words.longest.keys()],
    [
      ['Longest (letters)', (rank) => cite(words.longest[rank], 'length'), 'left'],
      ['Shortest (letters)', (rank) => cite(words.shortest[rank], 'length'), 'left'],
      ['Most chosen (games)', (rank) => cite(words.mostChosen[rank], 'games'), 'left'],
    ],
  );
}

export function shortRules({ rules }: Pick<RunFacts, 'rules'>): string {
  return `${rules.mode}, ${livesPhrase(rules.lives)}`;
}

/** Everything that is needed to play the run again. */
export function runSentence(facts: RunFacts): string {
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
