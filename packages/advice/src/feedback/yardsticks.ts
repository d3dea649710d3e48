// Built-in strategies to measure a hand-in against, for a run that lacks them.
import { leaderboard } from '@hangman-lab/analyzer';
import type { LeaderboardRow } from '@hangman-lab/analyzer/findings/leaderboard';
import type { ChooserBot } from '@hangman-lab/bots';
import type { GameRecord } from '@hangman-lab/results/columns';
import { houseRulesOf } from '@hangman-lab/results/house-rules';
import { traitsOf } from '@hangman-lab/results/traits';
import { IN_MEMORY } from '@hangman-lab/simulator/platform';
import type { RunWordOptions } from '@hangman-lab/simulator/shared-options';
import { simulation, type TournamentOptions } from '@hangman-lab/simulator/simulation';
import type { ReadWordList } from '@hangman-lab/word-lists';
import type { Dealing } from './class-games.ts';

/** The first idea that anyone has, the usual good one, and the best for the kind of game. */
export function yardsticksFor({ known, lives, player3 }: GameRecord): string[] {
  const usual = ['frequency', 'candidate'];
  if (known !== null) return [...usual, 'ngram'];
  return lives === null || player3 !== null ? usual : [...usual, 'survivor'];
}

/** The words come from the rows, so that it makes no difference who chose them. */
function dealer({ example, words }: Dealing): TournamentOptions {
  const dealt = [...words.values()];
  // But the word in a cheat's row is the one that it ended on against that guesser.
  if (traitsOf(example.chooser)?.cheats) {
    const last = [...words.keys()].reduce((a, b) => Math.max(a, b));
    return { chooser: example.chooser, games: last };
  }
  if (example.chooser === 'fixed' && new Set(dealt).size === 1) {
    return { word: example.word, games: dealt.length };
  }
  const chooser: ChooserBot = {
    name: 'again',
    create: () => ({ choose: ({ deal }) => dealt[deal - 1] }),
  };
  return { chooser, games: dealt.length };
}

/** Their figures, each playing alone on the words and under the rules of the dealings. */
export async function playYardsticks(
  guessers: readonly string[],
  dealings: readonly Dealing[],
  options: RunWordOptions & { readonly signal?: AbortSignal },
  readWordList: ReadWordList,
): Promise<readonly LeaderboardRow[]> {
  if (guessers.length === 0) return [];
  const runs = dealings.map((dealing) => {
    const { seed, lives, rules } = dealing.example;
    const { hitAgain, wholeWord, wrongWordCost } = houseRulesOf(rules);
    const played: TournamentOptions = {
      ...options,
      word: undefined,
      ...dealer(dealing),
      guessers,
      solo: true,
      seed,
      lives: lives ?? undefined,
      hitAgain,
      wrongWordCost: wholeWord ? wrongWordCost : undefined,
    };
    return simulation({ kind: 'tournament', options: played }, { ...IN_MEMORY, readWordList });
  });
  return (await leaderboard(runs)).sections[0].rows;
}
