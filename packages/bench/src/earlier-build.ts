// Builds an earlier commit in a folder of its own. A copy of dist/ alone would not do: it finds its
// worker and its data from the folder above it.
import { spawnSync } from 'node:child_process';
import { bundledFile } from '@hangman-lab/files/installation';
import { printable, quoted, UserError } from '@hangman-lab/messages';

export function buildCommit(commit: string, folder: string): void {
  const must = (program: string, args: readonly string[], cwd: string): string => {
    // On Windows npm is a script, which only a shell can start.
    const shell = program === 'npm' && process.platform === 'win32';
    const { status, stdout, stderr, error } = spawnSync(program, args, {
      cwd,
      shell,
      encoding: 'utf8',
    });
    if (status === 0) return stdout.trim();
    const reason = printable((error?.message ?? stderr).trim().split('\n')[0]);
    throw new UserError(`Cannot build the commit ${quoted(commit)}. ${program} says: ${reason}`);
  };
  const root = bundledFile('.');
  const hash = must(
    'git',
    ['rev-parse', '--verify', '--end-of-options', `${commit}^{commit}`],
    root,
  );
  must('git', ['clone', '--quiet', '--no-checkout', '.', folder], root);
  must('git', ['checkout', '--quiet', '--detach', hash], folder);
  must('npm', ['ci', '--ignore-scripts'], folder);
  must('npm', ['run', 'build'], folder);
}
