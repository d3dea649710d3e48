// The other guesser in a duel: a built-in strategy, or a user's bot of either kind.
import {
  guessRequest,
  legalLetter,
  loadModuleBot,
  ProgramBot,
  parseReference,
} from '@hangman-lab/bots';
import {
  findGuesser,
  type Guesser,
  type Letter,
  type Lexicon,
  type Turn,
} from '@hangman-lab/engine';

export interface Opponent {
  readonly name: string;
  /** A bot that misbehaves rejects with a `BotFault`. */
  guess(turn: Turn, game: number): Promise<Letter>;
  /** Must be called at the end, however that comes. */
  dismiss(): Promise<void>;
}

function inProcess(name: string, guesser: Guesser): Opponent {
  return { name, guess: async (turn) => guesser.guess(turn), dismiss: async () => {} };
}

async function program(command: string, known: Lexicon, seconds: number): Promise<Opponent> {
  const bot = new ProgramBot(command, seconds);
  try {
    return {
      name: await bot.introduce(known.alphabet.letters, known.words),
      guess: async (turn, game) =>
        legalLetter(await bot.guess(guessRequest(turn, game)), turn.board),
      dismiss: () => bot.stop(),
    };
  } catch (error) {
    await bot.stop();
    throw error;
  }
}

/** `text` is written as for the simulator. A program has `seconds` for each guess. */
export async function summonOpponent(
  text: string,
  known: Lexicon,
  seconds: number,
): Promise<Opponent> {
  const { kind, target, label } = parseReference(text);
  let opponent: Opponent;
  if (kind === 'program') {
    opponent = await program(target, known, seconds);
  } else if (kind === 'module') {
    const { name, guesser } = await loadModuleBot(target, known);
    opponent = inProcess(name, guesser);
  } else {
    const choice = findGuesser(target);
    opponent = inProcess(choice.name, choice.create(known));
  }
  return { ...opponent, name: label ?? opponent.name };
}
