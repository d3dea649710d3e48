// Which screen shows. It is all in the address's fragment, so that the app works from any folder.
import { useEffect, useState } from 'preact/hooks';

const currentPath = (): string[] => location.hash.split('/').slice(1).filter(Boolean);

/** `#/lab/run` gives `['lab', 'run']`. */
export function usePath(): string[] {
  const [path, setPath] = useState(currentPath);
  useEffect(() => {
    const follow = (): void => setPath(currentPath());
    addEventListener('hashchange', follow);
    if (currentPath().join() !== path.join()) follow();
    return () => removeEventListener('hashchange', follow);
  }, []);
  return path;
}

/** With `replace`, Back skips the screen that is left. */
export function go(href: string, { replace = false } = {}): void {
  if (replace) location.replace(href);
  else location.assign(href);
}
