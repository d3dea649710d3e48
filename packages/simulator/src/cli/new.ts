// `new`: copies one of the bots in examples/starters, under the name that the user gives.
import { readFile } from 'node:fs/promises';
import { parse } from 'node:path';
import { bundledFile } from '@hangman-lab/files/installation';
import { saveFile } from '@hangman-lab/files/save';
import { printable, quoted, UserError } from '@hangman-lab/messages';
import { type Io, tell } from '@hangman-lab/terminal';

const EXTENSIONS = ['.py', '.mjs'];
const STARTER_NAME = 'my-bot';

/** As it can be typed in any shell. A bare `a=b.py` would be taken for a label and a file. */
function asArgument(path: string): string {
  const text = /^[^/\\]*=/.test(path) ? `./${path}` : path;
  return /^[\p{L}\d_./\\:-]+$/u.test(text) ? text : `"${text}"`;
}

export async function newBot(path: string, role: 'guesser' | 'chooser', io: Io): Promise<void> {
  const { ext, base } = parse(path);
  if (!EXTENSIONS.includes(ext)) {
    throw new UserError(
      `${quoted(path)} must end in .py for Python or .mjs for JavaScript, as in my-bot.py.`,
    );
  }
  const starter = await readFile(bundledFile(`examples/starters/${role}${ext}`), 'utf8');
  // The name goes into a comment, which a line end would close.
  const source = starter.replace(`./${STARTER_NAME}${ext}`, () =>
    printable(asArgument(`./${base}`)),
  );
  await saveFile(path, source, { ifTaken: 'Choose another name.' });
  const bot = asArgument(path);
  const [check, play] =
    role === 'guesser'
      ? [bot, `--player2 ${bot}`]
      : [`--chooser ${bot}`, `--chooser ${bot} --lives 6`];
  tell(
    io,
    `Wrote ${path}. Edit it, then test it and play it:\n  hangman-simulator check ${check}\n  hangman-simulator ${play} --games 1000`,
  );
}
