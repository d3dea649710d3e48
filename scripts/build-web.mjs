// Builds the web app into dist/web, with Vite: the site, the single file and the service worker.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, mergeConfig } from 'vite';
import { licences } from './web-licences.mjs';

/** @typedef {import('rolldown').RolldownOutput['output']} Output */
/** @typedef {import('vite').InlineConfig} Config */

const root = fileURLToPath(new URL('..', import.meta.url));
const app = join(root, 'packages/web');
const site = join(root, 'dist/web');

/** The core has no side effects, and nor has seedrandom. So a page that only needs a name from a game is spared the engine. */
const rolldownOptions = {
  checks: { bundlerTimings: false, ineffectiveDynamicImport: false },
  treeshake: {
    moduleSideEffects: (/** @type {string} */ id) =>
      !/\/packages\/(?!web\/)[\w-]+\/src\/|\/node_modules\/seedrandom\//.test(id),
  },
};

/** @type {(config: Config, notices?: ReturnType<typeof licences>) => Promise<Output>} */
async function bundle(config, notices) {
  const shared = {
    root: app,
    configFile: false,
    logLevel: 'warn',
    plugins: [notices?.plugin()],
    worker: { rolldownOptions, plugins: () => [notices?.plugin()] },
    build: { rolldownOptions, reportCompressedSize: false, chunkSizeWarningLimit: 1000 },
  };
  const built = await build(mergeConfig(shared, config));
  return /** @type {import('rolldown').RolldownOutput[]} */ ([built].flat())[0].output;
}

/** One classic script, and then its styles. @type {(entry: string) => Config} */
const script = (entry) => ({
  build: { write: false, lib: { entry, formats: ['iife'], name: 'app', cssFileName: 'app' } },
});

/** All that can be reached without opening the lab. @type {(output: Output) => string[]} */
function filesOfGames(output) {
  const chunks = output.filter((file) => file.type === 'chunk');
  const needed = new Set([output[0].fileName]);
  for (const name of needed) {
    const chunk = chunks.find(({ fileName }) => fileName === name);
    if (chunk === undefined) continue;
    const later = chunks
      .filter(({ moduleIds }) => !moduleIds.some((id) => id.includes('/web/src/lab/')))
      .map(({ fileName }) => fileName)
      .filter((each) => chunk.dynamicImports.includes(each));
    const { importedCss = [], importedAssets = [] } = chunk.viteMetadata ?? {};
    for (const each of [...chunk.imports, ...later, ...importedCss, ...importedAssets])
      needed.add(each);
  }
  const workers = output
    .map(({ fileName }) => fileName)
    .filter((name) => /\/(site|list-reader)-worker-/.test(name));
  return [...new Set([...needed, ...workers])];
}

async function buildSite() {
  const notices = licences(root);
  const output = await bundle(
    {
      base: './',
      worker: { format: 'es' },
      build: { outDir: site, emptyOutDir: true, modulePreload: { polyfill: false } },
    },
    notices,
  );
  writeFileSync(
    join(site, 'licences.txt'),
    notices.text('LICENSE', 'dictionary.NOTICE.txt', 'data/NOTICE.txt'),
  );
  return filesOfGames(output);
}

async function buildOneFile() {
  const notices = licences(root);
  const [{ code }, styles] = await bundle(script('src/one-file.tsx'), notices);
  /** @type {Record<string, string>} */
  const parts = {
    styles: `<style>${styles.type === 'asset' && styles.source}</style>`,
    script: `<script>${code.replace(/<(?=\/script|!--)/gi, '\\x3c')}</script>`,
    licences: `<!--\n${notices.text('LICENSE').replace(/--+/g, '-')}\n-->`,
  };
  const page = readFileSync(join(app, 'one-file.html'), 'utf8');
  writeFileSync(
    join(site, 'one-file.html'),
    page.replace(/<!-- (\w+) -->/g, (_, name) => parts[name]),
  );
}

/** @type {(atOnce: string[]) => Promise<void>} */
async function buildServiceWorker(atOnce) {
  const assets = readdirSync(join(site, 'assets')).map((name) => `assets/${name}`);
  const hash = createHash('sha256').update(assets.join());
  for (const name of ['index.html', 'one-file.html', ...atOnce])
    hash.update(readFileSync(join(site, name)));
  const [{ code }] = await bundle({
    ...script('src/offline/service-worker.ts'),
    define: {
      BUILD: JSON.stringify(hash.digest('hex').slice(0, 12)),
      AT_ONCE: JSON.stringify(['', ...atOnce]),
      ON_DEMAND: JSON.stringify(
        [...assets, 'one-file.html', 'licences.txt'].filter((name) => !atOnce.includes(name)),
      ),
    },
  });
  writeFileSync(join(site, 'service-worker.js'), code);
}

const games = await buildSite();
await buildOneFile();
// Last, since its date tells that the build is whole.
await buildServiceWorker([...games, 'manifest.webmanifest', 'icon.svg']);
