// `hangman web`: serves the web app, or writes it out.
import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { bundledFile } from '@hangman-lab/files/installation';
import { UserError } from '@hangman-lab/messages';
import type { Io } from '@hangman-lab/terminal';
import { serve } from './server.ts';

export async function runWeb(io: Io, { port = 8426 }: { port?: number }): Promise<void> {
  const app = bundledFile('dist/web');
  if (!existsSync(join(app, 'service-worker.js'))) {
    throw new UserError('The web app has not been built. In this folder, run "npm run web".');
  }
  const server = await serve(app, '127.0.0.1', port);
  io.stdout.write(`Hangman is at http://127.0.0.1:${(server.address() as AddressInfo).port}/\n`);
}
