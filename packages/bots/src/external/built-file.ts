// Where the entry points of our own threads and processes lie.
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** Code runs from dist/ when built, and from its own folder under test. */
export function builtFile(name: string): string {
  const beside = new URL(name, import.meta.url);
  return fileURLToPath(
    existsSync(beside) ? beside : new URL(`../../../../dist/${name}`, import.meta.url),
  );
}
