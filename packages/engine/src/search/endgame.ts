// Solves a duel exactly, under any rules, once few candidates are left.
//
// A letter either splits the candidates, or is a sure hit, or is a sure miss. Sure letters tell
// nothing, so a position needs their numbers and not their names. Each guesser plays for its own wins
// first, and then against the other's, which is a different aim only where lives can run out.
import { lettersOf } from '../alphabet.ts';
import { lowestBit } from '../bits.ts';
import type { Candidates } from '../candidates/candidates.ts';
import type { Move } from '../game.ts';
import type { Turn } from '../turn.ts';
import { Budget } from './budget.ts';
import { FewWords, type Mask, WEIGHT_BITS } from './few-words.ts';
import { CUT_SHORT, Memo, UNKNOWN } from './memo.ts';

/** The weight that the mover wins and the weight that it denies the other, packed so more is better. */
type EndgameScore = number;

const BASE = 2 ** (WEIGHT_BITS + 1);
const EXACT = 0;

/**
 * The positions that may be looked at for one move. With a dozen words a hard search is near its end,
 * but with more it is mostly hopeless, and had better stop soon.
 */
const workFor = (words: number): number => (words <= 12 ? 400_000 : 60_000);

/** Each endgame starts it afresh, so the work that is counted depends on the position alone. */
const MEMO = new Memo();

const scoreOf = (won: number, denied: number): EndgameScore => won * BASE + denied;
const wonIn = (score: EndgameScore): number => Math.floor(score / BASE);

/** The same result, as the other guesser sees it. */
function reversed(score: EndgameScore, weight: number): EndgameScore {
  const won = wonIn(score);
  return scoreOf(weight - (score - won * BASE), weight - won);
}

/** A position, less whose turn it is. */
interface Node {
  readonly words: Mask;
  readonly weight: number;
  /** The letters that tell the words apart, as `FewWords` numbers them. */
  readonly splitters: readonly number[];
  sureHits: number;
  sureMisses: number;
  lives: number;
}

export class Endgame {
  readonly #few: FewWords;
  readonly #candidates: Candidates;
  readonly #root: Node;
  readonly #hitAgain: boolean;
  readonly #wholeWord: boolean;
  readonly #wrongWordCost: number;
  readonly #budget = new Budget();

  /** There must be no more than `MAX_FEW` candidates. */
  constructor(candidates: Candidates, { board, rules, wordsLeft }: Turn) {
    const few = new FewWords(candidates, board);
    this.#few = few;
    this.#candidates = candidates;
    this.#hitAgain = rules.hitAgain;
    this.#wholeWord = wordsLeft > 0;
    this.#wrongWordCost = rules.wrongWordCost;
    const unguessed = board.alphabet.size - board.guessedCount;
    const before = {
      words: few.all,
      weight: few.weightOf(few.all),
      splitters: [...few.letters.keys()],
      sureHits: 0,
      sureMisses: unguessed - few.letters.length,
      lives: board.livesLeft,
    };
    this.#root = this.#narrow(before, few.all, -1, board.livesLeft);
  }

