// Finds the browser that the benchmark and the tests drive.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { UserError } from '@hangman-lab/messages';

export function findChromium(): string {
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) =>
      ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)),
    );
  const path = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!path) throw new UserError('Install Chromium, or set CHROMIUM to the path of the browser.');
  return path;
}
