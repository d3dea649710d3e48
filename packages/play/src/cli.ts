// The commands and options of `hangman`. Each command's code is loaded only when it runs.

import { type Command, Option } from '@commander-js/extra-typings';
import { HARDEST_OPTIONS } from '@hangman-lab/advice/hardest/options';
import { PICTURES, type Picture } from '@hangman-lab/games/board';
import { quoted, suggestion, UserError, VERSION } from '@hangman-lab/messages';
import { BOT_OPTIONS, LIVES, RULE_OPTIONS, SEED } from '@hangman-lab/simulator/shared-options';
import { addFlags, createProgram, examples, parserOf, wholeNumber } from '@hangman-lab/terminal';
import { WORD_LIST_OPTIONS } from '@hangman-lab/word-lists/options';
import { declareFeedback } from './feedback/flags.ts';
import { declareReview } from './review/flags.ts';
import type { Session, World } from './screen/session.ts';
import { declareWeb } from './web/flags.ts';

const WORDS = 'the word list (default: ./dictionary.txt, else the bundled list)';
const DICTIONARY = ['-d, --dictionary <file>', WORDS] as const;
const EXACT_LETTERS = ['--exact-letters', 'make ñ, é and the like letters of their own'] as const;
const SCORES = ['--scores <file>', 'the score file (default: in your data folder)'] as const;
const picture = (
  standard: string,
): Option<'--picture <name>', undefined, undefined, undefined, false, Picture> =>
  new Option('--picture <name>', `what shows the lives (default: ${standard})`).choices(PICTURES);
const OWN_PICTURE = 'gallows, or snowman for your own list';
const parseLives = parserOf(LIVES);
const { hitAgain, wholeWord, wrongWordCost } = RULE_OPTIONS;

