// The rules and the strategies. Nothing here touches a file, a terminal or a clock.
export { Alphabet, BLANK, type Letter, lettersOf, NO_LETTER } from './alphabet.ts';
export { type BoardView, MAX_WORD_LENGTH } from './board.ts';
export type { Candidates } from './candidates/candidates.ts';
export type { Chooser } from './chooser.ts';
export {
  Game,
  type GuesserNumber,
  type IllegalMove,
  type Move,
  type PlayerNumber,
} from './game.ts';
export type { Expert, Guesser, MoveRating } from './guesser.ts';
export { ngramChances } from './guessers/ngram.ts';
export { soloExpert } from './guessers/survivor.ts';
export { duelExpert } from './guessers/tactician.ts';
export { Lexicon } from './lexicon.ts';
export { Dice, Draws } from './randomness.ts';
export { CHOOSERS, findChooser, findGuesser, GUESSERS } from './registry.ts';
export { MAX_WORD_GUESSES, type Rules, rulesFrom } from './rules.ts';
export { allowedValues, type Strategy } from './strategy.ts';
export { type Lineup, Table } from './table.ts';
export { type Turn, turnAt, turnIn } from './turn.ts';
