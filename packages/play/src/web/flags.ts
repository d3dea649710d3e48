// The options of `hangman web`.
import { type Command, Option } from '@commander-js/extra-typings';
import { examples, type Io, wholeNumber } from '@hangman-lab/terminal';

export function declareWeb<Global extends Record<string, unknown>>(
  command: Command<[], Record<never, never>, Global>,
  io: Io,
): void {
  command
    .description('the games in a browser, for a phone, a tablet or a class')
    .option(
      '--port <n>',
      'the port to serve on, or 0 for any (default: 8426)',
      wholeNumber(0, 65_535),
    )
    .option('--no-open', 'do not open the browser')
    .option('--host', 'serve the local network too, and show a QR code')
    .addOption(new Option('--out <path>', 'write the site to a folder').conflicts(['port', 'host']))
    .addHelpText('after', examples(['hangman web', 'Play in your browser']))
    .action(async (options) => (await import('./command.ts')).runWeb(io, options));
}
