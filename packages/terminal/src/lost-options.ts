// Notices a command line that npm or PowerShell changed on its way here, and says what to type.
// npm keeps any option that does not follow `--`, and PowerShell may drop that `--`.
import type { CommandUnknownOpts, Option } from '@commander-js/extra-typings';
import { listed, UserError } from '@hangman-lab/messages';
import type { Io } from './io.ts';

/** People also set these for npm itself, so they prove nothing. */
const NPM_SETTINGS = ['--version', '--force'];
/** `ngram:order=5 beam=20`, which was typed with a comma in place of the space. */
const SPLIT_AT_COMMA = /[^\s]+:\w+=\S+( \w+=(-?[\d./]+|all|true|false)(?= |$))+/;

function optionsOf(command: CommandUnknownOpts): Option[] {
  return [...command.options, ...command.commands.flatMap(optionsOf)];
}

/** The start of a command whose options reach the program in every shell. */
function safeCommand(program: string, env: Io['env']): string {
  const script = env.npm_lifecycle_event === 'start' ? 'simulator' : env.npm_lifecycle_event;
  return script === undefined || script === 'npx' ? `npx ${program}` : `npm run ${script} "--"`;
}

/** Refuses to run without options that were meant for it. npm passes those on as `npm_config_NAME`. */
export function refuseLostOptions(
  program: CommandUnknownOpts,
  args: readonly string[],
  env: Io['env'],
): void {
  const lost = new Map<string, string>();
  for (const { short, long, required } of optionsOf(program)) {
    const flags = [long, short].filter((flag) => flag !== undefined);
    if (args.some((arg) => flags.includes(arg.split('=')[0]))) continue;
    for (const flag of flags.filter((each) => !NPM_SETTINGS.includes(each))) {
      const variable = `npm_config_${flag.replace(/^-+/, '').replaceAll('-', '_')}`;
      const value = env[variable];
      // A script may use the variable on purpose, and node-gyp reads a number from npm_config_jobs.
      if (!value || env.npm_lifecycle_script?.includes(variable)) continue;
      if (flag === '--jobs' && value !== 'true') continue;
      lost.set(flag, required ? `${flag} ${value === 'true' ? '...' : value}` : flag);
    }
  }
  if (lost.size === 0) return;
  const command = program.commands.find((each) => each.name() === args[0])?.name();
  const example = [safeCommand(program.name(), env), command, ...lost.values()].filter(Boolean);
  throw new UserError(
    `npm kept ${listed([...lost.keys()])} for itself, so nothing was run. Options must follow "--", and PowerShell needs the quotation marks. Type the command again, like this:\n  ${example.join(' ')}`,
  );
}

/** For a command that fails: what may have happened to it that cannot be known for sure. */
export function adviceOnShell(
  program: string,
  args: readonly string[],
  env: Io['env'],
): string | undefined {
  const split = SPLIT_AT_COMMA.exec(args.join(' '))?.[0];
  if (split !== undefined) {
    return `PowerShell splits a value at its commas. If you typed one, put the value in quotation marks: "${split.replaceAll(' ', ',')}"`;
  }
  // Of `-n 5` and `--format json`, which npm takes for settings of its own, only the value arrives.
  // Its `-d` turns up the log level.
  const isFromScript = env.npm_lifecycle_script?.includes(`${program}.js`) === true;
  const isValue = (arg: string): boolean =>
    env.npm_config_loglevel === 'info' || /^(\d+|all|text|json|csv|markdown)$/.test(arg);
  if (!isFromScript || !args.some(isValue) || args.some((arg) => /^-./.test(arg))) return undefined;
  return `No options reached the program. If you typed some, npm kept them. Put them after: ${safeCommand(program, env)}`;
}
