// How much the lab takes on. The rows stay in the browser's memory, which a tablet has little of.
import { grouped, UserError } from '@hangman-lab/messages';

export const MOST_GAMES = 2_000_000;
export const MOST_MEGABYTES = 300;
/** A review takes far longer than playing. */
export const MOST_REVIEWED = 2000;

export function tooMuch(what: string): UserError {
  return new UserError(
    `That is ${what}. The lab takes up to ${grouped(MOST_GAMES)} games, or ${MOST_MEGABYTES} MB of results. The command line has room for more.`,
  );
}
