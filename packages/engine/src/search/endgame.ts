// Solves a duel exactly, under any rules, once few candidates are left.
//
// A letter either splits the candidates, or is a sure hit, or is a sure miss. Sure letters tell
// nothing, so a situation needs their numbers and not their names. Each guesser plays for its own wins
// first, and then against the other's, which is a different aim only where lives can run out.
import { lettersOf } from '../alphabet.ts';
import { bitCount, lowestBit } from '../bits.ts';
import type { Candidates } from '../candidates/candidates.ts';
import type { Move } from '../game.ts';
import type { Turn } from '../turn.ts';
import { Budget } from './budget.ts';
import { FewWords, type Mask, type Splitter, type Subset } from './few-words.ts';

/** The weight that the mover wins and the weight that it denies the other, packed so more is better. */
type EndgameScore = number;

/** More lives than any game can use. Unlike `Infinity` it is a small integer, which is quicker. */
const ENDLESS = 2 ** 29;

/**
 * The situations that may be looked at for one move. With a dozen words a hard search is near its end,
 * but with more it is mostly hopeless, and had better stop soon.
 */
const workFor = (words: number): number => (words <= 12 ? 400_000 : 60_000);

/** What is known of one situation of a subset. A subset has few, so they are a linked list. */
interface Note {
  readonly sureLetters: number;
  readonly lives: number;
  score: EndgameScore;
  /** If not, the search was cut short, and the true score may be higher. */
  isExact: boolean;
  readonly next: Note | undefined;
}

/** A situation, less whose turn it is. */
interface Node {
  readonly subset: Subset<Note>;
  readonly sureHits: number;
  readonly sureMisses: number;
  readonly lives: number;
}

export class Endgame {
  readonly #few: FewWords<Note>;
  readonly #candidates: Candidates;
  readonly #root: Node;
  /** What a win of weight 1 adds to a score. It is a power of two, so its inverse is exact. */
  readonly #base: number;
  readonly #inverse: number;
  readonly #hitAgain: boolean;
  readonly #wholeWord: boolean;
  readonly #wrongWordCost: number;
  readonly #budget = new Budget();

