// Starts a guesser's file in the sandbox, in Python or in JavaScript, each bot in a worker of its own.
import { BotFault, type Launcher, labelAmong, referenceText } from '@hangman-lab/bots';
import { rewriteJavaScript } from '@hangman-lab/bots/functions/javascript-rewrite';
import { type LoadedPython, loadPython } from '@hangman-lab/bots/functions/python';
import { type CodeFile, codeFile } from '@hangman-lab/bots/hand-ins/forms';
import { launchEntry } from '@hangman-lab/bots/hand-ins/start';
import { checkedName } from '@hangman-lab/bots/names';
import { type BotStart, movesOver, type RunningBot } from '@hangman-lab/bots/running-bot';
import { errorText } from '@hangman-lab/messages';
import type { Files, Python } from '../inside/messages.ts';
import type { Disk, HandIn } from './disk.ts';
import { keptBot } from './kept-bot.ts';
import { withAdviceOnModules } from './lacking.ts';
import type { Cell, Sandbox } from './sandbox.ts';

const GUESSER = { role: 'guesser' } as const;

/** One bot's files, as its worker has them. */
interface Placed {
  readonly name: string;
  readonly file: CodeFile;
  readonly path: string;
  readonly adapter: string | undefined;
  readonly files: Files;
  open(): Cell;
}

function layOut(
  { entry: { file }, files: own }: HandIn,
  adapter: CodeFile | undefined,
): Omit<Placed, 'name' | 'open'> {
  const files = new Map(own.map(({ name, contents }) => [`/hand-in/${name}`, contents]));
  if (adapter) files.set(`/adapter/${adapter.name}`, new TextEncoder().encode(adapter.text));
  return {
    file,
    files,
    path: `/hand-in/${file.name}`,
    adapter: adapter && `/adapter/${adapter.name}`,
  };
}

async function pythonFunction(
  placed: Placed,
  python: Python,
  start: BotStart,
): Promise<RunningBot> {
  const { name, file, path, adapter, files, open } = placed;
  const setup = {
    ...GUESSER,
    knowledge: start.knowledge,
    bot: { path, cells: file.cells },
    adapter: adapter === undefined ? undefined : { path: adapter },
  };
  let loaded!: LoadedPython;
  const { ask, ...bot } = await keptBot(
    {
      open,
      boot: { type: 'python', python, files },
      async greet(ask) {
        loaded = await loadPython((message) => ask({ type: 'adapter', message }), setup);
        return { name, notes: loaded.notes };
      },
      canReload: true,
    },
    start,
  );
  return { ...bot, ...loaded.moves((message) => ask({ type: 'adapter', message })) };
}

async function pythonProgram(placed: Placed, python: Python, start: BotStart): Promise<RunningBot> {
  const { path, files, open } = placed;
  const message = { type: 'start', protocol: 1, ...start.knowledge };
  const { ask, ...bot } = await keptBot(
    {
      open,
      boot: { type: 'python', python, files },
      greet: async (ask) => ({
        name: checkedName((await ask({ type: 'program', path, message })).name),
      }),
      canReload: false,
    },
    start,
  );
  return { ...bot, ...movesOver((message) => ask({ type: 'program', path, message })) };
}

/** A syntax error in another file counts only when that is imported. */
function rewritten({ files, path: own }: Placed): Map<string, string | Error> {
  const scripts = [...files].filter(([path]) => /\.[cm]?js$/i.test(path));
  return new Map(
    scripts.map(([path, contents]): [string, string | Error] => {
      try {
        return [path, rewriteJavaScript(codeFile(path, contents).text)];
      } catch (fault) {
        if (path === own) throw fault;
        return [path, new Error(`${path.replace(/.*\//s, '')} ${errorText(fault)}`)];
      }
    }),
  );
}

async function javascript(placed: Placed, isObject: boolean, start: BotStart): Promise<RunningBot> {
  const { path, adapter, files, open } = placed;
  const code = rewritten(placed);
  const { knowledge } = start;
  const { ask, ...bot } = await keptBot(
    {
      open,
      async greet(ask) {
        const { name = placed.name, notes = [] } = await ask({
          type: 'javascript',
          files,
          code,
          path,
          adapter,
          isObject,
          knowledge,
        });
        return { name: checkedName(name), notes: [notes].flat().map(String) };
      },
      canReload: true,
    },
    start,
  );
  // A worker cannot stop to ask for them, and to send them with every question is slow.
  const wantsCandidates = [...code.values()].some((text) => /candidates/.test(String(text)));
  return {
    ...bot,
    guess({ candidates, random, ...view }, game, player) {
      const more = { roll: random(), candidates: wantsCandidates ? candidates() : undefined };
      return ask({ type: 'guess', view, game, player, ...more });
    },
    choose() {
      throw new BotFault('error', 'can choose words only on the command line');
    },
  };
}

/** A class's bots start a few at a time, so that none is late because the others have the processor. */
function inTurns(launch: Launcher): Launcher {
  const lanes: Promise<unknown>[] = Array(Math.max(1, navigator.hardwareConcurrency - 1)).fill(
    Promise.resolve(),
  );
  return (start) => {
    const launching = (lanes.shift() as Promise<unknown>).then(() => launch(start));
    lanes.push(launching.catch(() => {}));
    return launching;
  };
}

export interface Means {
  readonly sandbox: Sandbox;
  readonly disk: Disk;
  /** It is called only for a bot in Python. */
  python(): Promise<Python>;
  /** Takes what the bots print, in place of the run's excerpts. */
  readonly onPrint?: ((text: string) => void) | undefined;
}

export function launcher(means: Means): Launcher {
  const { sandbox, disk, onPrint } = means;
  const launch: Launcher = async (start) => {
    const { reference, onOutput } = start;
    const teachers = start.adapter === undefined ? undefined : disk.code(start.adapter);
    const handIn = disk.handIn(reference, teachers);
    const python = handIn.entry.file.language === 'python' && (await means.python());
    const place = (adapter?: CodeFile): Placed => ({
      ...layOut(handIn, adapter),
      name: labelAmong(reference.target.replace(/.*\//s, ''), []),
      open: () => sandbox.open(reference.label ?? referenceText(reference), onPrint ?? onOutput),
    });
    return launchEntry(handIn.entry, teachers, GUESSER, {
      asFunction: (adapter) =>
        python
          ? pythonFunction(place(adapter), python, start)
          : javascript(place(adapter), false, start),
      asReleased: () =>
        python ? pythonProgram(place(), python, start) : javascript(place(), true, start),
    });
  };
  return inTurns(withAdviceOnModules(launch));
}
