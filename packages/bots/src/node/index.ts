// Bots that are files or commands, and the parts for playing them on threads and processes of one's own.
import * as pure from '../load.ts';
import { launcher } from './launcher.ts';

export { botsIn } from './folder.ts';
export { checkRunning, type Host, launcher } from './launcher.ts';
export { endBlockingReads, wakeReader } from './pipes.ts';
export { briefly, builtFile, endOf, killGroup, spawnGroup } from './process-group.ts';

export const loadGuesser: typeof pure.loadGuesser = (reference, options) =>
  pure.loadGuesser(reference, { launch: launcher(), ...options });

export const loadChooser: typeof pure.loadChooser = (reference, options) =>
  pure.loadChooser(reference, { launch: launcher(), ...options });