  /** There must be no more than `MAX_FEW` candidates. */
  constructor(candidates: Candidates, { board, rules, wordsLeft }: Turn) {
    this.#few = new FewWords(candidates);
    this.#candidates = candidates;
    this.#hitAgain = rules.hitAgain;
    this.#wholeWord = wordsLeft > 0;
    this.#wrongWordCost = rules.wrongWordCost;
    const subset = this.#few.all;
    this.#base = 1 << (32 - Math.clz32(subset.weight));
    this.#inverse = 1 / this.#base;
    const mayHit = candidates
      .letterCounts()
      .filter((count, letter) => count > 0 && !board.isGuessed(letter)).length;
    this.#root = {
      subset,
      sureHits: mayHit - subset.splitters.length,
      sureMisses: board.alphabet.size - board.guessedCount - mayHit,
      lives: Math.min(board.livesLeft, ENDLESS) | 0,
    };
  }

  /** The first of the moves that do best against best play. Undefined if that is too much work. */
  bestOf(moves: readonly Move[]): Move | undefined {
    return this.#attempt(() => {
      const most = this.#winning(this.#root.subset.weight);
      let best = moves[0];
      let highest = this.#afterMove(best, 0);
      for (let at = 1; at < moves.length && highest < most; at++) {
        const score = this.#afterMove(moves[at], highest + 1);
        if (score > highest) [best, highest] = [moves[at], score];
      }
      return best;
    });
  }

  /** The mover's chance to win after the move. Undefined if that is too much work. */
  chanceAfter(move: Move): number | undefined {
    return this.#attempt(() => this.#wonIn(this.#afterMove(move, 0)) / this.#root.subset.weight);
  }

  #attempt<Result>(search: () => Result): Result | undefined {
    return this.#budget.attempt(workFor(this.#candidates.size), search);
  }

  /** The score for winning so much, which is then denied to the other. */
  #winning(weight: number): EndgameScore {
    return weight * this.#base + weight;
  }

  #wonIn(score: EndgameScore): number {
    return (score * this.#inverse) | 0;
  }

  // Each method that takes a `floor` gives the exact score, unless that is below the floor. Then it
  // gives any score below the floor, which is much quicker to prove.

  #afterMove(move: Move, floor: EndgameScore): EndgameScore {
    const root = this.#root;
    if (typeof move === 'string') {
      const { group, members } = this.#candidates;
      const word = members.indexOf(group.indexOf(lettersOf(move)));
      return this.#afterWord(root, word < 0 ? 0 : 1 << word, floor);
    }
    const splitter = root.subset.splitters.find(({ letter }) => letter === move);
    if (splitter !== undefined) return this.#afterSplit(root, splitter, floor);
    const isHit = this.#candidates.letterCounts()[move] > 0;
    return isHit ? this.#afterSureHit(root, floor) : this.#afterSureMiss(root, floor);
  }

  /** Where only these words are left, after so many hits, missed letters and lost lives. */
  #narrow(from: Node, words: Mask, hits: number, misses: number, livesLost: number): Node {
    const subset = this.#few.subset(words, from.subset);
    const nowSure = from.subset.splitters.length - subset.splitters.length;
    const nowHits = subset.sharedHits - from.subset.sharedHits;
    return {
      subset,
      sureHits: from.sureHits + nowHits - hits,
      sureMisses: from.sureMisses + nowSure - nowHits - misses,
      lives: from.lives - livesLost,
    };
  }

  #afterSplit(node: Node, { hits, families }: Splitter, floor: EndgameScore): EndgameScore {
    let score = this.#winning(node.subset.weight);
    for (let rest = node.subset.words & hits; rest !== 0 && score >= floor; ) {
      const part = this.#narrow(node, rest & families[lowestBit(rest)], 1, 0, 0);
      rest &= ~part.subset.words;
      score -= this.#winning(part.subset.weight);
      score += this.#afterHit(part, floor - score);
    }
    // The miss goes last. It is mostly the largest part, and by then the floor is at its tightest.
    const misses = node.subset.words & ~hits;
    if (misses === 0 || score < floor) return score;
    const part = this.#narrow(node, misses, 0, 1, 1);
    score -= this.#winning(part.subset.weight);
    return score + this.#handOver(part, floor - score);
  }

  /** `word` is 0 for a word that is no candidate. */
  #afterWord(node: Node, word: Mask, floor: EndgameScore): EndgameScore {
    const won = this.#winning(this.#few.weightOf(word));
    if (word === node.subset.words) return won;
    const rest = this.#narrow(node, node.subset.words & ~word, 0, 0, this.#wrongWordCost);
    return won + this.#handOver(rest, floor - won);
  }

  #afterSureHit({ subset, sureHits, sureMisses, lives }: Node, floor: EndgameScore): EndgameScore {
    return this.#afterHit({ subset, sureHits: sureHits - 1, sureMisses, lives }, floor);
  }

  #afterSureMiss({ subset, sureHits, sureMisses, lives }: Node, floor: EndgameScore): EndgameScore {
    const node = { subset, sureHits, sureMisses: sureMisses - 1, lives: lives - 1 };
    return this.#handOver(node, floor);
  }

  #afterHit(node: Node, floor: EndgameScore): EndgameScore {
    const { splitters, weight } = node.subset;
    if (splitters.length + node.sureHits === 0) return this.#winning(weight);
    return this.#hitAgain ? this.#solve(node, this.#winning(weight)) : this.#handOver(node, floor);
  }

  /** The score of the guesser who leaves this situation to the other. */
  #handOver(node: Node, floor: EndgameScore): EndgameScore {
    const { weight } = node.subset;
    if (node.lives <= 0) return weight;
    // At best it wins all that the other does not. So once the other wins more, the floor is lost.
    const least = this.#wonIn(floor);
    const needed = this.#winning(least) < floor ? least + 1 : least;
    const score = this.#solve(node, (weight - needed + 1) * this.#base);
    const won = this.#wonIn(score);
    const denied = score - won * this.#base;
    return (weight - denied) * this.#base + weight - won;
  }

  /** The score of the guesser to move; or, once that is sure to be `enough`, any score that is. */
  #solve(node: Node, enough: EndgameScore): EndgameScore {
    const { words, weight, splitters } = node.subset;
    const most = this.#winning(weight);
    if (splitters.length === 0 && (this.#hitAgain || this.#wholeWord)) return most;
    const isEndless = this.#livesOutlast(node);
    if (isEndless && this.#wholeWord && !this.#hitAgain) {
      // Neither can do better than to name the words in turn, likeliest first.
      return this.#winning(this.#few.everyOtherWeight(words));
    }
    if (splitters.length === 0 && isEndless) {
      return node.sureHits === 1 || ((node.sureHits + node.sureMisses) & 1) === 1 ? most : 0;
    }
    return this.#search(this.#simplified(node, isEndless), Math.min(most, enough));
  }

  #search(node: Node, enough: EndgameScore): EndgameScore {
    const { subset, lives } = node;
    const sureLetters = (node.sureHits << 16) | node.sureMisses;
    this.#budget.spend(1);
    let note = subset.notes;
    while (note !== undefined && (note.sureLetters !== sureLetters || note.lives !== lives)) {
      note = note.next;
    }
    if (note !== undefined && (note.isExact || note.score >= enough)) return note.score;
    const score = this.#tryMoves(node, enough);
    const isExact = score < enough || score === this.#winning(subset.weight);
    if (note === undefined) {
      subset.notes = { sureLetters, lives, score, isExact, next: subset.notes };
    } else {
      note.score = score;
      note.isExact = isExact;
    }
    return score;
  }

  #livesOutlast({ subset, sureMisses, lives }: Node): boolean {
    if (!this.#wholeWord) return lives > sureMisses + subset.splitters.length;
    // Each rules out a candidate with every turn, whatever the other wastes in between. Where turns
    // alternate, each has won its share by the time that it has named half of them.
    const size = bitCount(subset.words);
    return lives > (this.#hitAgain ? 2 * size : size - 1) * this.#wrongWordCost;
  }

  /** The same situation, without the sure letters that cannot matter. */
  #simplified(
    { subset, sureHits: hits, sureMisses: misses, lives }: Node,
    isEndless: boolean,
  ): Node {
    const sureHits = this.#hitAgain ? 0 : hits;
    if (isEndless) {
      // A pass can be answered by a pass, so only an odd one counts. Where words may be named, the
      // mover can always win half, so a pass gains nothing.
      return { subset, sureHits, sureMisses: this.#wholeWord ? 0 : misses & 1, lives: ENDLESS };
    }
    const aWordPassesAlike = this.#wholeWord && this.#wrongWordCost === 1;
    return { subset, sureHits, sureMisses: aWordPassesAlike ? 0 : Math.min(misses, lives), lives };
  }

  #tryMoves(node: Node, enough: EndgameScore): EndgameScore {
    const { subset } = node;
    const tries = this.#few.worthTrying(subset);
    let best = 0;
    for (let at = 0; at < tries.length && best < enough; at++) {
      best = Math.max(best, this.#afterSplit(node, tries[at], best + 1));
    }
    for (let rest = this.#wholeWord ? subset.words : 0; rest !== 0 && best < enough; ) {
      best = Math.max(best, this.#afterWord(node, rest & -rest, best + 1));
      rest &= ~this.#few.twinsOf(lowestBit(rest), subset);
    }
    if (best < enough && node.sureHits > 0) {
      best = Math.max(best, this.#afterSureHit(node, best + 1));
    }
    if (best < enough && node.sureMisses > 0) {
      best = Math.max(best, this.#afterSureMiss(node, best + 1));
    }
    if (best < enough && this.#wholeWord && node.lives < ENDLESS) {
      best = Math.max(best, this.#afterWord(node, 0, best + 1));
    }
    return best;
  }
}
