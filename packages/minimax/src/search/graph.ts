// The guessing plans found so far, as one graph. Plans that reach the same words with the same lives
// share a fork there, so a few thousand forks hold more plans than could ever be listed.
//
// A position where the likeliest letter goes on to win every word needs no plan, and has no fork.
import { MISS, type WordSet, type WordTable } from './word-table.ts';
import { Work } from './work.ts';

export interface Fork {
  readonly words: WordSet;
  readonly lives: number;
  /** The letters tried here. Each tells some of the words apart. */
  branches: Branch[];
  /** How often the guesser comes here, when the secret is one of the words. */
  flow: number;
  /** For whoever is walking the graph. */
  loss: number;
  visit: number;
}

export interface Branch {
  readonly letter: number;
  /** The forks that its answers lead to. */
  readonly next: readonly Fork[];
  /** The words for which it takes the last life. */
  readonly lost: WordSet;
  /** How often the guesser takes it, of the times that it is at the fork. */
  chance: number;
  regret: number;
  /** For how many rounds it has been of no use. */
  idle: number;
}

const NO_WORDS: WordSet = new Int32Array(0);
const WORK_PER_FORK = 300;
const WORK_PER_WORD = 12;

/** Beyond so many positions, it forgets those that no plan reaches. */
const MOST_POSITIONS = 400_000;

function keyOf(words: WordSet, lives: number): string {
  return `${lives}:${words.join()}`;
}

export class PlanGraph {
  readonly table: WordTable;
  readonly work = new Work();
  /** Undefined if the likeliest letter wins every word. */
  readonly root: Fork | undefined;
  #positions = new Map<string, Fork | undefined>();
  #visits = 0;

  constructor(table: WordTable, lives: number) {
    this.table = table;
    this.root = this.#forkAt(table.all(), lives);
  }

  /** The branch of a letter, which is added if it is new. */
  branch(fork: Fork, letter: number): Branch {
    let branch = fork.branches.find((each) => each.letter === letter);
    if (branch === undefined) {
      branch = this.#newBranch(fork.words, fork.lives, letter);
      fork.branches.push(branch);
    }
    return branch;
  }

  /** A number that no fork's `visit` has yet. */
  newVisit(): number {
    return ++this.#visits;
  }

  /** Every fork that a plan reaches, each after all those that it leads to. */
  forks(): Fork[] {
    const visit = this.newVisit();
    const forks: Fork[] = [];
    const add = (fork: Fork): void => {
      if (fork.visit === visit) return;
      fork.visit = visit;
      for (const branch of fork.branches) for (const next of branch.next) add(next);
      forks.push(fork);
    };
    if (this.root !== undefined) add(this.root);
    this.work.done += 20 * forks.length;
    if (this.#positions.size > MOST_POSITIONS + forks.length) {
      this.#positions = new Map(forks.map((fork) => [keyOf(fork.words, fork.lives), fork]));
    }
    return forks;
  }

  #forkAt(words: WordSet, lives: number): Fork | undefined {
    if (words.length <= lives) return undefined;
    const key = keyOf(words, lives);
    if (this.#positions.has(key)) return this.#positions.get(key);
    const plain = this.#newBranch(words, lives, this.table.likeliest(words));
    plain.chance = 1;
    const isSafe = plain.next.length === 0 && plain.lost.length === 0;
    const fork = isSafe
      ? undefined
      : { words, lives, branches: [plain], flow: 0, loss: 0, visit: 0 };
    this.#positions.set(key, fork);
    return fork;
  }

  #newBranch(words: WordSet, lives: number, letter: number): Branch {
    this.work.done += WORK_PER_FORK + WORK_PER_WORD * words.length;
    const next: Fork[] = [];
    let lost = NO_WORDS;
    for (const [answer, family] of this.table.split(words, letter)) {
      const left = answer === MISS ? lives - 1 : lives;
      const fork = left === 0 ? undefined : this.#forkAt(family, left);
      if (left === 0) lost = family;
      if (fork !== undefined) next.push(fork);
    }
    return { letter, next, lost, chance: 0, regret: 0, idle: 0 };
  }
}
