// Runs hangman-analyzer in this process, which is much quicker than starting another.
import { PassThrough, Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { exitStatusOf } from '@hangman-lab/terminal';
import { analyzerProgram } from '../../packages/analyzer/src/cli/program.ts';

export async function analyzer(args: string[], cwd: string, input: string | Uint8Array = '') {
  const [stdout, stderr] = [new PassThrough(), new PassThrough()];
  const io = { stdin: Readable.from([Buffer.from(input)]), stdout, stderr, env: {} };
  const home = process.cwd();
  process.chdir(cwd);
  const status = await exitStatusOf(
    () => analyzerProgram(io).parseAsync(args, { from: 'user' }),
    io,
  );
  process.chdir(home);
  return { status, stdout: await text(stdout.end()), stderr: await text(stderr.end()) };
}
