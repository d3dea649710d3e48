// What every bot is told, and the checks on what it says back.
import { inspect } from 'node:util';
import { type BoardView, type Letter, NO_LETTER, type Turn } from '@hangman-lab/engine';
import { quoted, UserError } from '@hangman-lab/messages';
import type { View } from '../bot.d.ts';
import { BotFault as Fault } from '../fault.ts';

const MAX_NAME = 100;

/** Something that a bot did. The message has no subject and no full stop: `named "e" again`. */
export class BotFault extends Fault {
  constructor(message: string) {
    super('error', message);
  }
}

export type Position = Pick<View, 'pattern' | 'guessed' | 'livesLeft' | 'solo'>;

export function positionOf({ board, solo }: Turn): Position {
  const livesLeft = Number.isFinite(board.livesLeft) ? board.livesLeft : null;
  return { pattern: board.pattern(), guessed: board.guessedLetters(), livesLeft, solo };
}

/** Any value, briefly, for a message. */
export function cited(value: unknown): string {
  if (typeof value === 'string') return quoted(value);
  return inspect(value, { depth: 0, breakLength: Number.POSITIVE_INFINITY }).slice(0, 70);
}

/** The bot's answer as a letter that may be played on this board. */
export function legalLetter(answer: unknown, board: BoardView): Letter {
  const letter = typeof answer === 'string' ? board.alphabet.indexOf(answer) : NO_LETTER;
  if (letter === NO_LETTER) {
    throw new BotFault(
      `named ${cited(answer)}, which is not one lower-case letter of the alphabet`,
    );
  }
  if (board.isGuessed(letter)) throw new BotFault(`repeated the letter ${cited(answer)}`);
  return letter;
}

/** Whether a name can stand in a results file and read back the same. */
export function isUsableName(name: unknown): name is string {
  if (typeof name !== 'string') return false;
  return (
    name !== '' && name === name.trim() && name.length <= MAX_NAME && !/[\p{Cc}\p{Cs}]/u.test(name)
  );
}

export const NAME_RULE: string = `1 to ${MAX_NAME} characters, with no control characters and no spaces at the ends`;

export function checkedName(name: unknown): string {
  if (isUsableName(name)) return name;
  throw new BotFault(`gave ${cited(name)} as its name. A name is ${NAME_RULE}`);
}

/** Runs a bot's start, and names the bot in any fault. */
export async function starting<Started>(
  bot: string,
  start: () => Promise<Started>,
): Promise<Started> {
  try {
    return await start();
  } catch (error) {
    throw error instanceof BotFault ? new UserError(`The bot ${bot} ${error.message}.`) : error;
  }
}
