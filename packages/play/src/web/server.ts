// Serves the files of the web app, and nothing else.
import { once } from 'node:events';
import { readdirSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { extname, join, sep } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { errorCode, errorText, UserError } from '@hangman-lab/messages';

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.mjs': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.json': 'application/json',
  '.webmanifest': 'application/manifest+json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
  '.wasm': 'application/wasm',
};
/** Larger files go as they are, so that a page can tell from their length how much has come. */
const LARGEST_PACKED = 1_000_000;

/** Their paths from the folder, with `/` between the parts. */
export function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll(sep, '/'));
}

function listeningError(error: unknown, port: number): UserError {
  const reasons: Record<string, string> = {
    EADDRINUSE: `Port ${port} is in use, perhaps by another "hangman web"`,
    EACCES: `Port ${port} is not open to you`,
  };
  const reason = reasons[errorCode(error) ?? ''] ?? `Cannot use port ${port}: ${errorText(error)}`;
  return new UserError(`${reason}. Choose another with --port, or give --port 0 for any free one.`);
}

export async function serve(folder: string, host: string, port: number): Promise<Server> {
  // A request can only pick from this list, so no path is ever made from it.
  const files = new Set(filesIn(folder));

  async function answer(
    { method, url = '', headers }: IncomingMessage,
    response: ServerResponse,
  ): Promise<unknown> {
    if (method !== 'GET' && method !== 'HEAD')
      return response.writeHead(405, { allow: 'GET, HEAD' }).end();
    const name = url.replace(/\?.*/s, '').slice(1) || 'index.html';
    const bytes = files.has(name) && (await readFile(join(folder, name)).catch(() => undefined));
    if (!bytes)
      return response.writeHead(404, { 'content-type': TYPES['.txt'] }).end('Not found\n');
    const isPacked =
      bytes.length < LARGEST_PACKED && /\bgzip\b/.test(headers['accept-encoding'] ?? '');
    const body = isPacked ? await promisify(gzip)(bytes) : bytes;
    response.writeHead(200, {
      'content-type': TYPES[extname(name)] ?? 'application/octet-stream',
      'content-length': body.length,
      'cache-control': name.startsWith('assets/') ? 'max-age=31536000, immutable' : 'no-cache',
      'x-content-type-options': 'nosniff',
      vary: 'accept-encoding',
      ...(isPacked && { 'content-encoding': 'gzip' }),
    });
    return response.end(body);
  }

  const server = createServer(answer).listen(port, host);
  await once(server, 'listening').catch((error) => {
    throw listeningError(error, port);
  });
  return server;
}
