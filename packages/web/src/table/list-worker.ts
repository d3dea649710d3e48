// The single file's worker, which seats only a teacher's list.
import { Classic } from '@hangman-lab/games/classic';
import type { Entry } from '@hangman-lab/games/words';
import { deal } from './dealer.ts';

deal(({ words, ...setup }) => ({
  game: new Classic({ seed: 0, ...setup, entries: words as Entry[] }),
}));
