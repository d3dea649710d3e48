// Where many bots play at once, shows only the start of what each prints, with its name.

const MOST_LINES = 10;
const LONGEST_LINE = 300;

/** Gives a function that takes the bot's output as it comes. */
export function excerptOf(name: string, show: (line: string) => void): (text: string) => void {
  let unfinished = '';
  let shown = 0;
  return (text) => {
    if (shown > MOST_LINES) return;
    const lines = (unfinished + text).split('\n').map((line) => line.slice(0, LONGEST_LINE));
    unfinished = lines.pop() ?? '';
    for (const line of lines) {
      if (line.trim() === '' || shown > MOST_LINES) continue;
      const isLast = shown++ === MOST_LINES;
      show(
        `[${name}] ${isLast ? '... (--on-fault stop shows all that a bot prints)' : line.trimEnd()}`,
      );
    }
  };
}
