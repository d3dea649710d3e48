// A game as it is printed: the board after every guess, and then who won.
import { Alphabet, BLANK, Board, playerAt } from '@hangman-lab/engine';
import { counted, grouped, printable } from '@hangman-lab/messages';
import type { Colours } from '@hangman-lab/terminal';
import { pad, widthOf } from '@hangman-lab/terminal/layout';
import type { RunRecord } from '../plan/record.ts';
import type { ShownGame } from '../threads/protocol.ts';

export class Transcriber {
  readonly #record: RunRecord;
  readonly #colours: Colours;
  readonly #board: Board;
  /** In a script of wide letters every cell is wide, so that the boards of a game line up. */
  readonly #padded: ReadonlyMap<string, string>;

  constructor(record: RunRecord, letters: readonly string[], colours: Colours) {
    this.#record = record;
    this.#colours = colours;
    this.#board = new Board(new Alphabet(letters));
    const width = Math.max(1, ...letters.map(widthOf));
    this.#padded = new Map([...letters, BLANK].map((letter) => [letter, pad(letter, width)]));
  }

  transcribe({ number, word, letters, seating, winner }: ShownGame): string {
    const { bold, dim, red } = this.#colours;
    const { facts, matchups } = this.#record;
    const { player2, player3, first } = matchups[seating];
    const board = this.#board.start(word);
    const names = [facts.chooser, player2, player3].map(
      (name, index) => `Player ${index + 1} (${printable(name)})`,
    );
    const solo = player3 === '';
    const width = Math.max(widthOf(names[1]), solo ? 0 : widthOf(names[2]));
    const labels = names.map((name) => pad(name, width));

    const lines = [
      `${bold(`Game ${grouped(number)} of ${grouped(facts.games)}:`)} ${names[0]} chose a word of ${counted(board.places, 'letter')}.`,
    ];
    for (const [turn, letter] of letters.entries()) {
      const isHit = board.guess(board.alphabet.indexOf(letter)) > 0;
      const guess = `  ${labels[playerAt(turn, first, solo) - 1]} guesses ${this.#padded.get(letter)}   `;
      const cells = this.#spaced(board.pattern());
      lines.push(isHit ? guess + cells.trimEnd() : `${dim(guess + cells)}   ${red('miss')}`);
    }
    const guesses = counted(letters.length, 'guess', 'guesses');
    const how = winner === 1 ? `was still hidden after ${guesses}` : `took ${guesses}`;
    lines.push(`${bold(`${names[winner - 1]} wins:`)} "${printable(word)}" ${how}.`);
    return `${lines.join('\n')}\n`;
  }

  /** A mark, such as an accent with no composed form, stays on the character before it. */
  #spaced(pattern: string): string {
    const cells = Array.from(
      pattern,
      (character) => this.#padded.get(character) ?? printable(character),
    );
    return cells.join(' ').replace(/ (?=\p{M})/gu, '');
  }
}
