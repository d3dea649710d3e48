// The rules and the strategies. Nothing here touches a file, a terminal or a clock.
export { Alphabet, type Letter, NO_LETTER } from './alphabet.ts';
export { BLANK, Board, type BoardView, MAX_PLACES } from './board.ts';