export function declareProgram(world: World): { parseAsync(argv?: string[]): Promise<unknown> } {
  const program = createProgram('hangman', VERSION, world.io)
    .description('Hangman for people. Without a command it offers a menu. Type :quit to leave.')
    .option('-s, --seed <n>', 'the same number gives the same words again', parserOf(SEED))
    .configureHelp({ showGlobalOptions: true })
    .helpCommand(true)
    .addHelpText(
      'after',
      examples(['hangman', 'Choose from a menu'], ['hangman classic', 'Play ordinary hangman']),
    );

  async function inSession<Options>(
    play: (session: Session, options: Options) => Promise<void>,
    options: Options,
  ): Promise<void> {
    const { Session } = await import('./screen/session.ts');
    await new Session(world, program.opts().seed).run((session) => play(session, options));
  }

  const command = (name: string, purpose: string, ...uses: [string, string][]): Command =>
    program
      .command(name)
      .description(purpose)
      .addHelpText('after', examples(...uses));

  const classic = command(
    'classic',
    'ordinary hangman: you guess the word',
    ['hangman classic --level easy', 'A gentle game'],
    ['hangman classic --evil --lives 12', 'Against a cheat, with more lives'],
  )
    .addOption(
      new Option('--level <level>', 'how hard the words are').choices([
        'easy',
        'medium',
        'hard',
      ] as const),
    )
    .option('--evil', 'the computer cheats, by changing its word as you guess')
    .option('--lives <n>', 'lives to start with (default: 6)', parseLives)
    .option('--file <file>', WORDS)
    .option('--category <name>', 'only the words of this category, if the list has categories')
    .addOption(picture(OWN_PICTURE))
    .option(...EXACT_LETTERS);
  addFlags(classic, WORD_LIST_OPTIONS).action(async (options) =>
    inSession((await import('./games/classic.ts')).playClassic, options),
  );

  command('friend', 'one of you types a secret word, and the other guesses it', [
    'hangman friend --picture snowman',
    'With no gallows',
  ])
    .option('--lives <n>', 'lives to start with (default: 6)', parseLives)
    .addOption(picture('gallows'))
    .option(...EXACT_LETTERS)
    .action(async (options) => inSession((await import('./games/classic.ts')).playFriend, options));

  const guess = command(
    'guess',
    'think of a word, and the computer guesses it',
    ['hangman guess', 'See whether you can beat it'],
    ['hangman guess --lives 3', 'Give yourself a better chance'],
  )
    .option('--lives <n>', "the computer's lives (default: 6)", parseLives)
    .option(...DICTIONARY)
    .addOption(picture(OWN_PICTURE))
    .option(...EXACT_LETTERS);
  addFlags(guess, WORD_LIST_OPTIONS).action(async (options) =>
    inSession((await import('./games/guess.ts')).playGuess, options),
  );

  command(
    'capitals',
    'guess a capital and stop SKYNET',
    ['hangman capitals', 'The capitals of Europe'],
    ['hangman capitals --world --lives 8', 'Those of every country, with more lives'],
  )
    .addOption(new Option('--world', 'every country, not only those of Europe').conflicts('file'))
    .option('--file <file>', 'your own pairs, one a line: Poland | Warsaw')
    .option('--encoding <name>', "the file's encoding, if it is not UTF-8")
    .option('--lives <n>', 'lives to start with (default: 5)', parseLives)
    .option(...EXACT_LETTERS)
    .option(...SCORES)
    .action(async (options) =>
      inSession((await import('./games/capitals.ts')).playCapitals, options),
    );

  const tech = command(
    'tech',
    'guess technology words, for points',
    ['hangman tech', 'Play for points'],
    ['hangman tech --seed 7', 'Get the same words as a friend'],
  )
    .option('--lives <n>', 'lives to start with (default: 9)', parseLives)
    .option('--file <file>', 'your own word list')
    .addOption(picture(OWN_PICTURE))
    .option(...EXACT_LETTERS);
  addFlags(tech, WORD_LIST_OPTIONS).action(async (options) =>
    inSession((await import('./games/tech.ts')).playTech, options),
  );

  command('scores', 'the ten best scores of capitals', ['hangman scores', 'Who was quickest'])
    .option(...SCORES)
    .action(async (options) => {
      const { showScores } = await import('./scores/score-table.ts');
      const { scoreFileIn } = await import('./scores/score-file.ts');
      await showScores(world.io, options.scores ?? scoreFileIn(world.dataFolder));
    });

  command('stats', 'your wins and streaks in each game', [
    'hangman stats',
    'How you have done',
  ]).action(async () => {
    const { showStatistics } = await import('./scores/statistics.ts');
    await showStatistics(world.io, world.dataFolder, world.now());
  });

  const duel = command(
    'duel',
    'take turns against the computer: the last letter wins',
    ['hangman duel --against frequency', 'An easy opponent'],
    ['hangman duel --against tactician', 'The hardest one'],
    ['hangman duel --against ./my-bot.py --whole-word', 'Your own bot, with whole words allowed'],
  )
    .option('--against <strategy>', 'a built-in strategy, or your own bot (default: candidate)')
    .option('--lives <n>', 'lives that the two of you share (default: no limit)', parseLives)
    .option(
      '--bot-timeout <seconds>',
      'the time that a .py or exec: bot has for a guess (default: 10)',
      wholeNumber(1, 86_400),
    )
    .option(...DICTIONARY);
  addFlags(duel, {
    ...BOT_OPTIONS,
    hitAgain,
    wholeWord,
    wrongWordCost,
    ...WORD_LIST_OPTIONS,
  }).action(async (options) => inSession((await import('./games/duel.ts')).playDuel, options));

  const format = new Option('-f, --format <format>', 'how to print')
    .choices(['text', 'json'] as const)
    .default('text' as const);

  const solve = command(
    'solve',
    'the words that fit a board, and what to guess next',
    ['hangman solve _a__e --missed st', 'Five letters, with no s and no t'],
    ['hangman solve .i.. --missed ea --lives 2', 'The safest letter, with two lives left'],
  )
    .argument('<pattern...>', 'the board, with _, ? or . for each hidden letter')
    .option('--missed <letters>', 'the letters that are not in the word')
    .option('--lives <n>', 'the lives you have left: get the safest guess for them', parseLives)
    .option('--wrong-words <words>', 'whole words that were wrong, as in "able,cake"')
    .option(...DICTIONARY);
  addFlags(solve, { wholeWord, wrongWordCost, ...WORD_LIST_OPTIONS })
    .addOption(format)
    .action(async (pattern, options) => {
      const { printSolution } = await import('./games/solve.ts');
      await printSolution(world.io, { ...options, pattern: pattern.join(' ') });
    });

  const hardest = command(
    'hardest',
    'the words to pick against a perfect guesser, with proof',
    ['hangman hardest', 'Which length, and which words'],
    ['hangman hardest --length 7 --lives 4', 'Seven letters, against four lives'],
  );
  addFlags(hardest, HARDEST_OPTIONS)
    .addOption(format)
    .action(async (options) => (await import('./hardest.ts')).printHardest(world, options));

  declareWeb(program.command('web'), world.io);
  declareReview(program.command('review'), world.io);
  declareFeedback(program.command('feedback'), world.io);

  // Set last, so that the commands do not inherit it. A stray word here is a misspelt command.
  program.allowExcessArguments().action(async () => {
    const [stray] = program.args;
    if (stray !== undefined) {
      const names = program.commands.map((command) => command.name());
      throw new UserError(`There is no command ${quoted(stray)}. ${suggestion(stray, names)}`);
    }
    const { offerMenu } = await import('./menu.ts');
    await inSession(offerMenu, {});
  });
  return program;
}
