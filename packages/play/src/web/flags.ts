// The options of `hangman web`.
import { type Command, Option } from '@commander-js/extra-typings';
import { PICTURES } from '@hangman-lab/games/board';
import { addFlags, examples, type Io, wholeNumber } from '@hangman-lab/terminal';
import { MAX_LIVES, USUAL_LIVES } from '@hangman-lab/web/sharing/word-set';
import { WORD_LIST_OPTIONS } from '@hangman-lab/word-lists/options';

const USUAL_PORT = 8426;

export function declareWeb<Global extends Record<string, unknown>>(
  command: Command<[], Record<never, never>, Global>,
  io: Io,
): void {
  const { weighted: _, ...listOptions } = WORD_LIST_OPTIONS;
  const web = command
    .description('the games in a browser, for a phone, a tablet or a class')
    .option('--port <n>', 'the port to serve on, or 0 for any', wholeNumber(0, 65_535), USUAL_PORT)
    .option('--no-open', 'do not open the browser')
    .option('--host', 'serve the local network too, and show a QR code')
    .addOption(
      new Option(
        '--out <path>',
        'write the site to a folder, or with --file write one .html file',
      ).conflicts(['port', 'host']),
    )
    .optionsGroup('Your own words:')
    .option('--file <file>', 'a word list, to be played once through')
    .option(
      '--lives <n>',
      `lives for each word (default: ${USUAL_LIVES})`,
      wholeNumber(1, MAX_LIVES),
    )
    .addOption(
      new Option('--picture <name>', 'what shows the lives (default: snowman)').choices(PICTURES),
    )
    .option('--exact-letters', 'make ñ, é and the like letters of their own');
  addFlags(web, listOptions)
    .addHelpText(
      'after',
      examples(
        ['hangman web', 'Play in your browser'],
        ['hangman web --host --file spelling.csv', 'Put a list on the tablets in the room'],
        ['hangman web --file spelling.csv --out spelling.html', 'Make one file that you can mail'],
        ['hangman web --out site', 'Write the files for a web host'],
      ),
    )
    .action(async (options) => (await import('./command.ts')).runWeb(io, options));
}
