import { expect, onTestFinished, test, vi } from 'vitest';

test('on Windows a command is killed even where taskkill does not work', async () => {
  const { platform } = process;
  Object.defineProperty(process, 'platform', { value: 'win32' });
  const { endOf, killGroup, spawnGroup } = await import('./process-group.ts').finally(() =>
    Object.defineProperty(process, 'platform', { value: platform }),
  );
  const child = spawnGroup([process.execPath, '-e', 'setTimeout(() => {}, 2e4)'], { stdio: [] });
  vi.stubEnv('PATH', '');
  onTestFinished(() => void vi.unstubAllEnvs());
  killGroup(child);
  expect(await endOf(child)).toBe('was ended by SIGKILL');
});
