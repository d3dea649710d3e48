// Runs the built programs as processes, in folders that are removed after each test.
import { spawn, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

type Program = 'hangman' | 'hangman-analyzer' | 'hangman-simulator';

export const inProject = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** A new folder with these files in it. */
export function scratchFolder(files: Record<string, string | Uint8Array> = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'hangman-lab-'));
  // On Windows, a child that was just killed still holds its folder for a moment.
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 10 }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** Runs a program to its end. */
export function run(
  program: Program,
  args: string[],
  options: { cwd: string; input?: string | Uint8Array; env?: Record<string, string> },
) {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [inProject(`dist/${program}.js`), ...args],
    { ...options, env: { ...process.env, ...options.env }, encoding: 'utf8', maxBuffer: 2 ** 29 },
  );
  return { status, stdout, stderr };
}

/** Starts a program, for a test that acts while it runs. */
export function start(program: Program, args: string[], options: { cwd: string }) {
  const child = spawn(process.execPath, [inProject(`dist/${program}.js`), ...args], options);
  onTestFinished(() => void child.kill('SIGKILL'));
  let stderr = '';
  child.stderr.setEncoding('utf8').on('data', (text) => {
    stderr += text;
  });
  const ended = new Promise<{ status: number | null; stderr: string }>((resolve) => {
    child.on('close', (status) => resolve({ status, stderr }));
  });
  return { child, ended };
}
