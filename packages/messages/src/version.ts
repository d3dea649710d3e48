// The version of hangman-lab. The build copies it from package.json, so no file is read for it.
import manifest from '../../../package.json' with { type: 'json' };

export const VERSION: string = manifest.version;
