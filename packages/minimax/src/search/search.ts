// Narrows the range of one board, round after round, until it is exact or its caller stops asking.
//
// In a round the two sides play each other on the plans known so far, the result is proven, and the
// best replies to the chooser's mix join the plans. Once the range is narrow, `Finish` tries to close it.
import { type Solution, TOLERANCE } from '../boards.ts';
import { Finish } from './finish.ts';
import { PlanGraph } from './graph.ts';
import { grow, Losses, prune } from './growth.ts';
import { Proofs } from './proofs.ts';
import { Reply } from './reply.ts';
import { rhymingMixes } from './rhymes.ts';
import { SelfPlay } from './self-play.ts';
import { apportion, FINEST } from './shares.ts';
import { WordTable } from './word-table.ts';
import type { Steps } from './work.ts';

/** The work of an effort of 1: about half a minute. */
const USUAL_WORK = 1e9;

const GAMES = { first: 50, growth: 1.15, most: 20_000 };

/** Self-play's shares are rounded to one part in this many: no finer than the range calls for. */
const partsFor = (gap: number): number => (gap > 3e-7 ? 1e8 : FINEST);

/** The letters that a quick reply tries at each step. */
const QUICK_WIDTH = 3;

/** A step may take as much work as all before it, or this much. */
const LEAST_WORK = 30_000_000;
const LEAST_FINISH = 300_000_000;

/** The first proof is of this many words at most. Later ones take more, for as long as they end. */
const FIRST_WORDS = 64;

/** The range at which it is worth trying to finish. */
const NARROW = 0.0005;

/** The heaviest words of a mix as whole numbers: at most `most`, and without a share of `spare`. */
function trimmed(mix: Float64Array, spare: number, most: number, parts: number): Float64Array {
  const kept = new Float64Array(mix.length);
  let total = 0;
  for (const word of [...mix.keys()].sort((a, b) => mix[b] - mix[a]).slice(0, most)) {
    kept[word] = mix[word];
    total += mix[word];
    if (total >= 1 - spare) break;
  }
  return apportion(parts, kept);
}

function* narrow(graph: PlanGraph, proofs: Proofs): Steps {
  const { root, table, work } = graph;
  if (root === undefined) return;
  const play = new SelfPlay(graph);
  const allowance = (least = LEAST_WORK): number => work.done + Math.max(least, work.done);
  for (const mix of rhymingMixes(table.words)) yield* proofs.offerMix(mix, allowance());
  let mostWords = FIRST_WORDS;
  let nextProof = 0;
  let nextFinish = 0;
  for (let games = GAMES.first; proofs.gap > TOLERANCE; games *= GAMES.growth) {
    yield* play.round(Math.min(GAMES.most, Math.round(games)));
    const parts = partsFor(proofs.gap);
    proofs.offerPlans(parts, ({ chance }) => chance);
    prune(graph);

    // Light words make a reply dear, and leaving them out costs no more than their share.
    const unsettled = proofs.best.high - new Losses(graph, play.mix).at(root);
    const spare = Math.max(0, unsettled) / 10;
    const mix = trimmed(play.mix, spare, table.words.length, parts);
    const started = work.done;
    // Quick replies fill in between exact ones, and get about a fifth of the work.
    if (started >= nextProof) {
      const few = trimmed(play.mix, spare, mostWords, parts);
      const size = few.filter((weight) => weight > 0).length;
      const reply = yield* proofs.offerMix(few, allowance());
      if (reply !== undefined) yield* grow(graph, reply, few, allowance());
      mostWords = Math.ceil(reply === undefined ? 0.6 * size : Math.max(mostWords, 1.5 * size));
      nextProof = work.done + (work.done - started) / 4;
    } else yield* grow(graph, new Reply(table, mix, QUICK_WIDTH, work), mix, allowance());

    if (proofs.gap < NARROW && work.done >= nextFinish) {
      const before = work.done;
      yield* new Finish(graph, play, proofs, allowance(LEAST_FINISH)).run();
      nextFinish = 2 * work.done - before;
    }
    yield* work.pause();
  }
}

export interface Budget {
  readonly effort: number;
  /** It may stop once `high` is down to this. */
  readonly enough?: number;
  readonly signal?: AbortSignal;
}

/** Gives ever better solutions. More effort takes the same steps and then more, so it is never worse. */
export async function* searchBoard(
  words: readonly string[],
  lives: number,
  { effort, enough = 0, signal }: Budget,
): AsyncGenerator<Solution, void> {
  signal?.throwIfAborted();
  const graph = new PlanGraph(new WordTable(words), lives);
  const proofs = new Proofs(graph);
  let given = proofs.best;
  yield given;
  for (const _ of narrow(graph, proofs)) {
    if (graph.work.done > effort * USUAL_WORK || proofs.best.high <= enough) break;
    if (proofs.best !== given) {
      given = proofs.best;
      yield given;
    }
    // Lets a page draw, and a signal arrive.
    await new Promise((resolve) => setTimeout(resolve));
    signal?.throwIfAborted();
  }
  if (proofs.best !== given) yield proofs.best;
}
