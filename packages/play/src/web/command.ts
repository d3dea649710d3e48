// `hangman web`: serves the web app, or writes it out as a site or as one file.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join, parse } from 'node:path';
import { bundledFile } from '@hangman-lab/files/installation';
import { refuseToReplaceInput } from '@hangman-lab/files/same-file';
import { saveFile } from '@hangman-lab/files/save';
import { defaultPicture } from '@hangman-lab/games/board';
import { printable, UserError } from '@hangman-lab/messages';
import { coloursFor, type Io, tell } from '@hangman-lab/terminal';
import { codeOf, LONGEST_QR } from '@hangman-lab/web/sharing/code';
import { oneFile, TEMPLATE } from '@hangman-lab/web/sharing/one-file';
import { USUAL_LIVES } from '@hangman-lab/web/sharing/word-set';
import { readEntries, type SoloOptions } from '../games/common.ts';
import { filesIn, serve } from './server.ts';

export interface WebOptions extends SoloOptions {
  readonly port: number;
  readonly open: boolean;
  readonly host?: boolean;
  readonly out?: string;
}

const LOOPBACK = '127.0.0.1';
/** The build writes it last. */
const SERVICE_WORKER = 'service-worker.js';
const NEEDS_FILE = [
  'lives',
  'picture',
  'exactLetters',
  'column',
  'encoding',
  'minLength',
  'maxLength',
  'foldAccents',
];

async function codeOfFile(io: Io, file: string, options: WebOptions): Promise<string> {
  const { entries: all, list } = await readEntries({
    ...options,
    dictionary: file,
    withHints: true,
  });
  for (const notice of list.notices) tell(io, notice);
  // A word comes once for each of its categories, and last with its hint.
  const categories = new Map(all.toReversed().map(({ word, category }) => [word, category]));
  const entries = all
    .filter(({ category }) => !category)
    .map((entry) => ({ ...entry, category: categories.get(entry.word) }));
  const { lives = USUAL_LIVES, picture = defaultPicture(true), exactLetters } = options;
  return codeOf({ title: parse(file).name, entries, lives, picture, exactLetters });
}

async function writeSite(app: string, folder: string): Promise<void> {
  const isOurs = existsSync(join(folder, SERVICE_WORKER)) && existsSync(join(folder, TEMPLATE));
  const taken =
    !isOurs && readdirSync(app).find((name) => name !== 'assets' && existsSync(join(folder, name)));
  if (taken) {
    throw new UserError(
      `${printable(join(folder, taken))} exists already, and is not from this app. Give --out a new folder.`,
    );
  }
  // The service worker goes last, so that a visitor meanwhile finds all that it names.
  for (const name of [...filesIn(app).filter((each) => each !== SERVICE_WORKER), SERVICE_WORKER]) {
    await saveFile(join(folder, name), readFileSync(join(app, name)));
  }
}

async function writeOut(io: Io, app: string, out: string, options: WebOptions): Promise<void> {
  const { file } = options;
  if (/\.html?$/i.test(out) !== (file !== undefined)) {
    throw new UserError(
      'Give --out a folder for the whole site, or give both --file and an --out that ends in .html for one file with your words.',
    );
  }
  if (file === undefined) await writeSite(app, out);
  else {
    refuseToReplaceInput(out, [file]);
    await saveFile(
      out,
      oneFile(readFileSync(join(app, TEMPLATE), 'utf8'), await codeOfFile(io, file, options)),
    );
  }
  const use = file
    ? 'Open it in a browser, or send it to your class.'
    : 'Put it in any folder of any web host.';
  io.stdout.write(`Wrote ${printable(out)}. ${use}\n`);
}

/** A home or school network comes before the networks of virtual machines and VPNs. */
function networkAddresses(): string[] {
  const all = Object.values(networkInterfaces()).flatMap((each) => each ?? []);
  const rank = (address: string): number =>
    Number(!address.startsWith('192.168.')) + Number(/^(172|169|100)\./.test(address));
  return all
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address)
    .sort((a, b) => rank(a) - rank(b));
}

async function qrCodeOf(link: string, io: Io): Promise<string> {
  const { renderUnicodeCompact } = await import('uqr');
  const lines =
    link.length > LONGEST_QR ? [] : renderUnicodeCompact(link, { border: 2 }).split('\n');
  if (lines.length === 0)
    return 'The list is too long for a QR code. Send the link, or make one file with --out.';
  if (lines[0].length > (io.stdout.columns || Number.POSITIVE_INFINITY))
    return 'Widen this window and start again, to get a QR code.';
  // The code is drawn light on dark, whatever the terminal's own colours are.
  const { bgBlack, whiteBright } = coloursFor(io.stdout, io.env);
  return lines.map((line) => bgBlack(whiteBright(line))).join('\n');
}

async function serveApp(io: Io, app: string, options: WebOptions): Promise<void> {
  const { file, host } = options;
  const fragment = file === undefined ? '' : `#/list/${await codeOfFile(io, file, options)}`;
  const server = await serve(app, host ? '0.0.0.0' : LOOPBACK, options.port);
  const linkAt = (address: string): string =>
    `http://${address}:${(server.address() as AddressInfo).port}/${fragment}`;
  const shared = host ? networkAddresses().map(linkAt) : [];
  const lines = [
    `Hangman is at ${linkAt(LOOPBACK)}`,
    ...shared.map((link) => `On your network: ${link}`),
  ];
  if (host)
    lines.push(
      shared.length > 0
        ? await qrCodeOf(shared[0], io)
        : 'This computer is on no network, so no other device can join.',
    );
  io.stdout.write(`${lines.join('\n')}\nPress Ctrl-C to stop.\n`);
  if (!options.open) return;
  // Links that are made in the page lead to the address at which it was opened.
  const { default: open } = await import('open');
  const failed = (): void => tell(io, 'No browser could be opened. Open that address yourself.');
  await open(shared[0] ?? linkAt(LOOPBACK)).then((browser) => browser.on('error', failed), failed);
}

export async function runWeb(io: Io, options: WebOptions): Promise<void> {
  const stray = options.file === undefined && NEEDS_FILE.find((key) => key in options);
  if (stray) {
    const flag = stray.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    throw new UserError(`--${flag} is for a list of your own. Give --file too, or leave it out.`);
  }
  const app = bundledFile('dist/web');
  if (!existsSync(join(app, SERVICE_WORKER))) {
    throw new UserError('The web app has not been built. Run "npm run web", which builds it.');
  }
  await (options.out === undefined
    ? serveApp(io, app, options)
    : writeOut(io, app, options.out, options));
}
