// Reads the lines that a program answers with.
import { quoted } from '@hangman-lab/messages/printable';
import { BotFault } from './fault.ts';
import type { Reply } from './running-bot.ts';

export function parseReply(line: string): Reply | undefined {
  try {
    const answer: unknown = JSON.parse(line);
    return answer instanceof Object && !Array.isArray(answer) ? (answer as Reply) : undefined;
  } catch {
    return undefined;
  }
}

export function notJson(line: string): BotFault {
  const why = 'which is not a JSON object (notes belong on standard error)';
  return new BotFault('error', `wrote ${quoted(line)}, ${why}`);
}
