// Where many bots play at once, shows only the start of what each prints, with its name.

const MOST_LINES = 10;
const LONGEST_LINE = 300;
/** Of a traceback's frames. Its last line, which names the error, is shown however far down it is. */
const MOST_FRAME_LINES = 30;

/** Gives a function that takes the bot's output as it comes. */
export function excerptOf(name: string, show: (line: string) => void): (text: string) => void {
  let unfinished = '';
  let shown = 0;
  let tracebacks = 0;
  /** How many lines of frames have come, while a traceback is being shown. */
  let frameLines: number | undefined;

  function take(line: string): string | undefined {
    if (frameLines !== undefined) {
      if (/^\S/.test(line)) frameLines = undefined;
      else if (++frameLines > MOST_FRAME_LINES)
        return frameLines === MOST_FRAME_LINES + 1 ? '  ...' : undefined;
      return line;
    }
    if (
      line.includes('Traceback (most recent call last)') &&
      (shown < MOST_LINES || tracebacks === 0)
    ) {
      tracebacks++;
      frameLines = 0;
      // A bot that keeps failing gets no more room for it.
      shown = Math.max(shown, MOST_LINES);
      return line;
    }
    if (shown > MOST_LINES) return undefined;
    return shown++ < MOST_LINES ? line : '... (--on-fault stop shows all that a bot prints)';
  }

  return (text) => {
    const lines = (unfinished + text).split('\n');
    unfinished = lines.pop()?.slice(0, LONGEST_LINE) ?? '';
    for (const line of lines) {
      const taken = line.trim() === '' ? undefined : take(line);
      if (taken !== undefined) show(`[${name}] ${taken.slice(0, LONGEST_LINE).trimEnd()}`);
    }
  };
}
