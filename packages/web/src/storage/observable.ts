// A value that outlasts the screen that shows it, as while one watches a game and comes back.
import { useLayoutEffect, useState } from 'preact/hooks';

export interface Observable<Value> {
  get(): Value;
  set(value: Value): void;
  /** Draws the component again whenever it changes. */
  use(): Value;
}

export function observable<Value>(value: Value): Observable<Value> {
  const listeners = new Set<(value: Value) => void>();
  return {
    get: () => value,
    set(next) {
      value = next;
      for (const listener of listeners) listener(value);
    },
    use() {
      const [, redraw] = useState(value);
      useLayoutEffect(() => {
        listeners.add(redraw);
        // The effects of its children come first, and may have changed the value.
        redraw(value);
        return () => void listeners.delete(redraw);
      }, []);
      return value;
    },
  };
}
