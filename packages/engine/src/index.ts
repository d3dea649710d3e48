// The rules and the strategies. Nothing here touches a file, a terminal or a clock.
export { Alphabet, type Letter, NO_LETTER } from './alphabet.ts';
export { BLANK, Board, type BoardView, MAX_PLACES } from './board.ts';
export type { Candidates } from './candidates/candidates.ts';
export { CandidateTracker } from './candidates/tracker.ts';
export type { Chooser } from './chooser.ts';
export type { Guesser, Turn } from './guesser.ts';
export { ngramChances } from './guessers/ngram.ts';
export { Lexicon } from './lexicon.ts';
export { Draws } from './randomness.ts';
export { CHOOSERS, findChooser, findGuesser, GUESSERS } from './registry.ts';
export { allowedValues, type Strategy } from './strategy.ts';
export { type Lineup, type Player, playerAt, type Rules, Table } from './table.ts';
