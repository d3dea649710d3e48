// What every game for people is: it takes an input, and describes what to show.

/**
 * A game is made from a setup. Setups and inputs are plain JSON, and they decide the whole game:
 * nothing in here reads a clock or rolls unseeded dice. A view survives structured cloning.
 */
export interface State<Input, View> {
  /** It holds no secret until the round is over. */
  readonly view: View;
  /** An input that makes no sense at this moment changes nothing. */
  take(input: Input): void;
}

/** A sentence for the player. It may quote a list or an entry, so it is text and never markup. */
export interface Message {
  readonly text: string;
  readonly tone: 'good' | 'bad' | 'warning' | 'aside' | 'plain';
}

export const good = (text: string): Message => ({ text, tone: 'good' });
export const bad = (text: string): Message => ({ text, tone: 'bad' });
export const warning = (text: string): Message => ({ text, tone: 'warning' });
export const plain = (text: string): Message => ({ text, tone: 'plain' });

/** Brings a new game to where these inputs took another with the same setup. */
export function restored<Input, Game extends State<Input, unknown>>(
  game: Game,
  inputs: Iterable<Input>,
): Game {
  for (const input of inputs) game.take(input);
  return game;
}
