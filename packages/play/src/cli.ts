// The commands and options of `hangman`. Each command's code is loaded only when it runs.
import { Option } from '@commander-js/extra-typings';
import { quoted, suggestion, UserError } from '@hangman-lab/messages';
import {
  createProgram,
  examples,
  packageVersion,
  parseLives,
  parseSeed,
  wholeNumber,
} from '@hangman-lab/terminal';
import type { Session, World } from './session.ts';

const SEED = ['-s, --seed <n>', 'deal the same words again', parseSeed] as const;
const ENCODING = ['--encoding <name>', "the file's encoding, if it is not UTF-8"] as const;
const DICTIONARY = [
  '-d, --dictionary <file>',
  'the words (default: ./dictionary.txt, else the bundled list)',
] as const;
const FOLD_ACCENTS = ['--fold-accents', 'read é as e, and so on'] as const;
const SCORES = ['--scores <file>', 'the score file (default: in your data folder)'] as const;

export function declareProgram(world: World): { parseAsync(argv?: string[]): Promise<unknown> } {
  const program = createProgram('hangman', packageVersion(), world.io)
    .description('Hangman for people. Without a command it offers a menu. Type :quit to leave.')
    .option(...SEED)
    .configureHelp({ showGlobalOptions: true })
    .helpCommand(true)
    .addHelpText(
      'after',
      examples(['hangman', 'Choose from a menu'], ['hangman capitals', 'Stop SKYNET']),
    );

  async function sit(play: (session: Session) => Promise<void>): Promise<void> {
    const { Session } = await import('./session.ts');
    await new Session(world, program.opts().seed).run(play);
  }

  program
    .command('capitals')
    .description('guess a capital and stop SKYNET')
    .addOption(new Option('--world', 'every country, not only those of Europe').conflicts('file'))
    .option('--file <file>', 'your own pairs, one a line: Poland | Warsaw')
    .option(...ENCODING)
    .option('--lives <n>', 'lives to start with (default: 5)', parseLives)
    .option(...SCORES)
    .addHelpText(
      'after',
      examples(
        ['hangman capitals', 'The capitals of Europe'],
        ['hangman capitals --world --lives 8', 'Those of every country, with more lives'],
      ),
    )
    .action(async (options) => {
      const { playCapitals } = await import('./capitals/game.ts');
      await sit((session) => playCapitals(session, options));
    });

  program
    .command('tech')
    .description('classic hangman on technology words')
    .option('--file <file>', 'your own word list')
    .option(...ENCODING)
    .addHelpText(
      'after',
      examples(
        ['hangman tech', 'Play for points'],
        ['hangman tech --seed 7', 'Get the same words as a friend'],
      ),
    )
    .action(async (options) => {
      const { playTech } = await import('./tech/game.ts');
      await sit((session) => playTech(session, options));
    });

  program
    .command('scores')
    .description('the ten best scores of capitals')
    .option(...SCORES)
    .addHelpText('after', examples(['hangman scores', 'Who was quickest']))
    .action(async (options) => {
      const { showScores } = await import('./capitals/show-scores.ts');
      await showScores(world.io, options.scores);
    });

  program
    .command('duel')
    .description('take turns against a strategy: the last letter wins')
    .option('--against <strategy>', 'a guesser of the simulator, or a bot (default: candidate)')
    .option(...DICTIONARY)
    .option(...ENCODING)
    .option(...FOLD_ACCENTS)
    .option('--lives <n>', 'misses that end the game (default: no limit)', parseLives)
    .option(
      '--bot-timeout <seconds>',
      'for each guess of an exec: bot (default: 10)',
      wholeNumber(1, 86_400),
    )
    .addHelpText(
      'after',
      examples(
        ['hangman duel --against frequency', 'An easy opponent'],
        ['hangman duel --against tactician', 'The hardest one'],
      ),
    )
    .action(async (options) => {
      const { playDuel } = await import('./duel/game.ts');
      await sit((session) => playDuel(session, options));
    });

  program
    .command('solve')
    .description('the words that fit a board, and the best letters to try')
    .argument('<pattern...>', 'the board, with _, ? or . for each hidden letter')
    .option('--missed <letters>', 'the letters that are not in the word')
    .option('--lives <n>', 'the lives you have left, to play safe for them', parseLives)
    .option(...DICTIONARY)
    .option(...ENCODING)
    .option(...FOLD_ACCENTS)
    .addOption(
      new Option('-f, --format <format>', 'how to print')
        .choices(['text', 'json'] as const)
        .default('text' as const),
    )
    .addHelpText(
      'after',
      examples(
        ['hangman solve _a__e --missed st', 'Five letters, with no s and no t'],
        ['hangman solve .i.. --missed ea --lives 2', 'The safest letter, with two lives left'],
      ),
    )
    .action(async (pattern, options) => {
      const { solve } = await import('./solve/solve.ts');
      await solve(world.io, pattern.join(' '), options);
    });

  // Set last, so that the commands do not inherit it. A stray word here is a misspelt command.
  program.allowExcessArguments().action(async () => {
    const [stray] = program.args;
    if (stray !== undefined) {
      const names = program.commands.map((command) => command.name());
      throw new UserError(`There is no command ${quoted(stray)}. ${suggestion(stray, names)}`);
    }
    const { offerMenu } = await import('./menu.ts');
    await sit(offerMenu);
  });
  return program;
}
