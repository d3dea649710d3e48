// Sets up a game for a caller to drive: its options, its words, its chooser and its opponent.
import {
  Alphabet,
  Draws,
  findChooser,
  findGuesser,
  Lexicon,
  type Rules,
  rulesFrom,
  Table,
} from '@hangman-lab/engine';
import type { MixedPlay } from '@hangman-lab/engine/mixes';
import {
  checkOptions,
  kindOf,
  type OptionsOf,
  type OptionTable,
  oneOf,
  TEXT,
  UserError,
  VERSION,
} from '@hangman-lab/messages';
import { NAME } from '@hangman-lab/results/cell-types';
import { formatRulesCell } from '@hangman-lab/results/house-rules';
import type { ReadWordList, WordList } from '@hangman-lab/word-lists';
import { readWordListWith } from '@hangman-lab/word-lists/read';
import { named } from '@hangman-lab/word-lists/word-list';
import { readRunWords } from '../plan/words.ts';
import {
  RULE_OPTIONS,
  RUN_WORD_OPTIONS,
  randomSeed,
  SCRIPT_OPTIONS,
  SEED,
} from '../shared-options.ts';
import { type SteppedGame, steppedGame } from './game.ts';

const GAME_OPTIONS = {
  ...RULE_OPTIONS,
  ...RUN_WORD_OPTIONS,
  onNotice: SCRIPT_OPTIONS.onNotice,
  /** It fixes the words, which are those that `simulate` deals. By default it is random. */
  seed: { kind: SEED },
  /** What the row calls the caller. By default `agent`. */
  name: { kind: kindOf<string>(NAME.expected, NAME.accepts) },
  /** A built-in guesser, as player 3. By default the caller guesses alone. */
  opponent: { kind: TEXT },
  /** Who guesses first: 2, the caller, unless this is 3, the opponent. */
  first: { kind: oneOf(2, 3) },
  /** A built-in chooser. By default `shuffle`, or `weighted` if the words are. */
  chooser: { kind: TEXT },
} satisfies OptionTable;

export type GameOptions = OptionsOf<typeof GAME_OPTIONS>;

/** `solve` is for the chooser `minimax`. The core hands in none, to stay small. */
export async function startGame(
  options: GameOptions,
  read: ReadWordList,
  solve?: (words: readonly string[], rules: Rules) => Promise<MixedPlay>,
): Promise<SteppedGame> {
  checkOptions(options, GAME_OPTIONS);
  const { seed = randomSeed(), name = 'agent', first = 2, opponent = 'none' } = options;
  const rival = opponent === 'none' ? undefined : findGuesser(opponent);
  const dealer = findChooser(options.chooser ?? (options.weighted ? 'weighted' : 'shuffle'));
  if (first === 3 && rival === undefined) {
    throw new UserError(
      'With first: 3 the opponent begins. Give an "opponent", or leave out "first".',
    );
  }
  if (options.chooser !== undefined && options.word !== undefined) {
    throw new UserError('Give "word" or "chooser", as both say which words to play.');
  }
  const words = await readRunWords(options, seed, read);
  for (const notice of words.notices) options.onNotice?.(notice);

  const { word, knownShare } = words;
  const alphabet = new Alphabet(words.alphabet);
  const lexiconOf = ({ text, weights }: WordList): Lexicon =>
    new Lexicon(text, alphabet, weights, { knownShare });
  const dictionary = lexiconOf(words.dictionary);
  const known = words.known === undefined ? dictionary : lexiconOf(words.known);
  const rules = rulesFrom({ ...options, solo: !rival, wholeWord: options.wholeWord || undefined });
  if (dealer.traits.needsMixes) dictionary.mixes = await solve?.(dictionary.words, rules);
  const chooser =
    word === undefined
      ? dealer.create({ dictionary, draws: new Draws(seed, 'chooser') })
      : { deal: () => word };
  const setup = {
    player2: name,
    player3: rival?.name ?? null,
    chooser: word === undefined ? dealer.name : 'fixed',
    lives: rules.lives,
    seed,
    dictionary: words.dictionary.id,
    known: words.known?.id ?? null,
    runGames: 1,
    version: VERSION,
    rules: formatRulesCell(rules) || null,
  };
  const newTable = (): Table => new Table({ rules, seed, chooser, dictionary, known });
  return steppedGame({ setup, first, knownShare, opponent: rival?.create(known), newTable }, 1);
}

/** Their readers would be a tenth of all that `createGame` adds to a bundle. */
function refuseXml(): never {
  throw new UserError(
    'For a workbook or a .kvtml file, give createGame parseWords(bytes).entries.',
  );
}

/** A game to play one move at a time. With a `word` and no `dictionary`, no word is known. */
export function createGame(options: GameOptions = {}): Promise<SteppedGame> {
  return startGame(options, async (source, reading) =>
    source === undefined && options.word !== undefined
      ? named({ words: [], text: '', size: 0, letters: [], name: 'no list', notices: [] }, 'words')
      : readWordListWith({ sheetTables: refuseXml, kvtmlTable: refuseXml }, source, reading),
  );
}
