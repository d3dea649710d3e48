// What a guesser is shown of a turn, and the checks on what it answers.
import {
  type IllegalMove,
  MAX_WORD_GUESSES,
  type Move,
  NO_LETTER,
  type Turn,
} from '@hangman-lab/engine';
import { counted } from '@hangman-lab/messages';
import type { View } from './bot.d.ts';
import { BotFault, cited } from './fault.ts';
import type { Reply } from './running-bot.ts';

/** Everything in it is the bot's own copy, to keep or to change. */
export function viewOf(turn: Turn): View {
  const { board } = turn;
  const { solo, hitAgain, wholeWord, wrongWordCost } = turn.rules;
  return {
    pattern: board.pattern(),
    guessed: board.guessedLetters(),
    livesLeft: Number.isFinite(board.livesLeft) ? board.livesLeft : null,
    solo,
    wrongWords: [...board.wrongWords],
    rules: { hitAgain, wholeWord, wrongWordCost },
    candidates: () => turn.candidates().words(),
    random: () => turn.random(),
  };
}

function moveIn({ letter, word }: Reply, { board }: Turn): Move {
  if (letter !== undefined && (letter !== null || word === undefined)) {
    return typeof letter === 'string' ? board.alphabet.indexOf(letter) : NO_LETTER;
  }
  if (typeof word === 'string') return word.toLowerCase().normalize();
  if (word !== undefined) throw new BotFault('illegal', `named ${cited(word)}, which is no word`);
  throw new BotFault('illegal', 'gave an answer with no "letter" in it');
}

function explain(why: IllegalMove, named: string, { board }: Turn): string {
  switch (why) {
    case 'repeated-letter':
      return `repeated the letter ${named}`;
    case 'repeated-word':
      return `repeated the word ${named}`;
    case 'words-not-allowed':
      return `named ${named}, but a whole word may be guessed only with --whole-word`;
    case 'wrong-length':
      return `named ${named}, but the word has ${counted(board.positions, 'letter')}`;
    case 'too-many-words':
      return `named ${named}, but one guesser may try only ${MAX_WORD_GUESSES} words in a game`;
    default:
      return `named ${named}, which is not one lower-case letter of the alphabet`;
  }
}

/** The answer as a move that may be played on this turn. A letter counts before a word. */
export function legalMove(answer: Reply, turn: Turn): Move {
  const move = moveIn(answer, turn);
  const why = turn.whyIllegal(move);
  if (why === undefined) return move;
  const named = cited(typeof move === 'string' ? answer.word : answer.letter);
  throw new BotFault('illegal', explain(why, named, turn));
}
