// What a JavaScript bot can import in the sandbox: its own files, and enough of Node to read them.
import {
  evaluate,
  type JavaScriptFile,
  type JavaScriptHost,
} from '@hangman-lab/bots/functions/javascript';
import type { Files, JavaScriptStart } from './messages.ts';

type Exports = Record<string, unknown>;

const ENDINGS = ['', '.js', '.cjs', '.mjs', '.json', '/index.js'];
const NAMED_DEFAULT = /^\s*export\s+default\s+(?:async\s+)?(?:function|class)[\s*]+([\w$]+)/m;

const dirname = (path: string): string => path.replace(/\/?[^/]*$/, '') || '.';
const fileURLToPath = (url: string | URL): string => decodeURIComponent(new URL(url).pathname);
const urlOf = (path: string): string => path.split('/').map(encodeURIComponent).join('/');

function located(folder: string, path: string | URL): string {
  return fileURLToPath(
    path instanceof URL ? path : new URL(urlOf(path), `file://${urlOf(folder)}/`),
  );
}

function nodeModules(files: Files, cwd: string): Record<string, Exports> {
  function readFileSync(path: string | URL): string {
    const contents = files.get(located(cwd, path));
    if (contents === undefined) throw new Error(`ENOENT: no such file, open '${path}'`);
    return new TextDecoder().decode(contents);
  }
  const promises = { readFile: async (path: string) => readFileSync(path) };
  return {
    fs: { readFileSync, promises, existsSync: (path: string) => files.has(located(cwd, path)) },
    'fs/promises': promises,
    path: {
      dirname,
      join: (...parts: string[]) => parts.join('/'),
      resolve: (...parts: string[]) => parts.reduce(located, cwd),
    },
    url: { fileURLToPath },
  };
}

export interface Modules {
  file(path: string): JavaScriptFile;
  /** As `import()` gives it. */
  namespace(path: string): Promise<Exports>;
}

export function modulesOf({ files, code, path: entry }: JavaScriptStart): Modules {
  const builtIn = nodeModules(files, dirname(entry));
  const loaded = new Map<string, { exports: Exports; names?: Promise<Exports[]> }>();
  const textOf = (path: string): string => new TextDecoder().decode(files.get(path));

  function load(path: string): { exports: Exports; names?: Promise<Exports[]> } {
    const known = loaded.get(path) ?? (path in builtIn ? { exports: builtIn[path] } : undefined);
    if (known) return known;
    if (!code.has(path)) return { exports: JSON.parse(textOf(path)) };
    const module: ReturnType<typeof load> = { exports: {} };
    const source = file(path);
    loaded.set(path, module);
    module.names = evaluate(source, module, (thrown) => {
      throw thrown;
    });
    return module;
  }

  async function namespace(path: string): Promise<Exports> {
    const module = load(path);
    const [own = {}] = (await module.names) ?? [];
    const named = NAMED_DEFAULT.exec(textOf(path))?.[1];
    return { ...own, default: named ? own[named] : module.exports, ...module.exports };
  }

  function hostOf(path: string): JavaScriptHost {
    function find(specifier: string): string {
      const name = specifier.replace(/^node:/, '');
      if (Object.hasOwn(builtIn, name)) return name;
      if (!/^[./]/.test(specifier)) throw new Error(`No module named '${name}'`);
      const paths = ENDINGS.map((ending) => located(dirname(path), specifier + ending));
      const found = paths.find((each) => files.has(each));
      if (found === undefined) throw new Error(`Cannot find module '${specifier}'`);
      return found;
    }
    return {
      require: (specifier) => load(find(specifier)).exports,
      import: async (specifier) => namespace(find(specifier)),
      wait: (value) => value,
      meta: { url: `file://${urlOf(path)}`, filename: path, dirname: dirname(path) },
    };
  }

  function file(path: string): JavaScriptFile {
    const text = code.get(path);
    if (typeof text !== 'string') throw text;
    return { name: path.replace(/.*\//s, ''), code: text, host: hostOf(path) };
  }

  return { file, namespace };
}
