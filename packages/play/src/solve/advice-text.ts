// Advice as a person reads it: the letter to try, the odds, and then the words.
import { counted, grouped } from '@hangman-lab/messages';
import type { Colours } from '@hangman-lab/terminal';
import { alignColumns, wrap } from '@hangman-lab/terminal/layout';
import type { Advice } from './advice.ts';

const LETTERS_SHOWN = 8;
const WORDS_SHOWN = 60;
const BAR_WIDTH = 20;

/** Only a certainty shows as 100%. */
function percent(chance: number): string {
  return `${(chance < 1 ? Math.min(99.9, 100 * chance) : 100).toFixed(1)}%`;
}

function verdict({ words, letters, best, strategy, lives = 0 }: Advice, colours: Colours): string {
  if (best === undefined) return 'There is nothing left to guess.';
  const chance = percent(letters.find(({ letter }) => letter === best)?.chance ?? 0);
  const advice = `Try ${colours.bold(colours.green(best))}`;
  if (strategy === 'ngram') {
    return `No known word fits. ${advice}: from how the known words are spelt, ngram gives it a chance of ${chance}.`;
  }
  if (words.length === 1) return `${advice}: only one known word fits.`;
  const odds = `${advice}: it is in ${chance} of the ${grouped(words.length)} words that fit.`;
  if (strategy === 'candidate') return odds;
  return `${odds} With ${counted(lives, 'life', 'lives')} left, it is the safest letter that survivor finds.`;
}

function oddsTable({ letters, best }: Advice, colours: Colours): string[] {
  const rows = letters
    .filter(({ letter }, index) => index < LETTERS_SHOWN || letter === best)
    .map(({ letter, chance }) => {
      const bar = '#'.repeat(Math.round(BAR_WIDTH * chance));
      return [letter, percent(chance), letter === best ? colours.green(bar) : bar];
    });
  if (rows.length === 0) return [];
  return alignColumns([['Letter', 'Chance', ''], ...rows], ['left', 'right', 'left']);
}

function wordLines({ words }: Advice, width: number): string[] {
  if (words.length === 0) return [];
  const rest = words.length - WORDS_SHOWN;
  const more = rest > 0 ? `, and ${grouped(rest)} more (--format json has all)` : '';
  const heading = `${counted(words.length, 'word fits', 'words fit')}:`;
  return [heading, ...wrap(words.slice(0, WORDS_SHOWN).join(', ') + more, width)];
}

export function adviceText(advice: Advice, width: number, colours: Colours): string {
  const blocks = [
    wrap(verdict(advice, colours), width),
    oddsTable(advice, colours),
    wordLines(advice, width),
  ];
  const filled = blocks.filter((lines) => lines.length > 0);
  return filled.map((lines) => lines.join('\n')).join('\n\n');
}
