// The score file of the capitals game.
export { cleanName, ranked, type Score, scoreDate } from './score.ts';
export { appendScore, readScores, type ScoreList } from './score-file.ts';
