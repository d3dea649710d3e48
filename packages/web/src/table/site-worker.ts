// The site's worker, which can seat every game.
import { GUESSERS } from '@hangman-lab/engine';
import { Capitals } from '@hangman-lab/games/capitals';
import { Classic } from '@hangman-lab/games/classic';
import { Duel, type DuelInput } from '@hangman-lab/games/duel';
import { Guess } from '@hangman-lab/games/guess';
import { dailyResult, dailySetup, friendSetup } from '@hangman-lab/games/one-word';
import { Solver } from '@hangman-lab/games/solver';
import { Tech } from '@hangman-lab/games/tech';
import { bundledCapitals, bundledWords, wholeDictionary } from './bundled.ts';
import { deal, type Seated } from './dealer.ts';
import { hardWords } from './hard-words.ts';
import type { Setup } from './protocol.ts';

function seatDuel(game: Duel): Seated {
  function settle(input: object): DuelInput | undefined {
    const last = game.view.moves.at(-1);
    if (JSON.stringify(input) !== '{"type":"reply"}' || last?.by !== 'opponent') return undefined;
    const isWord = last.kind === 'right' || last.kind === 'wrong';
    return {
      type: 'reply',
      move: isWord ? last.guess : game.turn.board.alphabet.indexOf(last.guess),
    };
  }
  const opponents = GUESSERS.map(({ name, description }) => ({ name, description }));
  return { game, settle, extras: () => ({ opponents }) };
}

deal(({ game: name, words = 'everyday', date = '', world, ...rest }: Setup): Seated => {
  const entries = typeof words === 'string' ? bundledWords(words) : words;
  const setup = { seed: 0, opponent: 'candidate', ...rest, entries };
  switch (name) {
    case 'classic':
    case 'list':
      return { game: new Classic(setup) };
    case 'daily': {
      const game = new Classic(dailySetup(entries, date));
      return { game, extras: () => ({ result: dailyResult(game.view, date) }) };
    }
    case 'friend': {
      const [{ word, hint }] = entries;
      const others = /\p{sc=Latin}/u.test(word) ? bundledWords('everyday') : [];
      return { game: new Classic({ ...setup, ...friendSetup(word, hint, others) }) };
    }
    case 'capitals': {
      const game = new Capitals({ ...setup, capitals: bundledCapitals(world) });
      return { game, extras: () => (game.round.isWon ? { score: game.score('', '') } : {}) };
    }
    case 'tech':
      return { game: new Tech(setup) };
    case 'duel':
      return seatDuel(new Duel(setup));
    case 'guess':
      return { game: new Guess(setup) };
    case 'hardest':
      return { game: { view: hardWords(wholeDictionary()), take() {} } };
    case 'solver':
      return { game: new Solver(setup) };
  }
});
