// Times a run in the lab, in Chromium, as a user starts it. Prints the seconds that the page measured.
import { spawn } from 'node:child_process';
import { bundledFile } from '@hangman-lab/files/installation';
import { chromium } from 'playwright-core';
import { findChromium } from './chromium.ts';

const [player2, player3, games] = process.argv.slice(2);

const server = spawn(process.execPath, [
  bundledFile('dist/hangman.js'),
  'web',
  '--no-open',
  '--port',
  '0',
]);
const address = new Promise<string>((resolve, reject) => {
  const listen = (text: Buffer): void => {
    const [found] = /http:\/\/[\d.:]+\//.exec(String(text)) ?? [];
    if (found) resolve(found);
  };
  server.stdout.on('data', listen);
  server.stderr.on('data', listen);
  server.on('exit', () => reject(new Error('The web app is not built. Run "npm run build".')));
});
try {
  const site = await address;
  const browser = await chromium.launch({ executablePath: findChromium() });
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.goto(`${site}#/lab`, { waitUntil: 'networkidle' });
  await page.getByLabel(/^Guesser/).selectOption(player2);
  await page.getByLabel(/^Its rival/).selectOption(player3);
  await page.getByLabel(/^Games/).fill(games);
  await page.getByText('Words, rules and seed').click();
  await page.getByLabel(/^Seed/).fill('1');
  await page.getByLabel('Start slowly').uncheck();
  await page.getByRole('button', { name: 'Run' }).click();
  await page.getByRole('button', { name: 'Report' }).waitFor({ timeout: 0 });
  const seconds = await page.evaluate(() =>
    performance.getEntriesByType('measure').map(({ name, duration }) => [name, duration / 1000]),
  );
  process.stdout.write(JSON.stringify(Object.fromEntries(seconds)));
  await browser.close();
} finally {
  server.kill();
}
