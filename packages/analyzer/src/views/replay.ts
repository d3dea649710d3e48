// One recorded game, guess by guess.
import type { GameRow } from '@hangman-lab/formats/results';
import { isLetter } from '@hangman-lab/formats/text';
import { counted, printable } from '@hangman-lab/messages';
import type { Colours } from '@hangman-lab/terminal';
import { alignColumns } from '@hangman-lab/terminal/layout';
import { guesserAt, strategyOf } from '../input/referee.ts';

function board(word: readonly string[], guessed: readonly string[]): string {
  const isHidden = (character: string): boolean =>
    isLetter(character) && !guessed.includes(character);
  return word.map((character) => (isHidden(character) ? '_' : printable(character))).join(' ');
}

export function replayText(record: GameRow, colours: Colours): string {
  const { game, winner, guesses, setup } = record;
  const word = [...record.word];
  const letters = [...record.letters];
  let misses = 0;
  const turns = letters.map((letter, turn) => {
    const player = guesserAt(turn, record);
    const isMiss = !word.includes(letter);
    misses += Number(isMiss);
    const left =
      setup.lives === null ? '' : `, ${counted(setup.lives - misses, 'life', 'lives')} left`;
    return [
      `  Player ${player} (${printable(strategyOf(player, record) ?? '')})`,
      `guesses ${letter}`,
      board(word, letters.slice(0, turn + 1)),
      isMiss ? colours.red(`miss${left}`) : '',
    ];
  });
  const length = counted(word.filter(isLetter).length, 'letter');
  const outcome = winner === 1 ? 'was not found in' : 'took';
  const lines = [
    printable(
      `Game ${game} of ${setup.run}: Player 1 (${setup.chooser}) chose a word of ${length}.`,
    ),
    ...alignColumns(turns, ['left', 'left', 'left', 'left']),
    colours.bold(
      printable(
        `Player ${winner} (${record.winnerStrategy}) wins: "${record.word}" ${outcome} ${counted(guesses, 'guess', 'guesses')}.`,
      ),
    ),
  ];
  return `${lines.join('\n')}\n`;
}
