// In a worker: keeps one game, brings it up to the inputs of each question, and answers.

import { Classic } from '@hangman-lab/games/classic';
import { lessonsOf } from '@hangman-lab/games/coach';
import type { Round } from '@hangman-lab/games/round';
import type { State } from '@hangman-lab/games/state';
import { errorText } from '@hangman-lab/messages';
import { isWrittenLeftwards } from '@hangman-lab/text/letters';
import type { Answers, Question, Reply, Setup, Snapshot } from './protocol.ts';

export interface Seated {
  readonly game: State<never, unknown> & { readonly round?: Round };
  /** What this kind of game adds to a snapshot. */
  readonly extras?: () => Partial<Snapshot>;
  /** The input that was just taken, with what its search found. */
  readonly settle?: (input: object) => object | undefined;
}

export function deal(seat: (setup: Setup) => Seated): void {
  let setup: Setup;
  let seated: Seated | undefined;
  let taken: string[] = [];

  function answer({ ask, inputs, ...question }: Question): Answers[keyof Answers] {
    if (question.setup) [setup, seated] = [question.setup, undefined];
    // Another tab may have taken the game another way.
    if (!seated || taken.some((input, at) => input !== JSON.stringify(inputs[at]))) {
      [seated, taken] = [seat(setup), []];
    }
    const { game, extras, settle } = seated;
    let settled: object | undefined;
    for (const input of inputs.slice(taken.length)) {
      game.take(input as never);
      settled = settle?.(input);
      taken.push(JSON.stringify(settled ?? input));
    }
    if (ask === 'coach') return game.round ? lessonsOf(game.round) : [];
    if (ask === 'rival') return game instanceof Classic ? game.rival() : undefined;
    const isRightToLeft = isWrittenLeftwards(game.round?.answer ?? '');
    return { view: game.view, taken: taken.length, settled, isRightToLeft, ...extras?.() };
  }

  addEventListener('message', ({ data }: MessageEvent<Question>) => {
    try {
      postMessage({ answer: answer(data) } satisfies Reply);
    } catch (error) {
      seated = undefined;
      postMessage({ error: errorText(error) } satisfies Reply);
    }
  });
}
