// Builds the web app into dist/web, with Vite. All that it uses is built into it.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';

/** @typedef {import('rolldown').RolldownOutput['output']} Output */

const root = fileURLToPath(new URL('..', import.meta.url));
const app = join(root, 'packages/web');
const site = join(root, 'dist/web');

/** @type {(config: import('vite').InlineConfig) => Promise<Output>} */
async function bundle(config) {
  const built = await build({ root: app, configFile: false, logLevel: 'warn', ...config });
  return /** @type {import('rolldown').RolldownOutput[]} */ ([built].flat())[0].output;
}

/** One classic script, with its styles beside it. @type {(entry: string, config?: import('vite').InlineConfig) => Promise<Output>} */
const script = (entry, config) =>
  bundle({ ...config, build: { write: false, lib: { entry, formats: ['iife'], name: 'app' } } });

/** The files that the games need: all that can be reached without opening the lab. @type {(output: Output) => string[]} */
function filesOfGames(output) {
  const chunks = output.filter((file) => file.type === 'chunk');
  const needed = new Set(
    chunks
      .filter(({ name }) => name === 'index')
      .filter(({ isEntry }) => isEntry)
      .map(({ fileName }) => fileName),
  );
  for (const name of needed) {
    const chunk = chunks.find(({ fileName }) => fileName === name);
    if (chunk === undefined) continue;
    const later = chunks.filter(
      ({ fileName, facadeModuleId }) =>
        chunk.dynamicImports.includes(fileName) && !facadeModuleId?.includes('/web/src/lab/'),
    );
    const { importedCss = [], importedAssets = [] } = chunk.viteMetadata ?? {};
    for (const each of [...chunk.imports, ...importedCss, ...importedAssets]) needed.add(each);
    for (const { fileName } of later) needed.add(fileName);
  }
  const workers = output
    .map(({ fileName }) => fileName)
    .filter((name) => /\/site-worker-/.test(name));
  return [...new Set([...needed, ...workers])];
}

const output = await bundle({
  base: './',
  worker: { format: 'es' },
  build: {
    outDir: site,
    emptyOutDir: true,
    license: { fileName: 'licences.txt' },
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1000,
  },
});

const atOnce = [...filesOfGames(output), 'manifest.webmanifest', 'icon.svg'];
const assets = readdirSync(join(site, 'assets')).map((name) => `assets/${name}`);
const hash = createHash('sha256').update(assets.join());
for (const name of ['index.html', ...atOnce]) hash.update(readFileSync(join(site, name)));
const [serviceWorker] = await script('src/offline/service-worker.ts', {
  define: {
    BUILD: JSON.stringify(hash.digest('hex').slice(0, 12)),
    AT_ONCE: JSON.stringify(['', ...atOnce]),
    ON_DEMAND: JSON.stringify(assets.filter((name) => !atOnce.includes(name))),
  },
});
// Last, since its date tells that the build is whole.
writeFileSync(join(site, 'service-worker.js'), serviceWorker.code);
