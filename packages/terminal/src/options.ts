// Parsers for the values of command-line options.
import { InvalidArgumentError } from '@commander-js/extra-typings';
import { grouped } from '@hangman-lab/messages';

const WHOLE_NUMBER = /^(\d+|\d{1,3}(,\d{3})+|\d+(_\d+)+)$/;

/** A parser for a whole number within bounds. It takes `1000`, `1,000` and `1_000`. */
export function wholeNumber(least: number, most: number, orElse = ''): (text: string) => number {
  return (text) => {
    const value = WHOLE_NUMBER.test(text) ? Number(text.replace(/[,_]/g, '')) : Number.NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(
      `Give a whole number from ${grouped(least)} to ${grouped(most)}${orElse}.`,
    );
  };
}

export const parseSeed: (text: string) => number = wholeNumber(0, 2 ** 32 - 1);

export const parseLives: (text: string) => number = wholeNumber(1, 1_000_000);