  /** The first of the moves that do best against best play. Undefined if that is too much work. */
  bestOf(moves: readonly Move[]): Move | undefined {
    return this.#attempt(() => {
      const most = scoreOf(this.#root.weight, this.#root.weight);
      let best = moves[0];
      let highest = this.#scoreOf(best, 0);
      for (let at = 1; at < moves.length && highest < most; at++) {
        const score = this.#scoreOf(moves[at], highest + 1);
        if (score > highest) [best, highest] = [moves[at], score];
      }
      return best;
    });
  }

  /** The mover's chance to win after the move. Undefined if that is too much work. */
  chanceAfter(move: Move): number | undefined {
    return this.#attempt(() => wonIn(this.#scoreOf(move, 0)) / this.#root.weight);
  }

  #attempt<Result>(search: () => Result): Result | undefined {
    const work = workFor(this.#candidates.size);
    const perSet = Number.isFinite(this.#root.lives) ? 256 : 16;
    MEMO.reset(Math.min(work, perSet * 2 ** this.#candidates.size));
    return this.#budget.attempt(work, search);
  }

  // Each method that takes a `floor` gives the exact score, unless that is below the floor. Then it
  // gives any score below the floor, which is much quicker to prove.

  #scoreOf(move: Move, floor: EndgameScore): EndgameScore {
    const root = this.#root;
    if (typeof move === 'string') {
      const { group, members } = this.#candidates;
      const word = members.indexOf(group.indexOf(lettersOf(move)));
      return this.#afterWord(root, word < 0 ? 0 : 1 << word, floor);
    }
    const letter = this.#few.letters.indexOf(move);
    if (root.splitters.includes(letter)) return this.#afterSplit(root, letter, floor);
    return letter < 0 ? this.#afterSureMiss(root, floor) : this.#afterSureHit(root, floor);
  }

  /** The position where only these words are left, after the splitter `played`. */
  #narrow(from: Node, words: Mask, played: number, lives: number): Node {
    const few = this.#few;
    const first = lowestBit(words);
    const splitters: number[] = [];
    let { sureHits, sureMisses } = from;
    for (let at = 0; at < from.splitters.length; at++) {
      const letter = from.splitters[at];
      if (letter === played) continue;
      if ((words & ~few.familyOf(letter, first)) !== 0) splitters.push(letter);
      else if ((words & few.hitsOf(letter)) !== 0) sureHits++;
      else sureMisses++;
    }
    return { words, weight: few.weightOf(words), splitters, sureHits, sureMisses, lives };
  }

  #afterSplit(node: Node, letter: number, floor: EndgameScore): EndgameScore {
    const few = this.#few;
    let score = scoreOf(node.weight, node.weight);
    // The miss goes last. It is mostly the largest part, and by then the floor is at its tightest.
    const misses = node.words & ~few.hitsOf(letter);
    for (let rest = node.words; rest !== 0 && score >= floor; ) {
      const isHit = rest !== misses;
      const words = isHit ? rest & few.familyOf(letter, lowestBit(rest & ~misses)) : misses;
      rest &= ~words;
      const part = this.#narrow(node, words, letter, isHit ? node.lives : node.lives - 1);
      score -= scoreOf(part.weight, part.weight);
      score += isHit ? this.#afterHit(part, floor - score) : this.#handOver(part, floor - score);
    }
    return score;
  }

  /** `word` is 0 for a word that is no candidate. */
  #afterWord(node: Node, word: Mask, floor: EndgameScore): EndgameScore {
    const weight = this.#few.weightOf(word);
    const won = scoreOf(weight, weight);
    if (word === node.words) return won;
    const rest = this.#narrow(node, node.words & ~word, -1, node.lives - this.#wrongWordCost);
    return won + this.#handOver(rest, floor - won);
  }

  #afterSureHit(node: Node, floor: EndgameScore): EndgameScore {
    const { words, weight, splitters, sureMisses, lives } = node;
    const sureHits = node.sureHits - 1;
    return this.#afterHit({ words, weight, splitters, sureHits, sureMisses, lives }, floor);
  }

  #afterSureMiss(node: Node, floor: EndgameScore): EndgameScore {
    const { words, weight, splitters, sureHits } = node;
    const [sureMisses, lives] = [node.sureMisses - 1, node.lives - 1];
    return this.#handOver({ words, weight, splitters, sureHits, sureMisses, lives }, floor);
  }

  #afterHit(node: Node, floor: EndgameScore): EndgameScore {
    if (node.splitters.length + node.sureHits === 0) return scoreOf(node.weight, node.weight);
    if (this.#hitAgain) return this.#solve(node, Number.POSITIVE_INFINITY);
    return this.#handOver(node, floor);
  }

  /** The score of the guesser who leaves this position to the other. */
  #handOver(node: Node, floor: EndgameScore): EndgameScore {
    if (!(node.lives > 0)) return scoreOf(0, node.weight);
    // If the other can win this much, too little is left to reach the floor.
    const enough = scoreOf(node.weight - wonIn(floor) + 1, 0);
    return reversed(this.#solve(node, enough), node.weight);
  }

  /** The score of the guesser to move; or, once that is sure to be `enough`, any score that is. */
  #solve(node: Node, enough: EndgameScore): EndgameScore {
    const { words, weight, splitters } = node;
    const most = scoreOf(weight, weight);
    if (splitters.length === 0 && (this.#hitAgain || this.#wholeWord)) return most;
    const isEndless = this.#livesOutlast(node);
    if (isEndless && this.#wholeWord && !this.#hitAgain) {
      // Neither can do better than to name the words in turn, likeliest first.
      const won = this.#few.everyOtherWeight(words);
      return scoreOf(won, won);
    }
    this.#simplify(node, isEndless);
    const { sureHits, sureMisses } = node;
    if (splitters.length === 0 && isEndless) {
      return sureHits === 1 || (sureHits + sureMisses) % 2 === 1 ? most : 0;
    }

    this.#budget.spend(1);
    const sure = (sureHits << 16) | sureMisses;
    const lives = isEndless ? 0 : node.lives | 0;
    const entry = MEMO.find(words, sure, lives);
    if (entry !== UNKNOWN && (MEMO.moveAt(entry) === EXACT || MEMO.valueAt(entry) >= enough)) {
      return MEMO.valueAt(entry);
    }
    const best = this.#tryMoves(node, Math.min(most, enough), isEndless);
    MEMO.store(words, sure, lives, best, best >= enough && best < most ? CUT_SHORT : EXACT);
    return best;
  }

  #livesOutlast({ words, splitters, sureMisses, lives }: Node): boolean {
    if (!this.#wholeWord) return lives > sureMisses + splitters.length;
    // Each rules out a candidate with every turn, whatever the other wastes in between. Where turns
    // alternate, each has won its share by the time that it has named half of them.
    const size = this.#few.sizeOf(words);
    return lives > (this.#hitAgain ? 2 * size : size - 1) * this.#wrongWordCost;
  }

  /** Drops the sure letters that cannot matter. */
  #simplify(node: Node, isEndless: boolean): void {
    if (this.#hitAgain) node.sureHits = 0;
    if (isEndless) {
      node.lives = Number.POSITIVE_INFINITY;
      // A pass can be answered by a pass, so only an odd one counts. Where words may be named, the
      // mover can always win half, so a pass gains nothing.
      node.sureMisses = this.#wholeWord ? 0 : node.sureMisses % 2;
    } else {
      const aWordPassesAlike = this.#wholeWord && this.#wrongWordCost === 1;
      node.sureMisses = aWordPassesAlike ? 0 : Math.min(node.sureMisses, node.lives);
    }
  }

  #tryMoves(node: Node, enough: EndgameScore, isEndless: boolean): EndgameScore {
    const few = this.#few;
    const { words, splitters } = node;
    let best = 0;
    let tried: Mask = 0;
    for (const letter of splitters) {
      const hits = words & few.hitsOf(letter);
      if ((hits & (hits - 1)) === 0) {
        if ((hits & tried) !== 0) continue;
        tried |= few.twinsOf(lowestBit(hits), words, splitters);
      }
      best = Math.max(best, this.#afterSplit(node, letter, best + 1));
      if (best >= enough) return best;
    }
    for (let rest = this.#wholeWord ? words : 0; rest !== 0 && best < enough; ) {
      best = Math.max(best, this.#afterWord(node, rest & -rest, best + 1));
      rest &= ~few.twinsOf(lowestBit(rest), words, splitters);
    }
    if (best < enough && node.sureHits > 0) {
      best = Math.max(best, this.#afterSureHit(node, best + 1));
    }
    if (best < enough && node.sureMisses > 0) {
      best = Math.max(best, this.#afterSureMiss(node, best + 1));
    }
    if (best < enough && this.#wholeWord && !isEndless) {
      best = Math.max(best, this.#afterWord(node, 0, best + 1));
    }
    return best;
  }
}
